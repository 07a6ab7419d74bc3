import { ContextConsumer } from '@lit/context';
import { nothing, type LitElement } from 'lit';
import { CrossDocumentElement } from '../../../page/cross-document-element.js';
import { keepUpWithTranslators } from '../../../page/translator.js';
import type { Actions } from '../../model/actions.js';
import { actionsContext, stateContext } from './context.js';
import type { TableState } from '../../model/table-state.js';

/**
 * A piece of the shared table that draws the state handed down to it. Unless it brings styles of its own, it renders
 * into the table's shadow root, so that its parts can be styled from the page and its pieces can fly across.
 */
export abstract class TablePart extends CrossDocumentElement {
  readonly #actions = new ContextConsumer(this, { context: actionsContext });
  readonly #state = new ContextConsumer(this, { context: stateContext, subscribe: true });

  protected abstract draw(state: TableState, actions: Actions): unknown;

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const { elementStyles } = this.constructor as typeof LitElement;
    if (!elementStyles.length) return this;
    const root = super.createRenderRoot();
    keepUpWithTranslators(root);
    return root;
  }

  protected override render(): unknown {
    const [state, actions] = [this.#state.value, this.#actions.value];
    return state && actions ? this.draw(state, actions) : nothing;
  }
}
