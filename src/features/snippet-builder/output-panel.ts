import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Say } from '../../locales/speaker.js';
import { download } from '../../page/download.js';
import { copyText } from '../../page/sharing.js';
import { button } from '../../table/view/parts/controls.js';
import { valueOf } from '../../table/view/settings/fields.js';
import {
  codeOf,
  fileNameOf,
  isLocal,
  OUTPUTS,
  pageOf,
  readFolder,
  type Built,
  type Output,
} from './outputs.js';

interface Host extends ReactiveElement {
  base: string;
  downloads?: string;
}

const DOWNLOADS = { html: 'pipworks.zip', frame: 'pipworks.zip', wordpress: 'pipworks-wordpress.zip' };

/** Where the builder's table is copied, or saved as a file. */
export class OutputPanel {
  /** As it was typed. */
  folder?: string;

  readonly #host: Host;
  #output: Output = 'html';
  /** It holds for as long as the code that it is `about`. */
  #notice?: { key: MessageKey; about: string };

  constructor(host: Host, folder?: string) {
    this.folder = folder;
    this.#host = host;
  }

  /** While the form holds something that cannot be played, there is a `refusal` in place of what is `built`. */
  render(say: Say, built: Built | undefined, refusal: unknown): TemplateResult {
    const output = this.#output;
    const folder = readFolder(this.folder ?? this.#host.base);
    const code = built && output !== 'file' ? codeOf(output, built, folder) : '';
    const about = JSON.stringify([output, built, folder]);
    const take = async (): Promise<void> => {
      const key = await (output === 'file' ? this.#save(built!) : this.#copy(code));
      this.#notice = { key, about };
      this.#host.requestUpdate();
    };
    const notice = built ? this.#notice?.about === about && this.#notice.key : 'lab.noCode';
    return html`<section class="output" part="panel">
      <div class="ways" role="group" aria-label=${say('builder:ways')}>
        ${OUTPUTS.map((each) => this.#renderWay(say, each))}
      </div>
      <p class="soft">${say(`builder:about.${output}`)}</p>
      ${output === 'file' ? nothing : html`<textarea name="code" readonly rows="3" dir="ltr" aria-label=${say(`builder:way.${output}`)} .value=${code}></textarea>`}
      ${refusal}
      <div class="take">
        ${button(say(output === 'file' ? 'builder:download' : 'lab.copy'), take, { name: 'take', primary: true, disabled: !built })}
        <p role="status">${notice ? say(notice) : nothing}</p>
      </div>
      ${this.#renderFiles(say, folder)}
    </section>`;
  }

  #renderWay(say: Say, output: Output): TemplateResult {
    const choose = (): void => {
      this.#output = output;
      this.#host.requestUpdate();
    };
    return html`<button
      type="button"
      data-name=${output}
      aria-pressed=${output === this.#output}
      @click=${choose}
    >
      ${say(`builder:way.${output}`)}
    </button>`;
  }

  /** What the snippet needs on the other site. */
  #renderFiles(say: Say, folder: string): unknown {
    const output = this.#output;
    if (output === 'file') return nothing;
    const { base, downloads } = this.#host;
    const file = DOWNLOADS[output];
    const link = downloads
      ? html`<a href=${downloads + file} download>${say('lab.download', { format: file })}</a>`
      : html`<a href="${base}manual/your-site.html">${say('builder:manual')}</a>`;
    if (output === 'wordpress') return html`<p class="soft">${say('builder:plugin')} ${link}</p>`;
    const onInput = (event: Event): void => {
      this.folder = valueOf(event);
      this.#host.requestUpdate();
    };
    return html`<label class="folder">
        ${say('builder:folder')}
        <input
          name="folder"
          inputmode="url"
          autocapitalize="off"
          spellcheck="false"
          dir="ltr"
          .value=${live(this.folder ?? base)}
          @input=${onInput}
        />
      </label>
      ${isLocal(folder) ? html`<p class="refusal">${say('builder:local')}</p>` : nothing}
      <p class="soft">${say('builder:folder.about')} ${link}</p>`;
  }

  async #copy(code: string): Promise<MessageKey> {
    const field = this.#host.renderRoot.querySelector('textarea');
    return (await copyText(code, field)) ? 'lab.copied' : 'lab.selected';
  }

  async #save(built: Built): Promise<MessageKey> {
    const script = await fetch(new URL('pipworks.js', import.meta.url))
      .then((response) => (response.ok ? response.text() : ''))
      .catch(() => '');
    if (!script) return 'builder:unfetched';
    download(fileNameOf(built), 'text/html', pageOf(built, script));
    return 'builder:saved';
  }
}
