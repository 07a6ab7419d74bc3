import * as v from 'valibot';
import { isRecord } from '../engine/data.js';
import { LONGEST_NAME } from '../engine/seats.js';
import { MOST_CHARACTERS, type Person, type RoomErrorCode } from '../host/protocol/room.js';
import { RoomError } from '../host/protocol/room-error.js';

/** What the requests to a room and those of a player have in common. */

const MOST_FACES = 100;

/** Control characters, marks that turn the text around them, halves of a pair, and heaps of accents. */
const NOT_IN_A_NAME = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]|(?<=\p{M}{4})\p{M}/gu;
const SEEN = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

export const whole = (most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
export const text = (longest = 100): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));

export const withoutControls = (given: string): string =>
  given.replace(/\s+/g, ' ').replace(NOT_IN_A_NAME, '').trim();

const name = v.pipe(
  v.string(),
  v.transform(withoutControls),
  v.regex(SEEN),
  v.check((given) => [...given].length <= LONGEST_NAME && given.toLowerCase() !== 'you'),
);
export const person = v.pipe(
  v.custom<Person>(isRecord),
  v.object({ name, face: v.optional(whole(MOST_FACES)) }),
);
/** A seat's token, or a device's secret. */
export const key = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

const version = whole();
export const QUESTIONS = [
  v.object({ type: v.literal('hint'), version }),
  v.object({ type: v.literal('review'), version, step: whole() }),
  v.object({ type: v.literal('judge'), version, from: whole(), isForAll: v.optional(v.boolean()) }),
];

/** The fields that have a refusal of their own. */
const REFUSALS: Partial<Record<string, RoomErrorCode>> = {
  protocol: 'other-version',
  token: 'bad-token',
  secret: 'bad-secret',
  'person.name': 'bad-name',
  move: 'illegal-move',
};

/** Reads JSON text. Each request is built anew from the fields that it may have, and nothing else in it goes further. */
export function requestReader<Request>(
  schema: v.GenericSchema<unknown, Request>,
  longest = MOST_CHARACTERS,
): (message: unknown) => Request {
  const asText = v.pipe(v.string(), v.parseJson(), schema);
  return (message) => {
    if (typeof message === 'string' && message.length > longest) throw new RoomError('too-large');
    const { success, output, issues } = v.safeParse(asText, message, { abortEarly: true });
    if (success) return output;
    const field = v.getDotPath(issues[0]) ?? 'request';
    const code = REFUSALS[field];
    throw code ? new RoomError(code) : new RoomError('bad-request', `"${field}": ${issues[0].message}.`);
  };
}
