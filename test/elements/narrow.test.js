import {
  deal,
  expect,
  find,
  findAll,
  mount,
  openLog,
  openResult,
  openSettings,
  short,
  skipTo,
  textOf,
  until,
} from './helpers.js';
import { findFlaws } from '../pages/inspect.js';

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
    expect(textOf(table, '.ends-total')).to.match(/\b26$/);
    expect(isCut(find(table, '.ends-total'))).to.equal(false);
  });

  it('the result of a game of eight shows the winner and their total without scrolling', async () => {
    const table = await onPhone(short('domino-table', 'set="12" players="8"'));
    await skipTo(table);
    await openResult(table);
    const { scores, winners } = table.game.view();
    expect(textOf(table, '.ranking .won')).to.equal(String(scores[winners[0]]));
    expect(isInside(find(table, '.ranking .won'), find(table, '.standings'))).to.equal(true);
  });

  it('a Puerto Rican game shows the number of the hand, on which its bonus turns', async () => {
    const table = await onPhone('<domino-table variant="puerto-rican"></domino-table>');
    expect(textOf(table, '.title:not(.unseen) span, .progress')).to.match(/^Hand 1/);
  });

  it('the faces in Settings stand in one row', async () => {
    const table = await onPhone(short('domino-table'));
    await openSettings(table);
    const faces = await until(() => find(table, 'pipworks-settings').shadowRoot.querySelector('.portraits'));
    expect(new Set([...faces.children].map(({ offsetTop }) => offsetTop)).size).to.equal(1);
  });

  it('all four hands of 42 are in sight when a hand ends early', async () => {
    const table = await onPhone(short('domino-42', 'nello'));
    const pass = { type: 'pass' };
    for (const move of [{ type: 'bid', marks: 1 }, pass, pass, pass, { type: 'trump', suit: 'nello' }])
      table.game.play(move);
    await skipTo(table, ({ hands }) => hands);
    expect(findAll(table, '.over, .hand').map((hand) => isInside(hand, table))).to.eql(Array(4).fill(true));
  });

  it('the log shows the latest move, and scrolls to the first', async () => {
    const table = await onPhone(short('domino-table'));
    await skipTo(table, ({ phase }) => phase === 'scored');
    await openLog(table);
    const log = find(table, '.drawer');
    const lines = findAll(table, '[part=log] li');
    expect([isInside(lines[0], log), isInside(lines.at(-1), log)]).to.eql([true, false]);
    log.scrollTop = log.scrollHeight;
    expect([isInside(lines[0], log), isInside(lines.at(-1), log)]).to.eql([false, true]);
  });

  for (const [lang, needs] of Object.entries({ en: /needs/, de: /noch/, es: /falta/, id: /perlu/ })) {
    it(`the bid, the trump and the points needed of 42 are whole in ${lang}`, async () => {
      const table = await onPhone(short('domino-42', `lang="${lang}" players="${'W'.repeat(40)}"`));
      const pass = { type: 'pass' };
      for (const move of [{ type: 'bid', marks: 2 }, pass, pass, pass, { type: 'trump', suit: 'doubles' }])
        table.game.play(move);
      await until(() => needs.test(textOf(table, '.takings')));
      expect(findFlaws(table)).to.eql([]);
    });
  }
});
