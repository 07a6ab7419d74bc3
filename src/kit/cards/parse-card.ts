import { readNumber } from '../../text/numbers.js';
import { normalise } from '../../text/typed.js';
import { rankOf, SUITS } from './cards.js';

const SUIT_WORDS = ['clubs?|[c♣♧]', 'diamonds?|[d♦♢]', 'hearts?|[h♥♡]', 'spades?|[s♠♤]'];

/** Reads `qh`, `Q♥`, `TH` or `queen of hearts`. `undefined` for what is no card. */
export function parseCard(text: string): string | undefined {
  if (rankOf(text)) return text;
  const [, rank = '', ...suits] =
    normalise(text).match(`^(.+?)(?:of)?(?:(${SUIT_WORDS.join(')|(')}))$`) ?? [];
  const letter = /^(a(ce)?|j(ack)?|q(ueen)?|k(ing)?)$/.test(rank) && rank[0].toUpperCase();
  const card = `${letter || (rank === 't' ? 10 : readNumber(rank))}${SUITS[suits.findIndex(Boolean)]}`;
  return rankOf(card) ? card : undefined;
}
