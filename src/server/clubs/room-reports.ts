import { applyChange } from '../../tournament/changes.js';
import { TournamentError } from '../../tournament/error.js';
import type { SavedTournament } from '../../tournament/state.js';
import type { RoomReport } from '../stores/effects.js';

/** A table that the organiser has settled or reseated meanwhile no longer has its room, and stays as it is. */
export function withRoomReport(cup: SavedTournament, { room, scores, hadBot }: RoomReport): SavedTournament {
  const round = cup.rounds.length;
  const tables = cup.rounds.at(-1)?.tables ?? [];
  const index = tables.findIndex((table) => table.room === room);
  if (index < 0) return cup;
  const { sides } = tables[index];
  try {
    // Partners sit opposite, so the first seats have each side's score.
    const bySide = scores.slice(0, sides.length);
    return applyChange(cup, { type: 'result', round, table: index + 1, sides, scores: bySide, hadBot });
  } catch (error) {
    // A knockout's game has been drawn, which is for the organiser to settle.
    if (error instanceof TournamentError) return cup;
    throw error;
  }
}
