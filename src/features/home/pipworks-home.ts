import { html, nothing, type TemplateResult } from 'lit';
import { watchArchive } from '../../connect/local/archive.js';
import { browserStorage } from '../../connect/local/storage-area.js';
import type { SetupError } from '../../engine/errors.js';
import type { OptionSpecs } from '../../engine/options.js';
import type { RoomErrorCode } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Params } from '../../locales/speaker.js';
import { directionOf } from '../../page/language.js';
import { showLink, valueIn } from '../../page/page-link.js';
import { Widget } from '../../page/widget.js';
import { displaySpecs, type DisplayOptions } from '../../table/model/display-options.js';
import { LanguageController } from '../../table/view/access/language.js';
import { themeStyles } from '../../table/view/frame/themes.js';
import { controlStyles } from '../../table/view/parts/control-styles.js';
import { button } from '../../table/view/parts/controls.js';
import { looksStyles } from '../../table/view/settings/looks.js';
import { fire } from '../../tag/events.js';
import { readOption } from '../../text/options.js';
import { isOwnPage } from '../players/device.js';
import type { AccountHost } from './account.js';
import { GAME_LANGUAGES, titleOf } from './games/catalogue.js';
import { HomeState } from './home-state.js';
import type { OpenTable } from './navigation.js';
import { cardStyles } from './view/card-styles.js';
import { pageStyles } from './view/page-styles.js';
import { paperStyles } from './view/paper-styles.js';
import { renderGames } from './view/games.js';
import { renderFace, renderMessage } from './view/parts.js';
import { LINK, renderPlayer } from './view/player.js';
import { renderRecord } from './view/record.js';
import type { HomeScene, Message, Screen } from './view/scene.js';
import { ENGLISH, languages } from './words/languages.js';

export const homeOptions = { theme: displaySpecs.theme } as const satisfies OptionSpecs;

/** A browser makes these longer in a tab that is out of sight. While a link code is on show, its use is soon seen. */
const REFRESH_MS = { usual: 15_000, linking: 3000 };

/** The rest is for the page's owner to mend, in the manual's words. */
const REFUSALS: Partial<Record<RoomErrorCode, MessageKey>> = {
  'bad-name': 'home:refused.name',
  'bad-code': 'home:refused.code',
  'bad-secret': 'home:refused.secret',
  'no-room': 'home:refused.room',
  'too-fast': 'home:refused.wait',
  damaged: 'home:refused.closed',
  'game-missing': 'home:refused.closed',
  'rules-failed': 'home:refused.closed',
  unavailable: 'home:refused.unreachable',
  unreachable: 'home:refused.unreachable',
};

/**
 * A player's page: the games in which it is their turn, the others under way, games to start, and their record.
 *
 * @tag pipworks-home
 * @fires {CustomEvent} game-error - An attribute was refused: `{ code, message, attribute }`. An open table's own events also pass through.
 * @csspart card - Each game: one under way, one to start, or a result.
 * @csspart panel - Each sheet of paper.
 * @csspart button - Each button.
 */
export class PipworksHome extends Widget {
  static override properties = { server: {}, theme: {} };

  static override styles = [themeStyles, controlStyles, looksStyles, pageStyles, cardStyles, paperStyles];

  /** The address of a server. Without it, the tag shows the games that are stored on this device. */
  declare server?: string | null;
  declare theme?: DisplayOptions['theme'] | (string & {}) | null;

