import { normalise, numberIn, pointsForm, type GameNotation } from 'pipworks/kit/rules';
import { playForm } from 'pipworks/kit/tiles';

const SUITS: Record<string, string | number | undefined> = {
  blank: 0,
  ace: 1,
  deuce: 2,
  trey: 3,
  sixe: 6,
  double: 'doubles',
  none: 'none',
  notrump: 'none',
  followme: 'none',
  nello: 'nello',
};

export const notation: GameNotation = {
  id: 'forty-two',
  forms: {
    play: playForm,
    bid: {
      example: 'bid 30" or "bid 2 marks',
      write: ({ points, marks }) =>
        marks ? `${String(marks)} mark${marks === 1 ? '' : 's'}` : String(points),
      read(text) {
        const marks = numberIn(/^(.+?) ?marks?$/.exec(text)?.[1].replace(/^a$/, '1') ?? '-');
        return marks === undefined ? pointsForm('').read(text) : { marks };
      },
    },
    trump: {
      example: 'trump 5", "trump doubles", "trump none" or "trump nello',
      write: ({ suit }) => String(suit),
      read(text) {
        const word = normalise(text).replace(/s$/, '');
        const suit = Object.hasOwn(SUITS, word) ? SUITS[word] : numberIn(word);
        return suit === undefined ? undefined : { suit };
      },
    },
  },
};
