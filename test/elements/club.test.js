import { executeServerCommand } from '@web/test-runner-commands';
import '../../dist/browser/pipworks-tournament.js';
import { expectClean } from './axe.js';
import {
  centreOf,
  click,
  expect,
  find,
  findAll,
  fired,
  mount,
  press,
  textOf,
  until,
  useFakeClock,
} from './helpers.js';

const named = (tag, name) => until(() => !tag.isUpdatePending && find(tag, `[data-name="${name}"]`));

async function tap(tag, ...names) {
  for (const name of names) await click(await named(tag, name));
  await tag.updateComplete;
}

async function key(tag, name) {
  (await named(tag, name)).focus();
  await press('Enter');
  await tag.updateComplete;
}

const narrow = (tag, attributes = '') =>
  mount(`<div style="width: 320px"><${tag} ${attributes}></${tag}></div>`, tag);
const padWith = (attributes) => narrow('pipworks-scorepad', attributes);
const totalsOf = (pad) => findAll(pad, '.total').map(({ textContent }) => Number(textContent));
const expectFits = (tag) => expect(find(tag, '.frame').scrollWidth).to.be.at.most(320);

describe('<pipworks-scorepad>', () => {
  it('takes a hand as a number or as tiles, corrects and undoes it, and is there again after a reload', async () => {
    const attributes = 'variant="Puerto Rican" capicúa="50" target="300" players="Ana, Cy, Ben, Di"';
    const pad = await padWith(attributes);
    await tap(pad, 'owner-2', 'key-3', 'key-3', 'bonus-1');
    await expectClean(pad);
    await tap(pad, 'ok');
    expect([totalsOf(pad), textOf(pad, '.hints > :last-child')]).to.eql([[183, 0], 'To lead: Ben']);
    await tap(pad, 'owner-1', 'pieces', '6-4', '3-1', 'ok');
    expect(totalsOf(pad)).to.eql([183, 89]);

    await click(find(pad, 'tbody td'));
    await tap(pad, 'key-1', 'key-5', 'key-0', 'ok');
    expect([totalsOf(pad), textOf(pad, '.winner')]).to.eql([[300, 0], 'Winner: Ana & Ben']);
    expect(textOf(pad, 'tbody tr:last-child')).to.include('does not count');
    expect(fired(pad, 'game-end').map(({ scores, winners }) => [scores, winners])).to.eql([
      [
        [300, 0, 300, 0],
        [0, 2],
      ],
    ]);
    await expectClean(pad);
    pad.parentElement.remove();

    const again = await padWith(attributes.replace('Puerto Rican', 'puerto-rican'));
    await tap(again, 'undo');
    expect(totalsOf(again)).to.eql([183, 89]);
  });

  it('is worked by keys alone, names the engine, and has all of eight columns in sight', async () => {
    const pad = await padWith('game="mexican-train" players="8" theme="paper" no-save');
    await key(pad, 'owner-0');
    await press('1', '2', '0', 'Enter', 'Enter', '7', ...Array(6).fill('Enter'));
    await until(() => totalsOf(pad)[0]);
    expect(totalsOf(pad)).to.eql([120, 0, 7, 0, 0, 0, 0, 0]);
    expect([find(pad, '.hints pipworks-tile').tile, pad.shadowRoot.activeElement.dataset.name]).to.eql([
      '11-11',
      'owner-0',
    ]);
    expect(find(pad, '.sheet').scrollWidth).to.be.at.most(find(pad, '.sheet').clientWidth);
    expect(localStorage.length).to.equal(0);
    await expectClean(pad);
  });

  it('writes one row for a double tap, and keeps the screen on only while a game is being scored', async () => {
    let held = 0;
    const request = async () => (held++, { release: () => held-- });
    Object.defineProperty(navigator, 'wakeLock', { value: { request }, configurable: true });
    const pad = await padWith('variant="jamaican" target="2"');
    expect(held).to.equal(0);
    let at = 0;
    // The pad goes by the time that a finger went down, so a slow machine is no matter.
    const stamp = (event) => Object.defineProperty(event, 'timeStamp', { value: at, configurable: true });
    pad.addEventListener('pointerdown', stamp, { capture: true });
    for (at of [1000, 1200]) await tap(pad, 'owner-0');
    expect([totalsOf(pad), held]).to.eql([[1, 0], 1]);
    const place = centreOf(await named(pad, 'owner-0'));
    for (at of [2000, 2200]) await executeServerCommand('input', [['mouse', 'click', ...place]]);
    await until(() => !held);
    expect([totalsOf(pad), find(pad, 'dialog')]).to.eql([[2, 0], null]);
    delete navigator.wakeLock;
  });

  it('shares and prints its score', async () => {
    const pad = await padWith('game="42" team-names="Reds, Blues" heading="Friday"');
    const shared = [];
    Object.defineProperty(navigator, 'share', {
      value: async ({ text }) => shared.push(text),
      configurable: true,
    });
    const { print } = window;
    window.print = () =>
      shared.push(
        document.querySelector('[data-pipworks-sheet]').shadowRoot.querySelector('thead').textContent,
      );
    await tap(pad, 'owner-0', 'marks-1', 'set-1', 'menu', 'share');
    await until(() => !find(pad, 'dialog'));
    await tap(pad, 'menu', 'print', 'undo');
    window.print = print;
    delete navigator.share;
    expect(shared.map((text) => text.replace(/\s+/g, ' ').trim())).to.eql([
      'Friday · Hand 2 · to 7 Reds 0, Blues 2',
      'Reds 0 Blues 2',
    ]);
  });

  it('names an attribute that it cannot use', async () => {
    const pad = await padWith('game="domino-42" variant="block"');
    expect([fired(pad, 'game-error')[0].attribute, textOf(pad, '.problem')]).to.satisfy(
      ([attribute, text]) => attribute === 'variant' && text.includes('no such option'),
    );
  });
});

