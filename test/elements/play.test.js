import {
  awaitTurn,
  click,
  expect,
  find,
  findAll,
  fired,
  mount,
  press,
  short,
  TAGS,
  textOf,
  until,
} from './helpers.js';

for (const tag of TAGS) {
  describe(`<${tag}>`, () => {
    it('is ready to play as a bare tag: you, against medium bots', async () => {
      const table = await mount(`<${tag}></${tag}>`);
      const [{ seats, resumed }] = fired(table, 'game-start');
      expect(seats).to.eql(seats.map((_, seat) => (seat ? { bot: 'medium' } : {})));
      expect(resumed).to.equal(false);
      expect(await awaitTurn(table)).to.be.instanceOf(HTMLButtonElement);
      for (const part of ['table', 'scoreboard', 'seat', 'status', 'button', 'log'])
        expect(find(table, `[part~=${part}]`), part).to.not.equal(null);
      expect(localStorage.length).to.equal(0);
    });

    it('plays to its end by mouse, 320 px wide, without changing height or overflowing', async () => {
      const table = await mount(`<div style="width: 320px">${short(tag)}</div>`);
      const height = table.offsetHeight;
      for (let target; (target = await awaitTurn(table));) {
        expect(Math.min(target.offsetWidth, target.offsetHeight)).to.be.at.least(24);
        await click(target);
        expect([table.offsetHeight, table.scrollWidth]).to.eql([height, 320]);
      }
      const { scores, winners, round } = table.game.view();
      expect(fired(table, 'game-move').map(({ move }) => move)).to.eql(table.game.history());
      expect(fired(table, 'game-round-end')).to.have.length(round);
      expect(fired(table, 'game-end')).to.eql([{ type: 'game-end', scores, winners }]);
      const totals = findAll(table, '.final').map((cell) => Number(cell.textContent));
      // Four seats or more are listed in order of finish.
      expect(totals).to.eql(scores.length > 3 ? scores.toSorted((a, b) => b - a) : scores);
      expect(textOf(table, '.seed code')).to.equal('test');
    });

    it('plays to its end by keys, with focus always on something to do and each move spoken once', async () => {
      const table = await mount(short(tag));
      const spoken = [];
      const logged = [];
      new MutationObserver((changes) => {
        for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
          if (node.localName === 'p') spoken.push(node.textContent);
      }).observe(find(table, '[aria-live]'), { childList: true });
      const noteLog = () =>
        logged.push(
          ...findAll(table, '[part=log] li')
            .map((line) => line.textContent.trim())
            .reverse(),
        );

      const first = await awaitTurn(table);
      findAll(table, 'button:enabled')[0].focus();
      while (table.shadowRoot.activeElement !== first) await press('Tab');
      for (let turn = 0; await awaitTurn(table); turn++) {
        const focused = await until(() => table.shadowRoot.activeElement?.closest('button:enabled'));
        if (table.game.view().phase === 'scored') noteLog();
        await press(focused.matches('.flap[aria-pressed=true]') ? 'ArrowRight' : turn % 2 ? ' ' : 'Enter');
      }
      noteLog();
      await until(() => table.shadowRoot.activeElement?.matches('.sheet'));
      expect(logged).to.not.have.length(0);
      expect(spoken.filter((line) => logged.includes(line))).to.eql(logged);
      expect(spoken.filter((line) => line.startsWith('Scores: '))).to.have.length(table.game.view().round);
    });
  });
}
