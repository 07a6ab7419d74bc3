import { createContext } from '@lit/context';
import type { Actions } from '../../model/actions.js';
import type { TableState } from '../../model/table-state.js';

/** What comes down to the parts of a table. */
export const actionsContext = createContext<Actions>(Symbol.for('pipworks.actions'));
export const stateContext = createContext<TableState | undefined>(Symbol.for('pipworks.state'));
