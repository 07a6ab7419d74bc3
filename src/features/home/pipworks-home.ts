import { html, nothing, type TemplateResult } from 'lit';
import { watchArchive } from '../../connect/local/archive.js';
import { browserStorage } from '../../connect/local/storage-area.js';
import { LINK } from '../../connect/remote/address.js';
import type { SetupError } from '../../engine/errors.js';
import type { OptionSpecs } from '../../engine/options.js';
import type { RoomError } from '../../host/protocol/room-error.js';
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
import type { AccountHost } from './account.js';
import { Feedback, type Message } from './feedback.js';
import { HomeState } from './home-state.js';
import type { InnerTable } from './inner-table.js';
import { LessonTitles } from './lesson-titles.js';
import { GAME_LANGUAGES, titleOf } from './lists/catalogue.js';
import { cardStyles } from './view/card-styles.js';
import { pageStyles } from './view/page-styles.js';
import { paper } from './view/paper.js';
import { paperStyles } from './view/paper-styles.js';
import { renderMessage } from './view/parts.js';
import type { HomeScene, Screen } from './view/scene.js';
import { renderHeader, renderScreen } from './view/screens.js';
import { ENGLISH, languages } from './words/languages.js';

export const homeOptions = { theme: displaySpecs.theme } as const satisfies OptionSpecs;

