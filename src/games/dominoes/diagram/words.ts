import { sum } from 'pipworks/kit/rules';
import { halvesOf } from 'pipworks/kit/tiles';
import { countsOf, ENDS, openNumbers } from '../rules/line.js';
import { lineRulesOf } from '../rules/variants/line-rules.js';
import { DIAGRAM_WORDS, type DiagramWords } from './messages.js';
import type { Placed } from '../table/line/layout.js';
import type { Position } from './position.js';

export function wordsFor(lang: string): [lang: string, words: DiagramWords] {
  const [base] = lang.split(/[-_]/);
  return Object.hasOwn(DIAGRAM_WORDS, base) ? [base, DIAGRAM_WORDS[base]] : ['en', DIAGRAM_WORDS.en];
}

/** The line from end to end as it lies, and then what hangs from a spinner. */
export function readLine({ line, isMirrored }: Position, tiles: Placed[], words: DiagramWords): string {
  /** Each tile of an arm, outwards, with the half that touches first. */
  const armOf = (end: (typeof ENDS)[number]): number[][] => {
    const places = line.flatMap((laid, place) => (laid.end === end ? [place] : []));
    let open = places.length ? halvesOf(tiles[tiles[places[0]].parent].tile)[Number(end === 'right')] : 0;
    return places.map((place) => {
      const inner = open;
      open = sum(halvesOf(line[place].tile)) - inner;
      return [inner, open];
    });
  };
  const list = (halves: (readonly number[])[]): string => halves.map((each) => each.join('–')).join(', ');
  const across = [
    ...armOf('left')
      .map((each) => each.reverse())
      .reverse(),
    halvesOf(line[0].tile),
    ...armOf('right'),
  ];
  const seen = isMirrored ? across.map((each) => [...each].reverse()).reverse() : across;
  const hanging = (['up', 'down'] as const).map(
    (end) => armOf(end).length > 0 && `${words[end]}: ${list(armOf(end))}.`,
  );
  return [`${words.line}: ${list(seen)}.`, ...hanging].filter(Boolean).join(' ');
}

/** "5 + 5 + 0 = 10" where the total counts, and otherwise the numbers that are open. */
export function countEnds({ variant, openEnds, isMirrored }: Position): { terms: string; points: number } {
  const { ends } = lineRulesOf({ variant });
  const counts = [...(ends?.byTotal ? countsOf(openEnds) : openNumbers(openEnds))];
  if (isMirrored) counts.reverse();
  const terms = ends?.byTotal ? `${counts.join(' + ')} = ${sum(counts)}` : counts.join(', ');
  return { terms, points: ends?.points(openEnds) ?? 0 };
}
