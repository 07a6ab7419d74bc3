import { dieAt } from 'pipworks/kit/dice';
import { addPoints, lowest, range, sum, type Played, type State } from 'pipworks/kit/rules';
import type { BoxOptions } from './options.js';

export type BoxMove =
  { type: 'roll'; dice?: 1 } | { type: 'shut'; tiles: number[] } | { type: 'pass' } | { type: 'continue' };

export interface BoxPlayed extends Played<BoxMove> {
  /** The dice and the standing tiles as they were after the move. */
  dice: number[];
  standing: number[];
}

/** The public position. Nothing in this game is hidden but the rolls to come. */
export interface Box {
  /** The last roll; empty before a turn's first. */
  dice: number[];
  standing: number[];
}

export interface BoxState extends State<BoxOptions, BoxPlayed>, Box {
  /** Rolls made in this turn: part of each die's place. */
  rolls: number;
  /** How much of the script is used up. */
  scripted: number;
}

type Update = Partial<BoxState>;

/** Every set of the standing tiles that makes `total`, each in rising order, those with high tiles first. */
export function setsMaking(total: number, standing: readonly number[]): number[][] {
  if (total === 0) return [[]];
  const sets: number[][] = [];
  for (let top = standing.length - 1; top >= 0; top--) {
    if (standing[top] > total) continue;
    for (const rest of setsMaking(total - standing[top], standing.slice(0, top)))
      sets.push([...rest, standing[top]]);
  }
  return sets;
}

export function mayRollOne(standing: readonly number[], { oneDie, sides }: BoxOptions): boolean {
  if (oneDie === 'high-down') return standing.every((tile) => tile <= sides);
  return oneDie === 'low-total' && sum(standing) <= sides;
}

export function scoreOf(standing: readonly number[], { scoring }: BoxOptions): number {
  if (scoring === 'digits') return Number(standing.join(''));
  return scoring === 'sum' ? sum(standing) : standing.length;
}

export function legalMoves({ dice, standing, options }: BoxState, phase: string): BoxMove[] {
  if (phase === 'rolling') {
    return mayRollOne(standing, options) ? [{ type: 'roll' }, { type: 'roll', dice: 1 }] : [{ type: 'roll' }];
  }
  const sets = setsMaking(sum(dice), standing);
  return sets.length ? sets.map((tiles) => ({ type: 'shut', tiles })) : [{ type: 'pass' }];
}

export function startRound(state: BoxState): Update {
  return { round: state.round + 1, turn: 0, history: [] };
}

export function openBox({ options }: BoxState): Update {
  return { standing: range(options.tiles, 1), dice: [], rolls: 0 };
}

function made(state: BoxState, move: BoxMove, change: Partial<Box>): Update {
  const { dice, standing } = { ...state, ...change };
  return { dice, standing, history: [...state.history, { seat: state.turn, move, dice, standing }] };
}

/** A scripted roll with a die too many gives its first; a die that it lacks comes from the seed. */
export function roll(state: BoxState, move: BoxMove & { type: 'roll' }): Update {
  const { turn, rolls, scripted, script, options } = state;
  const dice = range(move.dice ?? options.dice).map(
    (die) => script.rolls?.[scripted]?.[die] ?? dieAt(state, turn, rolls, die),
  );
  return { ...made(state, move, { dice }), rolls: rolls + 1, scripted: scripted + 1 };
}

export function shut(state: BoxState, move: BoxMove & { type: 'shut' }): Update {
  return made(state, move, { standing: state.standing.filter((tile) => !move.tiles.includes(tile)) });
}

export function pass(state: BoxState): Update {
  const scores = addPoints(state.scores, [state.turn], scoreOf(state.standing, state.options));
  return { ...made(state, { type: 'pass' }, {}), scores };
}

export function endsTurn({ move, standing }: BoxPlayed): boolean {
  return move.type === 'pass' || standing.length === 0;
}

export function isWonOutright({ options, standing }: Box & { options: BoxOptions }): boolean {
  return options.instantWin && standing.length === 0;
}

export function winners(state: BoxState): number[] {
  return isWonOutright(state) ? [state.history.at(-1)!.seat] : lowest(state.scores);
}
