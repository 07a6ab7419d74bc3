/** What Review copies as "The game" works in another page, and looks as the table did. */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch, serve, shown } from './helpers.js';

const [site, browser] = await Promise.all([serve(), launch()]);
after(async () => {
  await browser.close();
  site.close();
});

const press = async (page, name) => (await shown(page, `>>> [data-name=${name}]`)).click();

async function copyGame(page, tag) {
  await page.waitForFunction((name) => document.querySelector(name)?.game, {}, tag);
  await page.$eval(tag, ({ game }) => {
    for (let moves; (moves = game.legalMoves()).length;) game.play(moves[0]);
  });
  // The last sum of a game with hands stays on show until the result is asked for.
  if (tag === 'domino-table') await press(page, 'result');
  await press(page, 'review');
  await shown(page, '>>> .summary:not(:has(.judging))');
  await press(page, 'copy-game');
  return (await shown(page, '>>> .clipping textarea')).evaluate(({ value }) => value);
}

const stateOf = (page, tag) =>
  page.$eval(tag, ({ looks, heading, teamNames, lang }) => ({
    looks,
    heading,
    teamNames: String(teamNames),
    lang,
  }));

/** Returns the copy, once it has been seen to work in a page of its own. */
async function copyAndPaste(address, tag) {
  const [copy, original] = await browser.visit(address, async (page) => [
    await copyGame(page, tag),
    await stateOf(page, tag),
  ]);
  await browser.visit(site.add(copy), async (page) => {
    await shown(page, '>>> [part=commentary]');
    assert.deepEqual(await stateOf(page, tag), original);
  });
  return copy;
}

test('from a frame, it names the script beside the frame’s page', async () => {
  const query = new URLSearchParams({
    game: 'domino-table',
    players: 'bot:easy, bot:easy, bot:easy, bot:easy',
    teams: '',
    rounds: 1,
    seed: 1,
    speed: 'instant',
    heading: 'The “Red” Lion & <friends>',
    'team-names': 'Reds, Blues',
    theme: 'wood',
    faces: 'numbers',
    direction: 'anticlockwise',
    'no-faces': '',
    lang: 'en-GB',
  });
  const copy = await copyAndPaste(`${site.origin}/embed.html?${query}`, 'domino-table');
  assert.ok(copy.startsWith(`<script src="${site.origin}/pipworks.js"></script>\n<domino-table `), copy);
});

test('from a page that has bundled the tag, as Storybook does, it names the script as the manual does', async () => {
  const bundled = `<script type="module">import '/shut-the-box.js';</script>
    <shut-the-box pieces="cards" theme="midnight" seed="1" speed="instant"></shut-the-box>`;
  const copy = await copyAndPaste(site.add(bundled), 'shut-the-box');
  assert.match(copy, /<script src="pipworks.js"><\/script>\n<shut-the-box .*pieces="cards"/);
});
