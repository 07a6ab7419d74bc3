import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Say } from '../../../locales/speaker.js';
import { copyText } from '../../../page/sharing.js';

/** A text that has been copied, or that the player has to copy themselves. It is shown either way. */
export class Clipping {
  readonly #host: ReactiveControllerHost;
  #text?: string;
  #isCopied?: boolean;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** `root` holds what `render` draws. */
  async copy(text: string, root: ParentNode): Promise<void> {
    const host = this.#host;
    this.#text = text;
    this.#isCopied = undefined;
    host.requestUpdate();
    await host.updateComplete;
    const clipping = root.querySelector('.clipping')!;
    this.#isCopied = await copyText(text, clipping.querySelector('textarea'));
    host.requestUpdate();
    await host.updateComplete;
    clipping.scrollIntoView({ block: 'nearest' });
  }

  render(say: Say): TemplateResult {
    const isCopied = this.#isCopied;
    return html`<div class="clipping">
      <p role="status">
        ${isCopied === undefined ? nothing : say(isCopied ? 'share.copied' : 'share.copyIt')}
      </p>
      ${
        this.#text
          ? html`<textarea readonly rows="4" aria-label=${say('share.text')} .value=${this.#text}></textarea>`
          : nothing
      }
    </div>`;
  }
}