describe('<pipworks-tournament>', () => {
  it('has a wall that turns its own pages, and a clock that runs out', async () => {
    const cup = await narrow('pipworks-tournament', 'minutes="1"');
    const list = Array.from({ length: 20 }, (_, pair) => `A${pair} & B${pair}`).join('\n');
    Object.assign(find(cup, 'textarea'), { value: list }).dispatchEvent(new Event('input'));
    await tap(cup, 'start');
    const { now } = Date;
    const tick = useFakeClock();
    const start = performance.now();
    Date.now = () => Math.round(performance.now() - start) + 20_000_000;
    try {
      await key(cup, 'clock');
      const wall = await mount(
        '<pipworks-tournament view="wall"></pipworks-tournament>',
        'pipworks-tournament',
      );
      const shows = () => [
        textOf(wall, '.clock'),
        findAll(wall, '.number')
          .map(({ textContent }) => textContent)
          .join(' '),
      ];
      expect(shows()).to.eql(['1:00', '1 2 3 4 5']);
      await tick(10_500);
      expect(shows()).to.eql(['0:50', '6 7 8 9 10']);
      await tick(50_000);
      expect(textOf(cup, '.clock')).to.equal('Time! Finish the hand.');
      for (const tag of [cup, wall]) tag.remove();
      expect(await tick(0)).to.equal(0);
    } finally {
      Date.now = now;
    }
  });

  it('runs a knockout by keys at 320 px in German, with a wall that follows it', async () => {
    const cup = await narrow('pipworks-tournament', 'format="Knockout" target="50" lang="de"');
    await until(() => textOf(cup, 'h2') === 'Spieleabend');
    Object.assign(find(cup, 'textarea'), { value: 'Ana;Ben\n<b>Cy</b>;Di\nEd;Flo' }).dispatchEvent(
      new Event('input'),
    );
    await expectClean(cup);
    await key(cup, 'start');
    await key(cup, 'table-1');
    await press('5', 'Enter', '5', 'Enter');
    expect(await until(() => textOf(cup, 'dialog .problem'))).to.include('Niemand hat 50');
    await press('Enter');
    await until(() => textOf(cup, 'dialog .problem').includes('Sieger'));
    await expectClean(cup);
    await press('0', 'Enter');
    await until(() => !find(cup, 'dialog'));
    expect([textOf(cup, '.won'), cup.shadowRoot.activeElement.dataset.name]).to.eql([
      'Ed & Flo 50',
      'table-1',
    ]);
    expect(textOf(cup, '.side')).to.equal('<b>Cy</b> & Di 5');

    const wall = await mount(
      '<pipworks-tournament view="wall"></pipworks-tournament>',
      'pipworks-tournament',
    );
    await key(cup, 'next');
    await until(() => textOf(wall, 'h2') === 'Final');
    expect(findAll(wall, '.side').map(({ textContent }) => textContent.trim())).to.eql([
      'Ana & Ben',
      'Ed & Flo',
    ]);
    wall.remove();
    for (const tab of ['tables', 'entrants', 'more', 'standings', 'ladder']) {
      await key(cup, tab);
      expectFits(cup);
    }
    expect(findAll(cup, 'tbody th').map(({ textContent }) => textContent)).to.eql([
      'Ed',
      'Flo',
      '<b>Cy</b>',
      'Di',
    ]);
    await expectClean(cup);
  });
});
