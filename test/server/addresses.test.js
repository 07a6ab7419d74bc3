import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isSubnet, sourceFinder } from '../../dist/server/sockets/addresses.js';

function sourceOf(peer, header, rules) {
  const find = sourceFinder({ trustsProxy: false, proxies: [], exempt: [], ...rules });
  return find({ socket: { remoteAddress: peer }, headers: { 'x-forwarded-for': header } });
}

const [ANA, BEN, NEAR, FAR] = ['192.0.2.1', '192.0.2.2', '198.51.100.1', '203.0.113.1'];

test('a request counts against the first address that is not a proxy’s', () => {
  for (const [peer, header, rules, expected] of [
    [ANA, BEN, {}, ANA],
    [`::ffff:${ANA}`, undefined, {}, ANA],
    ['127.0.0.1', undefined, {}, '127.0.0.1'],
    ['::1', ANA, {}, ANA],
    ['::ffff:127.0.0.1', `${BEN}, ${ANA}`, {}, ANA],
    ['127.0.0.1', `${ANA}:50001`, {}, ANA],
    ['127.0.0.1', `[::ffff:${ANA}]:50001`, {}, ANA],
    ['127.0.0.1', '[2001:DB8::1]:50001', {}, '2001:db8::2'],
    ['127.0.0.1', '[2001:0db8:0000::1]', {}, '2001:db8::2'],
    ['127.0.0.1', `${BEN}, ${ANA}, 127.0.0.1:4000`, {}, ANA],
    ['127.0.0.1', `${ANA}, unknown`, {}, '127.0.0.1'],
    ['127.0.0.1', '12345', {}, '127.0.0.1'],
    ['fe80::1%br-0', undefined, {}, 'fe80::2'],
    [NEAR, `${BEN}, ${ANA}`, { trustsProxy: true }, ANA],
    ['127.0.0.1', `${BEN}, ${ANA}`, { trustsProxy: true }, ANA],
    [NEAR, undefined, { trustsProxy: true }, NEAR],
    [NEAR, `${BEN}, ${ANA}, ${FAR}:443`, { trustsProxy: true, proxies: [FAR] }, ANA],
    [NEAR, `${BEN},${ANA},${FAR}`, { proxies: ['198.51.100.0/24', FAR] }, ANA],
    [BEN, `${ANA}, ${FAR}`, { proxies: [FAR] }, BEN],
  ])
    assert.equal(sourceOf(peer, header, rules).network, sourceOf(expected).network, `${peer} ${header}`);
});

test('networks are told apart, and a socket that has closed is counted too', () => {
  const peers = [ANA, BEN, NEAR, FAR, '127.0.0.1', '2001:db8::1', '2001:db8:0:1::1', 'c000:201::', undefined];
  assert.equal(new Set(peers.map((peer) => sourceOf(peer).network)).size, peers.length);
});

test('nobody is exempt unless named, or by claiming to be', () => {
  const rules = { exempt: ['loopback'] };
  assert.equal(sourceOf('127.0.0.1').isExempt, false);
  assert.equal(sourceOf('127.0.0.1', undefined, rules).isExempt, true);
  assert.equal(sourceOf(ANA, '127.0.0.1', rules).isExempt, false);
  assert.equal(sourceOf('127.0.0.1', `127.0.0.1, ${ANA}`, rules).isExempt, false);
});

test('a subnet is an address, a range or a known name', () => {
  const good = [ANA, '10.0.0.0/8', '2001:db8::/32', 'loopback'];
  assert.deepEqual([...good, '8080', '2', 'nginx', `${ANA}:80`, '10.0.0.0/33'].filter(isSubnet), good);
});
