import { isDouble, otherHalf } from 'pipworks/kit/tiles';
import {
  engineOf,
  TrainRules,
  type Arm,
  type Play,
  type TrainMove,
  type TrainPlayed,
  type TrainState,
} from 'pipworks/kit/trains';
import type { ChickenFootOptions } from './options.js';

export const TOES = 3;

/** Its `end` is the tile at its tip, such as `'9-4'`. */
export interface Branch extends Arm {
  /** For a foot, or the engine: how many tiles it still needs. Otherwise 0. */
  toes: number;
}

export interface ChickenPlayed extends TrainPlayed {
  /** For a tile that made a foot or was laid on one: how many toes it still needed afterwards. */
  toes?: number;
}

export type ChickenState = TrainState<ChickenFootOptions, Branch, ChickenPlayed>;

type Update = Partial<ChickenState>;

export const trains = new TrainRules<ChickenState>(openArms);

export function deal(state: ChickenState): Update {
  const dealt = trains.deal(state);
  const { options } = state;
  return {
    ...dealt,
    arms: [{ end: engineOf(options, dealt.round), pips: dealt.engine, toes: options.toes }],
  };
}

/** The foot that is being filled, if any. There is never more than one. */
export function footOf({ arms }: Pick<ChickenState, 'arms'>): Branch | undefined {
  return arms.find(({ toes }) => toes);
}

export function openArms(table: Pick<ChickenState, 'arms'>): Branch[] {
  const foot = footOf(table);
  return foot ? [foot] : table.arms;
}

export function legalMoves(state: ChickenState): TrainMove[] {
  return trains.legalMoves(state);
}

export function play(state: ChickenState, move: Play): Update {
  const { tile, end } = move;
  const from = state.arms.find((arm) => arm.end === end)!;
  const tip = { end: tile, pips: otherHalf(tile, from.pips), toes: isDouble(tile) ? TOES : 0 };
  const foot = from.toes > 1 ? [{ ...from, toes: from.toes - 1 }] : [];
  const toes = from.toes ? { toes: from.toes - 1 } : tip.toes ? { toes: tip.toes } : {};
  return {
    hands: trains.withoutTile(state, tile),
    arms: [...state.arms.filter((arm) => arm !== from), tip, ...foot],
    history: [...state.history, { seat: state.turn, move, on: from.pips, ...toes }],
  };
}

export function pass(state: ChickenState): Update {
  return { history: [...state.history, trains.lacking(state, 'pass')] };
}
