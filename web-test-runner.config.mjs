import { readdirSync, readFileSync } from 'node:fs';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { chromiumOptions, firefoxOptions, freePort } from './scripts/browsers.mjs';
import { WebKitLauncher } from './scripts/webkit-launcher.mjs';
import { startServer } from './test/server/helpers.js';

const launch = (options) =>
  chromeLauncher({
    puppeteer,
    launchOptions: { ...options, defaultViewport: { width: 1200, height: 1000 } },
  });

const LAUNCHERS = {
  chromium: () => launch(chromiumOptions()),
  firefox: () => launch(firefoxOptions()),
  webkit: () => new WebKitLauncher(),
};

/** Real mouse and keys, the same way in all three browsers. */
const input = {
  name: 'input',
  async executeCommand({ command, payload, session }) {
    if (command !== 'input') return undefined;
    const page = session.browser.getPage(session.id);
    for (const [device, action, ...args] of payload) await page[device][action](...args);
    return true;
  },
};

/** A server for the tests of rooms. */
const rooms = {
  name: 'rooms',
  async serverStart({ config }) {
    const origins = ['127.0.0.1', 'localhost'].flatMap((host) => [
      '--origin',
      `http://${host}:${config.port}`,
    ]);
    rooms.server = await startServer({ args: origins, limits: { 'away-seconds': 0.3 } });
  },
  serverStop: () => rooms.server.stop(),
  executeCommand: ({ command }) => (command === 'rooms' ? rooms.server.url : undefined),
};

/** The page has no environment, so `test/matrix.js` is handed what it reads of it. */
const { TEST_ALL, TEST_PAIRS, TEST_BROWSER = 'chromium' } = process.env;
const settings = JSON.stringify({ TEST_ALL, TEST_PAIRS, TEST_BROWSER });

const FILES = readdirSync('test/elements', { recursive: true })
  .filter((name) => name.endsWith('.test.js'))
  .map((name) => `test/elements/${name}`)
  .sort();

/** These are about the browsers, or deal their own cases out among them. */
const isForEveryBrowser = (file) =>
  file.endsWith('browsers.test.js') || /browsersShare|inOneBrowser/.test(readFileSync(file, 'utf8'));

/** In `.ci/run`, any other file runs in one of them. */
function filesToRun() {
  if (!TEST_PAIRS || TEST_ALL) return FILES;
  const browsers = Object.keys(LAUNCHERS);
  const others = FILES.filter((file) => !isForEveryBrowser(file));
  const isOurs = (file) => browsers[others.indexOf(file) % browsers.length] === TEST_BROWSER;
  return FILES.filter((file) => !others.includes(file) || isOurs(file));
}

export default {
  files: filesToRun(),
  nodeResolve: { browser: true, exportConditions: ['production'] },
  browsers: [LAUNCHERS[TEST_BROWSER]()],
  // Focus, and the mouse, belong to one page at a time.
  concurrency: 1,
  hostname: '127.0.0.1',
  // Left to themselves, runs that start together would all pick port 8000.
  port: await freePort(),
  plugins: [input, rooms],
  testRunnerHtml: (framework) =>
    `<!doctype html><script>testSettings = ${settings}</script><script type="module" src="${framework}"></script>`,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 120_000 } },
};
