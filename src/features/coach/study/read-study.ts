import { refuse } from '../../../engine/errors.js';
import type { Coach } from '../../../engine/review/coach.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import type { View } from '../../../engine/view.js';
import { parseTile } from '../../../kit/tiles/tiles.js';
import { checkLength } from '../../../text/checks.js';
import { spellTiles, TILE } from '../../../text/notation/pieces.js';
import { refuseMove } from '../../../text/notation/read.js';
import { fold, readFreeText } from '../../../text/typed.js';
import type { OpeningAttributes } from '../../articles/study/opening.js';
import { notationOf } from '../../notation.js';
import { PartialGame } from './partial-game.js';

/** In letters: more than the largest set takes. */
const LONGEST_HAND = 5000;
const WORD = new RegExp(String.raw`${TILE}|[^\s,;[\]()"']+`, 'gu');

function readHand<V extends View>({ deck }: PartialGame<V>, given: unknown): string[] {
  const text = fold(spellTiles(readFreeText(String(given || ''))));
  checkLength('hand', text, LONGEST_HAND);
  const tiles = (text.match(WORD) ?? []).filter((word) => word !== 'and').map(parseTile);
  return tiles.map((tile, place) => {
    if (!tile) refuse('hand', given, 'it must be tiles, like "6-4, 5-5"');
    if (!deck.includes(tile)) refuse('hand', given, `there is no ${tile} to deal in this game`);
    if (tiles.indexOf(tile) < place) refuse('hand', given, `it has ${tile} twice`);
    return tile;
  });
}

/** The position that `hand` and `moves` set up. @throws SetupError */
export function readStudy<V extends View>(
  ruleset: Ruleset<V>,
  coach: Coach<V>,
  options: V['options'],
  seat: number,
  given: OpeningAttributes,
): PartialGame<V> {
  if (!coach.study)
    refuse('mode', given.mode ?? 'study', 'this game has no study. Set a position up with script and moves');
  const game = new PartialGame(ruleset, coach, options);
  const tiles = readHand(game, given.hand);
  const { moves } = notationOf(ruleset, given.moves || '', 'moves');
  const drawn = tiles.splice(game.handSize);
  if (moves.length && tiles.length < game.handSize)
    refuse(
      'hand',
      given.hand ?? '',
      `it must start with the ${game.handSize} tiles that you were dealt, played or not`,
    );
  game.deal(seat, tiles);
  moves.forEach(({ move, text }, index) => {
    const refusal = game.play(move, game.draws(move) ? drawn.shift() : undefined);
    if (refusal) refuseMove('moves', given.moves, index, text, refusal);
  });
  if (drawn.length)
    refuse('hand', given.hand, `a hand has ${game.handSize} tiles, and no move of yours draws ${drawn[0]}`);
  return game;
}
