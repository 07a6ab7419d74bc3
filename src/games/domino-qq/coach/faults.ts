import type { Fault, Mistake } from 'pipworks/kit/rules';
import { Standings } from '../bots/standings.js';
import type { QqView } from '../rules/view.js';

/** How far each action goes: out, along, or up. */
const BOLDNESS: Record<string, number> = { fold: 0, check: 1, call: 1, bet: 2, raise: 2 };
/** The share of all hands that a strong one beats. */
const STRONG = 0.6;
/** The least gap between a chance and a price that is worth a sentence. */
const GAP = 0.02;

const standings = new Map<boolean, Standings>();

/** The share of all hands that this one beats; for three tiles, on average. */
function shareOf({ options, hand }: QqView): number {
  const found = standings.get(options.bigOverSmall) ?? new Standings(options);
  standings.set(options.bigOverSmall, found);
  const preparing = found.prepare();
  while (!preparing.next().done);
  return found.share(hand);
}

/** How often a call has to win to pay for itself. A seat that is short can win only as much from each as it stakes. */
function priceOf({ bets, staked, scores, seat }: QqView): number {
  const cost = Math.min(scores[seat!], Math.max(...bets) - bets[seat!]);
  return cost / staked.reduce((pot, stake) => pot + Math.min(stake, staked[seat!] + cost), cost);
}

export function faultOf({ view, move, analysis }: Mistake<QqView>): Fault | undefined {
  const better = analysis[0].move;
  const chance = shareOf(view);
  const n = view.folded.filter((isOut) => !isOut).length - 1;
  const fault = (name: string, facts: Fault['facts']): Fault => ({
    lesson: 'qq-price',
    key: `fault:qq.${name}`,
    facts: { chance, ...facts },
    marks: view.hand,
  });

  if (BOLDNESS[better.type] > BOLDNESS[move.type]) {
    const otherChance = priceOf(view);
    if (move.type === 'fold' && chance ** n - otherChance >= GAP) return fault('cheap', { otherChance });
    return chance >= STRONG ? fault('strong', {}) : undefined;
  }
  if (better.type === 'fold' && priceOf(view) - chance >= GAP)
    return fault('dear', { otherChance: priceOf(view) });
  if (chance < 0.5) return fault('weak', {});
  const bold = view.history.findLast(
    (played) => played.seat !== view.seat && BOLDNESS[played.move.type] === 2,
  );
  if (bold?.move.type === 'raise') return fault('raised', { seat: bold.seat });
  if (chance ** n < 0.5) return fault('crowd', { n });
  return bold && fault('bet', { seat: bold.seat });
}
