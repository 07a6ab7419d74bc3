/** `pipworks`: registers every tag. */
import { installRepairs } from './text/repairs/install-repairs.js';

export * from './generated/tags.js';
export * from './features/home/index.js';
export * from './features/lab/index.js';
export * from './features/scorepad/index.js';
export * from './features/tournament/index.js';

installRepairs();
