import { ContextConsumer } from '@lit/context';
import { css, html, LitElement, nothing } from 'lit';
import { SetupError } from '../../../engine/errors.js';
import type { Seat } from '../../../engine/seats.js';
import { looks, type Speed } from '../attributes.js';
import { tableContext } from '../context.js';
import { button } from '../controls.js';
import { controlStyles } from '../styles/controls.js';
import { draftOf, tryDraft, type Draft } from './draft.js';
import { fieldStyles, optionField, refusal, seatFields } from './fields.js';

/** Where a player picks the seats and the rules. Nothing changes until they start the new game, but the speed. */
export class SettingsPanel extends LitElement {
  static override properties = { seats: { attribute: false }, speed: { attribute: false } };

  static override styles = [
    controlStyles,
    fieldStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
      .fields {
        margin: 0 -0.4em;
        padding: 0.2em 0.4em;
        overflow: auto;
        scrollbar-width: thin;
      }
      .start {
        display: grid;
        padding-top: 0.6em;
        border-top: 1px solid var(--faint);
      }
    `,
  ];

  declare seats: Seat[];
  declare speed: Speed;

  readonly #table = new ContextConsumer(this, { context: tableContext, subscribe: true });
  #seats?: Seat[];
  #draft?: Draft;

  protected override render(): unknown {
    if (!this.#table.value) return nothing;
    const { say, view, definition } = this.#table.value;
    const { ruleset } = definition;
    const { players, ...rules } = ruleset.options;
    const seats = (this.#seats ??= this.seats);
    const draft = (this.#draft ??= draftOf(ruleset, view.options, seats));
    const setup = tryDraft(ruleset, draft, seats);
    const refused = setup instanceof SetupError;

    return html`
      <div class="fields">
        ${optionField(say, 'speed', looks.speed, this.speed, (speed) => this.#request('settings-speed', speed))}
        ${seatFields(say, players, seats, (changed) => this.#change(changed, draft))}
        <fieldset>
          <legend>${say('settings.rules')}</legend>
          ${Object.entries(rules).map(([name, spec]) =>
            optionField(say, name, spec, draft[name], (value) =>
              this.#change(seats, { ...draft, [name]: value }),
            ),
          )}
        </fieldset>
      </div>
      <div class="start">
        ${refused ? refusal(say, setup) : nothing}
        ${button(say('settings.start'), () => this.#request('settings-start', setup), { primary: true, disabled: refused })}
      </div>
    `;
  }

  async #change(seats: Seat[], draft: Draft): Promise<void> {
    this.#seats = seats;
    this.#draft = draft;
    const root = this.shadowRoot!;
    const focused = root.activeElement;
    this.requestUpdate();
    await this.updateComplete;
    // Removing a seat, or adding the last, takes away the button that was pressed.
    if (focused && (!focused.isConnected || focused.matches(':disabled'))) {
      [...root.querySelectorAll<HTMLElement>('.sitter select')].at(-1)?.focus();
    }
  }

  #request(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
