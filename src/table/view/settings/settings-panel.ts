import { css, html } from 'lit';
import type { NewSetup } from '../../../connect/connection.js';
import { SetupError } from '../../../engine/errors.js';
import type { Seat } from '../../../engine/seats.js';
import { controlStyles } from '../parts/control-styles.js';
import { button } from '../parts/controls.js';
import type { Actions } from '../../model/actions.js';
import { TablePart } from '../parts/table-part.js';
import type { TableState } from '../../model/table-state.js';
import { draftOf, givenIn, tryDraft, type Draft } from '../../model/draft.js';
import { fieldStyles, seatFields } from './fields.js';
import { looksStyles, renderLooks } from './looks.js';
import { remarkOnRules, ruleFields, type RulesInForm } from './rule-fields.js';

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
      .refusal,
      .advice {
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
    const rules: RulesInForm = {
      draft,
      seats,
      onChange: (changed) => this.#change(seats, changed),
    };
    // Partners are four: the form shows the bots that make up the number, and taking one away ends the partnership.
    const shown = refused || setup.seats!.length === seats.length ? seats : setup.seats!;
    const needed = info.seatsNeeded?.(givenIn(info, draft, seats)) ?? 0;
    const players = seatFields(say, info.options.players, shown, (changed) =>
      this.#change(changed, changed.length < needed ? { ...draft, teams: false } : draft),
    );
    const looks = renderLooks(state, actions);
    const group = (legend: string, fields: unknown): unknown =>
      html`<fieldset>
        <legend>${legend}</legend>
        ${fields}
      </fieldset>`;

    return html`
      <div class="fields">
        ${
          state.guide?.form
            ? [ruleFields(state, rules), players, group(say('settings.looks'), looks)]
            : [looks, players, group(say('settings.rules'), ruleFields(state, rules))]
        }
      </div>
      <div class="start">
        ${remarkOnRules(state, rules)}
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
    // Removing a seat, adding the last, or taking the advice takes away the button that was pressed.
    if (focused && (!focused.isConnected || focused.matches(':disabled'))) {
      const next = focused.matches('[data-name=raise]') ? '.start .primary' : '.sitter select';
      [...root.querySelectorAll<HTMLElement>(next)].at(-1)?.focus();
    }
  }
}
