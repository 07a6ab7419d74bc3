import type { TableUpdate } from '../../connect/connection.js';
import type { View } from '../../engine/view.js';
import type { Definition } from '../definition.js';
import { namePlayers, onTurn } from '../seats/players.js';
import type { Display, TableState } from '../state/table-state.js';
import type { Announcer } from './announcer.js';
import { isYourMove, newsOf, statusOf } from './status.js';

/** Decides what a screen reader hears of the game: each move once, and then what the player can do. */
export class Commentator<V extends View> {
  readonly #announcer: Announcer;
  readonly #definition: Definition<V>;
  #isPromptDue = false;
  #seat: number | null = null;

  constructor(announcer: Announcer, definition: Definition<V>) {
    this.#announcer = announcer;
    this.#definition = definition;
  }

  tell({ cause, view, seats }: TableUpdate<V>, display: Display<V>): void {
    const { say } = display;
    // What was read out to one seat must not be there for the next to find.
    const isHandPutAway =
      this.#definition.info.hasHiddenHands && this.#seat !== null && this.#seat !== view.seat;
    if (cause.type === 'start' || isHandPutAway) this.#announcer.clear();
    this.#seat = view.seat;
    this.#isPromptDue = cause.type !== 'start';
    if (cause.type === 'undo') this.#announcer.say(say('undone'));
    if (cause.type !== 'move' && cause.type !== 'redo') return;
    const scene = { view, players: namePlayers(seats, display), say, displayOptions: display.displayOptions };
    for (const line of newsOf(scene, this.#definition)) this.#announcer.say(line);
  }

  /** Called before each drawing, so that of several changes at once only the last is prompted for. */
  prompt(state: TableState<V>): void {
    if (!this.#isPromptDue) return;
    this.#isPromptDue = false;
    const { say, isForced, awaitingHandover } = state;
    if (awaitingHandover) {
      this.#announcer.say(say('pass.to', onTurn(state)));
    } else if (isYourMove(state) && !isForced) {
      const aloud = this.#definition.narrator.aloud?.(state) ?? '';
      this.#announcer.say(`${statusOf(state)} ${aloud}`.trim());
    }
  }
}
