import { createHash } from 'node:crypto';
import { INVITE } from '../../connect/remote/address.js';
import { MAPPED } from '../game-modules.js';
import type { Seating } from '../room/entries.js';
import { optionsOf } from '../room/seating.js';
import type { Answer } from './answer.js';
import type { GameListings } from './listings.js';

/** The server's own pages. Nothing that a visitor sends is written into them. */

/** What the pages are made from. */
export interface Site {
  listings: GameListings;
  /** The versioned path of the scripts. */
  base: string;
}

const STYLE = `
  html { background: #161e2e; color: #fbf5e6; font: 16px/1.35 system-ui, sans-serif; color-scheme: dark }
  body { margin: 0 }
  h1, h2, b { font-family: ui-serif, Georgia, serif }
  a { color: inherit }
  :focus-visible { outline: 3px solid #ffcf5a; outline-offset: 2px }
  .home { max-width: 62em; margin: auto; padding: 1.2em 1em 2em }
  h1 { margin: 0; font-size: 1.9em }
  header { display: flex; flex-wrap: wrap; gap: 0.8em 2em; align-items: end; justify-content: space-between }
  header p { margin: 0.2em 0 0; color: #c9d1e4 }
  form { display: flex; flex: 0 1 22em; gap: 0.4em }
  input, button { box-sizing: border-box; height: 2.9em; padding: 0 1.1em; border-radius: 2em; font: inherit }
  input { flex: 1; width: 0; border: 1px solid #7c88a6; background: #0d1320; color: inherit }
  ::placeholder { color: #aab4cc }
  button { border: 0; background: #ffcf5a; color: #22180f; font-weight: 700; cursor: pointer }
  [role=alert] { padding: 0.6em 0.9em; border-left: 0.3em solid #e8604c; background: #0d1320 }
  nav a { display: inline-block; margin: 0.9em 0.5em 0 0; padding: 0.7em 1.1em; border: 2px solid #ffcf5a; border-radius: 2em; font-weight: 700; text-decoration: none }
  ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 18em), 1fr)); gap: 0.7em; margin: 1.2em 0 0; padding: 0; list-style: none }
  li a { display: flex; gap: 0.9em; align-items: center; box-sizing: border-box; height: 100%; min-height: 5.6em; padding: 0.6em 0.9em; border: 4px solid #724323; border-radius: 1.1em; background: radial-gradient(90% 130% at 20% 40%, #1a7654, #0f4f38); text-decoration: none }
  li a:hover { border-color: #ffcf5a }
  b { display: block; font-size: 1.2em }
  i { display: flex; flex: none; flex-wrap: wrap; gap: 0.2em; align-items: center; justify-content: center; width: 4.4em }
  i * { width: 1.9em; rotate: -7deg }
  i :nth-child(2) { rotate: 9deg }
  .table { display: flex; flex-direction: column; max-width: 76em; height: 100dvh; margin: auto }
  .table > a { align-self: start; padding: 0.45em 0.9em; font-size: 0.9em; color: #c9d1e4 }
  .table > [server] { flex: 1; min-height: 320px; --pipworks-radius: 0 }
  @media (max-height: 420px) { .table > a { order: 1 } .table { height: auto } .table > [server] { flex: none; height: 100dvh } }`;

/** It lists the rooms that this browser's `SeatTokenStore` has a seat in. An invite that names no game is looked up, as a typed code is. */
const HOME_SCRIPT = `
  try {
    const { last } = JSON.parse(localStorage['pipworks-rooms:' + new URL('.', location)]);
    for (const { code } of Object.values(last)) {
      const link = { href: '#${INVITE}=' + code, textContent: 'Back to your room, ' + code.slice(0, 5) + '\\xa0' + code.slice(5) };
      document.querySelector('nav').append(Object.assign(document.createElement('a'), link));
    }
  } catch {}
  const follow = () => {
    if (!location.hash.startsWith('#${INVITE}=')) return;
    document.forms[0].code.value = location.hash;
    history.replaceState(null, '', '.');
    document.forms[0].submit();
  };
  addEventListener('hashchange', follow);
  follow();`;

/** Each light entry of the kit has a file of its own, and all else is in `kit.js`. */
const fileOf = (name: string): string => `${/kit\/\w+/.exec(name)?.[0] ?? 'kit'}.js`;

const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const policyWith = (importMap: string): string =>
  `default-src 'self'; img-src data:; style-src ${hash(STYLE)}; script-src 'self' ${hash(HOME_SCRIPT)} ${hash(importMap)}`;
/** A board made with the kit may size its pieces in the usual way, with `style`. */
const THIRD_PARTY_POLICY = `; style-src-attr 'unsafe-inline'`;

/** By the referrer, `/admission` finds that a proxy has changed `Host`. It never has what follows a `#`. */
const HEADERS = { 'content-type': 'text/html; charset=utf-8', 'referrer-policy': 'same-origin' };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function renderPiece(piece: string | number): string {
  return typeof piece === 'number'
    ? `<pipworks-die value="${piece}"></pipworks-die>`
    : `<pipworks-tile upright tile="${piece}"></pipworks-tile>`;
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
<style>${STYLE}</style>
<script type="importmap">${importMap}</script>
<script type="module" src="${addressOf(script)}"></script>
${body}`;
  return {
    headers: { ...HEADERS, 'content-security-policy': policyWith(importMap) + morePolicy },
    body: html,
  };
}

export function homePage({ listings, base }: Site, problem?: string): Answer {
  const games = Object.entries(listings).map(
    ([key, { title, about, pieces }]) =>
      `<li><a href="?game=${key}#${INVITE}"><i aria-hidden="true">${pieces.map(renderPiece).join('')}</i><span><b>${escaped(title)}</b> ${escaped(about)}</span></a></li>`,
  );
  const body = `<main class="home">
<header>
<div><h1>Play with friends</h1><p>Pick a game, and send them the link. Nobody needs an account.</p></div>
<form method="post" action=".">
<input name="code" aria-label="Room code" placeholder="Room code" autocapitalize="characters" autocomplete="off" spellcheck="false" required>
<button>Join</button>
</form>
</header>
${problem ? `<p role="alert">${problem}</p>` : ''}
<nav></nav>
<ul>${games.join('\n')}</ul>
</main>
<script>${HOME_SCRIPT}</script>`;
  return page(base, 'Play with friends', 'pieces.js', body);
}

/** The table speaks the browser's first language, if it can. */
export function gamePage({ listings, base }: Site, key: string | null, languages = ''): Answer | undefined {
  if (!key || !Object.hasOwn(listings, key)) return undefined;
  const { tag, variant, title, script } = listings[key];
  const lang = /^[a-z]{2,3}\b/.exec(languages)?.[0] ?? 'en';
  const table = `<${tag} server="." storage-key="server" lang="${lang}"${variant ? ` variant="${variant}"` : ''}></${tag}>`;
  const body = `<main class="table"><a href=".">All games</a>${table}</main>`;
  return script ? page(base, title, script, body, THIRD_PARTY_POLICY) : page(base, title, `${tag}.js`, body);
}

/** The page on which a room is played. */
export function gameFor(listings: GameListings, seating: Seating): string | undefined {
  const { variant } = optionsOf(seating) as { variant?: string };
  const keys = Object.keys(listings).filter((key) => listings[key].ruleset === seating.ruleset);
  return keys.find((key) => listings[key].variant === variant) ?? keys[0];
}
