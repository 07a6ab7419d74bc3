/** A push service on loopback, which checks and decrypts what it is sent as a browser would. */
import assert from 'node:assert/strict';
import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

/** The claims of an RFC 8292 header, if its key has signed them. */
function claimsOf(authorization) {
  const [, head, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((part) => part.toString('base64url'));
  const signer = {
    key: createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' }),
    dsaEncoding: 'ieee-p1363',
  };
  assert.ok(verify('sha256', Buffer.from(`${head}.${claims}`), signer, Buffer.from(signature, 'base64url')));
  return { ...JSON.parse(Buffer.from(claims, 'base64url')), key };
}

/** Each inbox has a `subscription`, what it has `received`, and the `answers` to give before 201. */
export async function startPushService() {
  const inboxes = [];
  const server = createServer(async (request, response) => {
    const { curve, auth, received, answers } = inboxes[request.url.slice(1)];
    const { headers } = request;
    const text = ece.decrypt(await buffer(request), {
      version: headers['content-encoding'],
      privateKey: curve,
      authSecret: auth,
    });
    received.push({ message: JSON.parse(text), headers, claims: claimsOf(headers.authorization) });
    response.writeHead(...(answers.shift() ?? [201])).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    newInbox(...answers) {
      const [curve, auth] = [createECDH('prime256v1'), randomBytes(16).toString('base64url')];
      const subscription = {
        endpoint: `${origin}/${inboxes.length}`,
        keys: { p256dh: curve.generateKeys('base64url'), auth },
      };
      inboxes.push({ curve, auth, subscription, received: [], answers });
      return inboxes.at(-1);
    },
    close: () => server.close().closeAllConnections(),
  };
}
