/** `kit.js`: the kit with Lit and XState in one module, which an import map can name for all three. */
export * from 'lit';
export * from 'xstate';
export * from './kit.js';
