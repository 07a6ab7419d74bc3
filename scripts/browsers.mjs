import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';

export const isRoot = process.getuid?.() === 0;

/** The first of these programs that is on the PATH. */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

export function findChromium() {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) {
    if (!existsSync(CHROME_PATH))
      throw new Error(`CHROME_PATH is ${CHROME_PATH}, and there is no such file.`);
    return CHROME_PATH;
  }
  const installed = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA]
      .filter(Boolean)
      .map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
  ];
  return (
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    installed.find(existsSync)
  );
}

export function findHeadlessShell() {
  return findOnPath('chromium-headless-shell', 'chrome-headless-shell');
}

/** Puppeteer's launch options. Chromium will not start as root with its sandbox on. */
export function chromiumOptions() {
  const executablePath = findChromium();
  return {
    executablePath,
    headless: /headless.shell/.test(executablePath) ? 'shell' : true,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // Each window would draw an address bar's pop-ups, and keep a process ready, that no test uses.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
      ...(isRoot ? ['--no-sandbox'] : []),
    ],
  };
}

export function findFirefox() {
  return findOnPath('firefox-esr', 'firefox');
}

export function firefoxOptions() {
  return {
    browser: 'firefox',
    executablePath: findFirefox(),
    args: [],
    // The browser itself should reach for nothing while the tests run.
    extraPrefsFirefox: {
      'app.update.enabled': false,
      'app.normandy.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'toolkit.telemetry.enabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
      'media.gmp-manager.updateEnabled': false,
      'browser.region.update.enabled': false,
    },
  };
}

/** WebKit needs a display, which `xvfb-run` provides. */
export function findWebKit() {
  return findOnPath('xvfb-run') && findOnPath('xauth') && findOnPath('WebKitWebDriver');
}
