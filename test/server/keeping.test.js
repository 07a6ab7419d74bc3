import { openEmbedded } from '../../dist/server/stores/embedded.js';
import { testKeeping } from './keeping.js';
import { EMBEDDED } from './stores.js';

testKeeping(EMBEDDED, openEmbedded);
