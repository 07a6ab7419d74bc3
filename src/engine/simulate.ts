import { checkLevel, chooseMove } from './bots.js';
import { filled } from './data.js';
import { badArgument, quote } from './errors.js';
import { Game } from './game.js';
import { deriveSeed, freshSeed } from './random.js';
import type { Ruleset } from './ruleset.js';
import type { Level } from './seats.js';
import { readSeed, readSetup, type GivenOptions } from './setup.js';
import { SLICE_MS, yieldToEventLoop } from './slices.js';
import type { Options, View } from './view.js';

export interface SimulationPlan {
  /** 1,000 unless given. */
  games?: number;
  /** One level for all seats, or one for each. Without it, the levels in `players`, and else medium. */
  bots?: Level | readonly Level[];
  /** The same seed gives the same results. */
  seed?: string | number;
  /** Called after each game. */
  onProgress?: (done: number, games: number) => void;
  signal?: AbortSignal;
}

/** Each value that came up with how often it did, in rising order. */
type Tally = [value: number, count: number][];

export interface Simulation {
  games: number;
  /** By seat: the share of games that it won outright, alone or with its partner. */
  winRate: number[];
  /** By seat: the 95% interval of its win rate. */
  winInterval: [low: number, high: number][];
  /** The share of games whose win was shared between rivals. */
  tieRate: number;
  /** By seat. */
  meanScores: number[];
  meanMoves: number;
  meanRounds: number;
  /** The games' lengths in moves. */
  lengths: Tally;
  /** The final scores of all seats. */
  scores: Tally;
}

const MOST_GAMES = 1_000_000;

/** Wilson's 95% interval, which holds near 0 and 1 too. */
export function intervalOf(share: number, trials: number): [low: number, high: number] {
  const width = 1.96 ** 2 / trials;
  const reach = Math.sqrt(width * share * (1 - share) + width ** 2 / 4);
  const bound = (side: number): number => (share + width / 2 + side * reach) / (1 + width);
  return [Math.max(0, bound(-1)), Math.min(1, bound(1))];
}

function count(tally: Map<number, number>, value: number): void {
  tally.set(value, (tally.get(value) ?? 0) + 1);
}

function readLevels(bots: SimulationPlan['bots'], seated: Level[]): readonly Level[] {
  const levels = Array.isArray(bots) ? bots : seated.map((level) => (bots as Level | undefined) ?? level);
  if (levels.length !== seated.length)
    throw badArgument(RangeError, `"bots" lists ${levels.length} levels for ${seated.length} seats.`);
  levels.forEach(checkLevel);
  return levels;
}

/** Has bots play many games through the real statechart. It works in slices, so a page stays responsive. */
export async function simulate<V extends View>(
  ruleset: Ruleset<V>,
  options: GivenOptions<V['options'] & Options> = {},
  { games = 1000, bots, seed, onProgress, signal, ...others }: SimulationPlan = {},
): Promise<Simulation> {
  const [other] = Object.keys(others);
  if (other)
    throw badArgument(
      TypeError,
      `simulate takes games, bots, seed, onProgress and signal, not ${quote(other)}.`,
    );
  if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES) {
    throw badArgument(RangeError, `"games" must be a whole number from 1 to 1,000,000, not ${quote(games)}.`);
  }
  const setup = readSetup(ruleset, options);
  const { players } = setup.options;
  const levels = readLevels(
    bots,
    filled(players, 0).map((_, seat) => setup.seats?.[seat].bot ?? 'medium'),
  );
  const first = readSeed(seed ?? freshSeed());
  const sideSize = ruleset.hasTeams?.(setup.options) ? 2 : 1;
  const [wins, points] = [filled(players, 0), filled(players, 0)];
  const [lengths, scores] = [new Map<number, number>(), new Map<number, number>()];
  const totals = { ties: 0, moves: 0, rounds: 0 };

  let rested = performance.now();
  for (let done = 1; done <= games; done++) {
    const game = new Game(ruleset, setup, deriveSeed(first, done));
    for (let { turn } = game.position; turn !== null; turn = game.position.turn) {
      signal?.throwIfAborted();
      const moves = game.legalMoves();
      game.play(
        moves.length > 1
          ? await chooseMove(ruleset, game.view(turn), { level: levels[turn], seed: game.seed, signal })
          : moves[0],
      );
      if (performance.now() - rested < SLICE_MS) continue;
      await yieldToEventLoop();
      rested = performance.now();
    }
    const end = game.view();
    if (end.winners.length > sideSize) totals.ties++;
    else for (const seat of end.winners) wins[seat]++;
    end.scores.forEach((score, seat) => {
      points[seat] += score;
      count(scores, score);
    });
    count(lengths, game.length);
    totals.moves += game.length;
    totals.rounds += end.round;
    onProgress?.(done, games);
  }
  signal?.throwIfAborted();

  const sorted = (tally: Map<number, number>): Tally => [...tally].sort(([a], [b]) => a - b);
  return {
    games,
    winRate: wins.map((won) => won / games),
    winInterval: wins.map((won) => intervalOf(won / games, games)),
    tieRate: totals.ties / games,
    meanScores: points.map((total) => total / games),
    meanMoves: totals.moves / games,
    meanRounds: totals.rounds / games,
    lengths: sorted(lengths),
    scores: sorted(scores),
  };
}
