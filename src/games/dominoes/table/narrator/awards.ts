import type { Scene } from 'pipworks/kit/table';
import type { Award } from '../../rules/scoring/awards.js';
import { BONUSES, type Bonus } from '../../rules/scoring/bonuses.js';
import type { DominoView } from '../../rules/view.js';

/** The rules' awards, in words. */

type BonusAward = Award & { reason: Bonus['reason'] };

export function isBonus(award: Award): award is BonusAward {
  return BONUSES.some(({ reason }) => reason === award.reason);
}

/** Those of the move at this place in the history; with none, those of the hand's end. */
export function bonusesAt({ awards }: DominoView, move?: number): BonusAward[] {
  return awards.filter(isBonus).filter((award) => award.move === move);
}

export function tellBonus({ say, players }: Scene<DominoView>, { seat, points, reason }: BonusAward): string {
  return say('award.for', { ...players[seat], why: say(`award.${reason}`), n: points });
}

export function wasReset({ awards }: DominoView): boolean {
  return awards.some(({ reason }) => reason === 'reset');
}

export function isSixLove({ phase, options, scores }: DominoView): boolean {
  return phase === 'over' && options.scoring === 'hands' && options.target === 6 && scores.includes(0);
}

/** What the hand's winner shouts, if anything. */
export function cheerOf({ say, view }: Scene<DominoView>): string {
  const feats = bonusesAt(view).flatMap(({ reason }) =>
    reason === 'capicua' || reason === 'chuchazo' ? [reason] : [],
  );
  return [...feats, ...(isSixLove(view) ? (['sixLove'] as const) : [])]
    .map((feat) => say('cheer', { what: say(`award.${feat}`) }))
    .join(' ');
}
