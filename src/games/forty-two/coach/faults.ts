import { best, range, sum, type Fault, type Mistake } from 'pipworks/kit/rules';
import { isDouble } from 'pipworks/kit/tiles';
import { unseenTiles } from '../bots/fast-tricks.js';
import { voidsOf } from '../bots/voids.js';
import type { FortyTwoMove } from '../rules/rules.js';
import { countOf, follows, isTrump, powerOf, suitLed, type Suit, type Trump } from '../rules/tricks.js';
import type { FortyTwoView } from '../rules/view.js';

const SUITS: Suit[] = [...range(7), 'doubles'];
/** The trumps that make a hand worth a bid, with the highest among them. */
const LONG = 4;

function fault(lesson: string, name: string, facts: Fault['facts'], marks = facts?.tiles): Fault {
  return { lesson: `42-${lesson}`, key: `fault:42.${name}`, facts, marks };
}

function trumpsIn({ hand, options }: FortyTwoView, trump: Trump): string[] {
  return hand.filter((tile) => isTrump(tile, { trump, options }));
}

function topOf(suit: Suit): string {
  return suit === 'doubles' ? '6-6' : `${suit}-${suit}`;
}

function bidFault(view: FortyTwoView, made: FortyTwoMove, better: FortyTwoMove): Fault | undefined {
  const { hand, bid, seat } = view;
  const hasTop = (suit: Suit): boolean => hand.includes(topOf(suit));
  const suit = best(SUITS, (each) => 2 * trumpsIn(view, each).length + Number(hasTop(each)));
  const trumps = trumpsIn(view, suit);
  const [suits, n] = [[suit], trumps.length];
  if (made.type !== 'bid') {
    const isStrong = n + Number(hasTop(suit)) >= LONG;
    return isStrong ? fault('bidding', hasTop(suit) ? 'strong' : 'long', { suits, n }, trumps) : undefined;
  }
  if (better.type === 'bid') {
    if ('points' in better && ('marks' in made || made.points > better.points)) {
      const facts = { bid: better.points, n: 42 - better.points };
      return 'marks' in made
        ? fault('bidding', 'marks', facts)
        : fault('bidding', 'high', { ...facts, other: 42 - made.points });
    }
    return undefined;
  }
  if (bid?.seat === (seat! + 2) % 4) return fault('bidding', 'partner', {});
  if (n < LONG) return fault('bidding', 'short', { n }, trumps);
  if (!hasTop(suit)) return fault('bidding', 'topless', { suits, tiles: [topOf(suit)] }, trumps);
  const offs = hand.filter((tile) => !trumps.includes(tile) && !isDouble(tile));
  const spare = 'marks' in made ? 0 : 42 - made.points;
  return offs.length ? fault('bidding', 'offs', { tiles: offs, n: spare }) : undefined;
}

function trumpFault(view: FortyTwoView, made: Trump, better: Trump): Fault | undefined {
  if (better === 'none' || better === 'nello' || made === 'nello') return undefined;
  const trumps = trumpsIn(view, better);
  const [n, other] = [trumps.length, trumpsIn(view, made).length];
  const suits = [better];
  if (n > Math.max(1, other)) return fault('bidding', 'fewer', { suits, n, other }, trumps);
  if (made !== 'none' && view.hand.includes(topOf(better)) && !view.hand.includes(topOf(made)))
    return fault('bidding', 'top', { suits, tiles: [topOf(better)] });
  return undefined;
}

/** What the seat on turn can tell of the tiles that it has not seen. */
class Knowledge {
  readonly unseen: string[];
  readonly voids: Suit[][];
  readonly opponents: number[];

  constructor(readonly view: FortyTwoView) {
    this.unseen = unseenTiles(view).reverse();
    this.voids = voidsOf(view);
    this.opponents = [1, 3].map((step) => (view.seat! + step) % 4);
  }

  mayHold(seat: number): string[] {
    return this.unseen.filter((tile) => !this.voids[seat].some((suit) => follows(tile, suit, this.view)));
  }

  mayTrump(seat: number): boolean {
    return this.mayHold(seat).some((tile) => isTrump(tile, this.view));
  }

  /** The unseen tiles of its suit that would beat this one, if it were led. */
  over(tile: string): string[] {
    const { view } = this;
    const led = suitLed(tile, view);
    return this.unseen.filter(
      (other) => follows(other, led, view) && powerOf(other, led, view) > powerOf(tile, led, view),
    );
  }

