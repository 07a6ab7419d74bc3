import { gameStories } from './story.js';

export default { ...gameStories('domino-qq'), title: 'Games/Domino QQ', tags: ['autodocs'] };

export const Standard = {};
export const HeadsUp = { args: { players: 'You, bot:hard', hints: true } };
export const ShortStacks = { args: { players: '6', chips: 15 } };
export const BigOverSmall = { args: { 'big-over-small': true } };
