import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';

/** Each list has addresses and subnets, as `isSubnet` takes them. */
export interface AddressRules {
  /** Whoever connects is a proxy, wherever it is. */
  trustsProxy: boolean;
  proxies: string[];
  /** These have no limits by address. */
  exempt: string[];
}

/** Whom a request counts against. */
export interface Source {
  network: string;
  isExempt: boolean;
  /** A proxy that has not said who is behind it, or a program on this machine. They look alike. */
  isProxy: boolean;
}

/** An address, a subnet such as `10.0.0.0/8`, or one of proxy-addr's names, such as `loopback`. */
export function isSubnet(text: string): boolean {
  try {
    proxyAddr.compile(text);
  } catch {
    return false;
  }
  // The library would take a port, such as 8080, for an address.
  return /^[a-z]+$/.test(text) || isIP(text.split('/')[0]) > 0;
}

/** Some proxies add the port, and a socket may add its interface. */
function bare(hop = ''): string {
  const [, inBrackets, beforePort] = /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/.exec(hop) ?? [];
  return (inBrackets ?? beforePort ?? hop).split('%')[0];
}

const isAddress = (text: string): boolean => isIP(text) > 0 && ipaddr.isValid(text);

/** One subscriber has a whole /64 of IPv6. */
function networkOf(address: string): string {
  return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
}

/** Follows `X-Forwarded-For` back for as long as it was written by proxies. Those on this machine are always believed. */
export function sourceFinder(rules: AddressRules): (request: IncomingMessage) => Source {
  const isListed = proxyAddr.compile(['loopback', ...rules.proxies]);
  const isExempt = proxyAddr.compile(rules.exempt);
  const isProxy = (hop: string, index: number): boolean =>
    (rules.trustsProxy && index === 0) || isListed(bare(hop), index);
  return (request) => {
    const hops = proxyAddr.all(request, isProxy).map(bare);
    // What is no address, such as "unknown", counts against the proxy that wrote it. A socket that has closed has none.
    const index = hops.findLastIndex(isAddress);
    const address = hops[index] ?? '0.0.0.0';
    return {
      network: networkOf(address),
      isExempt: isExempt(address, index),
      isProxy: isProxy(address, index),
    };
  };
}
