import { range } from 'pipworks/kit/rules';
import { restOfSet, ruledOut } from 'pipworks/kit/tiles';
import { variantOf } from '../rules/variants.js';
import type { DominoView } from '../rules/view.js';

export function unseenTiles({ options, hand, line }: DominoView): string[] {
  return restOfSet(options.set, [
    ...hand,
    ...line.map(({ tile }) => tile),
    ...variantOf(options).leftOut(options),
  ]);
}

/** For each seat, the numbers that none of its tiles can bear. */
export function lacking(view: DominoView): number[][] {
  return ruledOut(view).map((masks) =>
    range(view.options.set + 1).filter(
      (number) => masks.length && masks.every((mask) => mask & (1 << number)),
    ),
  );
}
