import { nothing, type TemplateResult } from 'lit';
import type { Connection, TableUpdate } from '../connect/connection.js';
import { same } from '../engine/data.js';
import { isSettled, sameMove, type View } from '../engine/view.js';
import { table as english } from '../locales/en/table.js';
import type { CrossDocumentElement } from '../page/cross-document-element.js';
import { emptyPlan, planFor } from './layout/planner.js';
import type { PlayActions } from './model/actions.js';
import { Commentator } from './model/commentator.js';
import type { Definition } from './model/definition.js';
import { paceOf } from './model/pace.js';
import { TableModel } from './model/table-model.js';
import type { Display, TableState } from './model/table-state.js';
import { Announcer } from './view/access/announcer.js';
import { FocusController } from './view/access/focus.js';
import { LanguageController } from './view/access/language.js';
import { PaceController } from './view/access/pace-controller.js';
import { PressController } from './view/access/press-controller.js';
import { ReloadController, type SavingTag } from './view/access/reload-controller.js';
import type { Board, CreateBoard } from './view/board.js';
import type { Feature, TableTools } from './view/feature.js';
import { renderFrame } from './view/frame/frame.js';
import { Notices } from './view/frame/notices.js';
import { renderPlayArea } from './view/frame/play-area.js';
import { SizeController } from './view/frame/size-controller.js';
import { mergeSlots } from './view/frame/slots.js';
import { Motion, tempoOf } from './view/motion/motion.js';
import { NextFrame } from './view/motion/next-frame.js';
import { SoundEffects } from './view/motion/sound-effects.js';
import type { Panels } from './view/panels/panels.js';
import { findRegion } from './view/parts/regions.js';
import { ArtLoader } from './view/seats/art-loader.js';

/** By this time a move has been painted. */
const AFTER_A_MOVE_MS = 100;

/** Wires a table's layers together. Each part is handed what it needs, and none of them knows of this class. */
export class Table<V extends View> {
  readonly tools: TableTools<V>;
  readonly nextFrame: NextFrame;

  readonly #definition: Definition<V>;
  readonly #actions: PlayActions<V>;
  readonly #board: Board<V>;
  readonly #commentator: Commentator<V>;
  readonly #motion: Motion;
  readonly #sounds: SoundEffects;
  readonly #pace: PaceController;
  readonly #presses: PressController;
  /** The panels come first, so that the others have the last word. */
  readonly #features: Feature<V>[] = [];

  #panels?: Panels<V>;
  /** Resolves to whether they came. */
  #panelsLoading?: Promise<boolean>;
  /** What the player sees. Their actions answer this, whatever has come since. */
  #drawn?: { display: Display<V>; state?: TableState<V> };
  /** The changes since then that move pieces. */
  readonly #changes: (TableUpdate<V>['cause'] | 'deal')[] = [];

