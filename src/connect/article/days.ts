import { isRecord } from '../../engine/data.js';
import type { DailyRecord, Outcome } from '../connection.js';
import type { StorageArea } from '../local/storage-area.js';
import { storageNameOf, type Place } from '../local/storage-slot.js';

const FORMAT = 1;

function isNumbers(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'number');
}

function isStored(value: unknown): value is DailyRecord {
  if (!isRecord(value) || value.format !== FORMAT || !Array.isArray(value.days) || !isRecord(value.latest))
    return false;
  const { scores, winners, roundScores } = value.latest;
  return (
    value.days.length > 0 &&
    value.days.every(
      (each) =>
        isRecord(each) && !Number.isNaN(Date.parse(each.day as string)) && typeof each.score === 'number',
    ) &&
    isNumbers(scores) &&
    isNumbers(winners) &&
    Array.isArray(roundScores) &&
    roundScores.every(isNumbers)
  );
}

/** The first finished game of each day. Without a place, or where that cannot be read or written, it lasts as long as the page. */
export class Days {
  readonly #area: StorageArea;
  readonly #name?: string;
  #record?: DailyRecord;

  constructor(area: StorageArea, ruleset: string, place: Place | undefined) {
    this.#area = area;
    this.#name = place && `${storageNameOf(ruleset, place)}:days`;
    this.#read();
  }

  get record(): DailyRecord | undefined {
    return this.#record;
  }

  /** `seat` is the player's. */
  add(day: string, outcome: Outcome, seat: number): void {
    const isFree = this.#read();
    const { days = [], latest } = this.#record ?? {};
    if (days.some((each) => each.day === day)) return;
    const added = { day, score: outcome.scores[seat], won: outcome.winners.includes(seat) };
    const all = [...days, added].sort((a, b) => (a.day < b.day ? -1 : 1));
    this.#record = { days: all, latest: all.at(-1) === added ? outcome : latest!, isKept: isFree };
    try {
      if (isFree)
        this.#area.set(
          this.#name!,
          JSON.stringify({ format: FORMAT, days: all, latest: this.#record.latest }),
        );
    } catch {
      this.#record.isKept = false;
    }
  }

  /** Returns whether the place may be written. What is damaged, or from a newer release, is left as it is. */
  #read(): boolean {
    try {
      const text = this.#name && this.#area.get(this.#name);
      if (!text) return !!this.#name;
      const stored: unknown = JSON.parse(text);
      if (isStored(stored)) this.#record = { days: stored.days, latest: stored.latest, isKept: true };
      return isStored(stored);
    } catch {
      return false;
    }
  }
}
