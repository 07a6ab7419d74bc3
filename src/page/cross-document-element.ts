import { adoptStyles, LitElement, type CSSResult, type CSSResultOrNative } from 'lit';

/** The window that shows an element. It is not the script's own once the element is moved into a frame or a pop-up. */
export function windowOf(element: Element): typeof window {
  return element.ownerDocument.defaultView ?? window;
}

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

export function sheetFor(element: Element, { cssText }: CSSResult): CSSStyleSheet {
  const made = sheets.get(element.ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheets.set(element.ownerDocument, made);
  if (!made.has(cssText)) {
    const sheet = new (windowOf(element).CSSStyleSheet)();
    sheet.replaceSync(cssText);
    made.set(cssText, sheet);
  }
  return made.get(cssText)!;
}

/** An element that keeps its styles in any document. Lit makes each style sheet once, and a sheet serves one document only. */
export abstract class CrossDocumentElement extends LitElement {
  #added: CSSResultOrNative[] = [];
  #isStyled = false;

  /** @internal Styles that came later than the class's own. */
  addStyles(styles: CSSResultOrNative[]): void {
    this.#added = [...new Set([...this.#added, ...styles])];
    this.#style();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#isStyled) this.#style();
  }

  /** @internal */
  adoptedCallback(): void {
    this.#isStyled = false;
  }

  /** @internal */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this.shadowRoot ?? this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
  }

  #style(): void {
    const { shadowRoot, ownerDocument } = this;
    this.#isStyled = !!shadowRoot && !!ownerDocument.defaultView;
    if (!this.#isStyled) return;
    const styles = [...(this.constructor as typeof LitElement).elementStyles, ...this.#added];
    if (ownerDocument === document) adoptStyles(shadowRoot!, styles);
    else shadowRoot!.adoptedStyleSheets = styles.map((each) => sheetFor(this, each as CSSResult));
  }
}
