import { onDemand } from 'pipworks/kit/rules';
import { mayHaveCalls } from '../rules/with-calls.js';
import * as callsPart from './calls-table.part.js';

/** What only a table with calls shows. */
export const forCalls = onDemand(callsPart, mayHaveCalls);
