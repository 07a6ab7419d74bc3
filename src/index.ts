/** `pipworks`: registers every tag. */
export * from './elements/chicken-foot/index.js';
export * from './elements/dice-cards-game/index.js';
export * from './elements/domino-42/index.js';
export * from './elements/domino-diagram/index.js';
export * from './elements/domino-qq/index.js';
export * from './elements/domino-table/index.js';
export * from './elements/mexican-train/index.js';
export * from './elements/shut-the-box/index.js';
export * from './elements/pipworks-lab/index.js';
