import { gameStories } from './story.js';

export default { ...gameStories('dice-cards-game'), title: 'Games/Dice and cards', tags: ['autodocs'] };

export const Standard = {};
export const AcesAndKings = { args: { 'ace-king-points': 3 } };
export const Reroll = { args: { reroll: 2 } };
export const FourDice = { args: { dice: 4 } };
export const LeftoversStay = { args: { 'keep-leftovers': true } };
export const FewestWins = { args: { win: 'fewest' } };
export const AllFiveWithHints = {
  args: { 'ace-king-points': 3, reroll: 2, dice: 4, 'keep-leftovers': true, win: 'fewest', hints: true },
};
export const EightSeats = { args: { players: '8' } };
export const Differences = { args: { sides: 8, match: 'sum difference', hints: true } };
export const TimesTables = { args: { dice: 2, sides: 4, match: 'sum product', 'card-points': 'number' } };
export const Alone = { args: { players: '1', reroll: 1, 'dry-circuits': 3 } };
export const LargestMix = {
  args: { dice: 6, sides: 12, match: 'all', 'match-dice': '3 4', reroll: 2, hints: true },
};
