import { SPEEDS } from '../../connect/preferences.js';
import {
  MOST_CHARACTERS,
  PHRASES,
  PROTOCOL,
  type JoinRequest,
  type Person,
  type RoomRequest,
  type Rules,
} from '../../connect/remote/protocol.js';
import { RoomError } from '../../connect/remote/room-error.js';
import { isRecord } from '../../engine/data.js';
import { either } from '../../engine/errors.js';
import { LEVELS, LONGEST_NAME } from '../../engine/seats.js';
import type { Move } from '../../engine/view.js';

/** Builds each request anew from the fields that it may have. Nothing else that a client sends goes further. */

type Given = Record<string, unknown>;

const CLOCK = { least: 1, most: 3600 };
const MOST_FACES = 100;
const MOST_SEATS = 20;
const LONGEST_ID = 40;

function wrong(field: string, what: string): never {
  throw new RoomError('bad-request', `"${field}" must be ${what}.`);
}

function record(given: Given, field: string): Given {
  const value = given[field];
  return isRecord(value) ? value : wrong(field, 'an object');
}

function whole(given: Given, field: string, most = Number.MAX_SAFE_INTEGER): number {
  const value = given[field] as number;
  return Number.isInteger(value) && value >= 0 && value <= most
    ? value
    : wrong(field, `a whole number up to ${most}`);
}

function text(given: Given, field: string, longest = 100): string {
  const value = given[field];
  return typeof value === 'string' && value.length <= longest
    ? value
    : wrong(field, `text of up to ${longest} characters`);
}

function oneOf<Value>(given: Given, field: string, values: readonly Value[]): Value {
  return values.find((value) => value === given[field]) ?? wrong(field, either(values));
}

/** Control characters, marks that turn the text around them, halves of a pair, and heaps of accents. */
const NOT_IN_A_NAME = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]|(?<=\p{M}{4})\p{M}/gu;
const SEEN = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

function readPerson(given: Given): Person {
  const name =
    typeof given.name === 'string' ? given.name.replace(/\s+/g, ' ').replace(NOT_IN_A_NAME, '').trim() : '';
  if (!SEEN.test(name) || [...name].length > LONGEST_NAME || name.toLowerCase() === 'you')
    throw new RoomError('bad-name');
  return given.face === undefined ? { name } : { name, face: whole(given, 'face', MOST_FACES) };
}

function readRules(given: Given): Rules {
  const settings = record(given, 'settings');
  const clock = settings.clock as number;
  if (clock !== 0 && !(typeof clock === 'number' && clock >= CLOCK.least && clock <= CLOCK.most))
    wrong('clock', `0, or ${CLOCK.least} to ${CLOCK.most} seconds`);
  return {
    options: record(given, 'options'),
    settings: {
      clock,
      hints: oneOf(settings, 'hints', [false, true]),
      speed: oneOf(settings, 'speed', SPEEDS),
    },
  };
}

function readJoinRequest(given: Given): JoinRequest {
  const { protocol, token } = given;
  if (protocol !== PROTOCOL) throw new RoomError('other-version');
  if (typeof token !== 'string' || !/^[\da-f]{32}$/.test(token)) throw new RoomError('bad-token');
  if (given.type === 'enter') {
    const ruleset = given.ruleset === undefined ? undefined : text(given, 'ruleset');
    return { type: 'enter', protocol, token, code: text(given, 'code', MOST_CHARACTERS), ruleset };
  }
  const game = { protocol, token, ruleset: text(given, 'ruleset'), rules: readRules(record(given, 'rules')) };
  return given.type === 'create'
    ? { type: 'create', ...game, person: readPerson(record(given, 'person')) }
    : { type: 'visit', ...game, name: text(given, 'name') };
}

function parse(message: unknown): Given {
  if (typeof message !== 'string') wrong('request', 'JSON text');
  if (message.length > MOST_CHARACTERS) throw new RoomError('too-large');
  let request: unknown;
  try {
    request = JSON.parse(message);
  } catch {
    wrong('request', 'JSON text');
  }
  return record({ request }, 'request');
}

function readInRoom(given: Given): RoomRequest {
  const { type } = given;
  switch (type) {
    case 'move':
      if (!isRecord(given.move)) throw new RoomError('illegal-move');
      return {
        type,
        id: text(given, 'id', LONGEST_ID),
        version: whole(given, 'version'),
        move: given.move as unknown as Move,
      };
    case 'sit': {
      const seat = given.seat === undefined ? undefined : whole(given, 'seat', MOST_SEATS);
      return { type, person: readPerson(record(given, 'person')), seat };
    }
    case 'arrange':
      return {
        type,
        seat: whole(given, 'seat', MOST_SEATS),
        to: oneOf(given, 'to', [...LEVELS, 'free', 'removed'] as const),
      };
    case 'configure':
      return { type, rules: readRules(record(given, 'rules')) };
    case 'cover':
      return { type, seat: whole(given, 'seat', MOST_SEATS) };
    case 'say':
      return { type, phrase: oneOf(given, 'phrase', PHRASES) };
    case 'hint':
      return { type, version: whole(given, 'version') };
    case 'review':
      return { type, version: whole(given, 'version'), step: whole(given, 'step') };
    case 'judge':
      return { type, version: whole(given, 'version'), from: whole(given, 'from') };
    case 'stand':
    case 'start':
    case 'end':
    case 'return':
      return { type };
    default:
      return wrong('type', 'a request that this server knows');
  }
}

/** @throws RoomError, and nothing else. */
export function readRequest(message: unknown): JoinRequest | RoomRequest {
  const given = parse(message);
  if (given.type === 'create' || given.type === 'enter' || given.type === 'visit')
    return readJoinRequest(given);
  const request = readInRoom(given);
  return given.id === undefined ? request : { ...request, id: text(given, 'id', LONGEST_ID) };
}
