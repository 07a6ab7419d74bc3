/** The list of the games that come with the package. The lab, the frame, the server and the manual take them from here. */
export * from './dice-cards-game/index.js';
export * from './domino-table/index.js';
export * from './shut-the-box/index.js';
export * from './domino-qq/index.js';
export * from './domino-42/index.js';
export * from './mexican-train/index.js';
export * from './chicken-foot/index.js';
