import { RANK, rankOf, suitOf } from 'pipworks/kit/cards';
import { ascending } from 'pipworks/kit/rules';
import { onTurn, type MessageKey, type Narrator, type Say, type Scene } from 'pipworks/kit/table';
import { positionsOf, RESULT_OF, type MatchRules } from '../rules/match.js';
import { pointsFor } from '../rules/rules.js';
import type { DiceCardsView } from '../rules/view.js';

export function nameCard(say: Say, card: string): string {
  const rank = rankOf(card);
  const name = rank === RANK.ace || rank >= RANK.jack ? say(`rank.${rank}` as MessageKey) : rank;
  return say('card', { rank: name, suit: say(`suit.${suitOf(card)}`) });
}

const SIGNS = { sum: ' + ', difference: ' − ', product: ' × ' };

/** The fewest dice that earn a card: `3 + 4`, `6 − 2`, or `1&1&1` by the Ace's own rule. A dot there would read as a product. */
export function reasonFor(
  rank: number,
  dice: readonly number[],
  { match, matchDice, sides }: MatchRules,
): string {
  for (const size of matchDice) {
    const groups = positionsOf(dice.length, size).map((group) => group.map((position) => dice[position]));
    for (const way of match) {
      const faces = groups.find((group) => RESULT_OF[way](group) === rank);
      if (faces) return (way === 'difference' ? faces.sort((a, b) => b - a) : faces).join(SIGNS[way]);
    }
  }
  return dice
    .filter((face) => face === (rank === RANK.ace ? 1 : sides))
    .slice(0, 3)
    .join('&');
}

/** The same, with its answer: `3 + 4 = 7`. */
export function sumFor(rank: number, dice: readonly number[], rules: MatchRules): string {
  const reason = reasonFor(rank, dice, rules);
  return reason.includes(' ') ? `${reason} = ${rank}` : reason;
}

/** A game in which cards are bad looks just like the usual one, so the table keeps saying it. */
function oddAim({ say, view }: Scene<DiceCardsView>): string {
  return view.options.win === 'fewest' ? say('cards.fewest') : '';
}

export const narrator: Omit<Narrator<DiceCardsView>, 'progress'> = {
  title: () => 'dice-cards',

  prompt(scene) {
    const { say, view } = scene;
    const may = (type: string): boolean => view.legalMoves.some((move) => move.type === type);
    if (may('roll')) return `${say('turn', onTurn(scene))} ${oddAim(scene)}`.trim();
    if (!may('take')) return say(may('reroll') ? 'cards.mayReroll' : 'cards.noMatch');
    return `${say('cards.choose', onTurn(scene))} ${may('reroll') ? say('cards.orReroll') : ''}`.trim();
  },

  describe({ say, view, players }, index) {
    const { seat, move, dice } = view.history[index];
    const player = players[seat];
    if (move.type === 'pass') return say('cards.missed', player);
    if (move.type !== 'take') {
      return say(move.type === 'roll' ? 'dice.rolled' : 'cards.rerolled', {
        ...player,
        dice: dice.join(', '),
      });
    }
    const rank = rankOf(move.card);
    const n = pointsFor(rank, view.options);
    return say('cards.took', {
      ...player,
      card: nameCard(say, move.card),
      why: sumFor(rank, dice, view.options),
      n,
    });
  },

  brief(scene, index) {
    const { say, view, players } = scene;
    const { seat, move } = view.history[index];
    return move.type === 'take'
      ? say('cards.got', { ...players[seat], card: nameCard(say, move.card) })
      : narrator.describe(scene, index);
  },

  outcome: ({ say, view }) => say(view.cards.length ? 'cards.dried' : 'cards.cleared'),

  summary: ({ say, view }) =>
    [
      view.cards.length
        ? say('cards.summary', { cards: say.list(view.cards.map((card) => nameCard(say, card))) })
        : '',
      view.dice.length ? say('dice.summary', { dice: view.dice.join(', ') }) : '',
    ].join(' '),

  nameMove({ say, view }, move) {
    // Of one rank's cards, a tap takes the top one, and the choice is the same.
    if (move.type === 'take')
      return say('cards.take', {
        card: nameCard(
          say,
          view.cards.findLast((card) => rankOf(card) === rankOf(move.card))!,
        ),
      });
    if (move.type !== 'reroll') return say(move.type === 'roll' ? 'dice.roll' : 'cards.pass');
    return say('cards.rerollThese', {
      dice: say.list(move.dice.map((position) => view.dice[position]).sort(ascending)),
    });
  },
};
