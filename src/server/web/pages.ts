import { createHash } from 'node:crypto';
import { MAPPED } from '../game-modules.js';
import type { Answer } from './answer.js';
import type { ServedListing } from './listings.js';

/** The server's own pages. Nothing that a visitor sends is written into them. */

/** What the pages are made from. */
export interface Site {
  listings: ServedListing[];
  /** The versioned path of the scripts. */
  base: string;
}

const STYLE = `
  html { background: #161e2e; color: #fbf5e6; font: 16px/1.35 system-ui, sans-serif; color-scheme: dark }
  body { margin: 0 }
  :focus-visible { outline: 3px solid #ffcf5a; outline-offset: 2px }
  pipworks-home, pipworks-tournament { display: block; min-height: 100dvh; --pipworks-radius: 0 }
  pipworks-scorepad { height: 100dvh; --pipworks-radius: 0 }
  .table { display: flex; flex-direction: column; max-width: 76em; height: 100dvh; margin: auto }
  .table > a { align-self: start; padding: 0.45em 0.9em; font-size: 0.9em; color: #c9d1e4 }
  .table > [server] { flex: 1; min-height: 320px; --pipworks-radius: 0 }
  @media (max-height: 420px) { .table > a { order: 1 } .table { height: auto } .table > [server] { flex: none; height: 100dvh } }`;

/** Each light entry of the kit has a file of its own, and all else is in `kit.js`. */
const fileOf = (name: string): string => `${/kit\/\w+/.exec(name)?.[0] ?? 'kit'}.js`;

const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const policyWith = (importMap: string): string =>
  `default-src 'self'; img-src data:; style-src ${hash(STYLE)}; script-src 'self' ${hash(importMap)}`;
/** A board made with the kit may size its pieces in the usual way, with `style`. */
const THIRD_PARTY_POLICY = `; style-src-attr 'unsafe-inline'`;

/** By the referrer, `/admission` finds that a proxy has changed `Host`. It never has what follows a `#`. */
const HEADERS = { 'content-type': 'text/html; charset=utf-8', 'referrer-policy': 'same-origin' };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function page(base: string, title: string, script: string, body: string, morePolicy = ''): Answer {
  // Relative, as a proxy may have the server under a path.
  const addressOf = (file: string): string => `.${base}${file}`;
  const importMap = JSON.stringify({
    imports: Object.fromEntries(MAPPED.map((name) => [name, addressOf(fileOf(name))])),
  });
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<link rel="manifest" href="app.webmanifest">
<style>${STYLE}</style>
<script type="importmap">${importMap}</script>
<script type="module" src="${addressOf(script)}"></script>
${body}`;
  return {
    headers: { ...HEADERS, 'content-security-policy': policyWith(importMap) + morePolicy },
    body: html,
  };
}

/** Safari on a phone gives push messages only to a site that has this, and is on the home screen. */
export const APP_MANIFEST = {
  name: 'pipworks',
  start_url: '.',
  display: 'standalone',
  background_color: '#161e2e',
};

/** The pages speak the browser's first language, if they can. */
const languageIn = (accepted = ''): string => /^[a-z]{2,3}\b/.exec(accepted)?.[0] ?? 'en';

export function homePage({ listings, base }: Site, languages?: string): Answer {
  const added = JSON.stringify(listings.filter(({ script }) => script));
  const home = `<pipworks-home server="." lang="${languageIn(languages)}" data-added="${escaped(added)}"></pipworks-home>`;
  return page(base, 'Play with friends', 'pipworks-home.js', `<main>${home}</main>`);
}

const TOOLS = [
  { path: 'scorepad', title: 'Score pad', attributes: '' },
  { path: 'tournament', title: 'Club night', attributes: ' server="."' },
];

export function toolPage({ base }: Site, path?: string, languages?: string): Answer | undefined {
  const tool = TOOLS.find((each) => each.path === path);
  if (!tool) return undefined;
  const tag = `pipworks-${tool.path}`;
  return page(
    base,
    tool.title,
    `${tag}.js`,
    `<main><${tag}${tool.attributes} lang="${languageIn(languages)}"></${tag}></main>`,
  );
}

export function gamePage({ listings, base }: Site, path?: string, languages?: string): Answer | undefined {
  const listing = listings.find((each) => each.path === path);
  if (!listing) return undefined;
  const { tag, variant, title, script } = listing;
  const table = `<${tag} server="." storage-key="server" lang="${languageIn(languages)}"${variant ? ` variant="${variant}"` : ''}></${tag}>`;
  const body = `<main class="table"><a href=".">All games</a>${table}</main>`;
  return script ? page(base, title, script, body, THIRD_PARTY_POLICY) : page(base, title, `${tag}.js`, body);
}
