import { archivedGames, type ArchivedGame } from '../../../connect/local/archive.js';
import { browserStorage } from '../../../connect/local/storage-area.js';
import { parseStored } from '../../../connect/local/storage-slot.js';
import { checkSetup } from '../../../engine/check-setup.js';
import { glimpseOf } from '../../../engine/listings.js';
import { restore } from '../../../engine/saves/restore.js';
import { fillSeats, peopleIn } from '../../../engine/seats.js';
import { isSettled } from '../../../engine/view.js';
import { ALL_MANIFESTS } from '../../../generated/manifests.js';
import { FIRST_RESULTS, type GameSummary, type Standing } from '../../../host/protocol/player.js';
import { registry } from '../../../tag/registry.js';
import { NO_GAMES, outcomeOf, type GameSource, type ListedGame, type Overview } from './source.js';

type Summarised = Pick<
  ArchivedGame,
  'id' | 'ruleset' | 'options' | 'seats' | 'startedAt' | 'scores' | 'winners'
>;

/** The first person at a table stands for the device's owner. */
function summaryOf({
  id,
  ruleset,
  options,
  seats: given,
  startedAt,
  scores,
  winners,
}: Summarised): GameSummary {
  const seats = fillSeats(given ?? [{}], options.players);
  const seat = peopleIn(seats)[0];
  return {
    id,
    code: '',
    ruleset,
    options,
    pace: 'live',
    seats,
    seat,
    startedAt,
    yourTurn: false,
    scores,
    winners,
  };
}

/** Nothing for a save that is over or untouched. It throws for one that is damaged, or whose game this page lacks. */
function underWayIn(
  key: string,
  { game: saved, label }: ReturnType<typeof parseStored>,
): ListedGame | undefined {
  if (typeof label?.page !== 'string' || label.endedAt) return undefined;
  const manifest = ALL_MANIFESTS.find(({ ruleset }) => ruleset.id === saved.ruleset);
  const { ruleset } =
    manifest ?? Object.values(registry.games).find((each) => each.ruleset.id === saved.ruleset)!;
  const game = restore(ruleset, saved, checkSetup);
  const summary = summaryOf({ ...saved, ...game.view(), ...label });
  const people = peopleIn(summary.seats);
  if (!game.log.some(({ seat }) => people.includes(seat))) return undefined;
  // Where people share the device, no hand is shown.
  const view = game.view(people.length > 1 ? null : summary.seat);
  return {
    ...summary,
    ...glimpseOf(manifest, view),
    turn: isSettled(view) ? null : view.turn,
    page: label.page,
    key,
  };
}

/** What the lists need of a stored game. */
interface Opened {
  /** As it was last played. */
  variant?: string;
  underWay?: ListedGame;
}

/** A damaged save has nothing, and one that cannot be replayed only its variant. */
function openStored(key: string, text: string): Opened {
  const opened: Opened = {};
  try {
    const stored = parseStored(text);
    opened.variant = (stored.game.options as { variant?: string }).variant;
    opened.underWay = underWayIn(key, stored);
  } catch {
    // It is left out of the lists.
  }
  return opened;
}

function rivalsIn(games: (GameSummary & Pick<ArchivedGame, 'hasTeams'>)[]): Standing[] {
  const rivals = new Map<string, Standing>();
  for (const { seats, seat: own, winners, hasTeams } of games) {
    const met = new Set<Standing>();
    for (const seat of seats.keys()) {
      const { name = '', bot } = seats[seat];
      const isPartner = hasTeams && seat % 2 === own % 2;
      if (seat === own || (bot ? isPartner : !name)) continue;
      const key = bot ? `bot ${bot}` : `person ${name}`;
      const rival = rivals.get(key) ?? {
        name: bot ? '' : name,
        bot,
        games: 0,
        wins: 0,
        losses: 0,
        together: 0,
      };
      rivals.set(key, rival);
      // The bots of one level count as one rival.
      const theirs = bot ? winners.some((winner) => seats[winner].bot === bot) : winners.includes(seat);
      if (met.has(rival)) continue;
      met.add(rival);
      rival.games++;
      if (isPartner) rival.together++;
      else if (winners.includes(own) && !winners.includes(seat)) rival.wins++;
      else if (theirs && !winners.includes(own)) rival.losses++;
    }
  }
  return [...rivals.values()].sort((a, b) => b.games - a.games);
}

/** The games of this site's tables that have a `storage-key`. It only reads. */
export class DeviceGames implements GameSource {
  overview: Overview = NO_GAMES;

  /** Each stored game's `storage-key`, with the variant that it was last played as. */
  #variants: [key: string, variant?: string][] = [];
  #results: GameSummary[] = [];
  #shown = FIRST_RESULTS;
  /** By the stored text, as a save is opened by replaying it. */
  #opened = new Map<string, Opened>();

  /** A browser that refuses its storage has stored nothing. */
  async refresh(): Promise<void> {
    const [archived, underWay] = await Promise.all([
      archivedGames().catch(() => []),
      this.#underWay().catch(() => []),
    ]);
    const results = archived
      .map((game) => ({ ...summaryOf(game), endedAt: game.endedAt, hasTeams: game.hasTeams }))
      .sort((a, b) => b.endedAt.localeCompare(a.endedAt));
    // A game alone is won by nobody.
    const matches = results.filter(({ seats }) => seats.length > 1);
    const totals = {
      games: matches.length,
      wins: matches.filter((game) => outcomeOf(game) === 'won').length,
    };
    this.#results = results;
    this.overview = { ...this.overview, ...this.#page(), underWay, totals, rivals: rivalsIn(matches) };
  }

  async loadMore(): Promise<void> {
    this.#shown += FIRST_RESULTS;
    this.overview = { ...this.overview, ...this.#page() };
  }

  async allResults(): Promise<GameSummary[]> {
    return this.#results;
  }

  /** The keys of the tables that a player has turned to another variant than this. */
  keysWithout(variant: string | undefined): string[] {
    return this.#variants.filter(([, stored]) => variant && stored && stored !== variant).map(([key]) => key);
  }

  #page(): Pick<Overview, 'results' | 'hasMore'> {
    return { results: this.#results.slice(0, this.#shown), hasMore: this.#results.length > this.#shown };
  }

  async #underWay(): Promise<ListedGame[]> {
    const names = browserStorage.keys().filter((name) => name.startsWith('pipworks:'));
    const texts = names.map((name) => [name.split(':')[1], browserStorage.get(name) ?? '']);
    this.#opened = new Map(
      texts.map(([key, text]) => [text, this.#opened.get(text) ?? openStored(key, text)]),
    );
    this.#variants = texts.map(([key, text]) => [key, this.#opened.get(text)!.variant]);
    const games = [...this.#opened.values()].flatMap(({ underWay }) => underWay ?? []);
    return games.sort((a, b) => b.startedAt.localeCompare(a.startedAt));
  }
}
