import type { Point, Rect } from './places.js';

/** What has been on show for less time than this was not what a press was aimed at. */
export const ARMING_MS = 400;

/** Something that can be pressed: what pressing it means, and where it lies. */
export interface Target extends Rect {
  meaning: string;
  /** Whether it is pressed several times running, each time for the next position, as Draw is. */
  repeats?: boolean;
}

/** What was on show when a finger went down. */
export interface Press {
  /** Left out where the finger was on no button, or on one that had only just come under it. */
  target?: Target;
  version?: number;
  time: number;
  /** Whether the position had been on show for long enough to be answered. */
  isArmed?: boolean;
  /** Whether it goes on with a run of presses on something that `repeats`. */
  isRepeat?: boolean;
}

function holds({ x, y, width, height }: Rect, at: Point): boolean {
  return at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
}

/** Tells a press that was aimed from one that was on its way when something new appeared. */
export class Arming {
  #version?: number;
  #since = -Infinity;
  /** The last press that a button took. */
  #last?: Press;

  /** The first position counts as always having been there. */
  show(version: number, time: number): void {
    if (this.#version !== undefined && version !== this.#version) this.#since = time;
    this.#version = version;
  }

  press(target: Target | undefined, at: Point, time: number): Press {
    const last = this.#last;
    const isSame = !!target && target.meaning === last?.target!.meaning;
    const isSoon = !!last && time - last.time < ARMING_MS;
    if (isSoon && !isSame && holds(last.target!, at)) return { time };
    const followsOn = isSame && (last!.isArmed || last!.isRepeat) && this.#version! <= last!.version! + 1;
    const isArmed = time - this.#since >= ARMING_MS;
    const press = { target, time, isArmed, version: this.#version, isRepeat: followsOn && target.repeats };
    if (target) this.#last = press;
    return press;
  }

  /** Whether a press may make a move, or show a hand, in the position that is on show now. */
  allows({ version, isArmed, isRepeat }: Press): boolean {
    return !!isRepeat || (!!isArmed && version === this.#version);
  }
}
