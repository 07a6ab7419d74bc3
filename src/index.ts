/** `pipworks`: registers every tag. */
export * from './elements/dice-cards-game/index.js';
