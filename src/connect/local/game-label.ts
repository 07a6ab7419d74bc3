import { isRecord } from '../../engine/data.js';
import type { Game, SavedGame } from '../../engine/game.js';
import { freshSeed } from '../../engine/random.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { View } from '../../engine/view.js';
import { archive, pageAddress } from './archive.js';

/** What a stored game is listed by. The times are ISO 8601 text. */
export interface GameLabel {
  id: string;
  startedAt: string;
  endedAt?: string;
  /** The address of the page that it was last played on. */
  page?: string;
}

export function readLabel(stored: unknown): GameLabel | undefined {
  const isLabel = isRecord(stored) && typeof stored.id === 'string' && typeof stored.startedAt === 'string';
  return isLabel ? (stored as unknown as GameLabel) : undefined;
}

/** A game keeps its id through an undo. The same deal played again from the start is another game. */
export function labelFor(
  saved: SavedGame,
  isOver: boolean,
  last?: { game: SavedGame; label?: GameLabel },
): GameLabel {
  const now = new Date().toISOString();
  const isSame = last?.game.seed === saved.seed && (saved.moves.length > 0 || !last.label?.endedAt);
  const kept = isSame ? last.label : undefined;
  const endedAt = isOver ? (kept?.endedAt ?? now) : undefined;
  return { id: kept?.id ?? freshSeed(), startedAt: kept?.startedAt ?? now, endedAt, page: pageAddress() };
}

/** Adds a game to this device's record, if it is over and somebody played in it. To do that twice does no harm. */
export async function keepIfOver<V extends View>(
  ruleset: Ruleset<V>,
  game: Game<V>,
  label?: GameLabel,
): Promise<void> {
  if (!label?.endedAt) return;
  const { id, startedAt, endedAt } = label;
  const saved = game.save();
  const { options, seats } = saved;
  const { scores, winners } = game.view();
  if (seats?.every(({ bot }) => bot)) return;
  const hasTeams = !!ruleset.hasTeams?.(options);
  await archive(
    { id, ruleset: ruleset.id, options, seats, startedAt, endedAt, scores, winners, hasTeams },
    saved,
  );
}
