import { botMove } from './bot-move.js';
import { checkLevel } from './bots.js';
import { filled, isRecord, range } from '../data.js';
import { badArgument, BotError, quote } from '../errors.js';
import { Game } from '../game.js';
import { askBot } from './own-bot.js';
import { deriveSeed, freshSeed } from '../random.js';
import type { Ruleset } from '../ruleset.js';
import { ownBots, type Bot, type BotSeat, type Level, type Seat } from '../seats.js';
import { checkSeed, type Setup } from '../setup.js';
import { SLICE_MS, yieldToEventLoop } from './slices.js';
import type { View } from '../view.js';

type Player<V extends View> = Level | Bot<V> | BotSeat<V>;

export interface SimulationPlan<V extends View = View> {
  /** 1,000 unless given. */
  games?: number;
  /** A level or a function for all seats, or one for each. Without it, the bots in `players`, and else medium. */
  bots?: Player<V> | readonly Player<V>[];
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

/** A round with more moves than this, or a game with more rounds, is taken to have no end. */
const LONGEST = 10_000;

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

function endless(game: string, unit: string): BotError {
  return new BotError(
    `The bots had not finished ${game} after ${LONGEST.toLocaleString('en')} ${unit}. Its rules have no end, or the bots never reach it.`,
  );
}

function readPlayer<V extends View>(given: Player<V> | Seat): Level | BotSeat<V> {
  if (typeof given === 'function') return { bot: given };
  const { name, bot = 'medium' } = isRecord(given)
    ? (given as Seat | BotSeat<V>)
    : { bot: given as Level, name: '' };
  const own = typeof bot === 'function' ? bot : (ownBots.get(given as Seat) as Bot<V> | undefined);
  if (own) return { name, bot: own };
  checkLevel(bot as Level);
  return bot as Level;
}

function readBots<V extends View>(bots: SimulationPlan<V>['bots'], seats: Seat[]): (Level | BotSeat<V>)[] {
  const given = Array.isArray(bots) ? bots : seats.map((seat) => bots ?? seat);
  if (given.length !== seats.length)
    throw badArgument(RangeError, `"bots" lists ${given.length} levels for ${seats.length} seats.`);
  return given.map((each) => readPlayer<V>(each));
}

export async function simulateSetup<V extends View>(
  ruleset: Ruleset<V>,
  setup: Setup<V['options']>,
  { games = 1000, bots, seed, onProgress, signal, ...others }: SimulationPlan<V> = {},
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
  const { players } = setup.options;
  const seated = readBots(bots, setup.seats ?? range(players).map(() => ({})));
  const first = checkSeed(seed ?? freshSeed());
  const sideSize = ruleset.hasTeams?.(setup.options) ? 2 : 1;
  const [wins, points] = [filled(players, 0), filled(players, 0)];
  const [lengths, scores] = [new Map<number, number>(), new Map<number, number>()];
  const totals = { ties: 0, moves: 0, rounds: 0 };

  let rested = performance.now();
  for (let done = 1; done <= games; done++) {
    const game = new Game(ruleset, setup, deriveSeed(first, done));
    const named = `game ${done} (seed "${game.seed}")`;
    const length = { rounds: 1, movesInRound: 0 };
    for (let { turn } = game.position; turn !== null; turn = game.position.turn) {
      signal?.throwIfAborted();
      const { legal, phase } = game.position;
      if (phase === 'scored') length.rounds++;
      length.movesInRound = phase === 'scored' ? 0 : length.movesInRound + 1;
      if (Math.max(length.rounds, length.movesInRound) > LONGEST)
        throw endless(named, length.rounds > LONGEST ? 'rounds' : 'moves in one round');
      const player = seated[turn];
      if (typeof player === 'object' && phase !== 'scored')
        game.play(await askBot(ruleset, game, player, signal, ` of ${named}`));
      else if (legal.length === 1) game.play(legal[0]);
      else game.play(await botMove(ruleset, game.view(turn), player as Level, game.seed, signal));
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
