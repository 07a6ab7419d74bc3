import { nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Connection, Send, TableUpdate } from '../connect/connection.js';
import { isSettled, sameMove, type View } from '../engine/view.js';
import { table as english } from '../locales/en/table.js';
import type { CrossDocumentElement } from '../page/cross-document-element.js';
import { AFTER_PAINT_MS } from './access/after-paint.js';
import { Announcer } from './access/announcer.js';
import { Commentator } from './access/commentator.js';
import { FocusController } from './access/focus.js';
import { LanguageController } from './access/language.js';
import { TapGuard } from './access/tap-guard.js';
import type { Board, CreateBoard } from './board.js';
import type { Definition, TableTraits } from './definition.js';
import type { Extension, ArticleParts } from './extension.js';
import { renderFrame } from './frame/frame.js';
import { renderPlayArea } from './frame/play-area.js';
import { Motion } from './motion/motion.js';
import { SoundEffects } from './motion/sound-effects.js';
import { Notices } from './panels/notices.js';
import type { Panels } from './panels/panels.js';
import type { PlayActions } from './state/actions.js';
import { CHOSEN } from './state/display-options.js';
import { mayMove } from './state/mode.js';
import { isBotsTurn, PaceController } from './state/pace-controller.js';
import { ReloadController, type SavingTag } from './state/reload-controller.js';
import { LayoutController } from './state/layout-controller.js';
import { TableModel } from './state/table-model.js';
import type { TableTools } from './state/tools.js';
import { stateOf, type Display, type Position, type TableState } from './state/table-state.js';

const NO_MOVES: never[] = [];

/** Wires a table together, and draws it. Each part is handed what it needs, and none of them knows of this class. */
export class Table<V extends View> {
  extension?: Extension<V>;
  article?: ArticleParts<V>;
  readonly tools: TableTools<V>;

  readonly #definition: Definition<V>;
  readonly #model: TableModel<V>;
  readonly #actions: PlayActions<V>;
  readonly #board: Board<V>;
  readonly #notices: Notices;
  readonly #language: LanguageController;
  readonly #announcer: Announcer;
  readonly #commentator: Commentator<V>;
  readonly #motion: Motion;
  readonly #sounds: SoundEffects;
  readonly #focus: FocusController;
  readonly #pace: PaceController;
  readonly #layout: LayoutController<V>;
  readonly #host: CrossDocumentElement;
  readonly #send: Send<V>;

  #panels?: Panels<V>;
  /** Resolves to whether they came. */
  #panelsLoading?: Promise<boolean>;
  #isSumAside = false;
  #isSkipping = false;
  /** What the player sees. Their actions answer this, whatever has come since. */
  #drawn?: TableState<V>;

