import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { range, replaceAt } from '../../../engine/data.js';
import { SetupError } from '../../../engine/errors.js';
import { LONGEST_NAME } from '../../../engine/seats.js';
import { seatLimits } from '../../../engine/setup.js';
import type { Say } from '../../../locales/speaker.js';
import { submitting } from '../../../page/submitting.js';
import { button } from '../../../table/view/parts/controls.js';
import { valueOf } from '../../../table/view/settings/fields.js';
import { hasTeams, rulesetOf, trySetup, type GameChoice } from '../model/games.js';
import type { Sheet } from '../model/sheet.js';
import { renderGameChoice, renderRuleFields } from './game-fields.js';
import { renderSubmit } from './parts.js';

export type SetupDraft = Pick<Sheet, 'game' | 'names' | 'teamNames'>;

/** The names that were typed stay, as far as the game has seats for them. */
function withGame(draft: SetupDraft, game: GameChoice, isNewSeating: boolean): SetupDraft {
  const usual = trySetup(game);
  if (usual instanceof SetupError || !isNewSeating) return { ...draft, game };
  const fits = (count: number): boolean => !(trySetup(game, count) instanceof SetupError);
  const named =
    draft.names.some(Boolean) && !hasTeams(game) ? range(draft.names.length, 1).findLast(fits) : undefined;
  return { ...draft, game, names: range(named ?? usual.players).map((seat) => draft.names[seat] ?? '') };
}

/** The game, its players in the order of play, and its rules. */
export function renderSetupForm(
  say: Say,
  draft: SetupDraft,
  onChange: (draft: SetupDraft) => void,
  onSave: () => void,
  label: string,
): TemplateResult {
  const { game, names } = draft;
  const ruleset = rulesetOf(game);
  const { min, max } = seatLimits(ruleset);
  const options = trySetup(game, names.length);
  const hasPartners = hasTeams(game, names.length);
  const seat = (name: string, index: number): TemplateResult =>
    html`<input
      class=${hasPartners ? `side-${index % 2}` : ''}
      name="name-${index}"
      aria-label=${say('settings.name', { n: index + 1 })}
      placeholder=${say('player', { n: index + 1 })}
      maxlength=${LONGEST_NAME}
      autocomplete="off"
      autocapitalize="words"
      .value=${live(name)}
      @input=${(event: Event) => onChange({ ...draft, names: replaceAt(names, index, valueOf(event)) })}
    />`;
  const count = html`<div class="buttons">
    ${button(say('settings.add'), () => onChange({ ...draft, names: [...names, ''] }), { disabled: names.length >= max, name: 'more' })}
    ${button(say('pad:fewer'), () => onChange({ ...draft, names: names.slice(0, -1) }), { disabled: names.length <= min, name: 'fewer' })}
  </div>`;
  return html`<form @submit=${submitting(() => options instanceof SetupError || onSave())}>
    ${renderGameChoice(say, game, (chosen) => onChange(withGame(draft, chosen, true)))}
    <fieldset>
      <legend>${say('option.players')}</legend>
      <p class="about">${say(hasPartners ? 'pad:order.teams' : 'pad:order')}</p>
      <div class="names">${names.map(seat)}</div>
      ${hasPartners || min === max ? nothing : count}
    </fieldset>
    ${renderRuleFields(say, game, names.length, (changed, name) => onChange(withGame(draft, changed, name === 'teams')))}
    <div class="buttons">${renderSubmit(label)}</div>
  </form>`;
}
