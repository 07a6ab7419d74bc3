import { badArgument, messageOf, refuse } from '../../engine/errors.js';
import { checkIntact } from '../../text/checks.js';
import { fold, readFreeText } from '../../text/typed.js';

const HOST = /^(localhost|\[[\da-f:]+\]|[\w-]+(\.[\w-]+)+)(:\d+)?(\/|$)/i;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A server's address as people write it, ending in a slash. `page` is what a relative one starts from. */
export function readServer(given: unknown, page?: string): URL {
  const text = readFreeText(String(given));
  checkIntact('server', text);
  const wrong = (): never =>
    refuse('server', text, 'it must be an address such as "https://games.example.org"');
  const isSecurePage = !!page?.startsWith('https:');
  const whole = HOST.test(text)
    ? `${isSecurePage ? 'https' : 'http'}://${text}`
    : text.replace(/^ws/i, 'http');
  if (!/^(https?:\/\/|\.{0,2}\/|\.$)/i.test(whole)) wrong();
  let url: URL;
  try {
    url = new URL(whole, page);
  } catch {
    return wrong();
  }
  if (!/^https?:$/.test(url.protocol) || url.username) wrong();
  if (isSecurePage && url.protocol === 'http:' && !LOOPBACK.test(url.hostname))
    refuse('server', text, 'a page on https can reach only a server on https');
  return new URL(url.origin + url.pathname.replace(/(?<!\/)\/*$/, '/'));
}

/** The same, for an argument of `pipworks/client`. */
export function serverAt(url: string | URL): URL {
  try {
    return readServer(url, (globalThis as { location?: { href: string } }).location?.href);
  } catch (error) {
    throw badArgument(TypeError, messageOf(error));
  }
}

export const INVITE = 'pipworks-room';
/** In an address, a code that signs another device in. */
export const LINK = 'pipworks-link';

/** The code in an invite link, or in a code as it was typed. */
export function readCode(text: string): string {
  const inLink = new RegExp(`${INVITE}(?:=|%3D)([a-z\\d-]+)`, 'i').exec(text)?.[1];
  return fold(inLink ?? text)
    .replace(/[^a-z\d]/g, '')
    .toUpperCase();
}