  readonly #language = new LanguageController(
    this,
    [...ENGLISH],
    [languages, ...GAME_LANGUAGES],
    () => undefined,
  );
  readonly #accountHost: AccountHost = {
    attempt: (part, work) => void this.#attempt(part, work),
    tell: (part, key, params) => this.#tell(part, key, params),
    onSignedIn: () => {
      const { current, others } = this.#state.account!.players;
      this.#show(others.length ? 'player' : 'games');
      this.#tell('top', 'home:signedIn', { name: current!.name });
    },
    redraw: () => this.requestUpdate(),
  };
  #state!: HomeState;
  #theme: string = homeOptions.theme.default;
  #screen: Screen = 'games';
  #showsDevice = false;
  #message?: Message;
  /** The parts whose work is under way. */
  readonly #busy = new Set<string>();
  /** Nothing is listed until the games have come, so that nothing moves under a finger. */
  #isLoaded = false;
  #listening?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;
  #shownTable?: OpenTable;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    addEventListener('hashchange', this.#followAddress, { signal });
    for (const type of ['online', 'pageshow']) addEventListener(type, this.#refresh, { signal });
    document.addEventListener('visibilitychange', this.#refresh, { signal });
    for (const watch of [browserStorage.watch, watchArchive])
      signal.addEventListener('abort', watch(this.#onStorage));
    if (this.hasUpdated) void this.#refresh();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    clearTimeout(this.#timer);
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has('theme')) {
      this.#theme = homeOptions.theme.default;
      this.#reading(() => {
        if (this.theme) this.#theme = readOption('theme', homeOptions.theme, this.theme) as string;
      });
    }
    if (!changed.has('server') && this.#state) return;
    const added = JSON.parse(this.dataset.added ?? '[]');
    this.#state = new HomeState(undefined, added, this.#accountHost);
    this.#reading(() => {
      this.#state = new HomeState(this.server, added, this.#accountHost);
    });
    this.#followAddress();
    void this.#refresh();
  }

  protected override render(): TemplateResult {
    const { say } = this.#language;
    const { catalogue, navigation } = this.#state;
    const { table } = navigation;
    const attempt = this.#accountHost.attempt;
    const scene: HomeScene = {
      say,
      catalogue,
      navigation,
      message: this.#message,
      show: this.#show,
      attempt,
    };
    const body = table
      ? html`<header class="over-table">
            ${button(say('home:back'), this.#closeTable, { name: 'back' })}
            <h2>${titleOf(say, table.listing)}</h2>
          </header>
          <div class="table">${table.element}</div>`
      : html`${this.#renderHeader(scene)}
          <div class="screen" aria-busy=${!this.#isLoaded}>
            ${renderMessage(scene, 'top')} ${this.#isLoaded ? this.#renderScreen(scene) : nothing}
          </div>`;
    return html`<div class="outer">
      <div class="frame" data-theme=${this.#theme} lang=${say.lang} dir=${directionOf(say.lang)}>${body}</div>
    </div>`;
  }

  protected override updated(): void {
    const { say } = this.#language;
    const { navigation, account, turns } = this.#state;
    const { table } = navigation;
    table?.element.setAttribute('theme', this.#theme);
    if (table !== this.#shownTable) {
      this.renderRoot.querySelector<HTMLElement>('header button')!.focus({ preventScroll: true });
      this.scrollIntoView({ block: table ? 'start' : 'nearest' });
    }
    this.#shownTable = table;
    if (!isOwnPage(account?.players.server)) return;
    document.title = turns ? `(${turns}) ${say('home:yourTurn')} · ${say('home:title')}` : say('home:title');
  }

  #renderHeader({ say }: HomeScene): TemplateResult {
    const { account, turns } = this.#state;
    const player = account?.players.current;
    const tab = (screen: Screen, label: unknown): TemplateResult =>
      html`<button
        type="button"
        class="tab"
        part="button"
        data-name=${screen}
        aria-current=${this.#screen === screen}
        @click=${() => this.#show(screen)}
      >
        ${label}
      </button>`;
    const count = turns
      ? html`<b class="count">${turns}<span class="unseen">: ${say('home:yourTurn')}</span></b>`
      : nothing;
    return html`<header>
      <h2>${say(account ? 'home:title' : 'home:title.device')}</h2>
      <nav aria-label=${say('home:sections')}>
        ${tab('games', [say('home:tab.games'), count])} ${tab('record', say('home:tab.record'))}
        ${account ? tab('player', player ? html`${renderFace(player)}<bdi>${player.name}</bdi>` : say('home:signIn')) : nothing}
      </nav>
    </header>`;
  }

  #renderScreen(scene: HomeScene): TemplateResult {
    const { server, device, account, overviews } = this.#state;
    const hasRecoveryKey = server?.profile?.hasRecoveryKey;
    if (this.#screen === 'player' && account) return renderPlayer(scene, account, !!hasRecoveryKey);
    if (this.#screen !== 'record') return renderGames(scene, { overviews, account, hasRecoveryKey });
    const [hasOwn, hasShared] = [device, server].map((source) => !!source?.overview.results.length);
    const choose = (label: MessageKey, isDevice: boolean): TemplateResult =>
      button(
        scene.say(label),
        () => {
          this.#showsDevice = isDevice;
          this.requestUpdate();
        },
        { pressed: this.#showsDevice === isDevice },
      );
    const choice = html`<div class="buttons">
      ${choose('home:withFriends', false)} ${choose('home:onDevice', true)}
    </div>`;
    const source = hasShared && !(hasOwn && this.#showsDevice) ? server! : device;
    return renderRecord(scene, source, hasOwn && hasShared ? choice : nothing);
  }

  readonly #show = (screen: Screen): void => {
    this.#screen = screen;
    this.#message = undefined;
    this.requestUpdate();
    // The button that was pressed may have gone with its screen.
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>('[aria-current=true]')?.focus(),
    );
  };

  readonly #closeTable = (): void => {
    this.#state.navigation.closeTable();
    this.requestUpdate();
    void this.#refresh();
  };

  /** A link code is only filled in: whatever opens a link to make a preview of it must not use it up. */
  readonly #followAddress = (): void => {
    const { account, navigation } = this.#state;
    const code = valueIn(location.href, LINK);
    if (code && account) {
      showLink();
      account.change({ code });
      this.#screen = 'player';
    }
    void this.#attempt('top', () => navigation.followAddress(), false);
  };

  /** An open table stores each move, and the lists are not on show then. */
  readonly #onStorage = (): void => {
    if (!this.#state?.navigation.table) void this.#state?.device.refresh().then(() => this.requestUpdate());
  };

  readonly #refresh = async (): Promise<void> => {
    const state = this.#state;
    if (!state) return;
    clearTimeout(this.#timer);
    try {
      await state.refresh();
      if (this.#message?.isPassing) this.#message = undefined;
    } catch (error) {
      this.#message = {
        ...this.#problemOf('top', error),
        isPassing: (error as RoomError).code !== 'bad-secret',
      };
    }
    this.#isLoaded = true;
    this.requestUpdate();
    clearTimeout(this.#timer);
    const isWatching = this.isConnected && (state.account?.players.current || this.#message?.isPassing);
    if (isWatching)
      this.#timer = setTimeout(this.#refresh, REFRESH_MS[state.account?.linkCode ? 'linking' : 'usual']);
  };

  /** With `isAsked`, the player has pressed something, and a second press meanwhile does nothing. */
  async #attempt(part: string, work: () => Promise<MessageKey | void>, isAsked = true): Promise<void> {
    if (isAsked && this.#busy.has(part)) return;
    if (isAsked) {
      this.#busy.add(part);
      this.#message = undefined;
    }
    try {
      const key = await work();
      if (key) this.#tell(part, key);
      this.requestUpdate();
      if (isAsked || this.#isLoaded) await this.#refresh();
    } catch (error) {
      this.#message = this.#problemOf(part, error);
    }
    if (isAsked) this.#busy.delete(part);
    this.requestUpdate();
  }

  #tell(part: string, key: MessageKey, params?: Params): void {
    this.#message = { part, text: this.#language.say(key, params) };
    this.requestUpdate();
  }

  #problemOf(part: string, error: unknown): Message {
    const { say } = this.#language;
    const key = error instanceof RoomError ? REFUSALS[error.code] : 'home:failed';
    return { part, text: key ? say(key) : (error as Error).message, isProblem: true };
  }

  #reading(read: () => void): void {
    try {
      read();
    } catch (error) {
      const { code, message, attribute } = error as SetupError;
      this.#message = { part: 'top', text: message, isProblem: true };
      fire(this, 'game-error', { code, message, attribute });
    }
  }
}
