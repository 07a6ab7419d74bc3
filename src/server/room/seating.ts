import type { Rules, SeatingRequest } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { range, replaceAt } from '../../engine/data.js';
import { SetupError } from '../../engine/errors.js';
import type { Setup } from '../../engine/setup.js';
import { readSetup } from '../../text/setup.js';
import type { Options } from '../../engine/view.js';
import { rulesetNamed } from '../rulesets.js';
import { playerIn, seatOf, type Player, type Seating, type Occupant } from './entries.js';
import { withinTime } from './time-limit.js';

/** Who sits where, between games. Each function returns a new seating, or throws a refusal. */

function setupOf(ruleset: string, options: object): Setup<Options> {
  try {
    const named = rulesetNamed(ruleset);
    return withinTime(named, () => readSetup(named, options));
  } catch (error) {
    throw error instanceof SetupError ? new RoomError('bad-setup', error.message) : error;
  }
}

/** The options in full, for this many seats. */
export function optionsOf({ ruleset, rules, seats }: Seating): Options {
  return setupOf(ruleset, { ...rules.options, players: seats.length }).options;
}

function withoutPlayers({ options, settings }: Rules): Rules {
  return {
    options: Object.fromEntries(Object.entries(options).filter(([name]) => name !== 'players')),
    settings,
  };
}

/** Bots that `players` names keep their seats, and the rest are free. A room has two at least. */
export function newSeating(ruleset: string, rules: Rules): Seating {
  const { options, seats } = setupOf(ruleset, rules.options);
  const { id, rules: version } = rulesetNamed(ruleset);
  return {
    ruleset: id,
    rules: withoutPlayers(rules),
    version,
    seats: range(Math.max(2, options.players)).map((seat) =>
      seats?.[seat]?.bot ? { bot: seats[seat].bot } : null,
    ),
  };
}

/** Whoever is in that seat changes places with the player, or gives way to a newcomer. */
function sit(seating: Seating, player: Player, wanted: number | undefined, mayManage: boolean): Occupant[] {
  const { seats } = seating;
  const from = seatOf(seating, player.id);
  const free = seats.includes(null)
    ? seats.indexOf(null)
    : seats.findIndex((occupant) => !playerIn(occupant));
  const to = wanted ?? from ?? free;
  const other = playerIn(seats[to]);
  if (to < 0 || to > seats.length || (other && to !== from && !mayManage)) throw new RoomError('seat-taken');
  return replaceAt(from === null ? seats : replaceAt(seats, from, seats[to] ?? null), to, player);
}

function arrange(seats: Occupant[], { seat, to }: SeatingRequest & { type: 'arrange' }): Occupant[] {
  // Somebody may have sat down since it was asked. A person is moved only by asking to free their seat.
  if (seat > seats.length || (playerIn(seats[seat]) && to !== 'free')) throw new RoomError('seat-taken');
  if (to === 'removed') return seats.filter((_, other) => other !== seat);
  return replaceAt(seats, seat, to === 'free' ? null : { bot: to });
}

/** Seats are added or taken away to suit the new rules, free ones first. No person loses theirs. */
function resize(seats: Occupant[], count: number): Occupant[] {
  if (seats.length <= count) return range(count).map((seat) => seats[seat] ?? null);
  const spare = seats.includes(null)
    ? seats.lastIndexOf(null)
    : seats.findLastIndex((occupant) => !playerIn(occupant));
  if (spare < 0) throw new RoomError('seat-taken');
  return resize(
    seats.filter((_, seat) => seat !== spare),
    count,
  );
}

function changed(seating: Seating, id: string, request: SeatingRequest, mayManage: boolean): Seating {
  const { seats } = seating;
  if (request.type === 'sit')
    return { ...seating, seats: sit(seating, { ...request.person, id }, request.seat, mayManage) };
  if (request.type === 'stand')
    return { ...seating, seats: seats.map((occupant) => (playerIn(occupant)?.id === id ? null : occupant)) };
  if (!mayManage) throw new RoomError('not-allowed');
  if (request.type === 'arrange') return { ...seating, seats: arrange(seats, request) };
  const rules = { ...request.rules, options: { players: seats.length, ...request.rules.options } };
  const asked = newSeating(seating.ruleset, rules);
  return { ...seating, rules: asked.rules, version: asked.version, seats: resize(seats, asked.seats.length) };
}

export function changeSeating(
  seating: Seating,
  id: string,
  request: SeatingRequest,
  mayManage: boolean,
): Seating {
  const next = changed(seating, id, request, mayManage);
  // It is refused unless the rules allow this many seats.
  optionsOf(next);
  return next;
}

export function withCover(seating: Seating, seat: number, isCovered: boolean): Seating {
  const player = { ...playerIn(seating.seats[seat])!, isCovered: isCovered || undefined };
  return { ...seating, seats: replaceAt<Occupant>(seating.seats, seat, player) };
}

/** Medium bots take the free seats. A bot goes on playing for somebody only if they have not come back. */
export function readyToStart(
  { ruleset, rules, version, seats }: Seating,
  isBack: (id: string) => boolean,
): Seating {
  const ready = (occupant: Occupant): Occupant => {
    const player = playerIn(occupant);
    return player && isBack(player.id)
      ? { ...player, isCovered: undefined }
      : (occupant ?? { bot: 'medium' });
  };
  return { ruleset, rules, version, seats: seats.map(ready) };
}
