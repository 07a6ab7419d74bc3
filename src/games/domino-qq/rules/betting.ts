import { ascending, best, filled, range, sum, unique } from 'pipworks/kit/rules';
import type { QqOptions } from './options.js';

export type Action = 'check' | 'bet' | 'call' | 'raise' | 'fold';

/** The public state of a hand's betting. Lists go by seat. */
export interface Betting {
  options: QqOptions;
  round: number;
  /** The chips in front of each seat. */
  scores: number[];
  /** What each seat has put in during the whole hand, the ante included. */
  staked: number[];
  /** What each has put in during this round of betting. */
  bets: number[];
  /** Seats that had no chips to play with count as folded. */
  folded: boolean[];
  /** Who has spoken since the last full bet or raise, and so may not raise. */
  spoken: boolean[];
  /** The full raises of this round of betting. */
  raises: number;
  /** How many tiles each seat holds: 3, then 4. */
  dealt: number;
}

export const MOST_RAISES = 3;

function stepOf({ options, dealt }: Betting): number {
  return dealt === 3 ? options.bet : 2 * options.bet;
}

function owed({ bets }: Betting, seat: number): number {
  return Math.max(...bets) - bets[seat];
}

export function stillIn({ folded }: Betting): number[] {
  return range(folded.length).filter((seat) => !folded[seat]);
}

function othersCanAnswer({ folded, scores, bets }: Betting, seat: number): boolean {
  const level = Math.max(...bets);
  return scores.some((chips, other) => other !== seat && !folded[other] && chips + bets[other] > level);
}

/** The chips that an action takes from the seat: all that it has, if it is short. */
export function costOf(betting: Betting, seat: number, action: Action): number {
  if (action === 'check' || action === 'fold') return 0;
  return Math.min(betting.scores[seat], owed(betting, seat) + (action === 'call' ? 0 : stepOf(betting)));
}

export function actionsOf(betting: Betting, seat: number): Action[] {
  const due = owed(betting, seat);
  if (due === 0) return ['check', 'bet'];
  const mayRaise =
    !betting.spoken[seat] &&
    betting.raises < MOST_RAISES &&
    betting.scores[seat] > due &&
    othersCanAnswer(betting, seat);
  return mayRaise ? ['call', 'raise', 'fold'] : ['call', 'fold'];
}

export function openBetting(
  { scores }: Pick<Betting, 'scores'>,
  dealt: number,
): Pick<Betting, 'bets' | 'spoken' | 'raises' | 'dealt'> {
  return { bets: filled(scores.length, 0), spoken: filled(scores.length, false), raises: 0, dealt };
}

export function takeAntes({ scores, options }: Betting): Pick<Betting, 'scores' | 'staked' | 'folded'> {
  const staked = scores.map((chips) => Math.min(chips, options.ante));
  return {
    staked,
    scores: scores.map((chips, seat) => chips - staked[seat]),
    folded: scores.map((chips) => chips === 0),
  };
}

/** An all-in short of a full step has to be matched, but lets nobody who has spoken raise again. */
export function act(
  betting: Betting,
  seat: number,
  action: Action,
): Omit<Betting, 'options' | 'round' | 'dealt'> {
  const { scores, staked, bets, folded, spoken, raises } = betting;
  const cost = costOf(betting, seat, action);
  const isFull = cost === owed(betting, seat) + stepOf(betting);
  return {
    scores: scores.with(seat, scores[seat] - cost),
    staked: staked.with(seat, staked[seat] + cost),
    bets: bets.with(seat, bets[seat] + cost),
    folded: folded.with(seat, action === 'fold'),
    spoken: spoken.map((has, other) => other === seat || (has && !isFull)),
    raises: raises + Number(isFull && action === 'raise'),
  };
}

/** The first seat from `from` on that has to speak; `undefined` once the round of betting is complete. */
export function nextToSpeak(betting: Betting, from: number): number | undefined {
  const { scores, folded, spoken } = betting;
  for (let step = 0; step < scores.length; step++) {
    const seat = (from + step) % scores.length;
    if (folded[seat] || scores[seat] === 0) continue;
    if (owed(betting, seat) > 0 || (!spoken[seat] && othersCanAnswer(betting, seat))) return seat;
  }
  return undefined;
}

export function firstSeat({ round, options }: Pick<Betting, 'round' | 'options'>): number {
  return (round - 1) % options.players;
}

export interface Pot {
  chips: number;
  winner: number;
  /** False for chips that go back as nobody matched them, and for the one pot of a hand that all the others folded. */
  contested: boolean;
}

/**
 * The stake that a seat needs to have a share in each pot. At a showdown the second highest stake is one, even if it was
 * folded: up to there chips are won, and beyond it they go back.
 */
export function levelsOf(betting: Betting): number[] {
  const { staked } = betting;
  const stakes = stillIn(betting).map((seat) => staked[seat]);
  const matched = stakes.length > 1 ? [staked.toSorted(ascending).at(-2)!] : [];
  return unique([...stakes, ...matched]).sort(ascending);
}

/** The main pot, each side pot, and what goes back. A seat can win from each other seat only as much as it has staked itself. */
export function potsOf(betting: Betting, strength: (seat: number) => number): Pot[] {
  const { staked } = betting;
  const seats = stillIn(betting);
  const levels = levelsOf(betting);
  const upTo = (level = 0): number => sum(staked.map((stake) => Math.min(stake, level)));
  return levels.map((level, index) => {
    const rivals = seats.filter((seat) => staked[seat] >= level);
    return {
      chips: upTo(level) - upTo(levels[index - 1]),
      winner: rivals.length > 1 ? best(rivals, strength) : rivals[0],
      contested: seats.length > 1 && staked.filter((stake) => stake >= level).length > 1,
    };
  });
}
