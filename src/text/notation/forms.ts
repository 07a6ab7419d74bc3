import { ascending } from '../../engine/data.js';
import { readNumber } from '../numbers.js';
import { normalise } from '../typed.js';
import type { Form } from '../../engine/notation.js';

/** Short forms that suit moves of any game. */

/** Reads `5` or `five`. */
export function numberIn(text: string): number | undefined {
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

/** For a move with a list of numbers, as in `shut 1 6`. `first` is what people count the list's items from. */
export function listForm(field: string, example: string, first = 0): Form {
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

/** For a move with `points`, as in `claim 10`. */
export function pointsForm(example: string): Form {
  return {
    example,
    write: ({ points }) => String(points),
    read(text) {
      const points = numberIn(text.replace(/(points?|pts?)$/, ''));
      return points === undefined ? undefined : { points };
    },
  };
}
