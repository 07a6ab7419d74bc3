import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { MOST_CHARACTERS, type RoomErrorCode, type RoomReply } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { log } from '../log.js';
import type { Metrics } from '../metrics.js';
import type { Caller } from '../players/calls.js';
import { readCall, type Call } from '../players/read-call.js';
import type { AdmissionControl } from '../sockets/admission-control.js';

export type Env = { Bindings: HttpBindings };

/**
 * `POST /player`. The secret is in the body, out of a proxy's log, and no cookie is used. So any page may read an answer, which
 * lets a foreign one be told why it is refused. A refusal is an answer like another, and only a failure has another status.
 */
export function playerRoute(
  answer: (call: Call, caller: Caller) => Promise<unknown>,
  admission: AdmissionControl,
  metrics: Metrics,
): Hono<Env> {
  const send = (c: Context, reply: RoomReply): Response =>
    c.json(reply, !reply.ok && reply.code === 'unavailable' ? 503 : 200, {
      'access-control-allow-origin': '*',
    });
  const refuse = (c: Context, code: RoomErrorCode, detail?: string): Response => {
    metrics.count(`refusals_total{code="${code}"}`);
    return send(c, { ok: false, code, detail });
  };
  const limit = bodyLimit({ maxSize: 4 * MOST_CHARACTERS, onError: (c) => refuse(c, 'too-large') });
  return new Hono<Env>()
    .post('/player', limit, compress(), async (c) => {
      const { incoming } = c.env;
      const foreign = admission.refusalOfOrigin(incoming);
      if (foreign) throw foreign;
      const usage = admission.usageOf(incoming);
      if (usage && !usage.requests.take()) throw new RoomError('too-fast');
      const call = readCall(await c.req.text());
      return send(c, { ok: true, answer: await answer(call, { usage, origin: incoming.headers.origin }) });
    })
    .onError((error, c) => {
      if (error instanceof RoomError) return refuse(c, error.code, error.detail);
      // A visitor who leaves while sending is no fault of the server's.
      if (c.env.incoming.complete) {
        metrics.count('errors_total');
        log('request-failed', { error });
      }
      return refuse(c, 'unavailable');
    });
}
