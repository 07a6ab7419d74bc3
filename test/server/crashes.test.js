import { testCrashes } from './crashes.js';
import { EMBEDDED } from './stores.js';

testCrashes(EMBEDDED, 1);
