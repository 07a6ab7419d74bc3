import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createRoom } from 'pipworks/client';
import { sitting, phone } from '../server/clubs.js';
import { startServer, until } from '../server/helpers.js';
import { launch, PHONE, serve, shown } from './helpers.js';

const [site, { visit, close }] = await Promise.all([serve(), launch()]);
const server = await startServer({ args: ['--origin', site.origin] });
const folder = mkdtempSync(join(tmpdir(), 'pipworks-club-'));
after(() => Promise.all([close(), site.close(), server.stop(), rmSync(folder, { recursive: true })]));

/** A phone of its own, which keeps what is downloaded and does not print. */
const ON_A_PHONE = {
  isolated: true,
  expected: /ERR_INTERNET_DISCONNECTED/,
  async before(page) {
    await page.setViewport({ ...PHONE, height: 640 });
    await page.evaluateOnNewDocument(() => {
      window.print = () => {};
      URL.createObjectURL = (blob) => Object.assign(window, { downloaded: blob }) && 'data:,';
      HTMLAnchorElement.prototype.click = () => {};
    });
  },
};

async function tap(page, ...names) {
  for (const name of names) {
    const target = await shown(page, `>>> ${name.startsWith('.') ? name : `[data-name="${name}"]`}`);
    await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await target.tap();
  }
}

const textsOf = (page, selector) =>
  page.$$eval(`>>> ${selector}`, (all) =>
    all.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
  );

const says = (page, selector, text) =>
  until(
    async () => (await textsOf(page, selector)).some((each) => each.includes(text)),
    `${selector}: ${text}`,
  );

async function enter(page, table, scores) {
  await tap(page, `table-${table}`);
  await shown(page, '>>> dialog input:focus');
  await page.keyboard.type(scores);
  await page.waitForSelector('>>> dialog', { hidden: true });
}

async function open(page, name, bytes) {
  writeFileSync(join(folder, name), bytes);
  await (await shown(page, '>>> [type=file]')).uploadFile(join(folder, name));
}

test('an evening of 13 pairs goes from a spreadsheet’s file to printed standings on a phone, whatever goes wrong', async () => {
  const address = site.add(
    '<script src="/loader.js"></script><pipworks-tournament rounds="3"></pipworks-tournament>',
  );
  const rows = [...'ABCDEFGHIJKLM'].map((letter) => `${letter}é;${letter}ñ`);
  const [file, printed] = await visit(
    address,
    async (page) => {
      await open(page, 'pairs.csv', Buffer.from(['Friday;', 'Name;Partner', ...rows].join('\r\n'), 'latin1'));
      await says(page, '.count b', '13 pairs');
      await page.setOfflineMode(true);
      await tap(page, 'start', 'add');
      await page.keyboard.type('Late & Comer\n');
      await tap(page, 'seat', 'swap');
      const [first, , third] = await textsOf(page, '.side bdi');
      await tap(page, '.match:first-child .button', '.match:nth-child(2) .button', 'table-7', 'forfeit-0');
      await says(page, '.match:last-child', 'Late & Comer forfeit');
      assert.deepEqual(
        (await textsOf(page, '.side bdi')).slice(0, 3).filter((_, place) => place !== 1),
        [third, first],
      );
      for (let round = 1; round <= 3; round++) {
        for (let table = 1; table <= 6; table++) await enter(page, table, `215\n${10 * table}\n`);
        if (round === 1) await tap(page, 'entrants', 'entrant-13', 'withdraw', 'tables');
        if (round < 3) await tap(page, 'next');
      }
      await page.setOfflineMode(false);
      await page.reload();
      await tap(page, 'earlier', 'earlier');
      await enter(page, 1, '0\n\n');
      await says(page, '.match:first-child', `${third} 0`);
      await tap(page, 'standings', 'csv-standings');
      const csv = (await page.evaluate('downloaded.text()'))
        .trim()
        .split('\r\n')
        .slice(1)
        .map((line) => line.split(','));
      const total = (column) => csv.reduce((sum, cells) => sum + Number(cells[column]), 0);
      // 19 tables and two byes. The margins cancel out.
      assert.deepEqual([csv.length, total(2), total(3), total(4)], [14, 21, 19, 0]);
      await tap(page, 'more', 'download', 'standings', 'print-standings');
      await page.emulateMediaType('print');
      await shown(page, '>>> .printed');
      assert.equal(await (await page.$('pipworks-tournament')).isVisible(), false);
      const names = await textsOf(page, '.printed tbody bdi');
      assert.deepEqual(
        names,
        csv.map((cells) => cells[1]),
      );
      await says(page, '.printed .why', 'on margin');
      return [await page.evaluate('downloaded.text()'), names];
    },
    ON_A_PHONE,
  );
  await visit(
    address,
    async (page) => {
      await open(page, 'cut.json', file.slice(0, -20));
      await says(page, '.toast', 'damaged');
      await open(page, 'evening.json', file);
      await tap(page, 'standings');
      await says(page, 'tbody', printed[0]);
      assert.deepEqual(await textsOf(page, 'tbody bdi'), printed);
    },
    ON_A_PHONE,
  );
});

