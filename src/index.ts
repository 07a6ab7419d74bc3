/** `pipworks`: registers every tag. */
export * from './elements/domino-diagram/index.js';
export * from './elements/games.js';
export * from './elements/pipworks-lab/index.js';
