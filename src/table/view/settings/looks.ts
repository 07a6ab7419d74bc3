import { css, html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import type { OptionSpecs } from '../../../engine/options.js';
import { initialOf } from '../../model/names.js';
import { CAST } from '../../model/players.js';
import type { Actions } from '../../model/actions.js';
import { displaySpecs } from '../../model/display-options.js';
import type { Player } from '../../model/scene.js';
import type { Display, TableState } from '../../model/table-state.js';
import { checkbox, optionField } from './fields.js';

export function pickableFaces({ FACE_COUNT }: { FACE_COUNT: number }): number[] {
  return range(FACE_COUNT - CAST.length, CAST.length);
}

/** The faces that a person can pick from, after their initial. */
export function portraitField(
  { say, art }: Pick<Display, 'say' | 'art'>,
  { name, you, face: chosen }: Player,
  onPick: (face: number | undefined) => void,
): TemplateResult {
  const choice = (face: number | undefined, n: number): TemplateResult =>
    html`<button
      type="button"
      class="portrait"
      aria-label=${face === undefined ? say('settings.initial') : say('settings.face', { n })}
      aria-pressed=${face === chosen}
      @click=${() => onPick(face)}
    >
      ${face === undefined ? initialOf(name) : art!.portrait(face)}
    </button>`;
  return html`<fieldset>
    <legend>${say('settings.faceOf', { name, you })}</legend>
    <div class="portraits">${[undefined, ...pickableFaces(art!)].map(choice)}</div>
  </fieldset>`;
}

function renderPortraits(state: TableState, { prefer }: Actions, seat: number): unknown {
  const others = Object.fromEntries(
    Object.entries(state.preferences.portraits ?? {}).filter(([key]) => key !== String(seat)),
  );
  return portraitField(state, state.players[seat], (face) =>
    prefer({ portraits: face === undefined ? others : { ...others, [seat]: face } }),
  );
}

/** What a player can change without starting another game. */
export function renderLooks(state: TableState, actions: Actions): unknown[] {
  const { say, displayOptions, preferences, definition, players, art } = state;
  const { prefer } = actions;
  const specs: OptionSpecs = { ...displaySpecs, ...definition.displaySpecs };
  const choice = (name: string): unknown =>
    specs[name]
      ? optionField(say, name, specs[name], displayOptions[name], (value) => prefer({ [name]: value }))
      : nothing;
  const hasSound = displayOptions.sound && !preferences.muted;
  return [
    choice('faces'),
    checkbox(say('settings.large'), !!preferences.large, (large) => prefer({ large })),
    choice('theme'),
    checkbox(say('option.sound'), hasSound, (on) => prefer({ sound: on || undefined, muted: !on })),
    choice('speed'),
    players.map(({ bot }, seat) =>
      art && !bot && !state.company ? renderPortraits(state, actions, seat) : nothing,
    ),
  ];
}

export const looksStyles = css`
  .portraits {
    display: flex;
    gap: 4px;
    padding: 4px 0;
  }
  .portrait {
    flex: 0 1 40px;
    min-width: 0;
    aspect-ratio: 1;
    overflow: clip;
    border-radius: 50%;
    background: #2b669b;
    color: #fff;
    font-weight: 800;
  }
  .portrait svg {
    display: block;
  }
  .portrait[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--text);
  }
`;
