/**
 * An invite, a challenge, a study, a device's link code or a stored game in a page's address. It stands after the `#`, which no server is sent, and as the query of the
 * page's own route if that is there too: `#/play?pipworks-room=CODE`.
 */

const OURS = /^pipworks-(room|deal|link|game|study)(=|%3D|$)/i;
/** What mail and social sites add. It is about one visitor, and is not passed on. */
const TRACKING =
  /^((utm|mtm|hsa|gad)_\w+|(fb|g|d|ms|tt|tw|y)clid|[gw]braid|igsh(id)?|srsltid|mibextid|li_fat_id|mc_[ce]id|mkt_tok|_hs(enc|mi)|_g[al])=/;

/** Editors that escape an address twice leave `amp;` before each name, and some sites add their `?` after another. */
function partsOf(text: string): string[] {
  return text.split(/[?&#](?:amp;)?/);
}

/** What follows `name=` after the `#`, as far as it is letters and digits. A name that is cut short has `''`. */
export function valueIn(href: string, name: string): string | undefined {
  for (const part of partsOf(new URL(href).hash)) {
    const [, given, value = ''] = /^([\w-]*)(?:(?:=|%3D)([\w-]*))?/i.exec(part)!;
    const isCut = part.length > 'pipworks-'.length && name.startsWith(part);
    if (given === name || isCut) return value;
  }
  return undefined;
}

/** `text` without the parameters that `isDropped`. Whatever stays is spelled as it was. */
function without(text: string, isDropped: (part: string) => boolean): string {
  const start = text.search(/[?&]|$/);
  const rest = text
    .slice(start)
    .replace(/[?&](?:amp;)?([^?&#]*)/g, (whole, part: string) => (isDropped(part) ? '' : whole));
  return text.slice(0, start) + (text[start] === '?' ? rest.replace(/^&/, '?') : rest);
}

/** The page and its route, with no invite or challenge but `ours`, which is `name=value`. */
export function pageLink(href: string, ours = ''): string {
  const [, page, hash] = /^([^#]*)#?(.*)$/s.exec(href)!;
  const isForeign = (part: string): boolean => OURS.test(part) || TRACKING.test(part);
  const route = isForeign(partsOf(hash).find(Boolean) ?? '') ? '' : without(hash, isForeign);
  // A route may end in an anchor of its own.
  const [, path, anchor] = /^([^#]*)(.*)$/s.exec(route)!;
  const hasQuery = /\?|^[\w-]+=/.test(path);
  const whole = path + (path && ours && (hasQuery ? '&' : '?')) + ours + anchor;
  return without(page, (part) => TRACKING.test(part)) + (whole && `#${whole}`);
}

/** Changes what of ours is in the address, unheard by the page's router. The page's own query stays as it is. */
export function showLink(ours?: string): void {
  const { hash } = new URL(pageLink(location.href, ours));
  try {
    history.replaceState(history.state, '', location.href.split('#')[0] + hash);
  } catch {
    // A sandboxed frame has no address to change.
  }
}
