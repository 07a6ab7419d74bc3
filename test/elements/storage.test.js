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

const KEPT = 'storage-key="club"';

async function playAndLeave(html) {
  const table = await mount(html);
  await makeMove(table);
  await awaitTurn(table);
  table.remove();
  return table.save();
}

for (const tag of TAGS) {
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
