import { isRecord } from '../../../engine/data.js';
import type { DailyRecord, Outcome } from '../../../connect/connection.js';
import type { StorageArea } from '../../../connect/local/storage-area.js';

const FORMAT = 1;

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / 86_400_000;
}

function isNumbers(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'number');
}

function isStored(value: unknown): value is DailyRecord & { isLocal?: true } {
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

/** The first finished game of each day. Without a name, or where that cannot be read or written, it lasts as long as the page. */
export class DailyRecordStore {
  record?: DailyRecord;

  readonly #area: StorageArea;
  readonly #name?: string;
  /** Whether the days so far are UTC dates, as release 9b379a4 wrote them. */
  #isUtc = false;

  /** `name` is that of the stored game. The days under `formerName` are carried over to it when the next is added. */
  constructor(area: StorageArea, name: string | undefined, formerName?: string) {
    this.#area = area;
    this.#name = name && `${name}:days`;
    this.#read(formerName ? `${formerName}:days` : this.#name);
  }

  /** `seat` is the player's. */
  add(day: string, outcome: Outcome, seat: number): void {
    const isFree = this.#read();
    const { days = [], latest } = this.record ?? {};
    if (days.some((each) => each.day === day)) return;
    // East of Greenwich, the last UTC date may have been the player's yesterday.
    const followsOn =
      this.#isUtc && new Date().getTimezoneOffset() < 0 && daysBetween(days.at(-1)!.day, day) === 2;
    this.#isUtc = false;
    const won = outcome.winners.includes(seat);
    const added = { day, score: outcome.scores[seat], won, ...(followsOn && { followsOn }) };
    const all = [...days, added].sort((a, b) => (a.day < b.day ? -1 : 1));
    this.record = { days: all, latest: all.at(-1) === added ? outcome : latest!, isKept: isFree };
    try {
      if (isFree)
        this.#area.set(
          this.#name!,
          JSON.stringify({ format: FORMAT, days: all, latest: this.record.latest, isLocal: true }),
        );
    } catch {
      this.record.isKept = false;
    }
  }

  /** Returns whether the place may be written. What is damaged, or from a newer release, is left as it is. */
  #read(name = this.#name): boolean {
    try {
      const text = name && this.#area.get(name);
      if (!text) return !!name;
      const stored: unknown = JSON.parse(text);
      if (!isStored(stored)) return false;
      this.record = { days: stored.days, latest: stored.latest, isKept: true };
      this.#isUtc = !stored.isLocal;
      return true;
    } catch {
      return false;
    }
  }
}
