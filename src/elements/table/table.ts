import { nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Connection, Send, TableUpdate } from '../../connect/connection.js';
import type { Speed } from '../../connect/preferences.js';
import { sameMove, type View } from '../../engine/view.js';
import { table as english } from '../../locales/en/table.js';
import { Announcer } from './access/announcer.js';
import { Commentator } from './access/commentator.js';
import { FocusController } from './access/focus.js';
import { LanguageController } from './access/language.js';
import { TapGuard } from './access/tap-guard.js';
import type { Board, CreateBoard } from './board.js';
import type { Definition } from './definition.js';
import { renderFrame } from './frame/frame.js';
import { renderPlayArea } from './frame/play-area.js';
import type { HintController } from './hints/hint-controller.js';
import { animate, sound } from './motion/effects.js';
import { Motion } from './motion/motion.js';
import { Notices } from './panels/notices.js';
import { PanelLoader } from './panels/panel-loader.js';
import type { ReviewController } from './review/review-controller.js';
import type { Actions } from './state/actions.js';
import { PACE, tempoOf } from './state/display-options.js';
import { mayMove } from './state/mode.js';
import { PaceController } from './state/pace-controller.js';
import { StateProvider } from './state/state-provider.js';
import { TableModel } from './state/table-model.js';
import { stateOf, type Display, type Shown, type TableState } from './state/table-state.js';

const NO_MOVES: never[] = [];

/** Wires a table together, and draws it. Each part is handed what it needs, and none of them knows of this class. */
export class Table<V extends View> {
  readonly #definition: Definition<V>;
  readonly #model: TableModel<V>;
  readonly #actions: Actions<V>;
  readonly #board: Board<V>;
  readonly #provider: StateProvider<V>;
  readonly #notices: Notices;
  readonly #language: LanguageController;
  readonly #loader: PanelLoader<V>;
  readonly #announcer: Announcer;
  readonly #commentator: Commentator<V>;
  readonly #motion: Motion;
  readonly #focus: FocusController;
  readonly #pace: PaceController;
  readonly #taps = new TapGuard(() => this.#speed !== 'instant');

  #hints?: HintController<V>;
  #reviews?: ReviewController<V>;
  #displayOptions!: Display['displayOptions'];
  /** What the player sees. Their actions answer this, whatever has come since. */
  #drawn?: TableState<V>;

