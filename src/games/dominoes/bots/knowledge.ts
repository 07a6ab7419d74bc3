import { range } from 'pipworks/kit/rules';
import { restOfSet, ruledOut } from 'pipworks/kit/tiles';
import { variantOf } from '../rules/variants/variants.js';
import type { DominoView } from '../rules/view.js';

export function unseenTiles({ options, hand, line }: DominoView): string[] {
  return restOfSet(options.set, [
    ...hand,
    ...line.map(({ tile }) => tile),
    ...variantOf(options).leftOut(options),
  ]);
}

/** For each seat, the numbers that none of its tiles can bear, as a mask. */
export function lackingMasks(view: DominoView): number[] {
  return ruledOut(view).map((masks) => (masks.length ? masks.reduce((all, mask) => all & mask) : 0));
}

/** The same as lists. */
export function lacking(view: DominoView): number[][] {
  return lackingMasks(view).map((mask) =>
    range(view.options.set + 1).filter((number) => mask & (1 << number)),
  );
}
