import { gameStories } from './story.js';

export default { ...gameStories('shut-the-box'), title: 'Games/Shut the Box', tags: ['autodocs'] };

export const Standard = {};
export const NineTiles = { args: { tiles: 9 } };
export const OneDie = { args: { tiles: 9, 'one-die': 'high-down' } };
export const Count = { args: { scoring: 'count' } };
export const Digits = { args: { tiles: 10, scoring: 'digits' } };
export const Cards = { args: { pieces: 'cards' } };
export const InstantWin = { args: { players: 'You, bot:hard', tiles: 9, rounds: 5, 'instant-win': true } };
export const WithHints = { args: { hints: true } };
export const SmallBox = { args: { tiles: 6, sides: 4 } };
export const LargestBox = { args: { tiles: 15, dice: 3, sides: 12 } };
