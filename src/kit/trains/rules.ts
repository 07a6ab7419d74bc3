import { replaceAt, sum, unique } from '../../engine/data.js';
import { nextSeat, opening } from '../../engine/rounds.js';
import type { Input } from '../../engine/ruleset.js';
import { dealAt } from '../tiles/deal.js';
import { bears, formatTile, pipsOf } from '../tiles/tiles.js';
import type { TrainOptions } from './options.js';
import type { Arm, Play, TrainMove, TrainPlayed, TrainState } from './state.js';

/** What the two train games do alike. Each says which arms are `open` to the seat on turn. */

type Change<Names extends keyof TrainState> = Pick<TrainState, Names>;

export function engineOf({ set }: { set: number }, round: number): string {
  return formatTile(set - round + 1, set - round + 1);
}

function starterOf({ players }: TrainOptions, round: number): number {
  return (round - 1) % players;
}

export function emptyTable<O extends TrainOptions>(input: Input<O>): TrainState<O, never, never> {
  return { ...opening(input), hands: [], stock: [], engine: 0, arms: [], drew: false, ending: null };
}

export function deal(
  state: TrainState,
): Change<'round' | 'engine' | 'hands' | 'stock' | 'turn' | 'drew' | 'ending'> & { history: never[] } {
  const { options } = state;
  const round = state.round + 1;
  return {
    ...dealAt(state, round, options.set, options.handSize, [engineOf(options, round)]),
    round,
    engine: options.set - round + 1,
    turn: starterOf(options, round),
    drew: false,
    ending: null,
    history: [],
  };
}

export function playsOn(hand: readonly string[], open: readonly Arm[]): Play[] {
  return hand.flatMap((tile) =>
    open.filter(({ pips }) => bears(tile, pips)).map(({ end }): Play => ({ type: 'play', tile, end })),
  );
}

/** Play if you can. If not, draw one tile, and if that does not fit either, pass. */
export function movesOn({ hands, turn, stock, drew }: TrainState, open: readonly Arm[]): TrainMove[] {
  const plays = playsOn(hands[turn], open);
  return plays.length ? plays : [{ type: drew || !stock.length ? 'pass' : 'draw' }];
}

export function withoutTile({ hands, turn }: TrainState, tile: string): string[][] {
  return replaceAt(
    hands,
    turn,
    hands[turn].filter((held) => held !== tile),
  );
}

/** The history's entry for a move that shows that nothing fitted. */
export function lacking({ turn }: TrainState, type: 'draw' | 'pass', open: readonly Arm[]): TrainPlayed {
  return { seat: turn, move: { type }, lacked: unique(open.map(({ pips }) => pips)) };
}

export function draw(
  state: TrainState,
  open: readonly Arm[],
): Change<'hands' | 'stock' | 'drew' | 'history'> {
  const { hands, turn, stock, history } = state;
  return {
    hands: replaceAt(hands, turn, [...hands[turn], stock[0]]),
    stock: stock.slice(1),
    drew: true,
    history: [...history, lacking(state, 'draw', open)],
  };
}

export function endTurn(state: TrainState): Change<'turn' | 'drew'> {
  return { turn: nextSeat(state, state.turn), drew: false };
}

export function isSomeoneOut({ hands }: TrainState): boolean {
  return hands.some((hand) => !hand.length);
}

export function isBlockedAt({ stock, hands }: TrainState, arms: readonly Arm[]): boolean {
  return !stock.length && !playsOn(hands.flat(), arms).length;
}

export function costOf({ doubleBlank }: TrainOptions, tile: string): number {
  return pipsOf(tile) || doubleBlank;
}

export function costOfHand(options: TrainOptions, hand: readonly string[]): number {
  return sum(hand.map((tile) => costOf(options, tile)));
}

export function scoreRound(state: TrainState): Change<'scores' | 'ending' | 'turn'> {
  const { scores, hands, options, round } = state;
  return {
    scores: scores.map((score, seat) => score + costOfHand(options, hands[seat])),
    ending: isSomeoneOut(state) ? 'out' : 'blocked',
    turn: starterOf(options, round + 1),
  };
}

export function isLastRound({ round, options }: TrainState): boolean {
  return round >= options.rounds;
}

/** This round's tiles on the table, in the order laid, without the engine. */
export function laidIn({ history }: { history: readonly TrainPlayed[] }): string[] {
  return history.flatMap(({ move }) => (move.type === 'play' ? [move.tile] : []));
}
