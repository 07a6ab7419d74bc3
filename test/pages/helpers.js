import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/browsers.mjs';
import { nextTarget, SHORT_GAMES, takeTimeOverPresses } from '../player.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILT = join(ROOT, 'dist/browser');
export const TAGS = Object.keys(SHORT_GAMES);
export const PHONE = { width: 360, height: 900, isMobile: true, hasTouch: true };

export const short = (tag, attributes = '') =>
  `<${tag} ${attributes} seed="test" speed="instant" ${SHORT_GAMES[tag]}></${tag}>`;

const TYPES = {
  '.js': 'text/javascript',
  '.html': 'text/html',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** A folder served on loopback, to which pages can be added. `requests` lists the files that were asked for. */
export async function serve(folder = BUILT, { mayCache = false } = {}) {
  const pages = new Map();
  const site = { requests: [], refuses: () => false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.origin);
    if (pathname === '/favicon.ico') return response.writeHead(204).end();
    const added = pages.get(pathname);
    if (!added) site.requests.push(pathname);
    const body =
      added?.body ??
      (site.refuses(pathname) ? null : await readFile(join(folder, pathname)).catch(() => null));
    const type = `${TYPES[extname(pathname)] ?? 'application/octet-stream'}; charset=utf-8`;
    response
      .writeHead(body === null ? 404 : 200, {
        'content-type': type,
        'access-control-allow-origin': '*',
        'cache-control': mayCache && !added ? 'max-age=3600' : 'no-store',
        ...added?.headers,
      })
      .end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(site, {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** Returns the page's address. */
    add(html, headers) {
      const path = `/page-${pages.size}.html`;
      pages.set(path, {
        body: `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">${html}`,
        headers,
      });
      return site.origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}

/** What each widget on the page shows, a line each. */
const shadowTexts = (page) =>
  page
    .$$eval('body *', (all) =>
      all
        .filter(({ shadowRoot }) => shadowRoot)
        .map(({ localName, id, shadowRoot }) => {
          const text = [...shadowRoot.children].map(({ innerText }) => innerText).join(' ');
          return `<${localName}#${id}> ${text.replace(/\s+/g, ' ').slice(-600)}`;
        }),
    )
    .catch(() => []);

export async function launch(options = chromiumOptions()) {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport: { width: 1100, height: 1000 },
  });
  /** Runs `use` on a new page, and fails if the page logs an error that `expected` does not match. An `isolated` one has storage of its own. */
  async function visit(address, use, { before, expected, isolated } = {}) {
    const context = isolated ? await browser.createBrowserContext() : browser;
    const page = await context.newPage();
    const errors = [];
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    try {
      await page.evaluateOnNewDocument(takeTimeOverPresses);
      await before?.(page);
      await page.goto(address);
      const result = await use(page);
      assert.deepEqual(
        errors.filter((error) => !expected?.test(error)),
        [],
      );
      return result;
    } catch (error) {
      // A wait that runs out names only what never came.
      if (error.name !== 'TimeoutError') throw error;
      throw new Error([error.message, ...errors, ...(await shadowTexts(page))].join('\n'), { cause: error });
    } finally {
      await (isolated ? context : page).close();
    }
  }
  return { visit, close: () => browser.close() };
}

/** Waits until the person has something to press, and returns it; `null` once the game is over. */
export async function awaitTurn(frame, tag) {
  const found = await frame.waitForFunction(
    `(() => {
      const table = document.querySelector('${tag}');
      if (!table?.game || table.isUpdatePending) return false;
      const moves = table.game.legalMoves();
      return !moves.length || ((moves.length > 1 || moves[0].type !== 'pass') && (${nextTarget})(table));
    })()`,
    { polling: 10 },
  );
  return found.asElement();
}

const MOST_PRESSES = 300;

/** Puts down what is in flight, where a person would have waited. */
export const takeALook = (frame, selector) =>
  frame.$eval(selector, (table) => {
    for (const animation of table.shadowRoot.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  });

/** Plays until the game ends or `most` presses are made, and returns how many moves the game then has. */
export async function play(frame, tag, { most = Infinity, how = 'click' } = {}) {
  for (let pressed = 0, target; (target = await awaitTurn(frame, tag)) && pressed < most; pressed++) {
    assert.ok(pressed < MOST_PRESSES, 'the presses lead nowhere');
    await takeALook(frame, tag);
    await target[how]();
  }
  return frame.$eval(tag, (table) => table.game.history().length);
}

/** With a deal that is left to chance, a move may take one press or several. */
export async function makeAMove(frame, tag) {
  const before = await play(frame, tag, { most: 0 });
  for (let pressed = 1; (await play(frame, tag, { most: 1 })) === before; pressed++)
    assert.ok(pressed < 10, `no press makes a move in ${tag}`);
}

/** Resolves once the tag has fetched and drawn all that it is going to: its faces come after the first paint. */
export async function settled(page, tag) {
  const draw = () =>
    page.$eval(tag, async (table) => {
      await table.updateComplete;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      await new Promise((resolve) => setTimeout(resolve));
    });
  await draw();
  await page.waitForNetworkIdle({ idleTime: 0 });
  await draw();
}

export const phaseOf = (frame, tag) => frame.$eval(tag, (table) => table.game.view().phase);
export const textOf = (frame, selector) => frame.$eval(selector, (element) => element.textContent.trim());

/** Waiting for a visible element polls each frame. Plain waiting would miss changes inside a shadow root. */
export const shown = (frame, selector) => frame.waitForSelector(selector, { visible: true });

/** For a test of the app's pages that is not about the service worker, which would fetch the whole app. */
export const withoutWorker = (page) =>
  page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
