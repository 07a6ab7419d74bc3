import { click, deal, expect, find, labelled, mount, short, until } from './helpers.js';

describe('a stray tap', () => {
  let now;
  // The clock stands still, so that taps are close together however slow the machine is.
  beforeEach(() => {
    now = 0;
    performance.now = () => now;
  });
  afterEach(() => delete performance.now);

  it('does not make a move when it is the second of a double tap on "Show my hand"', async () => {
    const table = await mount(short('domino-42', 'speed="normal" players="Ana, Ben"'));
    await click(labelled(table, 'Show my hand'));
    await click(await until(() => labelled(table, 'Pass')));
    expect(table.game.history()).to.eql([]);
    now += 1000;
    await click(labelled(table, 'Pass'));
    await click(await until(() => labelled(table, 'Show my hand')));
    expect([table.game.history(), find(table, '.held')]).to.eql([[{ type: 'pass' }], null]);
  });

  it('does not knock when it comes just too late for "Let it go"', async () => {
    const hands = deal('6-6 2-0 1-0', '6-2 5-5');
    const table = await mount(short('domino-table', `speed="fast" calls="muggins bogus" ${hands}`));
    table.game.play({ type: 'play', tile: '6-6' });
    for (const move of [{ type: 'claim', points: 0 }, { type: 'accept' }]) table.game.play(move);
    for (const move of [
      { type: 'play', tile: '6-2', end: 'left' },
      { type: 'claim', points: 0 },
    ])
      table.game.play(move);
    await click(await until(() => labelled(table, 'Knock')));
    expect(table.game.history().at(-1)).to.eql({ type: 'accept' });
    now += 1000;
    await click(labelled(table, 'Knock'));
    expect(table.game.history()).to.deep.include({ type: 'pass' });
  });
});
