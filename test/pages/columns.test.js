import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { sample } from '../matrix.js';
import { awaitTurn, launch, phaseOf, PHONE, play, serve, short, TAGS } from './helpers.js';

const [site, { visit, close }] = await Promise.all([serve(), launch()]);
after(() => Promise.all([close(), site.close()]));

const inMain = (body, main = '') => [body, (html) => `<main style="${main}">${html}</main>`];
const inBody = (body) => [body, (html) => html];

/** Pages whose columns take their width from what is in them: the body's style, and what holds the tag. */
const PLAYED_IN = {
  'a centred flex column': inMain('display: flex; flex-direction: column; align-items: center'),
  'a flex row': inMain('display: flex'),
  'a grid': inMain('display: grid; place-items: center'),
  'a float': inMain('', 'float: left'),
  'a shrink-to-fit column': inMain('', 'display: inline-block'),
};
const MEASURED_IN = {
  ...PLAYED_IN,
  'a flex column of its own': inBody('display: flex; flex-direction: column; align-items: start'),
  'a flex row of its own': inBody('display: flex; justify-content: center'),
  'a grid of its own': inBody('display: grid; justify-content: center'),
  'a 1fr track': inMain('display: grid; grid-template-columns: 1fr'),
  'a fit-content box': inMain('', 'width: fit-content; margin: auto'),
  'an absolute box': inMain('position: relative', 'position: absolute'),
  'a table cell': ['', (html) => `<table style="border-spacing: 0"><td style="padding: 0">${html}</table>`],
};

const pageOf = ([body, hold], html) =>
  site.add(`<script src="/pipworks.js"></script><body style="margin: 8px; ${body}">${hold(html)}`);
const onPhone = { before: (page) => page.setViewport({ ...PHONE, height: 640 }) };

/** The edges of what is drawn, and the width of the page. */
const measure = (page, tag) =>
  page.$eval(tag, async (element) => {
    await element.updateComplete;
    const { left, right } = element.shadowRoot.querySelector('.frame').getBoundingClientRect();
    return { left, right, page: document.documentElement.scrollWidth };
  });
const FILLS_A_PHONE = { left: 8, right: 352, page: 360 };

Object.entries(PLAYED_IN).forEach(([name, layout], turn) => {
  for (const tag of sample(TAGS, turn)) {
    test(`<${tag}> plays to its end at 360 px in ${name}`, () =>
      visit(
        pageOf(layout, short(tag)),
        async (page) => {
          await awaitTurn(page, tag);
          assert.deepEqual(await measure(page, tag), FILLS_A_PHONE);
          await play(page, tag, { how: 'tap' });
          assert.equal(await phaseOf(page, tag), 'over');
          assert.deepEqual(await measure(page, tag), FILLS_A_PHONE);
        },
        onPhone,
      ));
  }
});

for (const tag of sample([...TAGS, 'pipworks-lab'], 2)) {
  test(`<${tag}> takes the room that there is, wherever it is put`, () =>
    visit(
      site.add(''),
      async (page) => {
        for (const [name, layout] of Object.entries(MEASURED_IN)) {
          await page.goto(pageOf(layout, `<${tag}></${tag}>`));
          assert.deepEqual(await measure(page, tag), FILLS_A_PHONE, name);
        }
      },
      onPhone,
    ));
}

test('a long paragraph beside a table does not squeeze it out, and a wide page gives it 704 px', async () => {
  const story = `<p>${'A long story. '.repeat(200)}</p>`;
  const table = '<shut-the-box></shut-the-box>';
  for (const [layout, html, width] of [
    [inBody('display: flex'), story + table, 240],
    [inBody('display: flex'), `${story}<div>${table}</div>`, 300],
    [inBody('display: flex'), `${story}<div style="flex: 0 0 30rem">${table}</div>`, 480],
    [inMain('width: 300px; display: flex'), table, 300],
    [PLAYED_IN['a float'], table, 704],
  ]) {
    const { left, right } = await visit(pageOf(layout, html), (page) => measure(page, 'shut-the-box'));
    assert.equal(Math.round(right - left), width);
  }
});
