import type { Point } from '../frame/rect.js';

/** Something that can be pressed: what pressing it means, and where it rests. */
export interface Target {
  meaning: string;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Nobody answers what they see in less time than this. */
const GLANCE_MS = 250;
/** A press that was decided on for one thing can still come this long after the thing has gone. */
const LATE_MS = 700;
/** Presses this close together are one run, made without a fresh look. What stays there for `noticedMs` is seen even so. */
const RUN = { ms: 800, pixels: 28, noticedMs: 2000 };
/** The second press of a double tap comes within this time. */
const ECHO_MS = 400;

interface Drawing {
  time: number;
  version: number;
  /** The last lies on top. */
  targets: Target[];
}

function meaningAt({ targets }: Drawing, { x, y }: Point): string | undefined {
  return targets.findLast(
    ({ left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom,
  )?.meaning;
}

/** What the table has lately shown, and from that what each press was meant for. */
export class PressJudge {
  #seen: Drawing[] = [];
  #last?: Point & { time: number; version: number; aim?: string };

  /** `version` tells one position of the game from the next. What is shown first counts as always having been there. */
  note(targets: Target[], version: number, time: number): void {
    const first = this.#seen.findLastIndex((seen) => seen.time <= time - RUN.noticedMs);
    this.#seen = [
      ...this.#seen.slice(Math.max(0, first)),
      { time: first < 0 ? -Infinity : time, version, targets },
    ];
  }

  /**
   * Whether a press was meant for what it has hit: `meaning`, or nothing. With `isMove`, pressing that twice would
   * answer a position that the player has not seen.
   */
  judge(meaning: string | undefined, at: Point, time: number, isMove: boolean): boolean {
    const since = (ms: number): (string | undefined)[] =>
      this.#seen
        .slice(
          Math.max(
            0,
            this.#seen.findLastIndex((seen) => seen.time <= time - ms),
          ),
        )
        .map((seen) => meaningAt(seen, at));
    const version = this.#seen.at(-1)?.version ?? 0;
    const last = this.#last;
    const run =
      last && time - last.time < RUN.ms && Math.hypot(at.x - last.x, at.y - last.y) < RUN.pixels
        ? last
        : undefined;
    // A run stays aimed at what it began on.
    const isCarried = run && run.aim !== meaning && since(RUN.noticedMs).some((seen) => seen !== meaning);
    const aim = isCarried ? run.aim : (since(LATE_MS).find((seen) => seen && seen !== meaning) ?? meaning);
    const isEcho = isMove && run && run.version !== version && time - run.time < ECHO_MS;
    this.#last = { ...at, time, version, aim };
    return aim === meaning && !isEcho && since(GLANCE_MS).every((seen) => seen === meaning);
  }
}
