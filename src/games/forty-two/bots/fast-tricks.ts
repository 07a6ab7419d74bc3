import { range } from 'pipworks/kit/rules';
import { idOf, pipsOf, restOfSet, wholeSet } from 'pipworks/kit/tiles';
import { sitsOut, type Hand } from '../rules/rules.js';
import { countOf, follows, isTrump, powerOf, suitLed, type Suits } from '../rules/tricks.js';
import type { FortyTwoView } from '../rules/view.js';

/** By id. */
export const TILES = wholeSet(6);
export const COUNT = TILES.map(countOf);
export const PIPS = TILES.map(pipsOf);

/** A set of tiles as a number, with a bit for each tile's id. */
export function maskOf(tiles: readonly string[]): number {
  return tiles.reduce((mask, tile) => mask | (1 << idOf(tile)), 0);
}

export function tilesIn(mask: number): string[] {
  return TILES.filter((_, id) => mask & (1 << id));
}

export function unseenTiles({ hand, history }: FortyTwoView): string[] {
  return restOfSet(6, [...hand, ...history.flatMap(({ move }) => (move.type === 'play' ? [move.tile] : []))]);
}

/** The rules of one kind of trump, worked out into tables. Each goes first by the id of the tile led. */
class Ranking {
  readonly trumps: number;
  readonly following: number[];
  readonly power: number[][];
  /** `over[led][tile]`: the tiles that would beat it. */
  readonly over: number[][];

  constructor(readonly suits: Suits) {
    const leads = TILES.map((tile) => suitLed(tile, suits));
    this.trumps = maskOf(TILES.filter((tile) => isTrump(tile, suits)));
    this.following = leads.map((led) => maskOf(TILES.filter((tile) => follows(tile, led, suits))));
    this.power = leads.map((led) => TILES.map((tile) => powerOf(tile, led, suits)));
    this.over = this.power.map((powers) =>
      powers.map((power) => powers.reduce((mask, other, id) => (other > power ? mask | (1 << id) : mask), 0)),
    );
  }
}

const rankings = new Map<string, Ranking>();

export function rankingFor({ trump, options }: Suits): Ranking {
  const key = `${trump}/${options.doubles}`;
  if (!rankings.has(key)) rankings.set(key, new Ranking({ trump, options }));
  return rankings.get(key)!;
}

/** The tricks of one hand, on bit masks that are changed in place. A property test holds it to the rules. */
export class FastTricks {
  readonly isNello: boolean;
  readonly bidder: number;
  readonly taken: number[];
  /** Tiles that are not yet played. */
  live: number;
  /** The ids of the tile led and of the one that is winning; -1 between tricks. */
  led = -1;
  top = -1;
  topSeat = 0;
  points = 1;
  /** Seats that have yet to play to this trick, the one on turn included. */
  toPlay: number;
  readonly #idle: number;

  /** The tiles of `trick` are played at once. */
  constructor(
    readonly ranking: Ranking,
    { bid, taken, trick }: Pick<Hand, 'bid' | 'taken' | 'trick'>,
    readonly hands: number[],
    public turn: number,
    live = hands[0] | hands[1] | hands[2] | hands[3],
  ) {
    const { trump } = ranking.suits;
    this.isNello = trump === 'nello';
    this.bidder = bid!.seat;
    this.taken = [...taken];
    this.live = live;
    this.#idle = range(4).findIndex((seat) => sitsOut({ trump, bid }, seat));
    this.toPlay = this.isNello ? 3 : 4;
    if (trick.length) this.turn = trick[0].seat;
    for (const { tile } of trick) this.play(idOf(tile));
  }

  get playable(): number {
    const hand = this.hands[this.turn];
    return (this.led >= 0 && hand & this.ranking.following[this.led]) || hand;
  }

  play(id: number): void {
    this.hands[this.turn] &= ~(1 << id);
    this.live &= ~(1 << id);
    this.points += COUNT[id];
    if (this.led < 0) this.led = id;
    if (this.top < 0 || this.ranking.over[this.led][this.top] & (1 << id)) {
      this.top = id;
      this.topSeat = this.turn;
    }
    if (--this.toPlay > 0) {
      this.turn = (this.turn + ((this.turn + 1) % 4 === this.#idle ? 2 : 1)) % 4;
      return;
    }
    this.taken[this.topSeat % 2] += this.points;
    this.turn = this.topSeat;
    this.led = this.top = -1;
    this.points = 1;
    this.toPlay = this.isNello ? 3 : 4;
  }
}
