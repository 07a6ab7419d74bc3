import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { unique } from '../../../engine/data.js';
import { SetupError } from '../../../engine/errors.js';
import { kebabCase, type OptionSpecs } from '../../../engine/options.js';
import { LONGEST_NAME } from '../../../engine/seats.js';
import type { Say } from '../../../locales/speaker.js';
import { displaySpecsOf, GAME_TAGS, GAMES } from '../../catalogue.js';
import { rulesOf } from '../../../table/model/draft.js';
import { optionField, refusal, seatFields, valueOf } from '../../../table/view/settings/fields.js';
import { nameGame } from './resolved-variant.js';
import { setupOf, type Variant } from './variant.js';

interface FormTools {
  change(changes: Partial<Variant>): void;
  switchGame(tag: string): void;
  /** What goes under the choice of game. */
  aside: unknown;
  /** What stays in sight under the rules. */
  miniOdds: unknown;
}

/** The package's games come first. */
export function availableTags(): string[] {
  return unique([...GAME_TAGS, ...Object.keys(GAMES)]);
}

export function renderForm(
  say: Say,
  variant: Variant,
  { change, switchGame, aside, miniOdds }: FormTools,
): TemplateResult {
  const { info } = GAMES[variant.tag];
  const rules = rulesOf(info, variant.rules, variant.seats);
  const setup = setupOf(variant);
  const refused = setup instanceof SetupError ? setup : undefined;
  const refusalOf = (name: string): unknown =>
    refused && [name, kebabCase(name)].includes(refused.attribute)
      ? refusal(say, refused, rules, variant.rules)
      : nothing;
  const fields = (group: 'rules' | 'displayOptions', specs: OptionSpecs): unknown[] =>
    Object.entries(specs).map(([name, spec]) => [
      optionField(say, name, spec, variant[group][name], (value) =>
        change({ [group]: { ...variant[group], [name]: value } }),
      ),
      refusalOf(name),
    ]);
  const seats =
    setup instanceof SetupError || setup.seats!.length === variant.seats.length
      ? variant.seats
      : setup.seats!;
  return html`
    <label class="field">
      <span>${say('option.game')}</span>
      <select name="game" @change=${(event: Event) => switchGame(valueOf(event))}>
        ${availableTags().map(
          (tag) =>
            html`<option value=${tag} .selected=${live(tag === variant.tag)}>${nameGame(say, tag)}</option>`,
        )}
      </select>
    </label>
    ${aside}
    <label class="field">
      <span>${say('lab.name')}</span>
      <input
        name="name"
        maxlength=${LONGEST_NAME}
        autocomplete="off"
        .value=${live(variant.name ?? '')}
        @input=${(event: Event) => change({ name: valueOf(event) })}
      />
    </label>
    <fieldset>
      <legend>${say('settings.rules')}</legend>
      ${fields('rules', rules)} ${miniOdds}
    </fieldset>
    ${seatFields(say, info.options.players, seats, (changed) => change({ seats: changed }))}
    ${refusalOf('players')}
    <fieldset>
      <legend>${say('lab.looks')}</legend>
      ${fields('displayOptions', displaySpecsOf(variant.tag))}
    </fieldset>
  `;
}
