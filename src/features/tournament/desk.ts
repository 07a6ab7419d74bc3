import { SaveError } from '../../engine/errors.js';
import { freshSeed } from '../../engine/random.js';
import { RoomError } from '../../host/protocol/room-error.js';
import type { Say } from '../../locales/speaker.js';
import { writeLines } from '../../text/csv.js';
import type { Change } from '../../tournament/changes.js';
import type { ClubChange, Evening } from '../../tournament/club.js';
import { LONGEST_LIST } from '../../tournament/entrant-list.js';
import { TournamentError } from '../../tournament/error.js';
import { LONGEST_FILE, readClubFile } from '../../tournament/files.js';
import { nextRoundOf } from '../../tournament/pairing/next-round.js';
import type { SavedTournament } from '../../tournament/state.js';
import { wordRefusal } from '../rooms/refusals.js';
import { tableKey } from '../players/device.js';
import { opening } from './model/club-book.js';
import type { ClubSession } from './model/club-session.js';
import type { DraftStore } from './model/draft-store.js';
import { textIn } from './model/exports.js';
import { LadderStore } from './model/ladder-store.js';
import type { Screen } from './screen.js';

interface DeskHost {
  say(): Say;
  redraw(): void;
  /** Starts over with the club that the attributes and the address name. */
  reopen(): void;
  openRoom(code: string): Promise<void>;
  print(sheet: 'cards' | 'standings' | 'wall'): void;
}

/** What is on show, and all that an organiser or a player can do with it. */
export class Desk {
  screen: Screen = {};
  readonly ladder: LadderStore;

  #isBusy = false;

  constructor(
    readonly session: ClubSession,
    readonly drafts: DraftStore,
    readonly host: DeskHost,
  ) {
    this.ladder = new LadderStore(session, host.redraw);
  }

  get evening(): Evening | undefined {
    const { evenings } = this.session.book.club;
    return evenings.find(({ id }) => id === this.screen.evening) ?? evenings.at(-1);
  }

  /** The last message goes, unless this brings another. */
  readonly show = (changes: Screen): void => {
    this.screen = { ...this.screen, message: undefined, ...changes };
    this.host.redraw();
  };

  readonly close = (): void => this.show({ sheet: undefined, linkCode: undefined, doubted: undefined });

  refuse(text: string): void {
    this.show({ message: { text, isProblem: true } });
  }

  /** Returns whether it was made. If so the dialog closes, and `done` is said. */
  send(change: ClubChange, done?: string): boolean {
    try {
      this.session.book.change(change);
    } catch (error) {
      this.fail(error);
      return false;
    }
    void this.session.sync?.wake();
    this.show({ sheet: undefined, doubted: undefined, message: done ? { text: done } : undefined });
    return true;
  }

  change(change: Change, done?: string): boolean {
    return this.send({ type: 'change', evening: this.evening!.id, change }, done);
  }

  /** For what waits on a server or a file. A second press meanwhile does nothing. */
  readonly attempt = async (work: () => Promise<unknown>): Promise<void> => {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.show({ message: { text: this.host.say()('club:wait') } });
    const { message: waiting } = this.screen;
    try {
      await work();
      if (this.screen.message === waiting) this.show({});
    } catch (error) {
      this.fail(error);
    } finally {
      this.#isBusy = false;
    }
  };

  start(cup: SavedTournament): void {
    const latest = this.session.book.club.evenings.at(-1)?.startedAt ?? 0;
    const evening = { id: freshSeed(), startedAt: Math.max(this.session.now, latest + 1), cup };
    if (!this.send(opening(evening))) return;
    this.drafts.change({ list: '' });
    this.screen = {};
    this.nextRound();
  }

  /** Most who came last time come again. */
  readonly planNext = (): void => {
    const { entrants } = this.session.book.club.evenings.at(-1)!.cup;
    if (!this.drafts.draft.list) this.drafts.change({ list: writeLines(entrants.map(({ name }) => name)) });
    this.show({ isStarting: true });
  };

  readonly nextRound = (): void => {
    const { cup } = this.evening!;
    const round = cup.rounds.length + 1;
    const pairing = nextRoundOf(cup);
    this.show({ round: undefined, swapping: undefined, search: '' });
    if (pairing) this.change({ type: 'pair', round, pairing }, this.host.say()('club:paired', { n: round }));
  };

  /** A saved evening or club is taken in. Anything else is a list of entrants. */
  readonly openFile = (file: File): Promise<void> =>
    this.attempt(async () => {
      const say = this.host.say();
      if (file.size > LONGEST_FILE) return this.refuse(say('club:file.large'));
      const text = await textIn(file);
      if (text.includes('\0')) return this.refuse(say('club:file.other'));
      if (!/\.json$/i.test(file.name) && !/^\s*\{/.test(text)) {
        if (text.length > LONGEST_LIST) return this.refuse(say('club:file.large'));
        this.drafts.change({ list: text });
        return this.show({ isStarting: true });
      }
      const { evenings, season } = readClubFile(text, this.session.now);
      const isFirst = !this.session.book.club.evenings.length;
      for (const evening of evenings) this.send(opening(evening));
      if (isFirst && season.from) this.send({ type: 'season', from: season.from });
      this.screen = { evening: evenings.at(-1)?.id };
      this.show({ message: { text: say('club:file.opened', { n: evenings.length }) } });
    });

  pickName(name: string | undefined): void {
    this.session.book.pickName(name);
    void this.session.sync?.wake();
    this.close();
  }

  /** The room that this page's table was last in, unless its game is over. */
  get roomUnderWay(): string | undefined {
    const last = this.session.players?.seats.lastRoomOf(
      tableKey(this.evening?.cup.settings.game?.ruleset ?? ''),
    );
    return last?.isCurrent ? last.code : undefined;
  }

  enterRoom(type: 'seat' | 'ladderRoom'): Promise<void> {
    const { sync, book } = this.session;
    return this.attempt(async () =>
      this.host.openRoom(await sync!.client.call(type, { code: book.link!.code })),
    );
  }

  fail(error: unknown): void {
    const say = this.host.say();
    if (error instanceof TournamentError) this.refuse(say(`club:refused.${error.code}`));
    else if (error instanceof SaveError) this.refuse(say(`club:file.${error.code}`));
    else if (error instanceof RoomError) this.refuse(wordRefusal(say, error));
    else throw error;
  }
}
