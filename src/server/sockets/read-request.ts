import * as v from 'valibot';
import { SPEEDS } from '../../host/protocol/speed.js';
import {
  MOST_CHARACTERS,
  PHRASES,
  PROTOCOLS,
  type JoinRequest,
  type Person,
  type RoomErrorCode,
  type RoomRequest,
} from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { isRecord } from '../../engine/data.js';
import { LEVELS, LONGEST_NAME } from '../../engine/seats.js';
import type { Move } from '../../engine/view.js';

const CLOCK = { least: 1, most: 3600 };
const MOST_FACES = 100;
const MOST_SEATS = 20;
const LONGEST_ID = 40;

/** Control characters, marks that turn the text around them, halves of a pair, and heaps of accents. */
const NOT_IN_A_NAME = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]|(?<=\p{M}{4})\p{M}/gu;
const SEEN = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

const whole = (most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const text = (longest = 100): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));

const name = v.pipe(
  v.string(),
  v.transform((given) => given.replace(/\s+/g, ' ').replace(NOT_IN_A_NAME, '').trim()),
  v.regex(SEEN),
  v.check((given) => [...given].length <= LONGEST_NAME && given.toLowerCase() !== 'you'),
);
const person = v.pipe(v.custom<Person>(isRecord), v.object({ name, face: v.optional(whole(MOST_FACES)) }));
const clock = v.pipe(
  v.number(),
  v.check(
    (seconds) => seconds === 0 || (seconds >= CLOCK.least && seconds <= CLOCK.most),
    `It must be 0, or ${CLOCK.least} to ${CLOCK.most} seconds`,
  ),
);
const rules = v.object({
  options: v.custom<Record<string, unknown>>(isRecord),
  settings: v.object({ clock, hints: v.boolean(), speed: v.picklist(SPEEDS) }),
});
const seat = whole(MOST_SEATS);
const version = whole();
const id = v.optional(text(LONGEST_ID));
const joining = { protocol: v.picklist(PROTOCOLS), token: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)) };

/** Each request is built anew from the fields that it may have. Nothing else that a client sends goes further. */
const request = v.variant('type', [
  v.object({ type: v.literal('move'), move: v.custom<Move>(isRecord), id: text(LONGEST_ID), version }),
  v.object({ type: v.literal('create'), ...joining, ruleset: text(), rules, person }),
  v.object({ type: v.literal('visit'), ...joining, ruleset: text(), rules, name: text() }),
  v.object({ type: v.literal('enter'), ...joining, ruleset: v.optional(text()), code: v.string() }),
  v.object({ type: v.literal('sit'), id, seat: v.optional(seat), person }),
  v.object({ type: v.literal('arrange'), id, seat, to: v.picklist([...LEVELS, 'free', 'removed']) }),
  v.object({ type: v.literal('configure'), id, rules }),
  v.object({ type: v.literal('cover'), id, seat }),
  v.object({ type: v.literal('say'), id, phrase: v.picklist(PHRASES) }),
  v.object({ type: v.literal('hint'), id, version }),
  v.object({ type: v.literal('review'), id, version, step: whole() }),
  v.object({ type: v.literal('judge'), id, version, from: whole() }),
  v.object({ type: v.picklist(['stand', 'start', 'end', 'return']), id }),
]);
const requestText = v.pipe(v.string(), v.parseJson(), request);

/** The fields that have a refusal of their own. */
const REFUSALS: Partial<Record<string, RoomErrorCode>> = {
  protocol: 'other-version',
  token: 'bad-token',
  'person.name': 'bad-name',
  move: 'illegal-move',
};

/** @throws RoomError, and nothing else. */
export function readRequest(message: unknown): JoinRequest | RoomRequest {
  if (typeof message === 'string' && message.length > MOST_CHARACTERS) throw new RoomError('too-large');
  const { success, output, issues } = v.safeParse(requestText, message, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]) ?? 'request';
  const code = REFUSALS[field];
  throw code ? new RoomError(code) : new RoomError('bad-request', `"${field}": ${issues[0].message}.`);
}
