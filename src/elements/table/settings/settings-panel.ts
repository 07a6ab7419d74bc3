import { css, html, nothing } from 'lit';
import type { NewSetup } from '../../../connect/connection.js';
import { SetupError } from '../../../engine/errors.js';
import type { Seat } from '../../../engine/seats.js';
import { controlStyles } from '../frame/control-styles.js';
import { button } from '../frame/controls.js';
import type { Actions } from '../state/actions.js';
import { TablePart } from '../state/table-part.js';
import type { TableState } from '../state/table-state.js';
import { draftOf, rulesOf, tryDraft, type Draft } from './draft.js';
import { fieldStyles, optionField, refusal, seatFields } from './fields.js';
import { looksStyles, renderLooks } from './looks.js';

/** Where a player picks the seats and the rules. Those wait for the new game; the looks change at once. */
export class SettingsPanel extends TablePart {
  static override styles = [
    controlStyles,
    fieldStyles,
    looksStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
      .refusal {
        grid-column: 1 / -1;
      }
      .start .button {
        padding: 0 0.5em;
      }
      .start {
        display: grid;
        grid-template-columns: 3fr 2fr;
        gap: 0 0.4em;
        padding-top: 0.6em;
        border-top: 1px solid var(--faint);
      }
    `,
  ];

  /** Until the player changes something, the form follows the game, and the button that stands out is the one that keeps it. */
  #changed?: { seats: Seat[]; draft: Draft };

  protected draw(state: TableState, actions: Actions): unknown {
    const { say, view, definition } = state;
    const { info } = definition;
    // A room's seats and rules are agreed in its lobby.
    if (state.ownSeat !== undefined) return html`<div class="fields">${renderLooks(state, actions)}</div>`;
    const seats = this.#changed?.seats ?? state.seats;
    const draft = this.#changed?.draft ?? draftOf(info, view.options, seats);
    const setup = tryDraft(info, draft, seats);
    const start = (): void => actions.rematch(setup as NewSetup);
    const refused = setup instanceof SetupError;

    return html`
      <div class="fields">
        ${renderLooks(state, actions)}
        ${seatFields(say, info.options.players, seats, (changed) => this.#change(changed, draft))}
        <fieldset>
          <legend>${say('settings.rules')}</legend>
          ${Object.entries(rulesOf(info, draft, seats)).map(([name, spec]) =>
            optionField(say, name, spec, draft[name], (value) =>
              this.#change(seats, { ...draft, [name]: value }),
            ),
          )}
        </fieldset>
      </div>
      <div class="start">
        ${refused ? refusal(say, setup, rulesOf(info, draft, seats), draft) : nothing}
        ${button(say('settings.start'), start, { primary: !!this.#changed, disabled: refused })}
        ${button(say('close'), actions.closePanel, { primary: !this.#changed })}
      </div>
    `;
  }

  async #change(seats: Seat[], draft: Draft): Promise<void> {
    this.#changed = { seats, draft };
    const root = this.shadowRoot!;
    const focused = root.activeElement;
    this.requestUpdate();
    await this.updateComplete;
    // Removing a seat, or adding the last, takes away the button that was pressed.
    if (focused && (!focused.isConnected || focused.matches(':disabled'))) {
      [...root.querySelectorAll<HTMLElement>('.sitter select')].at(-1)?.focus();
    }
  }
}
