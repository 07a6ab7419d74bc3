import {
  awaitTurn,
  click,
  expect,
  fired,
  labelled,
  makeMove,
  mount,
  short,
  TAGS,
  textOf,
  until,
} from './helpers.js';
import { sample } from '../matrix.js';

const KEPT = 'storage-key="club"';

async function playAndLeave(html) {
  const table = await mount(html);
  await makeMove(table);
  await awaitTurn(table);
  table.remove();
  return table.save();
}

for (const tag of sample(TAGS, 2)) {
  describe(`<${tag} storage-key>`, () => {
    it('resumes, even on a bot’s turn', async () => {
      const left = await mount(short(tag, KEPT));
      while (left.game.view().turn === 0) left.game.play(left.game.legalMoves()[0]);
      left.remove();
      const table = await mount(short(tag, KEPT));
      const { moves } = left.save();
      expect(fired(table, 'game-start')[0].resumed).to.equal(true);
      await until(() => table.game.history().length > moves.length);
      expect(table.game.history().slice(0, moves.length)).to.eql(moves);
    });

    it('keeps a game made under other rule attributes', async () => {
      const saved = await playAndLeave(short(tag, KEPT));
      await playAndLeave(short(tag, `${KEPT} seed="other"`));
      expect((await mount(short(tag, KEPT))).save()).to.eql(saved);
    });

    for (const [what, spoil, why] of [
      ['damaged', (text) => text.slice(0, -20), /damaged/],
      ['from a newer release', (text) => text.replace('"format":1', '"format":2'), /newer pipworks/],
    ]) {
      it(`never overwrites a save that is ${what}, and offers a new game`, async () => {
        await playAndLeave(short(tag, KEPT));
        const key = localStorage.key(0);
        const spoiled = spoil(localStorage.getItem(key));
        localStorage.setItem(key, spoiled);
        const table = await mount(short(tag, KEPT));
        expect(textOf(table, '[role=alert]')).to.match(why);
        await click(labelled(table, 'New game'));
        await makeMove(table);
        await awaitTurn(table);
        table.remove();
        expect(localStorage.getItem(key)).to.equal(spoiled);
        expect((await mount(short(tag, KEPT))).save()).to.eql(table.save());
      });
    }

    for (const method of ['getItem', 'setItem']) {
      it(`says so and plays on when the browser refuses ${method}`, async () => {
        const real = Storage.prototype[method];
        Storage.prototype[method] = () => {
          throw new DOMException('refused');
        };
        try {
          const table = await mount(short(tag, KEPT));
          await makeMove(table);
          expect(textOf(table, '.notice [role=alert]')).to.match(/would not store/);
        } finally {
          Storage.prototype[method] = real;
        }
      });
    }
  });
}

describe('two tables on one page with one storage-key', () => {
  it('follow each other, and blame no other tab', async () => {
    const html = `<dice-cards-game ${KEPT} players="Ana, Ben" speed="instant"></dice-cards-game>`;
    const tables = [await mount(html), await mount(html)];
    for (const turn of [0, 1, 1, 0]) {
      await makeMove(tables[turn]);
      await awaitTurn(tables[turn]);
      await awaitTurn(tables[1 - turn]);
      expect(tables[1].save()).to.eql(tables[0].save());
    }
    for (const table of tables) {
      expect(fired(table, 'game-move').map(({ move }) => move)).to.eql(table.game.history());
      expect([fired(table, 'game-start').length, textOf(table, '.notice')]).to.eql([1, undefined]);
    }
  });
});

describe('what a release left in localStorage', () => {
  afterEach(() => history.replaceState(null, '', location.href.split('#')[0]));

  for (const [release, count] of Object.entries({ '4b44f06': 24, '9b379a4': 12 })) {
    it(`is resumed by the same tags, from ${release}`, async () => {
      const text = await (await fetch(`/test/fixtures/${release}/local-storage.jsonl`)).text();
      // A daily game needs its own date, and lists of names may need respelling: the tests in Node have those.
      const cases = text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
        .filter(({ attributes, note }) => attributes.seed !== 'daily' && note !== 'names');
      expect(cases).to.have.length(count);
      for (const { tag, attributes, hash, storage, save } of cases) {
        localStorage.clear();
        for (const [key, stored] of Object.entries(storage)) localStorage.setItem(key, stored);
        if (hash) history.replaceState(null, '', hash);
        const written = Object.entries(attributes).map(([name, value]) => `${name}='${value}'`);
        const table = await mount(`<${tag} ${written.join(' ')}></${tag}>`);
        table.remove();
        const { seed, seats, moves } = table.save();
        expect([seed, seats, moves], written.join(' ')).to.eql([save.seed, save.seats, save.moves]);
      }
    });
  }
});
