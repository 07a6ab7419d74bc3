import { ascending } from '../../engine/data.js';
import { readNumber } from '../numbers.js';
import { normalise } from '../typed.js';
import { parseCard } from '../../kit/cards.js';
import { readPlay } from './tile-form.js';
import type { Form } from './form.js';

function numberIn(text: string): number | undefined {
  const number = readNumber(normalise(text));
  return Number.isNaN(number) ? undefined : number;
}

function numbersIn(text: string): number[] | undefined {
  const numbers = text
    .split(/[\s+&-]+/)
    .filter((word) => !/^(|and|the|tiles?|flaps?|dice|die)$/.test(word))
    .map(numberIn);
  return numbers.length && numbers.every((number) => number !== undefined)
    ? numbers.sort(ascending)
    : undefined;
}

/** `first` is what people count the list's items from. */
function listOf(field: string, example: string, first = 0): Form {
  return {
    example,
    isList: true,
    write: (move) => (move[field] as number[]).map((number) => number + first).join(' '),
    read(text) {
      const numbers = numbersIn(text);
      return numbers && { [field]: numbers.map((number) => number - first) };
    },
  };
}

function pointsForm(example: string): Form {
  return {
    example,
    write: ({ points }) => String(points),
    read(text) {
      const points = numberIn(text.replace(/(points?|pts?)$/, ''));
      return points === undefined ? undefined : { points };
    },
  };
}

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

/** The short ways to write moves, by type. A move that has none is written with `name=value`. */
export const FORMS: Record<string, Form | undefined> = {
  play: {
    example: '6-4", "6-4 left", "6-4 on 6-6", "6-4 mexican" or "6-4 on 0',
    note: 'The last two are for Mexican Train, where 0 is the first seat',
    read: readPlay,
    write: ({ tile, end }) =>
      [tile, /^\d/.test(String(end)) ? 'on' : undefined, end].filter((word) => word !== undefined).join(' '),
  },
  shut: listOf('tiles', 'shut 1 6'),
  reroll: listOf('dice', 'reroll 1 3', 1),
  claim: pointsForm('claim 10'),
  announce: pointsForm('announce 15'),
  roll: {
    example: 'roll" or "roll 1 die',
    note: 'What the dice show comes from seed or script',
    write: ({ dice }) => (dice ? `${String(dice)} die` : ''),
    read: (text) =>
      /^(1|one)( ?die)?$/.test(text)
        ? { dice: 1 }
        : /^(([23]|two|three|the) dice)?$/.test(text)
          ? {}
          : undefined,
  },
  take: {
    example: 'take 7C',
    write: ({ card }) => String(card),
    read(text) {
      const named = text.replace(/^the /, '');
      // A round has one suit, so a rank is enough.
      const card = parseCard(named) ?? parseCard(`${named}c`)?.slice(0, -1);
      return card === undefined ? undefined : { card };
    },
  },
  call: {
    example: 'call" or "call domino',
    write: ({ call = '' }) => String(call),
    read: (text) => (/^\p{L}*$/u.test(text) ? { ...(text && { call: text }) } : undefined),
  },
  bid: {
    example: 'bid 30" or "bid 2 marks',
    write: ({ points, marks }) => (marks ? `${String(marks)} mark${marks === 1 ? '' : 's'}` : String(points)),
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
};
