import type { GameModule } from '../game-modules.js';
import { BUILT_IN_TABLES, type Table } from '../rulesets.js';

/** A game on the server's own page. Its key is its address, so an invite link depends on it. */
export interface GameListing {
  ruleset: string;
  tag: string;
  variant?: string;
  title: string;
  about: string;
  /** As HTML. */
  pieces: string;
  /** Given for a game from `--game`. */
  script?: string;
}

const tiles = (...names: string[]): string =>
  names.map((name) => `<pipworks-tile upright tile="${name}"></pipworks-tile>`).join('');
const dice = (...values: number[]): string =>
  values.map((value) => `<pipworks-die value="${value}"></pipworks-die>`).join('');

const line = (
  variant: string,
  title: string,
  about: string,
  ...pieces: string[]
): Record<string, GameListing> => ({
  [variant]: { ruleset: 'dominoes', tag: 'domino-table', variant, title, about, pieces: tiles(...pieces) },
});

const DESCRIBED: Record<string, GameListing> = {
  ...line('all-fives', 'All Fives', 'Score when the ends add up to fives.', '5-5', '5-0'),
  ...line('draw', 'Draw dominoes', 'Match an end, or draw until you can.', '6-3', '3-1'),
  ...line('block', 'Block dominoes', 'No drawing. Go out, or hold the least.', '6-6', '6-2'),
  ...line('puerto-rican', 'Puerto Rican', 'Partners to 500, with capicúa and chuchazo.', '0-0', '5-3'),
  ...line('dominican', 'Dominican', 'Partners to 200. Making them knock pays.', '6-6', '6-5'),
  ...line('cuban', 'Cuban', 'Partners, with ten tiles of a double-nine set.', '9-9', '9-4'),
  ...line('jamaican', 'Jamaican', 'Win six hands before they win one.', '6-6', '6-0'),
  ...line('muggins', 'Muggins', 'Fives on a line with two ends.', '4-1', '6-4'),
  ...line('fives-and-threes', 'Fives and Threes', 'The pub league’s game.', '5-3', '3-3'),
  ...line('bergen', 'Bergen', 'Make both ends the same.', '2-2', '4-2'),
  'mexican-train': {
    ruleset: 'mexican-train',
    tag: 'mexican-train',
    title: 'Mexican Train',
    about: 'A train each and one for all, for up to ten.',
    pieces: tiles('12-12', '12-7'),
  },
  'chicken-foot': {
    ruleset: 'chicken-foot',
    tag: 'chicken-foot',
    title: 'Chicken Foot',
    about: 'Every double needs three toes.',
    pieces: tiles('9-9', '9-3'),
  },
  'texas-42': {
    ruleset: 'forty-two',
    tag: 'domino-42',
    title: 'Texas 42',
    about: 'Bids, trumps and tricks, for four.',
    pieces: tiles('6-4', '3-2'),
  },
  'domino-qq': {
    ruleset: 'domino-qq',
    tag: 'domino-qq',
    title: 'Domino QQ',
    about: 'Bet play chips on two pairs.',
    pieces: tiles('5-4', '6-3'),
  },
  'dice-and-cards': {
    ruleset: 'dice-cards',
    tag: 'dice-cards-game',
    title: 'Dice and Cards',
    about: 'Take the card that two dice add up to.',
    pieces: dice(6, 4, 2),
  },
  'shut-the-box': {
    ruleset: 'shut-the-box',
    tag: 'shut-the-box',
    title: 'Shut the Box',
    about: 'Roll, and put the numbers down.',
    pieces: dice(5, 3),
  },
};

export type GameListings = Record<string, GameListing>;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The guests come first. A game that is not described above is offered by its name alone. */
export function listingsWith(gameModules: GameModule[]): GameListings {
  const plain = (table: Table, script?: string): [string, GameListing] => [
    Object.hasOwn(DESCRIBED, table.ruleset) ? table.tag : table.ruleset,
    { ...table, title: escaped(table.title), about: '', pieces: dice(6) + tiles('3-1'), script },
  ];
  const isNew = ({ tag }: Table): boolean => !Object.values(DESCRIBED).some((listing) => listing.tag === tag);
  return Object.fromEntries([
    ...gameModules.flatMap(({ tables, script }) => tables.map((table) => plain(table, script))),
    ...Object.entries(DESCRIBED),
    ...BUILT_IN_TABLES.filter(isNew).map((table) => plain(table)),
  ]);
}
