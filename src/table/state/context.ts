import { createContext } from '@lit/context';
import type { Actions } from './actions.js';
import type { Display, PlacedPosition } from './table-state.js';

/** What comes down to the parts of a table, split by how often it changes: never, seldom, and with each move. */
export const actionsContext = createContext<Actions>(Symbol.for('pipworks.actions'));
export const displayContext = createContext<Display | undefined>(Symbol.for('pipworks.display'));
export const shownContext = createContext<PlacedPosition | undefined>(Symbol.for('pipworks.shown'));
