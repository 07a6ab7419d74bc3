/** Rulesets whose parts a test may replace, as other tests in the process are using the package's own. */
import { dominoes, shutTheBox } from '../../src/headless.js';

export const ownDominoes = { ...dominoes, id: 'own-dominoes' };
export const ownBox = { ...shutTheBox, id: 'own-box' };
