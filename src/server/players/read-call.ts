import * as v from 'valibot';
import { PAGE, type FieldsOf, type PlayerCall } from '../../host/protocol/player.js';
import { key, person, QUESTIONS, requestReader, text, whole, withoutControls } from '../request-fields.js';

export type Call<Type extends PlayerCall = PlayerCall> = {
  [Each in Type]: { type: Each; secret?: string } & FieldsOf<Each>;
}[Type];

const MOST_SEATS = 40;

const secret = key;
const device = v.pipe(text(40), v.transform(withoutControls));
const id = v.pipe(text(), v.regex(/^[\w-]*$/, 'It is no id'));
const game = id;
const before = v.optional(game);
/** 65 and 16 bytes. */
const base64 = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[\\w-]{${length}}=*$`), 'It is no key of a push subscription'));
const subscription = v.object({
  endpoint: text(2048),
  keys: v.object({ p256dh: base64(87), auth: base64(22) }),
});
const seats = v.pipe(v.array(v.object({ token: key, code: v.optional(text()) })), v.maxLength(MOST_SEATS));
const limit = v.optional(v.pipe(whole(PAGE.most), v.minValue(1)));

/** @throws RoomError, and nothing else. */
export const readCall = requestReader<Call>(
  v.variant('type', [
    v.object({ type: v.literal('create'), secret, person, device }),
    v.object({ type: v.literal('link'), secret, code: v.string(), device }),
    v.object({ type: v.literal('find'), secret: v.optional(secret), code: v.string() }),
    v.object({ type: v.literal('rename'), secret, person }),
    v.object({ type: v.literal('games'), secret, before, limit, isOver: v.optional(v.boolean()) }),
    v.object({ type: v.literal('export'), secret, before }),
    v.object({ type: v.picklist(['record', 'recall']), secret, game }),
    v.object({ type: v.literal('ask'), secret, game, question: v.variant('type', QUESTIONS) }),
    v.object({ type: v.literal('removeDevice'), secret, device: id }),
    v.object({ type: v.literal('adopt'), secret, seats }),
    v.object({ type: v.literal('merge'), secret, other: secret }),
    v.object({ type: v.literal('subscribe'), secret, subscription: v.nullable(subscription) }),
    v.object({
      type: v.picklist([
        'profile',
        'home',
        'linkCode',
        'recoveryKey',
        'devices',
        'clubs',
        'pushKey',
        'forget',
      ]),
      secret,
    }),
  ]),
);