  constructor(
    host: ReactiveElement,
    definition: Definition<V>,
    createBoard: CreateBoard<V>,
    connection: Connection<V>,
  ) {
    const { send } = connection;
    const redraw = (): void => host.requestUpdate();
    this.#definition = definition;
    this.#notices = new Notices(host);
    this.#model = new TableModel(connection, {
      onChange: redraw,
      onShow: (update, before) => this.#onShow(update, before),
      onProblem: () => void this.#loadPanels(),
      onNotice: (notice) => this.#notices.show(notice),
      pace: () => PACE[this.#speed],
    });
    const onFailure = this.#notices.loadFailed;
    this.#language = new LanguageController(host, [english, definition.messages], onFailure);
    this.#loader = new PanelLoader(host, definition, this.#language);
    this.#announcer = new Announcer(host);
    this.#commentator = new Commentator(this.#announcer, definition);
    this.#motion = new Motion(host);
    this.#focus = new FocusController(host);
    this.#pace = new PaceController(host, (pace) => void send({ type: 'pace', pace }));
    this.#actions = this.#createActions(host, send);
    this.#provider = new StateProvider(host, this.#actions);
    this.#board = createBoard({
      play: this.#actions.play,
      prefer: this.#actions.prefer,
      redraw,
      announce: (text) => this.#announcer.say(text),
      focus: (selector) => this.#focus.sendTo(selector),
      addController: (controller) => host.addController(controller),
      motion: this.#motion,
    });
  }

  /** A speed that the page sets anew takes over from the player's own. */
  setDisplayOptions(options: Display['displayOptions']): void {
    const before = this.#displayOptions;
    this.#displayOptions = options;
    if (before && before.speed !== options.speed) this.#model.prefer({ speed: undefined });
  }

  /** Given while a panel is due, and has yet to load. */
  get loading(): Promise<unknown> | undefined {
    const { problem, mode } = this.#model;
    const isDue = problem || mode.panel !== 'none';
    return isDue && !this.#loader.panels ? this.#loader.loading : undefined;
  }

  render(): TemplateResult {
    const display = this.#display();
    const shown = this.#shown();
    const state = shown && stateOf(display, shown);
    const isHintAsked = !!this.#hints?.isAsked;
    const review = this.#reviews?.review;
    this.#drawn = state;
    this.#provider.provide(display, shown);
    this.#motion.tempo = display.tempo;
    const needsTime = !!display.preferences.untimed || display.usesKeys || isHintAsked;
    this.#pace.set({ speed: display.speed, mode: this.#model.mode, needsTime });
    if (state) {
      this.#commentator.prompt(state);
      review?.announceStep(state);
    }

    const area = { board: this.#board, actions: this.#actions, taps: this.#taps, isHintAsked };
    return renderFrame(display, state?.view, {
      play: state ? renderPlayArea(state, { ...area, review: review?.render(state) }) : nothing,
      sheet: this.#sheet(state),
      overlays: [this.#notices.render(display.say), this.#announcer.render()],
    });
  }

  get #speed(): Speed {
    return this.#model.preferences.speed ?? this.#displayOptions.speed;
  }

  /** If they cannot be had, what has stopped play is still told, as a notice. */
  async #loadPanels(): Promise<boolean> {
    const hasCome = await this.#loader.load();
    const { problem } = this.#model;
    if (!hasCome) this.#notices.show(problem ? { text: problem.message } : { code: 'load' });
    return hasCome;
  }

  #display(): Display<V> {
    return {
      definition: this.#definition,
      guide: this.#loader.guide,
      say: this.#language.say,
      displayOptions: this.#displayOptions,
      preferences: this.#model.preferences,
      speed: this.#speed,
      tempo: tempoOf(this.#speed),
      usesKeys: this.#focus.usesKeys,
    };
  }

  #shown(): Shown<V> | undefined {
    const { update, mode } = this.#model;
    if (!update) return undefined;
    const moves = mayMove(mode) ? update.moves : NO_MOVES;
    const shown = { ...update, moves, hint: this.#hints?.hint };
    return this.#reviews?.review?.inPlaceOf(shown) ?? shown;
  }

  #sheet(state: TableState<V> | undefined): TemplateResult | undefined {
    const { problem, mode } = this.#model;
    const { panels } = this.#loader;
    const { say } = this.#language;
    if (problem) return panels?.problemSheet(problem, !!state, say, this.#actions);
    return state && mode.panel !== 'none'
      ? panels?.panelSheet(mode.panel, state, this.#actions.closePanel)
      : undefined;
  }

  #onShow(update: TableUpdate<V>, before: TableUpdate<V> | undefined): void {
    const { cause } = update;
    // The first game is dealt in place: a page should not stir as it loads.
    if (this.#drawn) animate(update, this.#drawn.version === before?.version, this.#board, this.#motion);
    sound(update, this.#display()).catch(this.#notices.loadFailed);
    this.#board.reset?.();
    this.#hints?.forget();
    this.#reviews?.close();
    this.#commentator.tell(update, this.#language.say);
    if (cause.type === 'start') this.#notices.clearForNewGame();
    if (update.view.phase === 'over') void this.#loadPanels();
    if ('timedOut' in cause) this.#taps.noteTimeout();
  }

  #createActions(host: ReactiveElement, send: Send<V>): Actions<V> {
    const model = this.#model;
    const onFailure = this.#notices.loadFailed;
    const version = (): number => this.#drawn!.version;
    return {
      play: (move) => {
        const isOffered = this.#drawn?.moves.some((offered) => sameMove(offered, move));
        if (isOffered) void model.play(move, version());
        // Fetched early, so that the result is there even if the network has gone by then.
        void this.#loader.load();
      },
      undo: () => void send({ type: 'undo', version: version() }),
      reveal: () => void send({ type: 'reveal', version: version() }),
      rematch: (setup) => void send({ type: 'rematch', setup }),
      replay: () => void send({ type: 'replay' }),
      prefer: (changes) => model.prefer(changes),
      toggleHint: async () => {
        if (this.#hints?.isAsked) return this.#hints.forget();
        const asked = version();
        if (!this.#loader.panels && !(await this.#loadPanels())) return;
        this.#hints ??= new this.#loader.panels!.HintController(host, send, onFailure);
        const best = await this.#hints.ask(asked);
        if (best) this.#commentator.hint({ ...this.#drawn!, ...this.#display() }, best);
      },
      startReview: () => {
        const tools = { host, send, onFailure, language: this.#language, announcer: this.#announcer };
        // It is offered on the result panel, so the panels are here.
        this.#reviews ??= new this.#loader.panels!.ReviewController(tools, model.changeMode);
        void this.#reviews.open(version());
      },
      open: async (panel) => {
        const hasPanels = this.#loadPanels();
        if (panel === 'settings') {
          const loaded = await import('./settings/register.js').catch(this.#notices.loadFailed);
          if (!loaded) return;
          this.#language.learn(loaded.english);
        }
        if (!this.#loader.panels && !(await hasPanels)) return;
        model.changeMode({ type: panel });
      },
      closePanel: () => {
        this.#focus.sendTo(`[data-name=${model.mode.panel}]`);
        model.changeMode({ type: 'close' });
      },
    };
  }
}
