/** `pipworks/kit/tiles`: domino tiles, their deals and the search for unseen ones. It loads no DOM. */
export { dealAt, type Deal } from './tiles/deal.js';
export { playForm, readPlay } from './tiles/play-form.js';
export { readDeals } from './tiles/read-deals.js';
export { ruledOut } from './tiles/ruled-out.js';
export { Sampler } from './tiles/sampler.js';
export { samplerFor } from './tiles/sampler-for.js';
export { setOption } from './tiles/set-option.js';
export {
  bears,
  formatTile,
  halvesOf,
  idOf,
  isDouble,
  normaliseTile,
  otherHalf,
  parseTile,
  pipsIn,
  pipsOf,
  restOfSet,
  setSize,
  weightOf,
  wholeSet,
} from './tiles/tiles.js';
