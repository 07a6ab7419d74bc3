import type { Clock } from '../../host/clock.js';

/** Who is connected to a room through one process. */
export interface PresenceReport {
  /** The ids of those with a seat. */
  players: string[];
  watchers: number;
  /** How many of them are about to sit down. */
  arriving: number;
  /** For how many milliseconds the room has had somebody to play, without a break. */
  attendedFor?: number;
}

/** Who is in a room, through any process. It is never stored. */
export class Presence {
  watchers = 0;
  arriving = 0;
  /** Since when somebody has been there to play, without a break. */
  since?: number;

  readonly #others = new Map<string, PresenceReport & { since?: number }>();
  readonly #leftAt = new Map<string, number>();
  readonly #clock: Clock;
  readonly #knownFrom: number;
  readonly #graceMs: number;
  #here = new Set<string>();

  /**
   * Somebody counts as away only after `graceMs`, so that a reload goes unnoticed. Somebody who has not been seen at all
   * does from `knownFrom`, by when they would have been heard of.
   */
  constructor(clock: Clock, graceMs: number, knownFrom: number) {
    this.#clock = clock;
    this.#graceMs = graceMs;
    this.#knownFrom = knownFrom;
  }

  /** While nobody is there to play a live game, clocks and bots wait. */
  get isAttended(): boolean {
    return this.since !== undefined;
  }

  get attendedFor(): number | undefined {
    return this.isAttended ? this.#clock.now() - this.since! : undefined;
  }

  isHere(id: string): boolean {
    return this.#here.has(id);
  }

  isAway(id: string): boolean {
    const leftAt = this.#leftAt.get(id);
    return (
      !this.isHere(id) &&
      this.#clock.now() >= (leftAt === undefined ? this.#knownFrom : leftAt + this.#graceMs)
    );
  }

  /** The same; `undefined` for somebody who has not been seen, and may yet be heard of. */
  absenceOf(id: string): boolean | undefined {
    return this.isAway(id) || (this.isHere(id) || this.#leftAt.has(id) ? false : undefined);
  }

  /** Notes what another process has said; without `present`, that it has gone. */
  setReport(process: string, present?: PresenceReport): void {
    const since = present?.attendedFor === undefined ? undefined : this.#clock.now() - present.attendedFor;
    if (present && (present.players.length || present.watchers))
      this.#others.set(process, { ...present, since });
    else this.#others.delete(process);
  }

  /** Adds this process's own to the others. `active` are the players whom no bot is playing for. */
  count(own: PresenceReport, active: string[]): void {
    const time = this.#clock.now();
    const all = [own, ...this.#others.values()];
    const here = new Set(all.flatMap(({ players }) => players));
    for (const id of this.#here) if (!here.has(id)) this.#leftAt.set(id, time);
    this.#here = here;
    this.watchers = all.reduce((total, { watchers }) => total + watchers, 0);
    this.arriving = all.reduce((total, { arriving }) => total + arriving, 0);
    const known = [...this.#others.values()].map(({ since }) => since ?? time);
    // A reload must not wind a player's clock up again.
    const isAttended = active.some((id) => here.has(id) || (this.isAttended && !this.isAway(id)));
    this.since = isAttended ? Math.min(this.since ?? time, ...known) : undefined;
  }
}
