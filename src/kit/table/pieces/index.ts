/** Registers the three pieces. */
import './card/index.js';
import './die/index.js';
import './tile/index.js';
