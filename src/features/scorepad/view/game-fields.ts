import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { unique } from '../../../engine/data.js';
import { SetupError } from '../../../engine/errors.js';
import type { OptionSpec } from '../../../engine/options.js';
import type { Say } from '../../../locales/speaker.js';
import { optionField, refusal, valueOf } from '../../../table/view/settings/fields.js';
import { readLeniently } from '../../../text/setup.js';
import { titleOf } from '../../home/lists/catalogue.js';
import {
  choiceOf,
  listingOf,
  LISTINGS,
  padOf,
  rulesetOf,
  setupOf,
  trySetup,
  type GameChoice,
} from '../model/games.js';

/** The others are house rules, one step further in. */
const MAIN = ['teams', 'target', 'set'];

export function renderGameChoice(
  say: Say,
  game: GameChoice,
  onChange: (game: GameChoice) => void,
): TemplateResult {
  const chosen = listingOf(game);
  const choose = (event: Event): void =>
    onChange(choiceOf(LISTINGS.find(({ path }) => path === valueOf(event))!));
  return html`<label class="field">
    <span>${say('pad:game')}</span>
    <select name="game" @change=${choose}>
      ${LISTINGS.map(
        (listing) =>
          html`<option value=${listing.path} .selected=${live(listing === chosen)}>
            ${titleOf(say, listing)}
          </option>`,
      )}
    </select>
  </label>`;
}

/** The options that bear on the score. A field that is left alone shows what is in force, and goes on following the others. */
export function renderRuleFields(
  say: Say,
  game: GameChoice,
  players: number | undefined,
  onChange: (game: GameChoice, name: string) => void,
): TemplateResult {
  const specs = rulesetOf(game).options;
  const tried = trySetup(game, players);
  const options = tried instanceof SetupError ? setupOf(choiceOf(listingOf(game))).options : tried;
  const given = Object.keys(game.options).filter(
    (name) => name !== 'variant' && name in specs && game.options[name] !== null,
  );
  const names = unique([...padOf(game).rules(options), ...given]);
  const field = (name: string): TemplateResult => {
    const spec = {
      ...specs[name],
      default: (options as unknown as Record<string, never>)[name],
    } as OptionSpec;
    const isTyped = spec.type === 'integer' || spec.type === 'numbers';
    const value = isTyped
      ? game.options[name]
      : Object.values(readLeniently(game.options, { [name]: spec }).values)[0];
    // A match has hands, beside a tournament's rounds.
    return optionField(say, name === 'rounds' ? 'hands' : name, spec, value, (to) =>
      onChange({ ...game, options: { ...game.options, [name]: to } }, name),
    );
  };
  const house = names.filter((name) => !MAIN.includes(name));
  return html`${names.filter((name) => MAIN.includes(name)).map(field)}
  ${
    house.length
      ? html`<details>
          <summary>${say('settings.house')}</summary>
          ${house.map(field)}
        </details>`
      : nothing
  }
  ${tried instanceof SetupError ? refusal(say, tried, specs, game.options) : nothing}`;
}
