/** `pipworks/kit/tiles`: domino tiles, their deals and the search for unseen ones. It loads no DOM. */
export { dealAt, readDeals, type Deal } from './tiles/deal.js';
export { playForm, readPlay } from './tiles/play-form.js';
export { maskOf, ruledOut } from './tiles/ruled-out.js';
export { Sampler } from './tiles/sampler.js';
export { setOption } from './tiles/set-option.js';
export {
  bears,
  formatTile,
  HALVES,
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
  TILES,
  weightOf,
  wholeSet,
} from './tiles/tiles.js';
