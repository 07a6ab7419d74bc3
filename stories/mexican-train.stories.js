import { gameStories } from './story.js';

export default { ...gameStories('mexican-train'), title: 'Games/Mexican Train', tags: ['autodocs'] };

export const Standard = {};
export const WithHints = { args: { hints: true, rounds: 3 } };
export const ChainOpening = { args: { opening: 'chain' } };
export const TenSeats = { args: { players: '10', set: 15 } };
export const DoubleNineForTwo = { args: { players: '2', set: 9 } };
