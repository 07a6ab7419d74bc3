import type { ReactiveElement } from 'lit';
import { messageOf } from '../../engine/errors.js';
import type { Change, Game, SavedGame } from '../../engine/game.js';
import { restoreGame } from '../../engine/restore.js';
import { isSettled, sameMove, type MoveOf, type View } from '../../engine/view.js';
import { table as english } from '../../locales/en/table.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Say } from '../../locales/speaker.js';
import { Announcer } from './announcer.js';
import { looks, readLooks, texts, valuesOf, type Looks, type Speed } from './attributes.js';
import { Coach } from './coach.js';
import type { Scene, TableState } from './context.js';
import type { Definition } from './definition.js';
import { isForced, LAPSE_MS, nextErrand } from './errands.js';
import { FocusController } from './focus.js';
import { LanguageController } from './language.js';
import { Motion } from './motion.js';
import { Pacer, type Errand } from './pacer.js';
import { namePlayers, onTurn } from './players.js';
import type { Review } from './review/review.js';
import { GameController } from './session.js';
import type { Preferences } from './shelf.js';
import { newsOf, statusOf } from './status.js';
import { TapGuard } from './taps.js';
import { isHotSeat, viewpoint } from './viewpoint.js';

export type Panel = 'help' | 'settings' | 'result';

/** How a game's own element hears of changes. */
interface Board<V extends View> {
  onReset(): void;
  onMove(seat: number, move: MoveOf<V>): void;
  onDeal(): void;
}

const PACE: Record<Speed, number> = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

