import { deal, expect, find, findAll, mount, short, skipTo, textOf, until } from './helpers.js';

const onPhone = (html) => mount(`<div style="width: 320px">${html}</div>`);
const isCut = (element) => element.scrollWidth > element.clientWidth + 1;

function isInside(inner, outer) {
  const [a, b] = [inner, outer].map((element) => element.getBoundingClientRect());
  return a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
}

describe('at 320 px', () => {
  it('the total of the ends stays in sight, however long its sum', async () => {
    const hands = deal('6-6 6-5 6-3 5-5 0-0', '6-4 6-2 4-4 3-3 1-0');
    const table = await onPhone(short('domino-table', `hints players="Ana, Ben" ${hands}`));
    const plays = ['6-6', '6-4 left', '6-5 right', '6-2 up', '6-3 down', '4-4 left', '5-5 right', '3-3 down'];
    for (const [tile, end] of plays.map((play) => play.split(' ')))
      table.game.play({ type: 'play', tile, ...(end && { end }) });
    await table.updateComplete;
    expect(textOf(table, '.total')).to.match(/= 26$/);
    expect(isCut(find(table, '.total'))).to.equal(false);
  });

  for (const [lang, needs] of Object.entries({ en: /needs/, de: /noch/, es: /falta/, id: /perlu/ })) {
    it(`the bid, the trump and the points needed of 42 are whole in ${lang}`, async () => {
      const table = await onPhone(short('domino-42', `lang="${lang}" players="${'W'.repeat(40)}"`));
      const pass = { type: 'pass' };
      for (const move of [{ type: 'bid', marks: 2 }, pass, pass, pass, { type: 'trump', suit: 'doubles' }])
        table.game.play(move);
      await until(() => needs.test(textOf(table, '.contract')));
      expect(
        findAll(table, '.contract :is(b, span)')
          .filter(isCut)
          .map((cut) => cut.textContent),
      ).to.eql([]);
    });
  }

  it('the result of a game of eight shows the winner and their total without scrolling', async () => {
    const table = await onPhone(short('domino-table', 'set="12" players="8"'));
    await skipTo(table);
    const { scores, winners } = table.game.view();
    expect(textOf(table, '.rounds .won')).to.equal(String(scores[winners[0]]));
    expect(isInside(find(table, '.rounds .won'), find(table, '.rounds'))).to.equal(true);
  });

  it('all four hands of 42 are in sight when a hand ends early, and no seat’s words cover its score', async () => {
    const table = await onPhone(short('domino-42', 'nello'));
    const pass = { type: 'pass' };
    for (const move of [{ type: 'bid', marks: 1 }, pass, pass, pass, { type: 'trump', suit: 'nello' }])
      table.game.play(move);
    await skipTo(table, ({ hands }) => hands);
    expect(findAll(table, '.shown .row').map((row) => isInside(row, find(table, '.shown')))).to.eql(
      Array(4).fill(true),
    );
    expect(findAll(table, '.detail').filter(isCut)).to.eql([]);
  });

  it('the log shows the latest move, and scrolls to the first', async () => {
    const table = await onPhone(short('domino-table'));
    await skipTo(table, ({ phase }) => phase === 'scored');
    const log = find(table, '[part=log]');
    const lines = findAll(table, '[part=log] li');
    expect([isInside(lines[0], log), isInside(lines.at(-1), log)]).to.eql([true, false]);
    log.scrollTop = log.scrollHeight;
    expect([isInside(lines[0], log), isInside(lines.at(-1), log)]).to.eql([false, true]);
  });

  it('the tallest tables fit the iframe that the lab writes', async () => {
    const lab = await mount('<pipworks-lab></pipworks-lab>');
    const height = Number(findAll(lab, 'textarea')[1].value.match(/height="(\d+)"/)[1]);
    for (const html of [
      short('shut-the-box', 'hints players="8" tiles="12" pieces="cards"'),
      short('dice-cards-game', 'hints players="8"'),
      short('domino-table', 'hints players="10" set="18"'),
    ]) {
      for (const width of [320, 390, 600, 820]) {
        const table = await mount(`<div style="width: ${width}px">${html}</div>`);
        expect(table.offsetHeight, `${table.localName} at ${width}`).to.be.at.most(height);
      }
    }
  });
});