  constructor(
    host: CrossDocumentElement & SavingTag,
    definition: Definition<V>,
    createBoard: CreateBoard<V>,
    connection: Connection<V>,
  ) {
    const { send } = connection;
    const { messages = {}, languages = {} } = definition;
    const redraw = (): void => host.requestUpdate();
    const sizes = new SizeController(host);
    const notices = new Notices(host, sizes.measure);
    const announcer = new Announcer(host);
    const focus = new FocusController(host);
    const model = new TableModel(connection, definition.info, {
      onChange: redraw,
      onShow: (update, before) => this.#onShow(update, before),
      onProblem: () => void this.#loadPanels(),
      onNotice: (notice) => notices.show(notice),
    });
    this.tools = {
      host,
      model,
      send,
      announcer,
      notices,
      focus,
      language: new LanguageController(host, [english, messages], [languages], notices.loadFailed),
      sizes,
      art: new ArtLoader(host),
      menu: (state) => [this.#board, ...this.#features].flatMap((each) => each.menu?.(state) ?? []),
      loadPanels: () => this.#loadPanels(),
    };
    this.nextFrame = new NextFrame(host);
    this.#definition = definition;
    this.#commentator = new Commentator(announcer);
    this.#motion = new Motion(host);
    this.#sounds = new SoundEffects(notices.loadFailed);
    this.#presses = new PressController(host, (button) => this.#motion.shake(button));
    this.#pace = new PaceController(
      host,
      (isInSight) => this.#drawn && paceOf(this.#drawn.display, this.#drawn.state, isInSight),
      (pace) => void send({ type: 'pace', pace }),
    );
    new ReloadController(host, model);
    host.addEventListener('fullscreenchange', redraw);
    host.addEventListener('pointerdown', this.nextFrame.hurry, { capture: true });
    this.#actions = this.#createActions();
    this.#board = createBoard({
      play: this.#actions.play,
      prefer: this.#actions.prefer,
      redraw,
      announce: (text) => announcer.say(text),
      focus: (selector) => focus.sendTo(selector),
      loadGuide: () => void this.#loadPanels(),
      skip: () => model.changeMode({ type: 'skip' }),
      motion: this.#motion,
    });
  }

  plugIn(feature: Feature<V>): void {
    this.#features.push(feature);
    this.tools.host.requestUpdate();
  }

  /** Given while something is due to be shown, and has yet to load. */
  get loading(): Promise<unknown> | undefined {
    const { problem, mode, update } = this.tools.model;
    const isDue = problem || mode.panel !== 'none' || (update && this.#isSumDue(update.view));
    return isDue && !this.#panels ? this.#panelsLoading : undefined;
  }

  /**
   * After a move, draws only the region that holds the moved piece, and sets that off. What it then returns resolves when
   * the rest is due. Where the move changes the plan under the piece, all has to be drawn at once.
   */
  drawLead(): Promise<void> | undefined {
    const [cause, ...others] = this.#changes;
    const last = this.#drawn?.state;
    if (cause === 'deal' || cause?.type !== 'move' || others.length || !last?.tempo || !this.#pace.isInSight)
      return undefined;
    const state = this.#stateOf(this.#display())!;
    const frameOf = ({ near, plan }: TableState<V>): unknown => [near, plan.field, plan.rack.y];
    const isNear = cause.seat === state.near;
    const name = this.#board.lead ? this.#board.lead(cause.move, isNear) : 'centre';
    const region = findRegion(this.tools.host, name ?? (isNear ? 'bar' : `seat-${cause.seat}`));
    if (!region || !same(frameOf(state), frameOf(last))) return undefined;
    this.tools.focus.hostUpdate();
    this.#board.update?.(state);
    return this.#motion.lead(region.holder, () => region.redraw(state)).then(() => this.nextFrame.wait());
  }

  /** Works out what is to be drawn, and does all that follows from it, so that drawing has no effect of its own. */
  update(): void {
    const display = this.#display();
    const state = this.#stateOf(display);
    this.#drawn = { display, state };
    this.#motion.tempo = display.tempo;
    const changes = this.#changes.splice(0);
    if (changes.includes('deal')) this.#motion.expectDeal();
    else if (changes.length) this.#motion.expect();
    this.#sounds.prepare(display);
    this.#commentator.speak(display, state);
    if (state) {
      this.#presses.show(state.version);
      this.#board.update?.(state);
    }
    for (const feature of this.#features) feature.update?.(display, state);
  }

  render(): TemplateResult {
    const { notices, announcer, sizes } = this.tools;
    const { display, state } = this.#drawn!;
    const slots = mergeSlots(this.#features.map((feature) => feature.render(display, state)));
    const { instead } = slots;
    const area = {
      ...slots,
      board: this.#board,
      actions: this.#actions,
      expectsPanels: !!this.#panelsLoading,
    };
    return renderFrame(
      display,
      (instead ?? state)?.plan ?? emptyPlan(sizes.size),
      instead ? undefined : state,
      {
        ...slots,
        play: instead ? instead.play : state ? renderPlayArea(state, area) : nothing,
        notice: notices.render(display),
        liveRegion: announcer.render(),
        onKey: this.#onKey,
      },
    );
  }

  /** Escape undoes the last thing that was opened or picked. If there is none, it is the page's. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    const { host, model } = this.tools;
    const { log, hint, play, sum } = model.mode;
    if (log === 'open') this.#actions.toggleLog();
    else if (this.#board.back?.()) host.requestUpdate();
    else if (hint === 'asked') this.#actions.toggleHint();
    else if (play === 'reviewing') model.changeMode({ type: 'endReview' });
    else if (sum === 'aside') this.#actions.toggleSum();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  #fetchPanels(): Promise<boolean> {
    this.#panelsLoading ??= Promise.all([import('./view/panels/register.js'), this.#definition.loadGuides()])
      .then(([{ Panels }, guides]) => {
        this.#panels = new Panels(this.tools, this.#definition, guides, this.#actions);
        this.#features.unshift(this.#panels);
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
    const { notices, model } = this.tools;
    const hasCome = await this.#fetchPanels();
    if (!hasCome) notices.show(model.problem ?? { code: 'load' }, true);
    return hasCome;
  }

  #display(): Display<V> {
    const { host, model, language, focus, art } = this.tools;
    const { displayOptions, preferences, mode, update } = model;
    const hasFaces = !displayOptions.noFaces && displayOptions.theme !== 'paper';
    const needsArt = this.#panels || preferences.portraits || update?.seats.some(({ bot }) => bot);
    const own: Display<V> = {
      definition: this.#definition,
      info: this.#definition.info,
      mode,
      say: language.say,
      displayOptions,
      preferences,
      hasFaces,
      art: hasFaces && needsArt ? art.get() : undefined,
      tempo: tempoOf(displayOptions.speed),
      usesKeys: focus.usesKeys,
      isFullScreen: host.ownerDocument.fullscreenEnabled ? host.matches(':fullscreen') : undefined,
    };
    return this.#features.reduce((display, feature) => feature.adjust?.(display) ?? display, own);
  }

  #stateOf(display: Display<V>): TableState<V> | undefined {
    const { model, sizes } = this.tools;
    if (!model.update) return undefined;
    const update = this.#features.reduce(
      (shown, feature) => feature.inPlaceOf?.(shown) ?? shown,
      model.update,
    );
    const state = model.stateOf(display, update, this.#isSumDue(update.view));
    const needs = this.#board.needs?.(state.view, state.near);
    return { ...state, plan: planFor(state, needs, sizes.size) };
  }

  #isSumDue(view: V): boolean {
    return isSettled(view) || !!this.#board.isCounting?.(view);
  }

  #onShow(update: TableUpdate<V>, before: TableUpdate<V> | undefined): void {
    // The first game is dealt in place: a page should not stir as it loads.
    if (this.#drawn?.state && before) this.#animate(update, before);
    if (this.#drawn) this.#sounds.play(update, this.#drawn.display);
    this.#board.reset?.();
    this.#commentator.hear(update);
    if (update.cause.type === 'start') this.tools.notices.clearForNewGame();
    if (this.#isSumDue(update.view)) void this.#loadPanels();
  }

  #animate({ cause, view }: TableUpdate<V>, before: TableUpdate<V>): void {
    if (cause.type === 'start' || view.round > before.view.round) return void this.#changes.push('deal');
    if (cause.type === 'handover') return;
    this.#changes.push(cause);
    const gains = view.scores.map((score, seat) => score - before.view.scores[seat]);
    const isOneMove = cause.type === 'move' || view.history.length === before.view.history.length + 1;
    if (isOneMove && cause.type !== 'undo') this.#motion.award(this.#board.awards?.(view, gains) ?? []);
  }

  #createActions(): PlayActions<V> {
    const { host, model, send, focus, notices, language } = this.tools;
    const withPanels = async (use: (panels: Panels<V>) => unknown): Promise<void> => {
      if (this.#panels || (await this.#loadPanels())) use(this.#panels!);
    };
    const drawn = (): TableState<V> => this.#drawn!.state!;
    return {
      play: (move) => {
        const { moves, version } = drawn();
        if (moves.some((offered) => sameMove(offered, move)) && this.#presses.allows())
          void model.play(move, version);
        // Fetched early, so that the result is there even if the network has gone by then, but not ahead of this move.
        if (!this.#panelsLoading) setTimeout(() => void this.#fetchPanels(), AFTER_A_MOVE_MS);
      },
      undo: () => void send({ type: 'undo', version: drawn().version }),
      reveal: () => void (this.#presses.allows() && send({ type: 'reveal', version: drawn().version })),
      rematch: (setup) => {
        if (!setup && !this.#presses.allows()) return;
        model.changeMode({ type: 'close' });
        void send({ type: 'rematch', setup });
      },
      prefer: (changes) =>
        this.#features.some((feature) => feature.keeps?.(changes))
          ? host.requestUpdate()
          : model.prefer(changes),
      toggleHint: () => {
        const { version } = drawn();
        void withPanels(() => version === model.update!.version && model.changeMode({ type: 'toggleHint' }));
      },
      open: (panel) => void withPanels((panels) => panels.open(panel)),
      toggleLog: () =>
        void withPanels(() => {
          focus.sendTo(model.mode.log === 'open' ? '[data-name=log]' : '.drawer.log');
          model.changeMode({ type: 'toggleLog' });
        }),
      toggleSum: () => model.changeMode({ type: 'toggleSum' }),
      toggleFullScreen: () => {
        const change = host.matches(':fullscreen')
          ? host.ownerDocument.exitFullscreen()
          : host.requestFullscreen();
        change.catch(() => notices.show({ text: language.say('notice.fullScreen') }));
      },
    };
  }
}
