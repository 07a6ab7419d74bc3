import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './browsers.mjs';

/** WebDriver's code points for the keys that the tests press. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE007',
  Shift: '\uE008',
  Escape: '\uE00C',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** A Web Test Runner launcher that drives WebKitGTK over W3C WebDriver, one page at a time. */
export class WebKitLauncher {
  name = 'WebKit';
  type = 'webkit';
  concurrency = 1;
  #driver;
  #address;
  #ready;
  #active;

  async #send(method, path, body) {
    const response = await fetch(this.#address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  }

  async #launch() {
    const port = await freePort();
    this.#driver = spawn(
      'xvfb-run',
      ['-a', '-s', '-screen 0 1400x1200x24', 'WebKitWebDriver', `--port=${port}`],
      {
        detached: true,
        stdio: 'ignore',
        // Without a GPU, WebKit paints through Mesa's stand-in for one, which is slow, and now and then crashes the page.
        env: { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      },
    );
    this.#address = `http://127.0.0.1:${port}`;
    for (let tries = 0; !(await this.#send('GET', '/status').catch(() => false)); tries++) {
      if (tries > 300) throw new Error('WebKitWebDriver did not start.');
      await sleep(100);
    }
    const { sessionId } = await this.#send('POST', '/session', { capabilities: {} });
    this.#address += `/session/${sessionId}`;
    await this.#send('POST', '/window/rect', { x: 0, y: 0, width: 1200, height: 1100 });
  }

  async startSession(id, url) {
    await (this.#ready ??= this.#launch());
    this.#active = id;
    await this.#send('POST', '/url', { url });
  }

  isActive(id) {
    return this.#active === id;
  }

  getBrowserUrl() {
    return this.#send('GET', '/url');
  }

  async stopSession() {
    await this.#send('POST', '/url', { url: 'about:blank' });
    this.#active = undefined;
    return {};
  }

  async stop() {
    if (!this.#driver) return;
    await this.#send('DELETE', '').catch(() => undefined);
    process.kill(-this.#driver.pid);
  }

  /** The part of Puppeteer's page that the tests' input commands use. */
  getPage() {
    const act = (type, actions) => this.#send('POST', '/actions', { actions: [{ id: type, type, actions }] });
    const moveTo = (x, y) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const keys =
      (...types) =>
      (key) =>
        act(
          'key',
          types.map((type) => ({ type, value: KEYS[key] ?? key })),
        );
    return {
      mouse: {
        click: (x, y) => act('pointer', [moveTo(x, y), down, up]),
        move: (x, y) => act('pointer', [moveTo(x, y)]),
        down: () => act('pointer', [down]),
        up: () => act('pointer', [up]),
      },
      keyboard: { press: keys('keyDown', 'keyUp'), down: keys('keyDown'), up: keys('keyUp') },
    };
  }
}
