import {
  either,
  normalise,
  quote,
  readNotation,
  refuse,
  refuseMove,
  unique,
  type Move,
  type Notation,
} from 'pipworks/kit/rules';
import { tileDisplaySpecs } from 'pipworks/kit/table';
import { bears, parseTile, readPlay } from 'pipworks/kit/tiles';
import { ENDS, noOpenEnds, openNumbers, type End, type Laid, type OpenEnds } from '../rules/line.js';
import { variantOption } from '../rules/variants/variant-option.js';
import { signatureAfter, withTile, type VariantName } from '../rules/variants/line-rules.js';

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

/** Every move of a line game, so that a game's moves can be pasted. */
const LINE_MOVES = ['play', 'draw', 'pass', 'call', 'claim', 'announce', 'accept', 'continue'];

const play = { example: '6-4" or "6-4 left', read: readPlay };
/** What is said at the table leaves the line as it is. */
const said = { example: '', read: () => ({}) };

/** An array is read as its items with commas between. */
function read(attribute: string, given: unknown, types: string[]): Notation {
  const forms = { play, call: said, claim: said, announce: said };
  const notation = readNotation({ types, forms }, String(given || ''), attribute);
  // A tile that is given by name, as in `play tile=0-5`, has not been read yet.
  notation.moves.forEach(({ move, text }, index) => {
    const laid = move as Move & Laid;
    if (move.type === 'play')
      laid.tile = parseTile(laid.tile) ?? refuseMove(attribute, given, index, text, 'it has no tile');
  });
  return notation;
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
  const { intro, moves } = read('line', given.line, LINE_MOVES);
  // Of several hands, the last is drawn.
  const start = moves.findLastIndex(({ move }, index) => move.type === 'continue' && moves[index + 1]);
  const line: Laid[] = [];
  let openEnds = noOpenEnds();
  let isMirrored = false;
  moves.forEach(({ move, text }, index) => {
    if (index < start || move.type !== 'play') return;
    const laid = move as Move & Laid;
    const [first, second] = text.match(/\d+/g) ?? [];
    isMirrored = !laid.end && (line.length ? isMirrored : Number(first) < Number(second));
    const place = line.some(({ tile }) => tile === laid.tile)
      ? 'that tile is in the line already'
      : endFor(variant, openEnds, laid);
    if (typeof place === 'string') refuseMove('line', given.line, index, text, place);
    line.push({ tile: laid.tile, ...place });
    openEnds = withTile({ variant }, openEnds, line.at(-1)!);
  });
  const hand = read('hand', given.hand, ['play']).moves.map(({ move }) => (move as Move & Laid).tile);
  const twice = hand.find(
    (tile, index) => hand.indexOf(tile) < index || line.some((laid) => laid.tile === tile),
  );
  if (twice) refuse('hand', given.hand, `${quote(twice)} is in the diagram twice`);
  const hasNumerals = readChoice('faces', tileDisplaySpecs.faces, given.faces) === 'numbers';
  return {
    isMirrored,
    variant,
    hasNumerals,
    line,
    openEnds,
    hand,
    caption: moves.findLast(({ comment }) => comment)?.comment ?? intro,
  };
}
