import { createActor } from 'xstate';
import type {
  NoticeCode,
  Connection,
  Problem,
  Send,
  TableMessage,
  TableUpdate,
} from '../../connect/connection.js';
import type { Preferences } from '../../connect/preferences.js';
import type { GameInfo } from '../../engine/game-info.js';
import type { MoveOf, View } from '../../engine/view.js';
import { mayHaveSum } from './definition.js';
import { CHOSEN, withPreferences } from './display-options.js';
import { nearSeat } from './near-seat.js';
import { isBotsTurn } from './pace.js';
import { namePlayers } from './players.js';
import type { Display, TableState } from './table-state.js';
import { mayMove, modeChart, type Mode, type ModeEvent } from './mode.js';

export type Notice = { code: NoticeCode } | { text: string } | Problem;

const NO_MOVES: never[] = [];

interface Listener<V extends View> {
  /** Anything here has changed. */
  onChange(): void;
  /** A new position is on show, in place of `before`. */
  onShow(update: TableUpdate<V>, before: TableUpdate<V> | undefined): void;
  /** Something has put play on hold. */
  onProblem(): void;
  onNotice(notice: Notice): void;
}

/** What the table has been told, by its host, its page and its player, and the mode that this has put it in. */
export class TableModel<V extends View> {
  update?: TableUpdate<V>;
  problem?: Problem;
  preferences: Preferences = {};
  pageOptions!: Display['displayOptions'];

  readonly #info: GameInfo<V>;
  readonly #send: Send<V>;
  readonly #listener: Listener<V>;
  readonly #mode = createActor(modeChart).start();
  #near = 0;

  constructor(connection: Connection<V>, info: GameInfo<V>, listener: Listener<V>) {
    this.#info = info;
    this.#send = connection.send;
    this.#listener = listener;
    this.#mode.subscribe(listener.onChange);
    connection.subscribe((message) => this.#receive(message));
  }

  get mode(): Mode {
    return this.#mode.getSnapshot().value;
  }

  get displayOptions(): Display['displayOptions'] {
    return withPreferences(this.pageOptions, this.preferences);
  }

  /** What the page sets anew takes over from the player's own choice. */
  setPageOptions(options: Display['displayOptions']): void {
    const before = this.pageOptions;
    this.pageOptions = options;
    for (const name of CHOSEN)
      if (before && before[name] !== options[name]) this.prefer({ [name]: undefined });
  }

  /** The state with `update` on show, but for where its parts go. */
  stateOf(display: Display<V>, update: TableUpdate<V>, isSumDue: boolean): Omit<TableState<V>, 'plan'> {
    const { mode, ownSeat } = display;
    this.#near = ownSeat ?? nearSeat(this.#info, update, this.#near);
    return {
      ...display,
      ...update,
      moves: mayMove(mode) ? update.moves : NO_MOVES,
      players: namePlayers(update.seats, display),
      near: this.#near,
      hasSum: isSumDue && mode.sum === 'inFront' && mode.play !== 'reviewing',
    };
  }

  readonly changeMode = (event: ModeEvent): void => this.#mode.send(event);

  /** One move is on its way at a time, so a second press does nothing. */
  async play(move: MoveOf<V>, version: number): Promise<void> {
    if (!mayMove(this.mode)) return;
    this.changeMode({ type: 'send' });
    const reply = await this.#send({ type: 'move', version, move });
    if (!reply.ok) this.changeMode({ type: 'refused' });
  }

  prefer(changes: Preferences): void {
    this.preferences = { ...this.preferences, ...changes };
    void this.#send({ type: 'prefer', preferences: this.preferences });
    this.#listener.onChange();
  }

  #receive(message: TableMessage<V>): void {
    switch (message.type) {
      case 'update':
        return this.#show(message.update, !!message.isBehind);
      case 'notice':
        return this.#listener.onNotice(message);
      case 'error':
        return message.isNotice ? this.#listener.onNotice(message.problem) : undefined;
      case 'hold':
        this.problem = message.problem;
        if (message.problem) this.#listener.onProblem();
        return this.changeMode({ type: message.problem ? 'hold' : 'release' });
      case 'preferences':
        this.preferences = message.preferences;
        return this.#listener.onChange();
    }
  }

  #show(update: TableUpdate<V>, isBehind: boolean): void {
    const { cause, view, deadline, awaitingHandover } = update;
    const before = this.update;
    if (cause.type === 'deadline') {
      this.update = before && { ...before, deadline };
      return this.#listener.onChange();
    }
    this.update = update;
    const isStart = cause.type === 'start';
    const isOver = view.phase === 'over';
    const opensResult = !mayHaveSum(this.#info, view) && !update.isStudy;
    const botsGoOn = cause.type === 'move' && isBotsTurn(update);
    this.changeMode({ type: 'shown', isStart, isOver, opensResult, isBehind, awaitingHandover, botsGoOn });
    this.#listener.onShow(update, before);
  }
}
