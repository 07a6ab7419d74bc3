import { gameStories } from './story.js';

export default { ...gameStories('chicken-foot'), title: 'Games/Chicken Foot', tags: ['autodocs'] };

export const Standard = {};
export const SixToes = { args: { toes: 6, hints: true } };
export const DoubleTwelveForEight = { args: { players: '8', set: 12 } };
export const DoubleEighteen = { args: { players: '6', set: 18, 'hand-size': 20 } };
