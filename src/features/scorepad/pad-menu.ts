import { html, nothing, type ReactiveElement } from 'lit';
import { freshSeed } from '../../engine/random.js';
import type { Say } from '../../locales/speaker.js';
import { printAlone } from '../../page/print.js';
import { copyText, share } from '../../page/sharing.js';
import { button } from '../../table/view/parts/controls.js';
import { hasTeams, listingOf } from './model/games.js';
import type { PadController } from './pad-controller.js';
import { printStyles, renderPrinted } from './view/paper.js';
import { renderDialog } from './view/parts.js';
import { renderSetupForm, type SetupDraft } from './view/setup-form.js';
import { asText } from './view/wording.js';

interface MenuHost {
  element: ReactiveElement;
  say(): Say;
  title(): string;
  /** A tournament's table has its game and its players set. */
  isFixed: boolean;
}

/** A pad's menu, and the dialogs that it leads to. */
export class PadMenu {
  readonly #pad: PadController;
  readonly #host: MenuHost;
  #dialog?: 'menu' | 'share' | 'setup';
  #draft!: SetupDraft;
  #isCopied = false;

  constructor(pad: PadController, host: MenuHost) {
    this.#pad = pad;
    this.#host = host;
  }

  readonly open = (dialog?: 'menu' | 'share' | 'setup'): void => {
    const { game, names, teamNames } = this.#pad.store.scored.sheet;
    this.#dialog = dialog;
    this.#draft = { game, names, teamNames };
    this.#isCopied = false;
    this.#host.element.requestUpdate();
  };

  readonly newGame = (): void => {
    this.#pad.change({ id: freshSeed(), rows: [] });
    this.open();
  };

  /** Where the device has no way to share, the text is offered to copy. */
  readonly share = async (): Promise<void> =>
    this.open((await share({ text: this.#text })) ? undefined : 'share');

  render(): unknown {
    const key = this.#dialog;
    if (!key) return nothing;
    const say = this.#host.say();
    const body =
      key === 'setup'
        ? this.#renderSetup(say)
        : key === 'share'
          ? this.#renderText(say)
          : this.#renderItems(say);
    return renderDialog(say, {
      key,
      title: say(key === 'menu' ? key : `pad:${key}`),
      body,
      onClose: () => this.open(),
    });
  }

  get #text(): string {
    return asText(this.#host.say(), this.#pad.store.scored, this.#host.title());
  }

  /** Rows belong to a game and its sides. Under other rules or names they are just added up again. */
  get #keepsRows(): boolean {
    const [was, is] = [this.#pad.store.scored.sheet, this.#draft].map(({ game, names }) =>
      [listingOf(game).path, names.length, hasTeams(game, names.length)].join(),
    );
    return was === is;
  }

  #renderItems(say: Say): unknown {
    const { scored } = this.#pad.store;
    const { element, isFixed, title } = this.#host;
    const print = (): void => {
      this.open();
      printAlone(element, renderPrinted(say, scored, title()), [printStyles]);
    };
    return html`<div class="menu">
      ${isFixed ? nothing : button(say('pad:setup'), () => this.open('setup'), { name: 'setup' })}
      ${button(say('pad:share'), this.share, { name: 'share' })}
      ${button(say('pad:print'), print, { name: 'print' })}
      ${isFixed ? nothing : button(say('pad:new'), this.newGame, { name: 'new', disabled: !scored.lines.length })}
    </div>`;
  }

  #renderText(say: Say): unknown {
    const { element } = this.#host;
    const copy = async (): Promise<void> => {
      this.#isCopied = await copyText(this.#text, element.renderRoot.querySelector('textarea'));
      element.requestUpdate();
    };
    return html`<div class="menu">
      <textarea readonly rows="4" aria-label=${say('result')} .value=${this.#text}></textarea>
      ${button(say(this.#isCopied ? 'pad:copied' : 'room.copy'), copy, { primary: true, name: 'copy' })}
    </div>`;
  }

  #renderSetup(say: Say): unknown {
    const edit = (draft: SetupDraft): void => {
      this.#draft = draft;
      this.#host.element.requestUpdate();
    };
    const save = (): void => {
      const draft = { ...this.#draft, names: this.#draft.names.map((name) => name.trim()) };
      this.#pad.change(this.#keepsRows ? draft : { ...draft, id: freshSeed(), rows: [] });
      this.open();
    };
    const startsOver = !this.#keepsRows && this.#pad.store.scored.lines.length > 0;
    return renderSetupForm(say, this.#draft, edit, save, say(startsOver ? 'settings.start' : 'room.save'));
  }
}
