import { copy } from '../engine/data.js';
import { applyChange, tableAt, type AtTable, type Change } from './changes.js';
import { readTournament } from './files.js';
import { nextRoundOf } from './pairing/next-round.js';
import { newTournament, type TournamentOptions } from './settings.js';
import { standingsOf, type Standing } from './standings.js';
import type { SavedTournament } from './state.js';

export interface PairedRound {
  round: number;
  /** A table has `scores` once it has been reported. */
  tables: { table: number; sides: number[][]; scores?: number[] }[];
  byes: number[];
}

/** Entrants are known by their place in the list, from 0. Rounds and tables count from 1. A call that throws changes nothing. */
export class Tournament {
  #cup: SavedTournament;

  /** @internal */
  constructor(cup: SavedTournament) {
    this.#cup = cup;
  }

  /** Pairs the next round; `undefined` when it is over. It throws while a result is missing. */
  nextRound(): PairedRound | undefined {
    const pairing = nextRoundOf(this.#cup);
    if (!pairing) return undefined;
    const round = this.#cup.rounds.length + 1;
    this.#apply({ type: 'pair', round, pairing });
    return this.round(round);
  }

  /** A round as it stands now. Left out, the latest. */
  round(round = this.#cup.rounds.length): PairedRound | undefined {
    const found = copy(this.#cup.rounds[round - 1]);
    if (!found) return undefined;
    const tables = found.tables.map(({ sides, scores }, index) => ({
      table: index + 1,
      sides,
      ...(scores && { scores }),
    }));
    return { round, tables, byes: found.byes };
  }

  /** Each side's score. Again, to correct it. */
  report(round: number, table: number, scores: readonly number[]): void {
    this.#apply({ type: 'result', ...this.#at(round, table), scores: scores as number[] });
  }

  /** That side, from 0, loses by the target to 0. In a heat it leaves the table, and has missed that heat. */
  forfeit(round: number, table: number, side: number): void {
    this.#apply({ type: 'forfeit', ...this.#at(round, table), absent: [side] });
  }

  /** They keep their results, and are not paired again. A table at which they sit still needs its result. */
  withdraw(entrant: number): void {
    this.#apply({ type: 'withdraw', entrant, isOut: true });
  }

  /** A late arrival, who plays from the next round. Returns their place in the list. */
  add(name: string): number {
    this.#apply({ type: 'add', name });
    return this.#cup.entrants.length - 1;
  }

  /** Two entrants change seats in the latest round. */
  swap(a: number, b: number): void {
    this.#apply({ type: 'swap', round: this.#cup.rounds.length, a, b });
  }

  /** Best first. With a group's number, from 0, only that group's games. */
  standings(group?: number): Standing[] {
    return standingsOf(this.#cup, group).map(
      ({ entrant, rank, wins, losses, margin, pointsFor, pointsAgainst }) => ({
        entrant,
        rank,
        wins,
        losses,
        margin,
        pointsFor,
        pointsAgainst,
      }),
    );
  }

  /** Plain JSON, for `restoreTournament`. */
  save(): SavedTournament {
    return copy(this.#cup);
  }

  #at(round: number, table: number): AtTable {
    return { round, table, sides: tableAt(this.#cup, round, table).sides };
  }

  #apply(change: Change): void {
    this.#cup = applyChange(this.#cup, change);
  }
}

export function createTournament(options: TournamentOptions): Tournament {
  return new Tournament(newTournament(options));
}

/** From `save()`, its JSON text, or the file of one evening that `<pipworks-tournament>` has downloaded. */
export function restoreTournament(saved: SavedTournament | string): Tournament {
  return new Tournament(copy(readTournament(saved)));
}
