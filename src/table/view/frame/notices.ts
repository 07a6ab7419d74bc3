import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { Problem } from '../../../connect/connection.js';
import type { MessageKey } from '../../../locales/messages.js';
import type { Say } from '../../../locales/speaker.js';
import { directionOf } from '../../../page/language.js';
import { reloadPage } from '../../../page/reload.js';
import type { Notice } from '../../model/table-model.js';
import type { Display } from '../../model/table-state.js';
import { button, ICONS, tool } from '../parts/controls.js';
import { px } from '../parts/vars.js';

/** A save is the player's, and is spoken of in their language. An attribute is for the page's owner to mend, in the manual's words. */
export function wordProblem(say: Say, { kind, code, message }: Problem): TemplateResult | string {
  const key = `problem.${code}` as MessageKey;
  const isWorded = kind === 'save' && !say.lang.startsWith('en') && say(key) !== key;
  return isWorded ? say(key) : html`<span lang="en" dir="ltr">${message}</span>`;
}

function word(say: Say, notice: Notice): unknown {
  if ('kind' in notice) return wordProblem(say, notice);
  return 'code' in notice ? say(`notice.${notice.code}`) : notice.text;
}

function codeOf(notice: Notice | undefined): string | undefined {
  return (notice as { code?: string } | undefined)?.code;
}

/** The one message that does not stop play. It stands over the table, which makes room for it. */
export class Notices implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onResize: () => void;
  #notice?: Notice;
  #offersReload?: boolean;

  constructor(host: ReactiveElement, onResize: () => void) {
    this.#host = host;
    this.#onResize = onResize;
  }

  hostUpdated(): void {
    const [notice, frame] = ['.notice', '.frame'].map((each) =>
      this.#host.renderRoot.querySelector<HTMLElement>(each),
    );
    frame!.style.marginTop = notice ? px(notice.offsetHeight) : '';
    this.#onResize();
    if (!this.#notice) this.#host.removeController(this);
  }

  show(notice: Notice | undefined, offersReload = codeOf(notice) === 'load'): void {
    this.#notice = notice;
    this.#offersReload = offersReload;
    if (notice) this.#host.addController(this);
    this.#host.requestUpdate();
  }

  readonly loadFailed = (): undefined => void this.show({ code: 'load' });

  /** A game is stored before it is shown, so a notice about storage is about the new one. A missing part is still missing. */
  clearForNewGame(): void {
    const code = codeOf(this.#notice);
    if (code !== 'storage' && code !== 'load') this.show(undefined);
  }

  render({ say, displayOptions }: Pick<Display, 'say' | 'displayOptions'>): unknown {
    const notice = this.#notice;
    if (!notice) return nothing;
    const reload = (): void => reloadPage(() => this.show({ code: 'storage' }));
    return html`<div
      class="notice"
      part="panel error"
      lang=${say.lang}
      dir=${directionOf(say.lang)}
      data-theme=${displayOptions.theme}
    >
      <p role="alert">${word(say, notice)}</p>
      ${tool(ICONS.close, say('close'), () => this.show(undefined), { name: 'close' })}
      ${this.#offersReload ? button(say('reload'), reload, { name: 'reload', focus: null }) : nothing}
    </div>`;
  }
}
