import { otherHalf } from 'pipworks/kit/tiles';
import { FastTable, highestIn, Links } from 'pipworks/kit/trains';
import { likingOf } from './liking.js';
import { TOES } from '../rules/rules.js';
import type { ChickenFootView } from '../rules/view.js';

/** Ends with the same number are alike, so they are only counted. */
export class ChickenTable extends FastTable<ChickenFootView> {
  /** By number, without a foot that is being filled. */
  readonly ends = new Int32Array(Links.NUMBERS);
  /** That foot's number, and how many toes it needs. */
  foot = 0;
  toes = 0;

  /** The numbers that some end shows, as a mask. */
  #open = 0;

  protected resetArms(): void {
    this.ends.fill(0);
    this.toes = this.#open = 0;
    for (const { pips, toes } of this.view.arms) {
      if (toes) [this.foot, this.toes] = [pips, toes];
      else this.#addEnd(pips);
    }
  }

  protected layNamed(tile: string, end: string): void {
    const { pips } = this.view.arms.find((arm) => arm.end === end)!;
    this.lay(pips, otherHalf(tile, pips));
  }

  /** As the medium bot plays. */
  protected playByRule(): boolean {
    const hand = this.hands[this.turn];
    let [bestAt, bestNumber, most] = [-1, -1, -Infinity];
    for (let open = this.toes ? 1 << this.foot : this.#open; open;) {
      const at = highestIn(open);
      open ^= 1 << at;
      for (let fitting = hand[at]; fitting; this.steps++) {
        const number = highestIn(fitting);
        fitting ^= 1 << number;
        const liking = likingOf(hand, at, number, this.costOf(at, number));
        if (liking <= most) continue;
        bestAt = at;
        bestNumber = number;
        most = liking;
      }
    }
    if (bestAt >= 0) this.lay(bestAt, bestNumber);
    return bestAt >= 0;
  }

  #addEnd(number: number): void {
    this.ends[number]++;
    this.#open |= 1 << number;
  }

  protected lay(at: number, number: number): void {
    this.shed(at, number);
    if (this.toes) this.toes--;
    else if (--this.ends[at] === 0) this.#open ^= 1 << at;
    if (number === at) [this.foot, this.toes] = [at, TOES];
    else this.#addEnd(number);
    this.endTurn();
  }
}