/** Runs a table: joins the game to its controllers, takes the player's requests, and works out the state to draw. */
export class Table<V extends View> {
  readonly session: GameController<V>;
  readonly language: LanguageController;
  readonly motion: Motion;
  readonly focus: FocusController;
  readonly coach: Coach<V>;
  readonly announcer: Announcer;
  readonly taps = new TapGuard(() => this.#pace > 0);

  looks!: Looks & Record<string, unknown>;
  state?: TableState<V>;
  panel?: Panel;
  notice?: string;
  review?: Review<V>;

  readonly #board: Board<V>;
  readonly #pacer: Pacer;
  #attributes: unknown[] = [];
  #revealed?: number;
  #promptDue = false;
  #toldOfBot = false;

  constructor(
    readonly host: ReactiveElement,
    readonly definition: Definition<V>,
    board: Board<V>,
  ) {
    this.#board = board;
    this.language = new LanguageController(host, [english, definition.messages], this.#loadFailed);
    this.motion = new Motion(host);
    this.focus = new FocusController(host);
    this.coach = new Coach(host);
    this.announcer = new Announcer(host);
    this.session = new GameController(host, definition.ruleset, {
      onStart: () => this.#started(),
      onChange: (change, view) => this.#changed(change, view),
      onNotice: (key) => this.#notify(key),
    });
    this.#pacer = new Pacer(host, () => {
      const { game, seats, problem } = this.session;
      if (!game || !this.state || problem || this.review || (this.panel && this.#pace)) return undefined;
      return this.lapse ?? nextErrand(game, seats, this.state, this.#pace, this.#botFailed);
    });
  }

  get say(): Say {
    return this.language.say;
  }

  get speed(): Speed {
    return this.session.keeper.preferences.speed ?? this.looks.speed;
  }

  get offersUndo(): boolean {
    return (
      !this.looks.noUndo && !isHotSeat(this.definition, this.session.people) && this.session.people.length > 0
    );
  }

  /** Lets a person's chance to challenge go by, unless they use keys or a slow pace, or have asked for time. */
  get lapse(): Errand | undefined {
    const { state, session, coach } = this;
    const move = state?.moves.length && this.definition.lapse?.(state.view);
    const needsTime =
      session.keeper.preferences.untimed || coach.asked || this.focus.usesKeys || this.speed === 'slow';
    if (!move || needsTime || !this.#pace) return undefined;
    const letGo = (): void => {
      this.taps.noteLapse();
      this.play(move);
    };
    return { pause: LAPSE_MS, prepare: async () => letGo };
  }

  /** Takes in whatever attributes have changed. Returns whether that started a game. */
  readAttributes(instead?: Game<V>): boolean {
    const specs = { ...looks, ...this.definition.looks };
    const values = Object.values(
      valuesOf(this.host, { ...specs, ...texts, ...this.definition.ruleset.options }),
    );
    const unchanged = this.looks && values.every((value, index) => Object.is(value, this.#attributes[index]));
    if (unchanged && !instead) return false;
    this.#attributes = values;
    const read = readLooks(this.host, specs);
    const before = this.looks;
    this.looks = read.values as Table<V>['looks'];
    if (before && before.speed !== this.looks.speed) this.prefer({ speed: undefined });
    const started = this.session.configure(read.problem, instead);
    // A listener to the events just fired may have changed them again.
    return this.readAttributes() || started;
  }

  /** Works out `state`, before each render. */
  prepare(): void {
    this.readAttributes();
    const { game, people, problem } = this.session;
    if (!game) return;
    const still = this.speed === 'instant' || matchMedia('(prefers-reduced-motion: reduce)').matches;
    const tempo = (this.motion.tempo = still ? 0 : Math.min(this.#pace, 1.3));
    const { view, moves, curtain } =
      this.review?.viewpoint ?? viewpoint(game, this.definition, people, this.#revealed);
    const hint = this.review?.hint ?? this.coach.hint;
    this.state = {
      ...this.#scene(view),
      definition: this.definition,
      moves: problem ? [] : moves,
      curtain,
      looks: this.looks,
      hint,
      tempo,
    };

    if (this.#promptDue && curtain) this.announcer.say(this.say('pass.to', onTurn(this.state)));
    else if (this.#promptDue && moves.length && !isSettled(view) && !isForced(moves)) {
      this.announcer.say(
        `${statusOf(this.state)} ${this.definition.narrator.aloud?.(this.state) ?? ''}`.trim(),
      );
    }
    this.#promptDue = false;
  }

  /** Makes a move for the person at the table. A second click on a button that is about to go does nothing. */
  readonly play = (move: MoveOf<V>): void => {
    const { game } = this.session;
    if (game && this.state?.moves.some((legal) => sameMove(legal, move))) game.play(move);
  };

  undo(): void {
    this.session.game?.goTo(this.session.lastDecision);
  }

  load(saved: SavedGame | string): boolean {
    let game: Game<V>;
    try {
      game = restoreGame(this.definition.ruleset, saved);
    } catch (error) {
      this.notice = messageOf(error);
      this.session.report(error as Error);
      return false;
    }
    this.readAttributes(game);
    return true;
  }

  reveal(): void {
    this.#revealed = this.session.game?.position.turn ?? undefined;
    this.#promptDue = true;
    this.host.requestUpdate();
  }

  prefer(preferences: Preferences): void {
    const { keeper } = this.session;
    keeper.preferences = { ...keeper.preferences, ...preferences };
    keeper.keep();
    this.#pacer.stop();
    this.host.requestUpdate();
  }

  /** Opens a panel, or with none closes the one that is open. */
  async open(panel?: Panel): Promise<void> {
    if (panel === 'settings') {
      const loaded = await import('./settings/index.js').catch(this.#loadFailed);
      if (!loaded) return;
      this.language.learn(loaded.english);
    }
    if (!panel) this.focus.sendTo(`[data-name=${this.panel}]`);
    this.panel = panel;
    this.host.requestUpdate();
  }

  dismissNotice(): void {
    this.notice = undefined;
    this.host.requestUpdate();
  }

  async toggleHint(): Promise<void> {
    const { game } = this.session;
    if (this.coach.asked || !game) return this.coach.forget();
    const shown = await this.coach
      .ask(this.definition.ruleset, game.view(game.position.turn))
      .catch(this.#loadFailed);
    if (!shown || !this.state) return;
    const [best] = this.coach.hint!;
    const { narrator } = this.definition;
    this.announcer.say(
      `${this.say('hint')}: ${narrator.nameMove(this.state, best.move)}, ${narrator.explain(this.state, best)}`,
    );
  }

  async toggleReview(): Promise<void> {
    const { game } = this.session;
    if (this.review) {
      this.#reset();
      this.panel = 'result';
    } else {
      const loaded = await import('./review/review.js').catch(this.#loadFailed);
      if (!loaded || this.review || game !== this.session.game || game?.position.turn !== null) return;
      this.review = new loaded.Review(this, game, this.#loadFailed);
      this.panel = undefined;
    }
    this.host.requestUpdate();
  }

  get #pace(): number {
    return PACE[this.speed];
  }

  #scene(view: V): Scene<V> {
    return { view, players: namePlayers(this.session.seats, this.say), say: this.say };
  }

  readonly #loadFailed = (): undefined => void this.#notify('notice.load');

  /** A hard bot tries for its solver at every move. The player is told once a game. */
  readonly #botFailed = (): void => {
    if (!this.#toldOfBot) this.#loadFailed();
    this.#toldOfBot = true;
  };

  #notify(key: MessageKey): void {
    this.notice = this.say(key);
    this.host.requestUpdate();
  }

  /** Drops all that belonged to the last position. */
  #reset(): void {
    this.#pacer.stop();
    this.coach.forget();
    this.review?.close();
    this.review = undefined;
    if (this.state) this.state = { ...this.state, moves: [] };
    if (this.session.game?.position.turn === null) this.panel = 'result';
    else if (this.panel === 'result') this.panel = undefined;
    this.#board.onReset();
  }

  #started(): void {
    this.panel = this.notice = this.#revealed = undefined;
    this.#toldOfBot = false;
    this.#reset();
    this.announcer.clear();
    // The first game is dealt in place: a page should not stir as it loads.
    if (this.host.hasUpdated) this.motion.afterUpdate(() => this.#board.onDeal());
  }

  #changed(change: Change<V>, view: V): void {
    const animated = this.motion.tempo > 0 && !this.host.isUpdatePending;
    if (change.type === 'move' && animated) {
      if (change.move.type === 'continue') this.motion.afterUpdate(() => this.#board.onDeal());
      else this.#board.onMove(change.seat, change.move);
    }
    this.#reset();
    if (this.#revealed !== undefined && (view.turn !== this.#revealed || isSettled(view))) {
      this.#revealed = undefined;
      // What was read out to one seat must not be there for the next to find.
      this.announcer.clear();
    }
    this.#promptDue = true;
    if (change.type === 'undo') return this.announcer.say(this.say('undone'));
    for (const line of newsOf(this.#scene(view), this.definition)) this.announcer.say(line);
    if (change.type === 'move' && this.looks.sound && !this.session.keeper.preferences.muted) {
      import('./sound.js').then(({ playSound }) => playSound(change.move.type), this.#loadFailed);
    }
  }
}
