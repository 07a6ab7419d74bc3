import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Person, RoomPace } from '../../../host/protocol/room.js';
import { LONGEST_NAME } from '../../../engine/seats.js';
import { submitting } from '../../../page/submitting.js';
import { button } from '../../../table/view/parts/controls.js';
import { valueOf } from '../../../table/view/settings/fields.js';
import { portraitField } from '../../../table/view/settings/looks.js';
import type { Display } from '../../../table/model/table-state.js';
import { renderCodeField } from '../../players/code-field.js';
import { renderPaceChoice } from './pace-fields.js';

/** What the player has typed so far, and what came of it. */
export interface FormInput {
  person: Person;
  code: string;
  /** Of a new room. */
  pace: RoomPace;
  problem?: unknown;
  /** It is shown beside the code. */
  codeProblem?: unknown;
}

export interface NameForm {
  display: Display;
  input: FormInput;
  isBusy: boolean;
  change(changes: Partial<FormInput>): void;
}

function renderRefusal(problem: unknown): unknown {
  return problem ? html`<p class="refusal" role="alert">${problem}</p>` : nothing;
}

/** It is never disabled, as that would take the focus from it. */
function submit(label: string, isBusy: boolean, look = ''): TemplateResult {
  return html`<button part="button" class="button ${look}" aria-disabled=${isBusy}>${label}</button>`;
}

/** A name and a face, the button that sends them, and another beside it. */
export function renderNameForm(
  form: NameForm,
  label: string,
  onSend: () => void,
  { other, fields, isPrimary = true }: { other?: unknown; fields?: unknown; isPrimary?: boolean },
): TemplateResult {
  const { display, input, isBusy, change } = form;
  const { say, art } = display;
  const { name, face } = input.person;
  const player = { name: name.trim() || '?', you: true, face };
  return html`<form @submit=${submitting(() => isBusy || onSend())}>
    <div class="fields person">
      <label class="whole">
        ${say('room.name')}
        <input
          name="name"
          autocomplete="nickname"
          autocapitalize="words"
          enterkeyhint="go"
          maxlength=${LONGEST_NAME}
          .value=${live(name)}
          @input=${(event: Event) => change({ person: { face, name: valueOf(event) } })}
        />
      </label>
      ${art ? portraitField(display, player, (picked) => change({ person: { name, face: picked } })) : nothing}
      ${fields}
    </div>
    ${renderRefusal(input.problem)}
    <div class="actions">
      ${submit(isBusy ? say('room.connecting') : label, isBusy, isPrimary ? 'primary' : '')} ${other}
    </div>
  </form>`;
}

function renderCodeForm(
  { input, isBusy, change }: NameForm,
  { label, hint, action }: Record<'label' | 'hint' | 'action', string>,
  onSend: (code: string) => void,
): TemplateResult {
  return html`<form class="join" @submit=${submitting(() => isBusy || onSend(input.code))}>
    <div class="actions">
      ${renderCodeField({ name: 'code', label, hint, value: input.code, onInput: (code) => change({ code }) })}
      ${submit(action, isBusy)}
    </div>
    ${renderRefusal(input.codeProblem)}
  </form>`;
}

export function renderFriendsForm(
  form: NameForm,
  lastRoom: string | undefined,
  { create, join }: { create(): void; join(code: string): void },
): TemplateResult {
  const { display, input, change } = form;
  const { say } = display;
  const back =
    lastRoom &&
    html`<div class="actions back">
      ${button(say('room.back'), () => join(lastRoom), { primary: true })}
    </div>`;
  const fields = renderPaceChoice(say, input.pace, (pace) => change({ pace }));
  const words = { label: say('room.code'), hint: say('room.code.have'), action: say('room.join') };
  return html`${back} ${renderNameForm(form, say('room.create'), create, { fields, isPrimary: !lastRoom })}
  ${renderCodeForm(form, words, join)}`;
}

/** For somebody whose seat is a player's, on a device that does not know them. */
export function renderSignInForm(form: NameForm, signIn: (code: string) => void): TemplateResult {
  const { say } = form.display;
  const label = say('room.signIn.code');
  return html`<p>${say('room.signIn.about')}</p>
    ${renderCodeForm(form, { label, hint: label, action: say('room.signIn') }, signIn)}`;
}
