import type { LitElement } from 'lit';
import { checkMarkup } from './markup.js';
import { keepOwnInput } from './own-input.js';
import { CrossDocumentElement } from './cross-document-element.js';
import { keepUpWithTranslators } from './translator.js';

/** What a table and the lab need to get on in somebody else's page. */
export abstract class Widget extends CrossDocumentElement {
  /** What a script puts inside a tag is meant to be there, as a placeholder is. */
  readonly #isFromHtml = this.hasChildNodes() || document.readyState === 'loading';

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    checkMarkup(this, this.#isFromHtml ? 'slot' : undefined);
  }

  /** @internal Vue clears a binding by setting the property to 0 or '', and then removing an attribute that was never set. */
  override removeAttribute(name: string): void {
    const isProperty = (this.constructor as typeof LitElement).elementProperties.has(name);
    super.removeAttribute(name);
    if (isProperty) Object.assign(this, { [name]: null });
  }

  /** @internal */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    keepOwnInput(this);
    keepUpWithTranslators(root);
    new MutationObserver(() => checkMarkup(this)).observe(this, { attributes: true });
    return root;
  }
}
