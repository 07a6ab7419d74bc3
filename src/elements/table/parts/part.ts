import { ContextConsumer } from '@lit/context';
import { LitElement, nothing } from 'lit';
import { tableContext, type TableState } from '../context.js';

/** What a part may ask of its table. */
export type Request = 'rematch' | 'replay' | 'review';

/**
 * A piece of the shared table that draws the state handed down to it. It renders into the table's
 * own shadow root, so that its parts can be styled from the page and its pieces can fly across.
 */
export abstract class TablePart extends LitElement {
  readonly #table = new ContextConsumer(this, { context: tableContext, subscribe: true });

  protected abstract draw(table: TableState): unknown;

  protected request(detail: Request): void {
    this.dispatchEvent(new CustomEvent('table-request', { detail, bubbles: true }));
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    return this.#table.value ? this.draw(this.#table.value) : nothing;
  }
}
