import { unique } from '../../engine/data.js';
import { either, quote, refuse } from '../../engine/errors.js';
import { normalise } from '../../engine/typed.js';
import {
  ENDS,
  noOpenEnds,
  openNumbers,
  type End,
  type Laid,
  type OpenEnds,
} from '../../games/dominoes/line.js';
import { variantOption } from '../../games/dominoes/variant-option.js';
import { signatureAfter, withTile, type VariantName } from '../../games/dominoes/line-rules.js';
import { bears } from '../../games/tiles/tiles.js';
import { readNotation, refuseMove, type Notation } from '../../notation/read.js';
import { play } from '../../notation/tile-form.js';
import { tileDisplaySpecs } from '../tiles/display-specs.js';

/** What a diagram shows. Only the line's own rules are checked: nobody is on turn, and nothing was dealt. */
export interface Position {
  variant: VariantName;
  line: Laid[];
  openEnds: OpenEnds;
  hand: string[];
  hasNumerals: boolean;
  /** A line that names no end is drawn with its first tile as it was written, the lower half first too. */
  isMirrored: boolean;
  /** The last comment in the line. */
  caption?: string;
}

interface Choice<Value extends string> {
  values: readonly Value[];
  default: Value;
  aliases: Readonly<Record<string, string>>;
}

/** As a table reads it, without the reader of every other kind of option. */
function readChoice<Value extends string>(
  name: string,
  { values, aliases, default: usual }: Choice<Value>,
  given: unknown,
): Value {
  const word = normalise(String(given || '')) || normalise(usual);
  const found = values.find((value) => normalise(value) === word || value === aliases[word]);
  return found ?? refuse(name, given, `it must be ${either(values)}`);
}

function read(attribute: string, given: unknown, types: string[]): Notation {
  const text = Array.isArray(given) ? given.join(', ') : String(given || '');
  return readNotation({ types, forms: { play } }, text, attribute);
}

/** The end that a tile goes on, or why there is none. As in `moves`, it may be left unsaid where it makes no difference. */
function endFor(variant: VariantName, openEnds: OpenEnds, { tile, end }: Laid): { end?: End } | string {
  if (!openEnds.laid) return {};
  const open = openNumbers(openEnds).map((pips, index) => ({ end: ENDS[index], pips }));
  const fitting = open.filter((each) => bears(tile, each.pips) && each.end === (end ?? each.end));
  if (!fitting.length)
    return `it does not fit${end ? ' there' : ''}: the ends are ${open.map((each) => `${each.end} ${each.pips}`).join(', ')}`;
  if (
    unique(fitting.map((each) => signatureAfter({ variant }, openEnds, { tile, end: each.end }))).length > 1
  )
    return `it fits more than one end, so add ${either(fitting.map((each) => each.end))}`;
  return { end: (fitting.find((each) => each.end === 'right') ?? fitting[0]).end };
}

export function readPosition(given: {
  line?: unknown;
  hand?: unknown;
  variant?: unknown;
  faces?: unknown;
}): Position {
  const variant = readChoice('variant', variantOption, given.variant);
  const { intro, moves } = read('line', given.line, ['play', 'draw', 'pass']);
  const line: Laid[] = [];
  let openEnds = noOpenEnds();
  moves.forEach(({ move, text }, index) => {
    if (move.type !== 'play') return;
    const laid = move as unknown as Laid;
    const place = line.some(({ tile }) => tile === laid.tile)
      ? 'that tile is in the line already'
      : endFor(variant, openEnds, laid);
    if (typeof place === 'string') refuseMove('line', given.line, index, text, place);
    line.push({ tile: laid.tile, ...place });
    openEnds = withTile({ variant }, openEnds, line.at(-1)!);
  });
  const hand = read('hand', given.hand, ['play']).moves.map(({ move }) => (move as unknown as Laid).tile);
  const twice = hand.find(
    (tile, index) => hand.indexOf(tile) < index || line.some((laid) => laid.tile === tile),
  );
  if (twice) refuse('hand', given.hand, `${quote(twice)} is in the diagram twice`);
  const hasNumerals = readChoice('faces', tileDisplaySpecs.faces, given.faces) === 'numbers';
  const [first, second] = moves[0]?.text.match(/\d+/g) ?? [];
  return {
    isMirrored: Number(first) < Number(second) && !moves.some(({ move }) => 'end' in move),
    variant,
    hasNumerals,
    line,
    openEnds,
    hand,
    caption: moves.findLast(({ comment }) => comment)?.comment ?? intro,
  };
}
