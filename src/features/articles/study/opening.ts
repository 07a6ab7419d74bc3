import { refuse, SetupError } from '../../../engine/errors.js';
import { Game } from '../../../engine/game.js';
import { readOption } from '../../../text/options.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import { normalise } from '../../../text/typed.js';
import type { MoveOf, View } from '../../../engine/view.js';
import { notationOf } from '../../notation.js';
import { playNotation } from './play-notation.js';
import type { PageSetup } from '../../../connect/local/page-setup.js';
import { isBlank } from '../../../connect/page-rules.js';

/** The attributes that set a position up, as they were given. */
export interface OpeningAttributes {
  moves?: unknown;
  mode?: unknown;
  at?: unknown;
  answer?: unknown;
  lesson?: unknown;
  hand?: unknown;
}

/** Moves that are known to be legal, with each comment by the number of moves that come before it. */
interface Line<V extends View> {
  moves: MoveOf<V>[];
  comments: Record<number, string | undefined>;
}

export interface Opening<V extends View> extends Line<V> {
  mode: 'play' | 'replay' | 'puzzle' | 'lesson' | 'study';
  seed: string;
  /** How many moves a replay shows at first. */
  at: number;
  /** A puzzle's. Where the engine judges, it has the moves that come before the first choice. */
  answer: Line<V> & { isJudged: boolean };
  /** The seat on turn once the moves are made. */
  reader: number;
}

/** Written moves need the same luck at every visit. Pages that give no seed rely on this one. */
const FIXED_SEED = 'pipworks';

const MODE = {
  type: 'choice',
  values: ['play', 'replay', 'puzzle', 'lesson', 'study'],
  default: 'play',
} as const;

export function asksReader(mode: Opening<View>['mode']): boolean {
  return mode === 'puzzle' || mode === 'lesson';
}

/** `lesson` and `hand` each imply their mode. */
export function readMode<V extends View>(
  ruleset: Ruleset<V>,
  { mode, at, answer, lesson, hand }: OpeningAttributes,
): Opening<V>['mode'] {
  const { variant } = ruleset.options;
  if (
    variant?.type === 'choice' &&
    variant.values.some((name) => normalise(name) === normalise(String(mode)))
  )
    refuse('mode', mode, 'it must be play, replay, puzzle, lesson or study. The game is chosen with variant');
  const isGiven = (value: unknown): boolean => !!value && !isBlank(value);
  const implied = isGiven(lesson) ? 'lesson' : isGiven(hand) ? 'study' : null;
  const read = readOption('mode', MODE, isGiven(mode) ? mode : implied) as Opening<V>['mode'];
  // A framework writes 0 for a binding that it clears.
  if (!isBlank(at) && at !== 0 && read !== 'replay') refuse('at', at, 'it is for mode="replay"', 'conflict');
  if (isGiven(answer) && !asksReader(read))
    refuse('answer', answer, 'it is for mode="puzzle" or "lesson"', 'conflict');
  if (isGiven(lesson) && read !== 'lesson') refuse('lesson', lesson, 'it is for mode="lesson"', 'conflict');
  if (isGiven(hand) && read !== 'study') refuse('hand', hand, 'it is for mode="study"', 'conflict');
  return read;
}

function readAt(at: unknown, stops: number[]): number {
  const max = stops.length;
  const aliases = { start: 0, first: 0, end: max, last: max };
  const spec = { type: 'integer', min: 0, max, default: 0, unit: 'move', aliases } as const;
  return [0, ...stops][readOption('at', spec, isBlank(at) ? null : at) as number];
}

/** Plays the moves through, and refuses whatever cannot be. `undefined` where nothing is set up. */
export function readOpening<V extends View>(
  ruleset: Ruleset<V>,
  page: PageSetup<V>,
  given: OpeningAttributes,
): Opening<V> | undefined {
  const mode = readMode(ruleset, given);
  const seed = page.seed ?? FIXED_SEED;
  const game = new Game(ruleset, page.setup, seed);

  function play(attribute: 'moves' | 'answer'): Line<V> & { stops: number[] } {
    const from = game.length;
    const notation = notationOf(ruleset, given[attribute] || '', attribute);
    try {
      const stops = playNotation(ruleset, game, notation, attribute, given[attribute]);
      const comments = notation.moves.map(({ comment }, index) => [stops[index], comment]);
      return {
        moves: game.history().slice(from),
        comments: Object.fromEntries([[from, notation.intro], ...comments]),
        stops,
      };
    } catch (error) {
      if (error instanceof SetupError && !page.seed && !page.setup.script)
        error.message += ' Give the seed or the script of the game that these moves are from.';
      throw error;
    }
  }

  const { stops, ...line } = play('moves');
  if (mode === 'play' && !stops.length && !line.comments[0]) return undefined;
  if (asksReader(mode) && game.position.phase === 'scored') {
    line.comments[game.length + 1] = line.comments[game.length];
    game.play({ type: 'continue' });
    line.moves = game.history();
  }
  const reader = game.position.turn ?? 0;
  const answer = { ...play('answer'), isJudged: false };
  if (asksReader(mode) && !answer.moves.length) {
    const isReaders = (): boolean => game.position.turn === reader && game.position.phase !== 'scored';
    while (isReaders() && game.position.legal.length === 1) game.play(game.position.legal[0]);
    if (!isReaders())
      refuse('mode', given.mode, `after these moves seat ${reader} has no choice to make`, 'conflict');
    Object.assign(answer, { moves: game.history().slice(line.moves.length), isJudged: true });
  }
  return { ...line, mode, seed, at: readAt(given.at, stops), answer, reader };
}