  constructor(
    host: CrossDocumentElement & SavingTag,
    definition: Definition<V>,
    createBoard: CreateBoard<V>,
    connection: Connection<V>,
  ) {
    const { send } = connection;
    const redraw = (): void => host.requestUpdate();
    this.#host = host;
    this.#send = send;
    this.#definition = definition;
    this.#notices = new Notices(host);
    this.#model = new TableModel(connection, definition.info, {
      onChange: redraw,
      onShow: (update, before) => this.#onShow(update, before),
      onProblem: () => void this.#loadPanels(),
      onNotice: (notice) => this.#notices.show(notice),
    });
    new ReloadController(host, this.#model);
    const onFailure = this.#notices.loadFailed;
    const { messages = {}, languages = {} } = definition;
    this.#language = new LanguageController(host, [english, messages], [languages], onFailure);
    this.#announcer = new Announcer(host);
    this.#commentator = new Commentator(this.#announcer, definition);
    this.#motion = new Motion(host);
    this.#sounds = new SoundEffects(onFailure);
    this.#focus = new FocusController(host);
    this.#layout = new LayoutController(host, definition);
    new TapGuard(host, {
      // A page that asks for no pauses is a test or a script, and presses faster than anyone could look.
      isOn: () => this.#layout.pageOptions?.speed !== 'instant',
      version: () => this.#drawn?.version ?? 0,
      onRefusal: (button) => this.#motion.shake(button),
    });
    this.#pace = new PaceController(host, (pace) => void send({ type: 'pace', pace }));
    this.tools = {
      host,
      language: this.#language,
      announcer: this.#announcer,
      notices: this.#notices,
      focus: this.#focus,
      layout: this.#layout,
      loadPanels: () => this.#loadPanels(),
    };
    this.#actions = this.#createActions(host, send);
    this.#board = createBoard({
      play: this.#actions.play,
      prefer: this.#actions.prefer,
      redraw,
      announce: (text) => this.#announcer.say(text),
      focus: (selector) => this.#focus.sendTo(selector),
      loadGuide: () => void this.#loadPanels(),
      skip: () => {
        this.#isSkipping = true;
        redraw();
      },
      motion: this.#motion,
    });
  }

  /** What the page sets anew takes over from the player's own choice. */
  setDisplayOptions(options: Display['displayOptions']): void {
    const before = this.#layout.pageOptions;
    this.#layout.pageOptions = options;
    for (const name of CHOSEN)
      if (before && before[name] !== options[name]) this.#model.prefer({ [name]: undefined });
  }

  get displayOptions(): Display['displayOptions'] {
    return this.#layout.optionsWith(this.#model.preferences);
  }

  /** Given while something is due to be shown, and has yet to load. */
  get loading(): Promise<unknown> | undefined {
    const { problem, mode, update } = this.#model;
    const isDue = problem || mode.panel !== 'none' || (update && this.#hasSum(update.view));
    return isDue && !this.#panels ? this.#panelsLoading : undefined;
  }

  render(): TemplateResult {
    const display = this.#display();
    const panels = this.#panels;
    const isHintAsked = !!panels?.hints.isAsked;
    const isLogOpen = !!panels?.isLogOpen;
    const review = panels?.reviews.review;
    const position = this.#position();
    const hasSum = !!position && !review && !this.#isSumAside && this.#hasSum(position.view);
    const overlays = { hasNotes: isHintAsked || !!review, hasSum };
    const shown = position && this.#layout.set(position, this.#board, display, overlays);
    const state = shown && stateOf(display, shown);
    this.#drawn = state;
    panels?.provide(display, shown);
    this.#motion.tempo = display.tempo;
    this.#sounds.prepare(display);
    const needsTime = !!display.preferences.untimed || display.usesKeys || isHintAsked || isLogOpen;
    const skips = (this.#isSkipping || display.preferences.skips) && !!position && isBotsTurn(position);
    this.#pace.set({
      speed: skips ? 'instant' : display.displayOptions.speed,
      mode: this.#model.mode,
      needsTime,
    });
    if (state) {
      this.#commentator.prompt(state);
      review?.announceStep(state);
    }

    const around = this.article?.render(display, state);
    const area = {
      status: around?.status,
      board: this.#board,
      actions: this.#actions,
      isHintAsked,
      isLogOpen,
      hasSum,
      expectsPanels: !!this.#panelsLoading,
    };
    const sum = state && hasSum ? panels?.renderSum(state) : undefined;
    const menus = [this.#board, this.extension];
    const tool = state && this.extension?.tool(state);
    const content = {
      ...around,
      play: [state ? renderPlayArea(state, { ...area, sum, tool, review: review?.render(state) }) : nothing],
      sheet: panels?.renderSheet(display.say, state, menus),
      overlays: [this.#notices.render(display.say), this.#announcer.render(display.tempo > 0)],
      onKey: this.#onKey,
    };
    return (
      this.extension?.render(display, state, content) ??
      renderFrame(display, state?.plan ?? this.#layout.emptyPlan(), state, content)
    );
  }

  /** Escape undoes the last thing that was opened or picked. If there is none, it is the page's. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    const panels = this.#panels;
    if (panels?.isLogOpen) panels.toggleLog();
    else if (this.#board.back?.()) this.#host.requestUpdate();
    else if (panels?.hints.isAsked) panels.hints.forget();
    else if (panels?.reviews.review) panels.reviews.finish();
    else if (this.#isSumAside) this.#actions.toggleSum();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  #fetchPanels(): Promise<boolean> {
    const definition = this.#definition;
    const sets = [...(definition.uses ?? []), definition] as TableTraits<V>[];
    this.#panelsLoading ??= Promise.all([
      import('./panels/register.js'),
      ...sets.map((set) => set.loadGuide?.()),
    ])
      .then(([{ Panels }, ...guides]) => {
        this.#panels = new Panels(
          this.#host,
          definition,
          guides,
          this.tools,
          this.#model,
          this.#send,
          this.#actions,
        );
        return true;
      })
      .catch(() => {
        this.#panelsLoading = undefined;
        return false;
      });
    return this.#panelsLoading;
  }

  /** If they cannot be had, what has stopped play is still told, as a notice. */
  async #loadPanels(): Promise<boolean> {
    const hasCome = await this.#fetchPanels();
    if (!hasCome) this.#notices.show(this.#model.problem ?? { code: 'load' }, true);
    return hasCome;
  }

  #display(): Display<V> {
    const { preferences, update } = this.#model;
    const panels = this.#panels;
    const display = {
      ...this.#layout.looks(preferences, !!panels || !!update?.seats.some(({ bot }) => bot)),
      definition: this.#definition,
      guide: panels?.guide,
      say: this.#language.say,
      usesKeys: this.#focus.usesKeys,
    };
    const marked = this.article?.adjust(display) ?? display;
    return this.extension?.adjust(marked) ?? marked;
  }

  #position(): Position<V> | undefined {
    const { update, mode } = this.#model;
    if (!update) return undefined;
    const live = {
      ...update,
      moves: mayMove(mode) ? update.moves : NO_MOVES,
      hint: this.#panels?.hints.hint,
    };
    return this.#panels?.reviews.review?.inPlaceOf(live) ?? live;
  }

  #onShow(update: TableUpdate<V>, before: TableUpdate<V> | undefined): void {
    const { cause } = update;
    // The first game is dealt in place: a page should not stir as it loads.
    if (this.#drawn && before) this.#animate(update, before);
    const display = this.#display();
    this.#sounds.play(update, display);
    this.#board.reset?.();
    this.#panels?.hints.forget();
    this.#panels?.reviews.close();
    this.#isSumAside = false;
    this.#isSkipping &&= cause.type === 'move' && isBotsTurn(update);
    this.#commentator.tell(update, display);
    if (cause.type === 'start') this.#notices.clearForNewGame();
    if (this.#hasSum(update.view)) void this.#loadPanels();
  }

  #hasSum(view: V): boolean {
    return isSettled(view) || !!this.#board.isCounting?.(view);
  }

  #animate({ cause, view }: TableUpdate<V>, before: TableUpdate<V>): void {
    if (cause.type === 'start' || view.round > before.view.round) return this.#motion.expectDeal();
    if (cause.type === 'handover') return;
    this.#motion.expect();
    const gains = view.scores.map((score, seat) => score - before.view.scores[seat]);
    const isOneMove = cause.type === 'move' || view.history.length === before.view.history.length + 1;
    if (isOneMove && cause.type !== 'undo') this.#motion.award(this.#board.awards?.(view, gains) ?? []);
  }

  #createActions(host: ReactiveElement, send: Send<V>): PlayActions<V> {
    const model = this.#model;
    const withPanels = async (use: (panels: Panels<V>) => unknown): Promise<void> => {
      if (this.#panels || (await this.#loadPanels())) use(this.#panels!);
    };
    const version = (): number => this.#drawn!.version;
    return {
      play: (move) => {
        const isOffered = this.#drawn?.moves.some((offered) => sameMove(offered, move));
        if (isOffered) void model.play(move, version());
        // Fetched early, so that the result is there even if the network has gone by then, but not ahead of this move.
        if (!this.#panelsLoading) setTimeout(() => void this.#fetchPanels(), AFTER_PAINT_MS);
      },
      undo: () => void send({ type: 'undo', version: version() }),
      reveal: () => void send({ type: 'reveal', version: version() }),
      rematch: (setup) => {
        model.changeMode({ type: 'close' });
        void send({ type: 'rematch', setup });
      },
      prefer: (changes) => (this.extension?.keeps(changes) ? host.requestUpdate() : model.prefer(changes)),
      toggleHint: () => {
        const asked = version();
        void withPanels(({ hints }) => hints.toggle(asked, () => ({ ...this.#drawn!, ...this.#display() })));
      },
      open: (panel) => void withPanels((panels) => panels.open(panel)),
      toggleLog: () => void withPanels((panels) => panels.toggleLog()),
      toggleSum: () => {
        this.#isSumAside = !this.#isSumAside;
        host.requestUpdate();
      },
      toggleFullScreen: () => {
        const change = host.matches(':fullscreen')
          ? host.ownerDocument.exitFullscreen()
          : host.requestFullscreen();
        change.catch(() => this.#notices.show({ text: this.#language.say('notice.fullScreen') }));
      },
    };
  }
}
