/** `pipworks/kit/cards`: playing cards, written rank then suit: `'AC'`, `'10H'`, `'KS'`. */
export { formatRank, RANK, rankOf, suitOf, SUITS, wholeSuit, type Suit } from './cards/cards.js';
export { parseCard } from './cards/parse-card.js';
