import { PACE } from '../../connect/preferences.js';
import type { Level } from '../../engine/seats.js';
import type { Move, View } from '../../engine/view.js';
import { BETWEEN_ROUNDS_MS, isForced, type AutomaticMove } from '../../host/automatic-move.js';
import { now } from '../steady-time.js';
import type { BotWorker } from '../thinking/bot-worker.js';
import { botMoveIn } from './bot-move.js';
import { playerIn } from './entries.js';
import { waitingSince, type Situation } from './permissions.js';

/** A short chance is longer by this, for the way there and back. */
const NETWORK_MS = 2000;

export interface NextMove {
  move?: AutomaticMove<View>;
  /** The turn clock. It runs for a forced move too, or its absence would tell of the hand. */
  clock?: { given: number; due: number };
}

/** What the server does next by itself. While nobody is there to play, that is nothing. */
export function nextMove(room: Situation, botWorker: BotWorker): NextMove {
  const { playing, seating } = room.state;
  if (!playing || !room.presence.since) return {};
  const { ruleset, game } = playing;
  const { position } = game;
  const { turn, phase, legal } = position;
  const { speed, clock } = seating.rules.settings;
  const sitter = seating.seats[turn!]!;
  const level = 'bot' in sitter ? sitter.bot : playerIn(sitter)!.isCovered ? 'medium' : undefined;
  const since = waitingSince(room);
  const leftOf = (ms: number): number => since + ms - now();
  const only = (): Move => legal[0];

  if (phase === 'scored') {
    const pause = leftOf(1000 * clock + BETWEEN_ROUNDS_MS);
    return clock ? { move: { kind: 'timeout', pause, choose: only } } : {};
  }
  const isMadeForThem = isForced(ruleset, legal) && !playing.mayBluff;
  if (!level && !isMadeForThem && !clock) return {};

  const view = game.view(turn);
  const pause = leftOf(PACE[speed] * ruleset.pacing.pause(view));
  const think =
    (as: Level) =>
    (signal: AbortSignal): Promise<Move> =>
      botMoveIn(playing, view, as, botWorker, signal);
  if (level) return { move: { kind: 'bot', pause, choose: think(level) } };

  const chance = ruleset.pacing.timeout?.(view);
  const given = chance ? chance.ms + NETWORK_MS : 1000 * clock;
  return {
    move: isMadeForThem
      ? { kind: 'forced', pause, choose: only }
      : { kind: 'timeout', pause: leftOf(given), choose: chance ? () => chance.move : think('medium') },
    ...(clock && { clock: { given, due: since + given } }),
  };
}
