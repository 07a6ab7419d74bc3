import { ContextConsumer } from '@lit/context';
import { nothing, type LitElement } from 'lit';
import { CrossDocumentElement } from '../../page/cross-document-element.js';
import { keepUpWithTranslators } from '../../page/translator.js';
import type { Actions } from './actions.js';
import { actionsContext, displayContext, shownContext } from './context.js';
import { stateOf, type TableState } from './table-state.js';

/**
 * A piece of the shared table that draws the state handed down to it. Unless it brings styles of its own, it renders
 * into the table's shadow root, so that its parts can be styled from the page and its pieces can fly across.
 */
export abstract class TablePart extends CrossDocumentElement {
  readonly #actions = new ContextConsumer(this, { context: actionsContext });
  readonly #display = new ContextConsumer(this, { context: displayContext, subscribe: true });
  readonly #shown = new ContextConsumer(this, { context: shownContext, subscribe: true });

  protected abstract draw(state: TableState, actions: Actions): unknown;

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const { elementStyles } = this.constructor as typeof LitElement;
    if (!elementStyles.length) return this;
    const root = super.createRenderRoot();
    keepUpWithTranslators(root);
    return root;
  }

  protected override render(): unknown {
    const [display, shown, actions] = [this.#display.value, this.#shown.value, this.#actions.value];
    return display && shown && actions ? this.draw(stateOf(display, shown), actions) : nothing;
  }
}
