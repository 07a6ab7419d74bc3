import { range } from '../../../engine/data.js';
import type { Game } from '../../../engine/game.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import { seatsOf, type Setup } from '../../../engine/setup.js';
import { sameMove, type Options, type View } from '../../../engine/view.js';
import type { PageSetup } from '../../../connect/local/page-setup.js';
import type { StorageKey } from '../../../connect/local/storage-key.js';
import { asksReader, type Opening } from './opening.js';
import { Puzzle, type PuzzleTools } from './puzzle.js';
import { Replay } from './replay.js';

export interface StartPosition<V extends View> {
  /** Given if the game began from it. */
  opening?: Opening<V>;
  study?: Replay<V> | Puzzle<V>;
}

export function isSameSetup(a: Setup<Options>, b: Setup<Options>): boolean {
  const [first, second] = [a, b].map((setup) =>
    JSON.stringify([setup.options, seatsOf(setup), setup.script]),
  );
  return first === second;
}

/** A puzzle's reader takes the place of the first person, unless the page has put a person on turn. */
function seatReader<O extends Options>(setup: Setup<O>, reader: number): Setup<O> {
  const seats = seatsOf(setup);
  if (!seats[reader].bot) return setup;
  const person = seats.findIndex(({ bot }) => !bot);
  const seatAt = (seat: number): (typeof seats)[number] =>
    seat === reader ? (seats[person] ?? {}) : seat === person ? seats[reader] : seats[seat];
  return { ...setup, seats: range(seats.length).map(seatAt) };
}

/** A position has a stored game of its own. */
function keyAfter({ key, signature, source }: StorageKey, moves: string): StorageKey {
  return { key, signature: signature + moves, source: { ...source, moves } };
}

/** The page's game, started from its opening. `onStart` hears of each game just before it starts. */
export function withOpening<V extends View>(
  ruleset: Ruleset<V>,
  page: PageSetup<V>,
  opening: Opening<V> | undefined,
  tools: PuzzleTools,
  onStart: (start: StartPosition<V>) => void,
): PageSetup<V> {
  if (!opening) return { ...page, prepare: () => void onStart({}) };
  const { mode, moves, comments, answer, seed } = opening;
  const setup = asksReader(mode) ? seatReader(page.setup, opening.reader) : page.setup;

  function startFrom(game: Game<V>, resumed: boolean): StartPosition<V> {
    const isOurs = game.seed === seed && isSameSetup(game.setup, setup);
    if (isOurs && !resumed) for (const move of moves) game.play(move);
    const hasOpening =
      isOurs &&
      game.length >= moves.length &&
      moves.every((move, index) => sameMove(move, game.log[index].move));
    // A save that is loaded into a replay is replayed.
    if (mode === 'replay')
      return { study: new Replay(ruleset, game, resumed ? { comments: {}, at: 0 } : opening!) };
    if (!hasOpening) return {};
    game.floor = moves.length;
    return {
      opening,
      study: asksReader(mode) && !resumed ? new Puzzle(ruleset, game, opening!, tools) : undefined,
    };
  }

  const { storageKey } = page;
  return {
    setup,
    seed,
    day: page.day,
    signature: JSON.stringify([page.signature, mode, moves, comments, answer]),
    storageKey: mode === 'play' && storageKey ? keyAfter(storageKey, JSON.stringify(moves)) : undefined,
    prepare(game, resumed) {
      const start = startFrom(game, resumed);
      onStart(start);
      return start.study;
    },
  };
}
