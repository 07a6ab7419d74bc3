import { centreOf, deal, expect, find, mount, short, skipTo, textOf, until } from './helpers.js';

const onPhone = (tag, attributes) =>
  mount(`<div style="width: 360px">${short(tag, `speed="slow" ${attributes}`)}</div>`);

/** Makes a move, and returns its animations, held at their start before any time has passed. */
async function playAndHold(table, move) {
  table.game.play(move);
  await table.updateComplete;
  const all = table.shadowRoot.getAnimations();
  for (const each of all) {
    // In the other order, WebKit's clock can run on between the two.
    each.pause();
    each.currentTime = 0;
  }
  return all;
}

/** Makes a move, and returns where a piece is as its flight begins and ends, and what the flight changes. */
async function flightOf(table, move, selector) {
  const all = await playAndHold(table, move);
  const piece = find(table, selector);
  const [flight] = piece.getAnimations();
  const from = centreOf(piece);
  const changed = all.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
  const { duration } = flight.effect.getTiming();
  for (const each of all) each.finish();
  expect([
    'transform',
    'translate',
    'scale',
    'opacity',
    'offset',
    'computedOffset',
    'easing',
    'composite',
  ]).to.include.members([...new Set(changed)]);
  return { from, to: centreOf(piece), duration };
}

const gapBetween = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

describe('pieces move, by transform and opacity alone', () => {
  it('a tile flies from the rack to the line, the rack closes up, and the points travel to the total', async () => {
    const table = await onPhone('domino-table', `players="Ana, bot" ${deal('5-5 1-0 2-0', '5-4 3-3')}`);
    const [start, neighbour] = ['5-5', '1-0'].map((tile) =>
      centreOf(find(table, `.held[data-tile="${tile}"]`)),
    );
    const all = await playAndHold(table, { type: 'play', tile: '5-5' });
    const award = find(table, '.awards b');
    expect(gapBetween(centreOf(find(table, '.latest')), start)).to.be.below(3);
    expect(gapBetween(centreOf(find(table, '.held')), neighbour)).to.be.below(3);
    const [carry] = award.getAnimations();
    carry.currentTime = carry.effect.getTiming().duration - 1;
    expect(award.textContent).to.equal('+10');
    expect(gapBetween(centreOf(award), centreOf(find(table, '.score')))).to.be.below(6);
    for (const each of all) each.finish();
    expect(gapBetween(centreOf(find(table, '.latest')), start)).to.be.above(100);
    expect(gapBetween(centreOf(find(table, '.held')), neighbour)).to.be.above(15);

    const seat = centreOf(find(table, '[data-spot=seat-1]'));
    const { from, duration } = await flightOf(table, { type: 'play', tile: '5-4', end: 'left' }, '.latest');
    expect([gapBetween(from, seat) < 3, Math.round(duration)]).to.eql([true, 280 * 1.3]);
  });

  it('dice are thrown, and a card flies to its pile', async () => {
    const table = await onPhone('dice-cards-game', `script='{"rolls":[[3,4,6]]}'`);
    const thrown = await flightOf(table, { type: 'roll' }, 'pipworks-die');
    expect(gapBetween(thrown.from, thrown.to)).to.be.above(40);
    const start = centreOf(find(table, '[card="7C"]'));
    const { from, to } = await flightOf(table, { type: 'take', card: '7C' }, '.pile [card="7C"]');
    expect([gapBetween(from, start) < 3, gapBetween(from, to) > 100]).to.eql([true, true]);
  });

  it('a drawn tile sets off from the stock, though the seat’s tiles lean', async () => {
    const hands = deal('6-6 1-0', '5-4 3-3', '2-2 2-1');
    const table = await mount(
      `<div style="width: 740px">${short('domino-table', `speed="slow" style="height: 360px" variant="draw" players="Ana, bot, bot" ${hands}`)}</div>`,
    );
    table.game.play({ type: 'play', tile: '6-6' });
    await table.updateComplete;
    const { from } = await flightOf(table, { type: 'draw' }, '.apart [data-from=stock]');
    expect(gapBetween(from, centreOf(find(table, '[data-spot=stock]')))).to.be.below(3);
  });

  it('a flap falls', async () => {
    const table = await onPhone('shut-the-box', `script='{"rolls":[[3,4]]}'`);
    await flightOf(table, { type: 'roll' }, 'pipworks-die');
    const { from, to } = await flightOf(table, { type: 'shut', tiles: [7] }, '[data-tile="7"] .leaf');
    expect(to[1] - from[1]).to.be.above(15);
  });

  it('chips come from the seat that bets', async () => {
    const table = await onPhone('domino-qq', '');
    const { from } = await flightOf(table, { type: 'bet' }, '[data-key="chip 4"]');
    expect(gapBetween(from, centreOf(find(table, '.near')))).to.be.below(3);
  });

  it('in 42, trumps slide to the front of the hand, and a trick goes to the side that took it', async () => {
    const table = await onPhone('domino-42', '');
    for (const move of [{ type: 'bid', points: 31 }, ...Array(3).fill({ type: 'pass' })])
      table.game.play(move);
    await table.updateComplete;
    const { tile } = find(table, '.held:last-of-type').dataset;
    const start = centreOf(find(table, '.held:last-of-type'));
    const slid = await flightOf(
      table,
      { type: 'trump', suit: Number(tile[2]) },
      `.held[data-tile="${tile}"]`,
    );
    expect([gapBetween(slid.from, start) < 3, slid.to[0] < start[0] - 30]).to.eql([true, true]);
    await skipTo(table, ({ lastTrick }) => lastTrick);
    const gathered = await flightOf(table, table.game.legalMoves()[0], '.gathered pipworks-tile');
    expect(gapBetween(gathered.from, gathered.to)).to.be.above(30);
  });
});

describe('while pieces move', () => {
  it('a screen reader is still told of each move, and of how the table stands', async () => {
    const table = await onPhone('shut-the-box', `script='{"rolls":[[3,4]]}'`);
    table.game.play({ type: 'roll' });
    table.game.play({ type: 'shut', tiles: [7] });
    await until(() => textOf(table, '[aria-live]'));
    expect(textOf(table, '[aria-live]')).to.match(/3 \+ 4 = 7\..*down 7/);
    await until(() => textOf(table, '.play > .unseen').includes('6, 8'));
  });

  it('the line shrinks clear of the hands that are turned over', async () => {
    const table = await onPhone('domino-table', `variant="block" players="Ana, bot" ${deal('6-6', '5-4')}`);
    const boxOf = (selector) => find(table, selector).getBoundingClientRect();
    const { top } = boxOf('.field');
    const all = await playAndHold(table, { type: 'play', tile: '6-6' });
    expect(boxOf('.field').top).to.equal(top);
    for (const each of all) each.finish();
    expect(boxOf('.field').top).to.be.at.least(boxOf('.over').bottom);
  });
});

describe('a total', () => {
  it('is its own side’s at once when the table turns to the next player', async () => {
    const table = await onPhone(
      'domino-table',
      `players="Ana, Ben, Cy" ${deal('5-5 1-0', '5-4 3-3', '6-6 2-2')}`,
    );
    table.game.play({ type: 'play', tile: '5-5' });
    await table.updateComplete;
    expect([...table.shadowRoot.querySelectorAll('.score')].map(({ textContent }) => textContent)).to.eql([
      '0',
      '0',
      '10',
    ]);
  });
});
