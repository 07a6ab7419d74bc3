import { TournamentError } from '../error.js';
import { activeIn, missingResults } from '../results.js';
import { fewestEntrants } from '../settings.js';
import type { SavedTournament, TournamentRound } from '../state.js';
import { seatHeats } from './heats.js';
import { pairKnockout } from './knockout.js';
import { pairRotating } from './rotating.js';
import { pairRoundRobin } from './round-robin.js';
import { pairSwiss } from './swiss.js';

const FOR_FIXED_ROUNDS = { swiss: pairSwiss, rotating: pairRotating, heats: seatHeats };

/** Whoever is left over has a bye. */
function roundOf(cup: SavedTournament, tables: number[][][]): TournamentRound | undefined {
  if (!tables.length) return undefined;
  const seated = new Set(tables.flat(2));
  return {
    tables: tables.map((sides) => ({ sides })),
    byes: activeIn(cup).filter((each) => !seated.has(each)),
  };
}

function hasRoundsLeft(cup: SavedTournament): boolean {
  const { format, rounds } = cup.settings;
  return cup.rounds.length < rounds! && activeIn(cup).length >= fewestEntrants(format);
}

/** `undefined` when the tournament is over. @throws TournamentError while a result is missing. */
export function nextRoundOf(cup: SavedTournament): TournamentRound | undefined {
  if (cup.isEnded) return undefined;
  const missing = missingResults(cup);
  if (missing.length)
    throw new TournamentError(
      'missing-result',
      `Round ${cup.rounds.length} has no result yet for table ${missing.join(', ')}.`,
    );
  const { format } = cup.settings;
  if (format === 'knockout' || cup.rounds.at(-1)?.bracket) return pairKnockout(cup);
  if (format === 'round-robin') return roundOf(cup, pairRoundRobin(cup));
  if (format === 'groups') return roundOf(cup, pairRoundRobin(cup)) ?? pairKnockout(cup);
  return hasRoundsLeft(cup) ? roundOf(cup, FOR_FIXED_ROUNDS[format](cup)) : undefined;
}

/** It pairs nothing that takes long, so a screen may ask at each change. */
export function isOver(cup: SavedTournament): boolean {
  if (cup.isEnded) return true;
  if (missingResults(cup).length) return false;
  return cup.settings.rounds ? !hasRoundsLeft(cup) : !nextRoundOf(cup);
}