  /** How the trick stands once this tile is on it. It is sure if it is ours, and no opponent to come can take it. */
  after(tile: string): { winner: number; isOurs: boolean; isSure: boolean; points: number } {
    const { view } = this;
    const trick = [...view.trick, { seat: view.seat!, tile }];
    const led = suitLed(trick[0].tile, view);
    const power = (each: string): number => powerOf(each, led, view);
    const top = best(trick, (play) => power(play.tile));
    const isOurs = !this.opponents.includes(top.seat);
    const threats = this.opponents
      .filter((seat) => !trick.some((play) => play.seat === seat))
      .flatMap((seat) => this.mayHold(seat));
    return {
      winner: top.seat,
      isOurs,
      isSure: isOurs && threats.every((other) => power(other) < power(top.tile)),
      points: 1 + sum(trick.map((play) => countOf(play.tile))),
    };
  }
}

function leadFault(known: Knowledge, made: string, better: string): Fault | undefined {
  const { view, opponents } = known;
  const led = suitLed(made, view);
  const ruffer = (tile: string): number | undefined =>
    isTrump(tile, view)
      ? undefined
      : opponents.find((seat) => known.voids[seat].includes(suitLed(tile, view)) && known.mayTrump(seat));
  const seat = ruffer(made);
  if (seat !== undefined && ruffer(better) === undefined)
    return fault('trumps', 'void', { seat, suits: [led] }, [made]);

  const mayTrump = opponents.some((each) => known.mayTrump(each));
  const trumps = known.unseen.filter((tile) => isTrump(tile, view));
  const isOurBid = !opponents.includes(view.bid!.seat);
  if (isOurBid && mayTrump && isTrump(better, view) && !isTrump(made, view))
    return fault('trumps', 'draw', { tiles: [better], n: trumps.length }, [better, ...trumps]);
  if (!mayTrump && isTrump(made, view) && !isTrump(better, view)) return fault('trumps', 'drawn', {}, [made]);

  const over = known.over(made);
  if (countOf(made) > countOf(better) && !known.after(made).isSure)
    return fault('count', 'risked', { tiles: [made], n: countOf(made) });
  if (over.length && !known.over(better).length)
    return fault('trumps', 'highest', { tiles: [better] }, [better, ...over]);
  const calledFor = (tile: string): string[] =>
    known.unseen.filter((other) => countOf(other) && follows(other, suitLed(tile, view), view));
  const pointsIn = (tile: string): number => sum(calledFor(tile).map(countOf));
  if (over.length && pointsIn(made) > pointsIn(better))
    return fault('count', 'called', { suits: [led], tiles: calledFor(made) });
  return undefined;
}

function followFault(known: Knowledge, made: string, better: string): Fault | undefined {
  const { view } = known;
  const [was, would] = [known.after(made), known.after(better)];
  const count = countOf(made) - countOf(better);
  const [kept, spent] = [better, made].map((tile) => ({ tiles: [tile], n: countOf(tile) }));
  if (would.isSure && !was.isOurs) return fault('count', 'untaken', { tiles: [better], n: would.points });
  if (count > 0 && !was.isOurs) return fault('count', 'thrown', spent);
  if (count < 0 && would.isSure) return fault('count', 'withheld', kept);
  if (would.isSure && !was.isSure) return fault('count', 'unsure', { tiles: [better] });
  if (count > 0 && !was.isSure) return fault('count', 'risked', spent);
  if (would.isOurs && !was.isOurs) return fault('count', 'under', { tiles: [better] });
  if (count < 0 && would.isOurs && would.winner !== view.seat) return fault('count', 'unfed', kept);
  if (isTrump(made, view) && !isTrump(better, view) && would.isOurs && would.winner !== view.seat)
    return fault('trumps', 'wasted', { tiles: [made] });
  if (was.winner !== view.seat && !known.over(made).length && known.over(better).length)
    return fault('trumps', 'winner', { tiles: [made] });
  return undefined;
}

export function faultOf({ view, move, analysis }: Mistake<FortyTwoView>): Fault | undefined {
  const better = analysis[0].move;
  if (view.phase === 'bidding') return bidFault(view, move, better);
  if (move.type === 'trump' && better.type === 'trump') return trumpFault(view, move.suit, better.suit);
  // In nello a trick is not worth having, and none of these reasons holds.
  if (move.type !== 'play' || better.type !== 'play' || view.trump === 'nello') return undefined;
  return (view.trick.length ? followFault : leadFault)(new Knowledge(view), move.tile, better.tile);
}
