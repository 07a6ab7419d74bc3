import { isRecord } from '../engine/data.js';
import { SPEEDS } from '../host/protocol/speed.js';
import { THEMES, TILE_FACES, type Arrangements, type Preferences } from './preferences.js';

function isTexts(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function readBySeat(stored: unknown): Arrangements['plans'] {
  const seats = Object.entries(isRecord(stored) ? stored : {}).filter(
    ([, each]) => isRecord(each) && isTexts(each.held) && isTexts(each.tiles),
  );
  return seats.length ? (Object.fromEntries(seats) as Arrangements['plans']) : undefined;
}

export function readArrangements({ plans, orders }: { plans?: unknown; orders?: unknown }): Arrangements {
  return { plans: readBySeat(plans), orders: readBySeat(orders) };
}

/** Takes what it can use of whatever was stored. */
export function readPreferences(stored: unknown): Preferences {
  const given = isRecord(stored) ? stored : {};
  const portraits = Object.entries(isRecord(given.portraits) ? given.portraits : {});
  const chosen = {
    theme: THEMES.find((known) => known === given.theme),
    faces: TILE_FACES.find((known) => known === given.faces),
    sound: given.sound === true,
    large: given.large === true,
    skips: given.skips === true,
    ...readArrangements(given),
    portraits: portraits.length
      ? Object.fromEntries(portraits.map(([seat, face]) => [seat, Number(face)]))
      : undefined,
  };
  return {
    speed: SPEEDS.find((known) => known === given.speed),
    muted: given.muted === true,
    untimed: given.untimed === true,
    ...Object.fromEntries(Object.entries(chosen).filter(([, value]) => value)),
  };
}
