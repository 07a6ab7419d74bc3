import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Settings } from '../../../host/protocol/room.js';
import { filled, range } from '../../../engine/data.js';
import { SetupError } from '../../../engine/errors.js';
import { button } from '../../../table/view/parts/controls.js';
import { draftOf, givenIn, tryDraft, type Draft } from '../../../table/model/draft.js';
import { checkbox, optionField, valueOf } from '../../../table/view/settings/fields.js';
import { remarkOnRules, ruleFields } from '../../../table/view/settings/rule-fields.js';
import { displaySpecs } from '../../../table/model/display-options.js';
import { mayManage, type RoomScene } from '../scene.js';
import { CLOCKS, renderPaceChoice, usualClock, wordClock } from './pace-fields.js';

/** A room's rules as they stand in the form. */
export interface RulesDraft {
  /** Until it is chosen it follows the room, which friends may join while the form is open. */
  seats?: number;
  options: Draft;
  settings: Settings;
}

function numberField(
  label: string,
  name: string,
  values: number[],
  chosen: number,
  word: (n: number) => string,
  onChange: (n: number) => void,
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <select name=${name} @change=${(event: Event) => onChange(Number(valueOf(event)))}>
      ${values.map((n) => html`<option value=${n} .selected=${live(n === chosen)}>${word(n)}</option>`)}
    </select>
  </label>`;
}

/** Everybody can read it. `changed` is what the player has made of it so far. */
export function renderRulesForm(
  { display, room, actions }: RoomScene,
  changed: RulesDraft | undefined,
  onChange: (draft: RulesDraft) => void,
): TemplateResult {
  const { say, definition } = display;
  const { info } = definition;
  const draft: RulesDraft = changed ?? {
    options: draftOf(info, room.options, filled(room.seats.length, {})),
    settings: room.rules.settings,
  };
  const { options, settings } = draft;
  const { min, max } = info.options.players as { min: number; max: number };
  const least = Math.max(2, min, room.seats.filter((occupant) => occupant?.name).length);
  const players = Math.max(least, draft.seats ?? room.seats.length);
  const isRefused = tryDraft(info, options, players) instanceof SetupError;
  const set = (changes: Partial<Settings>): void =>
    onChange({ ...draft, settings: { ...settings, ...changes } });
  const { pace = 'live' } = settings;
  const clocks = [...new Set([...CLOCKS[pace], settings.clock])].sort((a, b) => a - b);
  // Partners are four, and a hurried host should not have to find that out.
  const change = (next: Draft, name: string): void => {
    const needed = info.seatsNeeded?.(givenIn(info, next, players)) ?? 0;
    const makesPartners = (name === 'teams' || name === 'variant') && needed > 2 && needed >= least;
    onChange({ ...draft, seats: makesPartners ? needed : draft.seats, options: next });
  };
  const rules = { draft: options, seats: players, onChange: change };
  const save = (): void =>
    actions.ask({ type: 'configure', rules: { options: { ...options, players }, settings } });
  const isLocked = !mayManage(room);
  return html`<div
      class="fields"
      role="group"
      aria-label=${say('room.rules')}
      tabindex=${isLocked ? 0 : nothing}
    >
      <fieldset ?disabled=${isLocked}>${ruleFields(display, rules)}</fieldset>
      <fieldset ?disabled=${isLocked}>
        <legend>${say('room.itself')}</legend>
        ${min < max ? numberField(say('option.players'), 'players', range(max - least + 1, least), players, String, (count) => onChange({ ...draft, seats: count })) : nothing}
        ${renderPaceChoice(say, pace, (next) => set({ pace: next, clock: usualClock(next) }))}
        ${numberField(
          say('room.clock'),
          'clock',
          clocks,
          settings.clock,
          (clock) => wordClock(say, { clock, pace }),
          (clock) => set({ clock }),
        )}
        ${checkbox(say('room.hints'), settings.hints, (hints) => set({ hints }))}
        ${optionField(say, 'speed', displaySpecs.speed, settings.speed, (speed) => set({ speed } as Settings))}
      </fieldset>
    </div>
    ${isLocked ? nothing : remarkOnRules(display, rules)}
    <div class="actions">
      ${isLocked ? nothing : button(say('room.save'), save, { primary: true, disabled: isRefused })}
      ${button(say('close'), () => actions.open())}
    </div>`;
}
