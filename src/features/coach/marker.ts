import type { ReactiveController, ReactiveElement } from 'lit';
import type { Mark } from '../../engine/review/coach.js';

const PIECES = ['pipworks-tile[tile]', 'pipworks-card[card]', '.flap[data-tile]']
  .map((each) => `.play ${each}`)
  .join();
/** Pictures of pieces, which are not on the table. */
const ELSEWHERE = '.ghost, .paper';

function namesOf(piece: HTMLElement): string[] {
  const [a, b] = piece.getAttribute('tile')?.split('-') ?? [];
  return a
    ? [`${a}-${b}`, `${b}-${a}`, `${a}-*`, `${b}-*`]
    : [piece.getAttribute('card') ?? piece.dataset.tile!];
}

/** Rings the pieces that a sentence is about. It goes by their attributes, so no board has to know of it. */
export class Marker implements ReactiveController {
  /** What bears the reason out. */
  reason: readonly Mark[] = [];
  /** What was played, and should not have been. */
  wrong: readonly Mark[] = [];

  readonly #host: ReactiveElement;
  #hasMarked = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  show(reason: readonly Mark[] = [], wrong: readonly Mark[] = []): void {
    this.reason = reason;
    this.wrong = wrong;
  }

  hostUpdated(): void {
    const { reason, wrong } = this;
    const hasAny = reason.length + wrong.length > 0;
    if (!hasAny && !this.#hasMarked) return;
    this.#hasMarked = hasAny;
    for (const piece of this.#host.renderRoot.querySelectorAll<HTMLElement>(PIECES)) {
      const names = piece.closest(ELSEWHERE) ? [] : namesOf(piece);
      const isAmong = (marks: readonly Mark[]): boolean => names.some((name) => marks.includes(name));
      const look = isAmong(wrong) ? 'wrong' : isAmong(reason) && 'reason';
      if (look) piece.dataset.mark = look;
      else delete piece.dataset.mark;
    }
  }
}
