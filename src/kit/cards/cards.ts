/** Playing cards, written rank then suit: `'AC'`, `'10H'`, `'KS'`. */
export const SUITS = ['C', 'D', 'H', 'S'] as const;
export type Suit = (typeof SUITS)[number];

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

/** The ranks that have names. */
export const RANK = { ace: 1, two: 2, jack: 11, queen: 12, king: 13 } as const;

/** `'A'` for 1, `'10'` for 10. */
export function formatRank(rank: number): string {
  return RANKS[rank - 1];
}

const RANK_OF = new Map(SUITS.flatMap((suit) => RANKS.map((rank, index) => [rank + suit, index + 1])));

/** From 1 for the Ace to 13 for the King; 0 for text that is no card. */
export function rankOf(card: string): number {
  return RANK_OF.get(card) ?? 0;
}

export function suitOf(card: string): Suit {
  return card.slice(-1) as Suit;
}

/** From the Ace to the King. */
export function wholeSuit(suit: Suit): string[] {
  return RANKS.map((rank) => rank + suit);
}