/** A browser makes these longer in a tab that is out of sight. While a link code is on show, its use is soon seen. */
const REFRESH_MS = { usual: 15_000, linking: 3000 };
/** The app can be played without its server, so its lists wait no longer than this for one. */
const LONGEST_BLANK_MS = 1000;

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

  static override styles = [
    themeStyles,
    controlStyles,
    looksStyles,
    pageStyles,
    cardStyles,
    paper,
    paperStyles,
  ];

  /** The address of a server. Without it, the tag shows the games that are stored on this device. */
  declare server?: string | null;
  declare theme?: DisplayOptions['theme'] | (string & {}) | null;

  readonly #language = new LanguageController(
    this,
    [...ENGLISH],
    [languages, ...GAME_LANGUAGES],
    () => undefined,
  );
  readonly #lessonTitles = new LessonTitles(this.#language);
  readonly #feedback = new Feedback({
    say: () => this.#language.say,
    redraw: () => this.requestUpdate(),
    refresh: () => this.#refresh(),
  });
  readonly #accountHost: AccountHost = {
    attempt: this.#feedback.attempt,
    tell: (part, key, params) => this.#feedback.tell(part, key, params),
    onSignedIn: () => {
      const { current, others } = this.#state.account!.players;
      this.#show(others.length ? 'player' : 'games');
      this.#feedback.tell('top', 'home:signedIn', { name: current!.name });
    },
    redraw: () => this.requestUpdate(),
  };
  #state!: HomeState;
  #theme: string = homeOptions.theme.default;
  #screen: Screen = 'games';
  /** Why the games cannot be read just now. */
  #outage?: Message;
  /** Nothing is listed until the games have come, so that nothing moves under a finger. */
  #isLoaded = false;
  #listening?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;
  #shownTable?: InnerTable;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    // The address of a table that has left its room is the page's own again, so going back from it changes no hash.
    for (const type of ['hashchange', 'popstate']) addEventListener(type, this.#followAddress, { signal });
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
    const added = this.dataset.app && JSON.parse(this.dataset.app);
    this.#state = new HomeState(undefined, added, this.#accountHost);
    this.#reading(() => {
      this.#state = new HomeState(this.server, added, this.#accountHost);
    });
    if (this.#isApp) this.#screen = history.state?.screen ?? this.#screen;
    void this.#followAddress();
  }

  protected override render(): TemplateResult {
    const { say } = this.#language;
    const { catalogue, navigation, reviews } = this.#state;
    const { table } = navigation;
    const { message, attempt } = this.#feedback;
    const scene: HomeScene = {
      say,
      catalogue,
      navigation,
      reviews,
      screen: this.#screen,
      message,
      show: this.#show,
      attempt,
    };
    const body = table
      ? html`<header class="over-table">
            ${button(say('home:back'), this.#closeTable, { name: 'back' })}
            <h2>${titleOf(say, table.listing)}</h2>
          </header>
          <div class="table">${table.element}</div>`
      : html`${renderHeader(scene, this.#state)}
          <div class="screen" aria-busy=${!this.#isLoaded}>
            ${renderMessage(scene, 'top')} ${this.#isLoaded ? renderScreen(scene, this.#state) : nothing}
          </div>`;
    return html`<div class="outer">
      <div class="frame" data-theme=${this.#theme} lang=${say.lang} dir=${directionOf(say.lang)}>${body}</div>
    </div>`;
  }

  protected override updated(): void {
    const { say } = this.#language;
    const { navigation, turns } = this.#state;
    const { table } = navigation;
    table?.element.setAttribute('theme', this.#theme);
    if (table !== this.#shownTable) void this.#turnTo(table);
    this.#shownTable = table;
    if (this.#screen.startsWith('record')) this.#lessonTitles.fetchFor(this.#state);
    if (!this.#isApp) return;
    document.title = turns ? `(${turns}) ${say('room.yourTurn')} · pipworks` : 'pipworks';
  }

  readonly #show = (screen: Screen): void => {
    const isSameTab = screen.split('-')[0] === this.#screen.split('-')[0];
    this.#screen = screen;
    this.#feedback.show(undefined);
    // Each game has a page of its own there, and Back should lead to where the player was.
    if (this.#isApp) history.replaceState({ screen }, '');
    // The button that was pressed may have gone with its screen.
    if (screen === 'player' || !isSameTab)
      void this.updateComplete.then(() => this.#focus('[aria-current=true]'));
  };

  get #isApp(): boolean {
    return this.#state.navigation.isApp;
  }

  #focus(selector: string): void {
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  /** A table hands focus on by itself, once it has it. */
  async #turnTo(table: InnerTable | undefined): Promise<void> {
    this.#focus(table ? '[data-name=back]' : '[aria-current=true]');
    this.scrollIntoView({ block: table ? 'start' : 'nearest' });
    await table?.element.updateComplete;
    const first = ['[role=dialog]', '[data-rest]'].map((each) =>
      table?.element.shadowRoot!.querySelector<HTMLElement>(each),
    );
    first.find(Boolean)?.focus({ preventScroll: true });
  }

  readonly #closeTable = (): void => {
    this.#state.navigation.closeTable();
    this.requestUpdate();
    void this.#refresh();
  };

  /** A link code is only filled in: whatever opens a link to make a preview of it must not use it up. */
  readonly #followAddress = async (): Promise<void> => {
    const { account, navigation } = this.#state;
    const code = valueIn(location.href, LINK);
    if (code && account) {
      showLink();
      account.change({ code });
      this.#screen = 'player-sign-in';
    }
    void this.#refresh();
    await navigation.followAddress().catch((error) => this.#feedback.fail('top', error));
    this.requestUpdate();
  };

  /** An open table stores each move, and the lists are not on show then. */
  readonly #onStorage = (): void => {
    if (!this.#state?.navigation.table) void this.#state?.device.refresh().then(() => this.requestUpdate());
  };

  readonly #refresh = async (): Promise<void> => {
    const [state, feedback] = [this.#state, this.#feedback];
    if (!state) return;
    const showLists = (): void => {
      this.#isLoaded = true;
      this.requestUpdate();
    };
    const blank = this.#isApp ? setTimeout(showLists, LONGEST_BLANK_MS) : undefined;
    try {
      await state.refresh();
      if (feedback.message === this.#outage) feedback.show(undefined);
      this.#outage = undefined;
    } catch (error) {
      const message = feedback.fail('top', error);
      this.#outage = (error as RoomError).code === 'bad-secret' ? undefined : message;
    }
    state.navigation.isCutOff = !!this.#outage;
    clearTimeout(blank);
    showLists();
    clearTimeout(this.#timer);
    if (this.isConnected && (state.account?.players.current || this.#outage))
      this.#timer = setTimeout(this.#refresh, REFRESH_MS[state.account?.linkCode ? 'linking' : 'usual']);
  };

  #reading(read: () => void): void {
    try {
      read();
    } catch (error) {
      const { code, message, attribute } = error as SetupError;
      this.#feedback.show({ part: 'top', text: message, isProblem: true });
      fire(this, 'game-error', { code, message, attribute });
    }
  }
}
