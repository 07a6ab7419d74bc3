import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import type { RoomErrorCode, RoomReply } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { log } from '../log.js';
import type { Metrics } from '../metrics.js';
import type { AddressUsage, AdmissionControl } from '../sockets/admission-control.js';

export type Env = { Bindings: HttpBindings };

/** Where a call comes from. */
export interface Caller {
  usage?: AddressUsage;
  origin?: string;
}

export interface Calls {
  path: string;
  /** The longest request, in characters. */
  longest: number;
  /** What of its address's allowance a request takes. */
  bucket: 'requests' | 'clubRequests';
  answer(message: string, caller: Caller): Promise<unknown>;
}

/**
 * `POST /player` or `/club`. The secret is in the body, out of a proxy's log, and no cookie is used. So any page may read an answer, which
 * lets a foreign one be told why it is refused. A refusal is an answer like another, and only a failure has another status.
 */
export function callRoute(
  { path, longest, bucket, answer }: Calls,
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
  const limit = bodyLimit({ maxSize: 4 * longest, onError: (c) => refuse(c, 'too-large') });
  return new Hono<Env>()
    .post(path, limit, compress(), async (c) => {
      const { incoming } = c.env;
      const foreign = admission.refusalOfOrigin(incoming);
      if (foreign) throw foreign;
      const usage = admission.usageOf(incoming);
      if (usage && !usage[bucket].take()) throw new RoomError('too-fast');
      const message = await c.req.text();
      return send(c, { ok: true, answer: await answer(message, { usage, origin: incoming.headers.origin }) });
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
