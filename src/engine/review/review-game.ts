import { yieldToEventLoop } from '../bots/slices.js';
import { copy, range } from '../data.js';
import { Game } from '../game.js';
import type { Ruleset } from '../ruleset.js';
import type { Move, MoveOf, View } from '../view.js';
import { accuracyOf, type ReviewedMove } from './grade.js';
import { isRealChoice, judgeMove, type Judgement } from './judge.js';

export interface GameReview<M extends Move = Move> {
  moves: ReviewedMove<M>[];
  /** By seat, from 0 to 100; `null` for one that had no choice. */
  accuracy: (number | null)[];
}

export interface Reviewing {
  /** The same save and seed give the same review, on any machine. */
  seed?: string | number;
  /** Called after each choice, with how many of the save's moves have been gone through. */
  onProgress?: (done: number, moves: number) => void;
  signal?: AbortSignal;
}

export function reviewedMove<V extends View>(
  index: number,
  { seat, move }: { seat: number; move: MoveOf<V> },
  { analysis: [{ unit, exact }], best, loss, grade }: Judgement<V>,
): ReviewedMove<MoveOf<V>> {
  return { index, seat, move: copy(move), best, loss, unit, exact, grade };
}

export async function reviewPlayed<V extends View>(
  ruleset: Ruleset<V>,
  played: Game<V>,
  { seed, onProgress, signal }: Reviewing & { seed: string },
): Promise<GameReview<MoveOf<V>>> {
  const { setup, log } = played;
  const game = new Game(ruleset, setup, played.seed);
  const moves: ReviewedMove<MoveOf<V>>[] = [];
  const shares = range(setup.options.players).map((): number[] => []);
  for (const [index, entry] of log.map((each, at) => [at, each] as const)) {
    const view = entry.choices > 1 && game.view(entry.seat);
    if (view && isRealChoice(ruleset, view)) {
      await yieldToEventLoop();
      const judgement = await judgeMove(ruleset, view, entry.move, seed, signal);
      moves.push(reviewedMove(index, entry, judgement));
      shares[entry.seat].push(judgement.loss / judgement.stake);
      onProgress?.(index + 1, log.length);
    }
    game.play(entry.move);
  }
  signal?.throwIfAborted();
  return { moves, accuracy: shares.map(accuracyOf) };
}
