import type { TableUpdate } from '../../connect/connection.js';
import type { View } from '../../engine/view.js';
import { namePlayers, onTurn } from './players.js';
import { isYourMove, newsOf, statusOf } from './status.js';
import type { Display, TableState } from './table-state.js';

interface Voice {
  say(text: string): void;
  clear(): void;
}

/** Decides what a screen reader hears of the game: each move once, and then what the player can do. */
export class Commentator<V extends View> {
  readonly #voice: Voice;
  readonly #untold: TableUpdate<V>[] = [];
  #seat: number | null = null;

  constructor(voice: Voice) {
    this.#voice = voice;
  }

  hear(update: TableUpdate<V>): void {
    this.#untold.push(update);
  }

  /** Tells all that it has heard since it last spoke. Only the last is prompted for. */
  speak(display: Display<V>, state: TableState<V> | undefined): void {
    const updates = this.#untold.splice(0);
    for (const update of updates) this.#tell(update, display);
    if (state && updates.length && updates.at(-1)!.cause.type !== 'start') this.#prompt(state);
  }

  #tell({ cause, view, seats }: TableUpdate<V>, display: Display<V>): void {
    const { say, info, definition } = display;
    // What was read out to one seat must not be there for the next to find.
    const isHandPutAway = info.hasHiddenHands && this.#seat !== null && this.#seat !== view.seat;
    if (cause.type === 'start' || isHandPutAway) this.#voice.clear();
    this.#seat = view.seat;
    if (cause.type === 'undo') this.#voice.say(say('undone'));
    if (cause.type !== 'move' && cause.type !== 'redo') return;
    const scene = { ...display, view, players: namePlayers(seats, display) };
    for (const line of newsOf(scene, definition)) this.#voice.say(line);
  }

  #prompt(state: TableState<V>): void {
    const { say, isForced, awaitingHandover, definition } = state;
    if (awaitingHandover) {
      this.#voice.say(say('pass.to', onTurn(state)));
    } else if (isYourMove(state) && !isForced) {
      const aloud = definition.narrator.aloud?.(state) ?? '';
      this.#voice.say(`${statusOf(state)} ${aloud}`.trim());
    }
  }
}