test('a phone follows by the link, reports from its pad with no signal, and plays the next round online', async () => {
  const tag = `<pipworks-tournament server="${server.url}" format="knockout" variant="block" minutes="20"></pipworks-tournament>`;
  const address = site.add(`<script type="module" src="/pipworks-tournament.js"></script>${tag}`);
  await visit(
    address,
    async (organiser) => {
      await (await shown(organiser, '>>> textarea')).type('Ana\nBen\nCy');
      await tap(organiser, 'start', 'more', 'share');
      const link = await (await shown(organiser, '>>> .share input')).evaluate(({ value }) => value);
      await tap(organiser, 'close', 'tables');
      const follow = async (page) => {
        await tap(page, 'me-Ben');
        await says(page, '.seat', 'Table 1 against Cy');
        await page.setOfflineMode(true);
        await tap(page, 'pad', 'owner-0', 'key-9', 'ok');
        await page.goBack();
        await tap(page, 'pad', 'report', 'submit');
        await says(page, '.seat', 'Ben 9, Cy 0. It is kept on this phone');
        await page.goto('about:blank');
        await page.setOfflineMode(false);
        await page.goto(link);
        await tap(organiser, 'confirm-1', 'next', 'online');
        await tap(page, 'play');
        await says(page, '.lobby h2', 'Waiting for Ana');
        const ana = await phone(server, 'Ana', link.split('=').at(-1));
        await ana.call('claim', { name: 'Ana' });
        const wire = await sitting(ana);
        await says(page, '.time-to-play', '20 minutes to play');
        assert.deepEqual(
          [wire.room.isPlaying, wire.room.seats.map(({ name }) => name)],
          [true, ['Ana', 'Ben']],
        );
        wire.close();
        await page.goBack();
        await says(page, '.entry', '9–0');
      };
      await visit(link, follow, ON_A_PHONE);
    },
    ON_A_PHONE,
  );
});

test('an invite is left to a table of the page’s own, and the page is loaded once', async (t) => {
  const room = await createRoom(server.url, { ruleset: 'dominoes', name: 'Ben' });
  t.after(() => room.close());
  const tags = ['pipworks-tournament', 'domino-table'].map(
    (tag) => `<${tag} server="${server.url}"></${tag}>`,
  );
  const count = '<script>sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1</script>';
  const address = site.add(`${count}<script src="/pipworks.js"></script>${tags.join('')}`);
  const use = async (page) => {
    await shown(page, 'domino-table >>> input[name=name]');
    await page.waitForNetworkIdle({ idleTime: 0 });
    assert.equal(await page.evaluate('sessionStorage.loads'), '1');
  };
  await visit(`${address}#pipworks-room=${room.code}`, use, ON_A_PHONE);
});
