/** `pipworks`: registers every tag. */
export * from './generated/tags.js';
export * from './features/lab/index.js';
