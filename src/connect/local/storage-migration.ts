import { same } from '../../engine/data.js';
import type { GameInfo } from '../../engine/game-info.js';
import { deriveSeed } from '../../engine/random.js';
import type { Seat } from '../../engine/seats.js';
import { seatsOf } from '../../engine/setup.js';
import { readPlayers } from '../../text/players.js';
import { readFreeText } from '../../text/typed.js';
import { comesTo, plainest, sorted, type Values } from '../signature.js';
import type { StorageArea } from './storage-area.js';
import type { StorageKey } from './storage-key.js';
import { StorageSlot, type Stored } from './storage-slot.js';

/**
 * Releases up to 9b379a4 named a stored game after the options that the page spelled out, with a hash of 12 figures.
 * What they wrote is only ever read, as another page on the same key may need it.
 */

/** All that `calls="all"` could stand for in those releases. */
const DOMINO_CALLS = ['domino', 'rocks', 'lockdown', 'bogus', 'muggins'];

/** Whether `old` took a part of `players` for a name that is none today, or for a bot that is a name today. */
function isMisread(old: Seat[], seats: Seat[], players: unknown): boolean {
  const names = old.flatMap(({ name }) => name ?? []);
  if (names.some((name) => !seats.some((seat) => seat.name === name)))
    return names.every((name) => String(players).includes(name));
  const others = seats.filter((seat, index) => !same(seat, old[index]));
  return others.length > 0 && others.every(({ name }) => (readPlayers(`You, ${name}`) as Seat[])[1].bot);
}

/** The name under which one of those releases stored this game, if it did. */
export function findEarlierName(
  area: StorageArea,
  info: GameInfo,
  { key, source: { options: given, setup, luck, moves = '', challenge } }: StorageKey,
): { name: string; hasStraySeats?: boolean } | undefined {
  const names = area.keys().flatMap((each) => {
    const match = /^pipworks:(.*):\w{12}(?=:1$)/s.exec(each);
    return match && readFreeText(match[1]) === key ? match[0] : [];
  });
  if (!names.length) return undefined;
  const options: Values = { ...setup.options };
  const seats = seatsOf(setup);

  function hashedFrom(signature: string): string | undefined {
    const hash = deriveSeed(signature + moves, info.id).slice(0, 12);
    return names.find((name) => name.endsWith(hash));
  }

  function namedAfter(stated: Values, listed?: Seat[], seed = luck): string | undefined {
    const calls = info.id === 'dominoes' && (stated.calls as string[] | undefined);
    const known = calls ? { ...stated, calls: calls.filter((call) => DOMINO_CALLS.includes(call)) } : stated;
    return hashedFrom(JSON.stringify([sorted(known), listed, setup.script, seed]));
  }

  const statedIn = (values: Values): Values =>
    Object.fromEntries(Object.entries(options).filter(([name]) => (values[name] ?? null) !== null));

  /** The page may have added or dropped a default or two since. */
  function bySpelling(): string | undefined {
    const toggled = (stated: Values): Values[] => [
      stated,
      ...Object.entries(options).map(([name, value]) => ({
        ...stated,
        [name]: stated[name] === undefined ? value : undefined,
      })),
    ];
    const areUsual = same(seats, seatsOf({ options: setup.options }));
    for (const stated of [given, plainest(info, setup)].map(statedIn).flatMap(toggled).flatMap(toggled)) {
      const name = namedAfter(stated, seats) ?? (areUsual ? namedAfter(stated) : undefined);
      if (name && comesTo(info, stated, setup)) return name;
    }
    return undefined;
  }

  function byContents(test: (stored: Stored, name: string) => boolean): string | undefined {
    return names.find((name) => {
      try {
        const stored = new StorageSlot(area, name).read()!;
        return stored.game.ruleset === info.id && test(stored, name);
      } catch {
        return false;
      }
    });
  }

  const isPagesGame = ({ game, day }: Stored): boolean =>
    !moves &&
    comesTo(info, game.options, setup) &&
    same([game.seats, game.script], [seats, setup.script]) &&
    (luck ? luck === (day ? 'daily' : readFreeText(game.seed)) : !day && /^[\da-f]{32}$/.test(game.seed));

  const hasMisreadSeats = ({ game: { seats: old = [], seed } }: Stored, name: string): boolean =>
    isMisread(old, seats, given.players) &&
    name ===
      namedAfter({ ...statedIn(given), players: old.length }, old, readFreeText(seed) === luck ? seed : luck);

  const whole = challenge ? hashedFrom(challenge) : (bySpelling() ?? byContents(isPagesGame));
  if (whole) return { name: whole };
  const misread = !challenge && byContents(hasMisreadSeats);
  return misread ? { name: misread, hasStraySeats: true } : undefined;
}

/** What one of those releases stored for this game, as it would be stored today. @throws SaveError if it is damaged. */
export function migrateStored(area: StorageArea, info: GameInfo, key: StorageKey): Stored | undefined {
  const found = findEarlierName(area, info, key);
  return found && { ...new StorageSlot(area, found.name).read()!, hasStraySeats: found.hasStraySeats };
}
