import { setTimeout as sleep } from 'node:timers/promises';
import { nextTarget } from '../player.js';
import { shown, takeALook } from './helpers.js';

export async function press(page, selector) {
  const target = await shown(page, `>>> ${selector}`);
  await takeALook(page, '[server]');
  await target[page.viewport().hasTouch ? 'tap' : 'click']();
}

/** Presses a link that leads to another page. */
export async function follow(page, selector) {
  const link = await shown(page, `>>> ${selector}`);
  await Promise.all([page.waitForNavigation(), link.click()]);
}

export async function giveName(page, name) {
  const field = await shown(page, '>>> input[name=name]');
  await field.type(name);
  await press(page, 'form .primary');
  await page.waitForSelector('>>> input[name=name]', { hidden: true });
}

export const linkOf = async (page) => (await shown(page, '>>> .link input')).evaluate(({ value }) => value);

export const says = (page, selector, text) =>
  page.waitForFunction(
    (where, what) =>
      [...(document.querySelector('[server]')?.shadowRoot?.querySelectorAll(where) ?? [])].some((each) =>
        each.textContent.includes(what),
      ),
    { polling: 20 },
    selector,
    text,
  );

/** Notes the end of the game in `window.ended`. It has to be called again after a reload. */
export const watchForEnd = (page) =>
  page.evaluate(() => addEventListener('game-end', ({ detail }) => (window.ended = detail)));

/** Each presses whatever they can, in turn, until `isDone` or the end. Returns how the game ended for each. */
export async function playTogether(pages, isDone = () => false) {
  for (let pressed = 0, last = Date.now(); !(await isDone(pressed)); await sleep(15)) {
    const ends = await Promise.all(pages.map((page) => page.evaluate('window.ended')));
    if (ends.every(Boolean)) return ends;
    if (Date.now() - last > 40_000) throw new Error('Nobody has anything to press.');
    for (const page of pages) {
      const find = `!window.ended && document.querySelector('[server]').shadowRoot.querySelector('[data-name=result]') === null && (${nextTarget})(document.querySelector('[server]'))`;
      const target = (await page.evaluateHandle(find)).asElement();
      if (!target) continue;
      // Another player's move may have taken it away since.
      await target[page.viewport().hasTouch ? 'tap' : 'click']().catch(() => {});
      [pressed, last] = [pressed + 1, Date.now()];
    }
  }
}
