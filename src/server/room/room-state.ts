import type { RoomInfo } from '../../connect/remote/protocol.js';
import type { Entry, Seating } from './entries.js';
import { Match } from './match.js';

/** What a room's log comes to. Every process that reads the same log has the same. */
export class RoomState {
  /** The index of the next entry, and the time of the last. */
  length = 0;
  changedAt = 0;
  /** There from the first entry on. */
  seating!: Seating;
  match?: Match;
  ended?: RoomInfo['ended'];
  /** How often the seating has changed since the last start. */
  seatChanges = 0;

  /** The game, unless it is over. */
  get playing(): Match | undefined {
    return this.match?.isOver ? undefined : this.match;
  }

  apply(entry: Entry, index: number, at: number): void {
    switch (entry.type) {
      case 'move':
        this.match!.apply(entry, index, at);
        break;
      case 'start':
        this.match = new Match(entry, index, at);
        this.seatChanges = 0;
        this.ended = undefined;
        break;
      case 'end':
        this.match = undefined;
        this.ended = entry.why;
        break;
      case 'seating':
        this.seatChanges++;
        break;
      default:
        throw new RangeError('This entry is from a newer release.');
    }
    if (entry.type !== 'move') this.seating = entry.seating;
    this.length = index + 1;
    this.changedAt = at;
  }
}
