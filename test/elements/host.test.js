import {
  awaitTurn,
  expect,
  find,
  fired,
  fromMenu,
  isOver,
  makeMove,
  mount,
  press,
  settled,
  short,
  TAGS,
  until,
  useFakeClock,
} from './helpers.js';
import { sample } from '../matrix.js';

const BOTS = 'players="bot:hard, bot"';

for (const tag of sample(TAGS, 3)) {
  describe(`<${tag}> in a host page`, () => {
    it('goes on when it is moved, removed and put back while a bot thinks', async () => {
      const table = await mount(short(tag, BOTS));
      const { game, parentElement } = table;
      await until(() => game.history().length > 1);
      parentElement.appendChild(document.createElement('section')).append(table);
      table.remove();
      const made = game.history().length;
      // The same game on another table gets further meanwhile.
      const twin = await mount(short(tag, BOTS));
      await until(() => isOver(twin) || twin.game.history().length > made + 2);
      twin.remove();
      expect(game.history()).to.have.length(made);
      parentElement.append(table);
      await until(() => isOver(table));
      expect([table.game === game, fired(table, 'game-start').length]).to.eql([true, 1]);
    });

    it('starts hidden, in a dialog, in a form that it never submits', async () => {
      const table = await mount(
        `<dialog style="width: 700px"><form>${short(tag)}<button>Send</button></form></dialog>`,
      );
      let submitted = false;
      table.parentElement.addEventListener('submit', (event) => {
        submitted = true;
        event.preventDefault();
      });
      const dialog = table.closest('dialog');
      dialog.showModal();
      await makeMove(table);
      await fromMenu(table, 'help');
      await until(() => table.shadowRoot.activeElement?.matches('.sheet'));
      await press('Escape');
      await until(() => !find(table, '.sheet'));
      expect([submitted, dialog.open]).to.eql([false, true]);
    });

    it('looks the same under aggressive CSS and in a right-to-left page', async () => {
      const measure = (table) =>
        [...table.shadowRoot.querySelectorAll('button')].map((button) => [
          button.offsetLeft,
          button.offsetWidth,
          getComputedStyle(button).color,
        ]);
      const plain = measure(await mount(short(tag)));
      const rules =
        '.rough * { font: italic 40px/3 fantasy !important; color: red !important; letter-spacing: 9px; text-transform: uppercase; white-space: pre; box-sizing: content-box; }';
      const table = await mount(`<style>${rules}</style><div class="rough" dir="rtl">${short(tag)}</div>`);
      expect(measure(table)).to.eql(plain);
    });

    it('takes no focus, scrolls nothing and hears no keys from outside', async () => {
      const table = await mount(`<input><div style="height: 1500px"></div>${short(tag, BOTS)}`);
      const input = table.parentElement.querySelector('input');
      input.focus();
      await until(() => isOver(table));
      await table.updateComplete;
      await press('a', 'Escape', 'Enter');
      expect([
        document.activeElement === input,
        input.value,
        scrollY,
        !!find(table, '[data-name=result]'),
      ]).to.eql([true, 'a', 0, true]);
    });

    it('pauses its bots while it is out of sight', async () => {
      const tick = useFakeClock();
      const table = await mount(
        `<div style="height: 3000px"></div>${short(tag, 'speed="fast" players="bot, bot"')}`,
      );
      await settled(table);
      await tick(60_000);
      expect(table.game.history()).to.eql([]);
      table.scrollIntoView();
      while (!table.game.history().length) await tick(100);
    });
  });
}

describe('twenty tables on one page', () => {
  it('each keep their own game', async () => {
    const first = await mount([...TAGS, ...TAGS, ...TAGS, ...TAGS].map((tag) => short(tag)).join(''));
    const tables = [...first.parentElement.children];
    await makeMove(tables[12]);
    await awaitTurn(tables[12]);
    expect(tables.filter((table) => table.game.history().length)).to.eql([tables[12]]);
  });
});
