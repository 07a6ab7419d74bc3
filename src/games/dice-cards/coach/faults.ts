import { rankOf } from 'pipworks/kit/cards';
import { fallsOf } from 'pipworks/kit/dice';
import type { Fault, Mistake } from 'pipworks/kit/rules';
import { offeredOn, offers, ranksOf } from '../rules/match.js';
import { outcomesOf } from '../rules/odds.js';
import { pointsFor, type DiceCardsMove } from '../rules/rules.js';
import type { DiceCardsView } from '../rules/view.js';

/** The least gap between two chances that is worth a sentence. */
const GAP = 0.02;

function fault(lesson: string, name: string, facts: Fault['facts'], marks?: string[]): Fault {
  return { lesson: `cards-${lesson}`, key: `fault:cards.${name}`, facts, marks };
}

/** The chance that a fresh roll offers one of the `wanted` cards, with these on the table. */
function chanceOfRoll({ options }: DiceCardsView, cards: string[], wanted = cards): number {
  const counting = outcomesOf(options);
  let step = counting.next();
  while (!step.done) step = counting.next();
  const [table, ranks] = [ranksOf(cards), ranksOf(wanted)];
  let rolls = 0;
  for (const [made, ways] of step.value) if (offeredOn(table, made) & ranks) rolls += ways;
  return rolls / options.sides ** options.dice;
}

/** The chance that a move ends in one of the `wanted` cards, or in the offer of one. */
function chanceOfMove(
  { dice, cards, options }: DiceCardsView,
  move: DiceCardsMove,
  wanted: string[],
): number {
  if (move.type !== 'reroll') return Number(move.type === 'take' && wanted.includes(move.card));
  const kept = dice.filter((_, die) => !move.dice.includes(die));
  let rolls = 0;
  for (const fall of fallsOf(move.dice.length, options.sides))
    if (offers([...kept, ...fall.dice], cards, options) & ranksOf(wanted)) rolls += fall.ways;
  return rolls / options.sides ** move.dice.length;
}

function cardFault(view: DiceCardsView, made: string, better: string): Fault | undefined {
  const { options, cards } = view;
  const marks = [better, made];
  const [n, other] = marks.map((card) => pointsFor(rankOf(card), options));
  if (options.win === 'fewest') return n < other ? fault('rare', 'costly', { n, other }, marks) : undefined;
  if (n > other) return fault('rare', 'points', { n, other }, marks);

  const [chance, otherChance] = marks.map((card) => chanceOfRoll(view, cards, [card]));
  if (otherChance - chance >= GAP) return fault('rare', 'rare', { chance, otherChance }, marks);
  if (options.players === 1) return undefined;
  const [left, otherLeft] = marks.map((taken) =>
    chanceOfRoll(
      view,
      cards.filter((card) => card !== taken),
    ),
  );
  if (otherLeft - left < GAP) return undefined;
  return fault('rare', 'left', { chance: left, otherChance: otherLeft }, marks);
}

function rerollFault(view: DiceCardsView, made: DiceCardsMove, better: DiceCardsMove): Fault | undefined {
  const { options, cards } = view;
  const chancesOf = (wanted: string[]): { chance: number; otherChance: number; gap: number } => {
    const [chance, otherChance] = [better, made].map((move) => chanceOfMove(view, move, wanted));
    return { chance, otherChance, gap: chance - otherChance };
  };
  const { gap, ...any } = chancesOf(cards);
  if (options.win === 'fewest') return gap <= -GAP ? fault('reroll', 'dodge', any) : undefined;
  if (gap >= GAP) {
    if (better.type === 'take') return fault('reroll', 'sure', { chance: any.otherChance }, [better.card]);
    return made.type === 'pass'
      ? fault('reroll', 'free', { chance: any.chance })
      : fault('reroll', 'dice', any);
  }

  const points = (card: string): number => pointsFor(rankOf(card), options);
  for (const n of new Set(cards.map(points).sort((a, b) => b - a))) {
    const rich = cards.filter((card) => points(card) >= n);
    const { gap: lead, ...chances } = chancesOf(rich);
    if (lead >= GAP) return fault('reroll', 'rich', { ...chances, n }, rich);
  }
  return undefined;
}

export function faultOf({ view, move, analysis }: Mistake<DiceCardsView>): Fault | undefined {
  const better = analysis[0].move;
  return move.type === 'take' && better.type === 'take'
    ? cardFault(view, move.card, better.card)
    : rerollFault(view, move, better);
}
