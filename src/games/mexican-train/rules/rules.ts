import { range } from 'pipworks/kit/rules';
import { bears, isDouble, otherHalf } from 'pipworks/kit/tiles';
import {
  TrainRules,
  type Arm,
  type Play,
  type TrainMove,
  type TrainPlayed,
  type TrainState,
} from 'pipworks/kit/trains';
import type { MexicanTrainOptions } from './options.js';

export const MEXICAN = 'mexican';

/** Its `end` is its owner's seat, as text, or `'mexican'`. */
export interface Train extends Arm {
  /** Whether its owner's pass has opened it to all. The Mexican train is open without a marker. */
  marked: boolean;
  /** From the engine outwards. */
  tiles: string[];
}

export interface MexicanPlayed extends TrainPlayed {
  /** For a tile: whether it `left` a double open, or `covered` one. */
  double?: 'left' | 'covered';
  /** Where the move changed it: whether the seat's own train is now marked. */
  marked?: boolean;
}

export interface MexicanState extends TrainState<MexicanTrainOptions, Train, MexicanPlayed> {
  /** The trains that end in an open double, in the order in which they have to be covered. */
  doubles: string[];
  /** How many seats have yet to finish a first turn of `opening="chain"`. */
  toOpen: number;
}

type Update = Partial<MexicanState>;
type Table = Pick<MexicanState, 'arms' | 'doubles' | 'toOpen'>;

export const trains = new TrainRules<MexicanState>((state) => openTo(state, state.turn));

export function deal(state: MexicanState): Update {
  const dealt = trains.deal(state);
  const { players, opening } = state.options;
  const ends = [...range(players).map(String), MEXICAN];
  return {
    ...dealt,
    arms: ends.map((end) => ({ end, pips: dealt.engine, marked: false, tiles: [] })),
    doubles: [],
    toOpen: opening === 'chain' ? players : 0,
  };
}

export function openTo({ arms, doubles, toOpen }: Table, seat: number): Train[] {
  if (toOpen) return [arms[seat]];
  if (doubles.length) return arms.filter(({ end }) => end === doubles[0]);
  return arms.filter(({ end, marked }) => marked || end === MEXICAN || end === String(seat));
}

/** Whether the seat on turn is laying its first chain, and may stop. */
export function mayStop({ arms, toOpen }: Table, seat: number): boolean {
  return toOpen > 0 && arms[seat].tiles.length > 0;
}

export function legalMoves(state: MexicanState): TrainMove[] {
  return mayStop(state, state.turn) ? [...trains.plays(state), { type: 'pass' }] : trains.legalMoves(state);
}

/** Whether every tile of this train's number is on the table. Each number is on one more tile than the set's highest. */
function isDead(arms: readonly Train[], { set }: MexicanTrainOptions, engine: number, pips: number): boolean {
  const laid = arms.flatMap(({ tiles }) => tiles).filter((tile) => bears(tile, pips));
  return laid.length + Number(pips === engine) > set;
}

export function play(state: MexicanState, move: Play): Update {
  const { turn, history, options, engine } = state;
  const { tile, end } = move;
  const train = state.arms.find((arm) => arm.end === end)!;
  const unmarks = train.marked && end === String(turn);
  const longer = {
    end,
    pips: otherHalf(tile, train.pips),
    marked: train.marked && !unmarks,
    tiles: [...train.tiles, tile],
  };
  const arms = state.arms.map((arm) => (arm === train ? longer : arm));
  const isAlive = (waiting: string): boolean =>
    !isDead(arms, options, engine, arms.find((arm) => arm.end === waiting)!.pips);
  const doubles = [
    ...state.doubles.filter((other) => other !== end),
    ...(isDouble(tile) ? [end] : []),
  ].filter(isAlive);
  const double = doubles.includes(end) ? 'left' : state.doubles.includes(end) ? 'covered' : undefined;
  const played: MexicanPlayed = {
    seat: turn,
    move,
    on: train.pips,
    ...(double && { double }),
    ...(unmarks && { marked: false }),
  };
  return {
    hands: trains.withoutTile(state, tile),
    arms,
    doubles,
    drew: false,
    history: [...history, played],
  };
}

export function pass(state: MexicanState): Update {
  const { turn, arms, history } = state;
  if (mayStop(state, turn)) return { history: [...history, { seat: turn, move: { type: 'pass' } }] };
  const played = {
    ...trains.lacking(state, 'pass'),
    ...(!arms[turn].marked && { marked: true }),
  };
  return {
    arms: arms.map((arm, seat) => (seat === turn ? { ...arm, marked: true } : arm)),
    history: [...history, played],
  };
}
