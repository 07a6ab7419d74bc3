import { html, nothing, type ReactiveControllerHost } from 'lit';
import type { NoticeCode } from '../../../connect/connection.js';
import type { Say } from '../../../locales/speaker.js';
import { ICONS, tool } from '../frame/controls.js';

export type Notice = { code: NoticeCode } | { text: string };

/** The one message that lies over the table without stopping play. */
export class Notices {
  readonly #host: ReactiveControllerHost;
  #notice?: Notice;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  show(notice: Notice | undefined): void {
    this.#notice = notice;
    this.#host.requestUpdate();
  }

  readonly loadFailed = (): undefined => void this.show({ code: 'load' });

  /** A game is stored before it is shown, so a notice about storage is about the new one. */
  clearForNewGame(): void {
    const notice = this.#notice;
    if (!(notice && 'code' in notice && notice.code === 'storage')) this.show(undefined);
  }

  render(say: Say): unknown {
    const notice = this.#notice;
    if (!notice) return nothing;
    return html`<div class="notice" part="panel error">
      <p role="alert">${'code' in notice ? say(`notice.${notice.code}`) : notice.text}</p>
      ${tool(ICONS.close, say('close'), () => this.show(undefined), { name: 'close' })}
    </div>`;
  }
}
