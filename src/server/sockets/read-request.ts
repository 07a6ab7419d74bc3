import * as v from 'valibot';
import { SPEEDS } from '../../host/protocol/speed.js';
import {
  CLOCK_SECONDS,
  PACES,
  PHRASES,
  PROTOCOLS,
  type JoinRequest,
  type RoomRequest,
} from '../../host/protocol/room.js';
import { isRecord } from '../../engine/data.js';
import { LEVELS } from '../../engine/seats.js';
import type { Move } from '../../engine/view.js';
import { key, person, QUESTIONS, requestReader, text, whole } from '../request-fields.js';

const MOST_SEATS = 20;
const LONGEST_ID = 40;

const { least, live, days, usual } = CLOCK_SECONDS;
const settings = v.pipe(
  v.object({
    clock: v.number(),
    hints: v.boolean(),
    speed: v.picklist(SPEEDS),
    pace: v.optional(v.picklist(PACES)),
  }),
  v.forward(
    v.check(
      ({ clock, pace = 'live' }) => clock === 0 || (clock >= least && clock <= CLOCK_SECONDS[pace]),
      `It must be 0, or ${least} to ${live} seconds; over days, up to ${days}`,
    ),
    ['clock'],
  ),
  v.transform((given) => (given.pace === 'days' ? { ...given, clock: given.clock || usual } : given)),
);
const rules = v.object({ options: v.custom<Record<string, unknown>>(isRecord), settings });
const seat = whole(MOST_SEATS);
const id = v.optional(text(LONGEST_ID));
const joining = {
  protocol: v.picklist(PROTOCOLS),
  token: key,
  secret: v.optional(key),
  seen: v.optional(whole()),
};

/** @throws RoomError, and nothing else. */
export const readRequest = requestReader<JoinRequest | RoomRequest>(
  v.variant('type', [
    v.object({
      type: v.literal('move'),
      move: v.custom<Move>(isRecord),
      id: text(LONGEST_ID),
      version: whole(),
    }),
    v.object({ type: v.literal('create'), ...joining, ruleset: text(), rules, person }),
    v.object({ type: v.literal('visit'), ...joining, ruleset: text(), rules, name: text() }),
    v.object({ type: v.literal('enter'), ...joining, ruleset: v.optional(text()), code: v.string() }),
    v.object({ type: v.literal('sit'), id, seat: v.optional(seat), person }),
    v.object({ type: v.literal('arrange'), id, seat, to: v.picklist([...LEVELS, 'free', 'removed']) }),
    v.object({ type: v.literal('configure'), id, rules }),
    v.object({ type: v.literal('cover'), id, seat }),
    v.object({ type: v.literal('say'), phrase: v.picklist(PHRASES) }),
    v.object({ type: v.literal('arrive'), isArriving: v.boolean() }),
    v.object({ type: v.literal('identify'), secret: key }),
    ...QUESTIONS,
    v.object({ type: v.picklist(['stand', 'start', 'end', 'return']), id }),
  ]),
);
