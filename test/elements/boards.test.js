import {
  awaitTurn,
  centreOf,
  click,
  deal,
  drag,
  expect,
  find,
  findAll,
  fromMenu,
  labelled,
  LOG_LINE,
  mount,
  openLog,
  press,
  settled,
  short,
  SHUTS_NINE,
  skipTo,
  textOf,
  until,
  useFakeClock,
} from './helpers.js';

const held = (table, tile) => find(table, `.held[data-tile="${tile}"]`);
const lastOwn = (table) => table.game.view().history.findLast(({ seat }) => seat === 0).move;

/** Seat 0 is on turn with 6-4, and the ends are 6 and 4. */
async function twoEnds(style = '') {
  const table = await mount(
    `<div style="${style}">${short('domino-table', `variant="block" ${deal('6-1 6-4 2-0 3-3', '4-1 5-5 5-4')}`)}</div>`,
  );
  await click(held(table, '6-1'));
  await until(() => table.game.history().length === 2);
  await awaitTurn(table);
  return table;
}

describe('<domino-table>', () => {
  it('asks which end only when it matters', async () => {
    const table = await twoEnds();
    await click(held(table, '6-4'));
    expect(textOf(table, '[part=status]')).to.equal('Which end?');
    await press('Escape');
    expect(findAll(table, '.ghost')).to.eql([]);
    await press('Enter', 'ArrowRight', 'Enter');
    expect(lastOwn(table)).to.eql({ type: 'play', tile: '6-4', end: 'right' });

    const alike = await mount(
      short('domino-table', `variant="block" lead="highest-double" ${deal('6-4 1-0', '6-6 5-5')}`),
    );
    await awaitTurn(alike);
    expect(alike.game.legalMoves().map(({ end }) => end)).to.eql(['left', 'right']);
    await click(held(alike, '6-4'));
    expect(lastOwn(alike).tile).to.equal('6-4');
  });

  for (const transform of ['none', 'scale(0.6)', 'rotate(150deg) scale(0.7)']) {
    it(`lands a dragged tile on the end where it is dropped, under transform: ${transform}`, async () => {
      const table = await twoEnds(`width: 700px; margin: auto; transform: ${transform}`);
      await click(held(table, '6-4'));
      const target = centreOf(find(table, '[data-end=right]'));
      await press('Escape');
      const drop = await drag(held(table, '6-4'), target);
      centreOf(held(table, '6-4')).forEach((at, axis) => expect(at).to.be.closeTo(target[axis], 12));
      await drop();
      expect(lastOwn(table)).to.eql({ type: 'play', tile: '6-4', end: 'right' });
    });
  }

  it('plays nothing when a tile is dropped away from the line', async () => {
    const table = await twoEnds();
    await (
      await drag(held(table, '6-4'), centreOf(find(table, '[part=status]')))
    )();
    expect(table.game.history()).to.have.length(2);
  });

  it('sorts a hand of 25 on a phone, with every tile in sight and large enough to hit', async () => {
    const table = await mount(
      `<div style="width: 320px">${short('domino-table', 'set="12" hand-size="25" faces="numbers"')}</div>`,
    );
    await fromMenu(table, 'Sort');
    const highs = findAll(table, '.held').map(({ dataset }) => parseInt(dataset.tile));
    expect(highs)
      .to.eql(highs.toSorted((a, b) => b - a))
      .and.have.length(25);
    expect(held(table, table.game.view(0).hand[0]).offsetWidth).to.be.at.least(24);
    expect(find(table, '.hand').scrollHeight).to.be.at.most(find(table, '.hand').clientHeight + 1);
  });

  it('zooms and pans a long line, with a sign for each end that is out of sight', async () => {
    const table = await mount(
      `<div style="width: 360px">${short('domino-table', 'set="15" players="10"')}</div>`,
    );
    await skipTo(table, ({ line, turn }) => line.length > 50 && turn === 0);
    const tile = find(table, '.latest');
    const size = () => tile.getBoundingClientRect().width;
    await settled(table);
    const before = size();
    await click(find(table, '[title="Zoom in"]'));
    expect(size()).to.be.closeTo(1.5 * before, 1);
    const [[x], [fromX, y]] = [centreOf(tile), centreOf(find(table, '.lens'))];
    const way = x < fromX ? 40 : -40;
    await (
      await drag(find(table, '.lens'), [fromX + way, y])
    )();
    expect(centreOf(tile)[0]).to.be.closeTo(x + way, 2);
    const [{ dataset, offsetWidth }] = findAll(table, '.sign');
    expect(offsetWidth).to.be.at.least(40);
    await click(find(table, '.sign'));
    expect(find(table, `.sign[data-end=${dataset.end}]`)).to.equal(null);
  });

  it('shows the ends’ total, says why a play scored, and writes the count as a sum', async () => {
    const table = await mount(short('domino-table', `players="3" ${deal('4-1 4-4', '6-1 6-2', '6-5 5-4')}`));
    await openLog(table);
    table.game.play({ type: 'play', tile: '4-1' });
    await table.updateComplete;
    expect(textOf(table, '.ends-total')).to.equal('Ends 4 + 1 = 5');
    expect(textOf(table, LOG_LINE)).to.equal('You lead four-one. Ends 4 + 1 = 5: +5.');

    const out = await mount(short('domino-table', `players="3" ${deal('4-1', '6-2', '5-4')}`));
    await click(held(out, '4-1'));
    await until(() => find(out, '.sum'));
    expect(['h2', '.terms', 'p'].map((part) => textOf(out, `.sum ${part}`))).to.eql([
      'You went out!',
      '8 Rosa + 9 Mei = 17 pips → +15 nearest 5',
      'You score 15.',
    ]);
    expect(findAll(out, '.over [tile]').map((tile) => tile.tile)).to.eql(['6-2', '5-4']);
  });

  it('tracks unseen tiles and knocks, and gives a knock as a hint’s reason', async () => {
    const table = await mount(
      short('domino-table', `variant="block" hints ${deal('4-3 4-1 3-2', '6-6 5-5')}`),
    );
    await click(held(table, '4-3'));
    await until(() => table.game.history().length === 2);
    await fromMenu(table, 'Tracker');
    expect(await until(() => textOf(table, '.drawer'))).to.match(
      /Rosa has no threes and fours\. ?25 tiles unseen$/,
    );
    await click(find(table, '[title=Hint]'));
    expect(await until(() => textOf(table, '[part=hint] li'))).to.match(/Rosa knocked on (threes|fours)/);
  });

  it('leaves the counting to the player under the muggins and rocks calls', async () => {
    const table = await mount(short('domino-table', `calls="muggins rocks" ${deal('5-5', '6-2')}`));
    await click(held(table, '5-5'));
    expect([find(table, '.ends-total'), textOf(table, '.whole')]).to.eql([null, 'You play 5–5.']);
    await click(find(table, '[title=More]'));
    await click(find(table, '[title=More]'));
    await click(labelled(table, 'Claim'));
    await until(() => labelled(table, 'Announce'));
    expect(textOf(table, '.over') + textOf(table, '.sum')).to.not.match(/\d/);
    await click(find(table, '.count'));
    await press('End', '8', 'Enter');
    await until(() => table.game.view().phase === 'scored');
    expect(table.game.view().scores).to.eql([20, 0]);
  });

  it('lets a chance to challenge go by, unless the player asks for no time limit', async () => {
    const tick = useFakeClock();
    const chance = async () => {
      const table = await mount(
        short('domino-table', `speed="fast" calls="domino" ${deal('6-6 1-0', '6-2')}`),
      );
      table.game.play({ type: 'play', tile: '6-6' });
      while (!labelled(table, 'Let it go')) await tick(50);
      await settled(table);
      return table;
    };
    const hurried = await chance();
    await tick(4500);
    expect(hurried.game.history()).to.deep.include({ type: 'accept' });
    hurried.remove();
    const table = await chance();
    await tick(800);
    await click(labelled(table, 'More time'));
    await tick(60_000);
    await click(labelled(table, 'Domino!'));
    expect(table.game.history()).to.deep.include({ type: 'call', call: 'domino' });
  });
});

describe('<dice-cards-game>', () => {
  it('lights the cards that can be taken, with their reasons, and rolls picked dice again', async () => {
    const table = await mount(short('dice-cards-game', `reroll script='{"rolls":[[3,4,6],[1]]}'`));
    await click(labelled(table, 'Roll'));
    expect(findAll(table, '.slot.lit .why').map((why) => why.textContent)).to.eql(['3+4', '3+6', '4+6']);
    await click(findAll(table, '.die')[2]);
    await click(labelled(table, 'Roll again'));
    expect(table.game.view().dice).to.eql([3, 4, 1]);
  });

  it('keeps each long reason on its own card, and writes the Ace’s own rule as no product', async () => {
    const rules = `dice="6" match-dice="4" script='{"rolls":[[1,1,1,3,4,5]]}'`;
    const table = await mount(short('dice-cards-game', `${rules} style="width: 320px; height: 568px"`));
    await click(labelled(table, 'Roll'));
    const reasons = findAll(table, '.slot.lit .why');
    expect(reasons.slice(0, 2).map((why) => why.textContent.trim())).to.eql(['1&1&1', '1+1+1+3']);
    for (const why of reasons)
      expect(Math.max(why.offsetWidth, why.scrollWidth)).to.be.at.most(why.parentElement.offsetWidth);
  });

  it('tells how the rules in force are played, with only the groups that its dice can make', async () => {
    const table = await mount(short('dice-cards-game', 'dice="2" match-dice="all" players="3" rounds="2"'));
    await fromMenu(table, 'help');
    await until(() => find(table, 'pipworks-help p'));
    expect(textOf(table, 'pipworks-help')).to.match(
      /any 1 or 2 of them.* after 6 misses .* 2 for each player.* cleared away.* share the win/,
    );
  });
});

describe('<shut-the-box>', () => {
  const usable = (table) => findAll(table, '.flap:enabled').map(({ dataset }) => Number(dataset.tile));

  it('shows the running total, dims what cannot complete it, and takes a pick back', async () => {
    const table = await mount(
      `<div style="width: 320px"><shut-the-box speed="instant" script='{"rolls":[[3,4]]}'></shut-the-box></div>`,
    );
    await click(labelled(table, 'Roll'));
    await click(find(table, '[data-tile="4"]'));
    expect([textOf(table, '.tally'), usable(table), labelled(table, 'Lay down').disabled]).to.eql([
      '4 of 7',
      [1, 2, 3, 4],
      true,
    ]);
    await click(find(table, '[data-tile="4"]'));
    expect(usable(table)).to.eql([1, 2, 3, 4, 5, 6, 7]);
    expect(find(table, '.flap').offsetWidth).to.be.at.least(44);
  });

  it('celebrates a shut box, and sets the result beside perfect play', async () => {
    const table = await mount(
      `<shut-the-box tiles="9" pieces="cards" speed="instant" script='${JSON.stringify({ rolls: SHUTS_NINE })}'></shut-the-box>`,
    );
    await skipTo(table);
    expect(find(table, '.cheer')).to.not.equal(null);
    await until(() => textOf(table, '.verdict') === 'You shut the box! Perfect play averages 11.2.');
  });
});

describe('<domino-qq>', () => {
  it('shows the hand’s value and the ranks, and lays the showdown out', async () => {
    const table = await mount(
      short('domino-qq', `players="2" ${deal('6-1 5-3 5-4 6-4', '0-0 1-1 2-2 3-3')}`),
    );
    await skipTo(table, ({ dealt }) => dealt === 4);
    expect(textOf(table, '.worth')).to.equal('Your hand: 9–5');
    await click(labelled(table, 'Ranks'));
    await until(() => find(table, '.ranks b'));
    expect(findAll(table, '.ranks b').map((name) => name.textContent)).to.eql([
      'Six gods',
      'Four doubles',
      'Small',
      'Big',
      'Two pairs',
    ]);
    await skipTo(table, ({ phase }) => phase === 'scored');
    expect([textOf(table, '.over b'), textOf(table, '.pots'), find(table, '.ranks')]).to.eql([
      'Four doubles',
      'Pot Rosa Four doubles 2',
      null,
    ]);
  });
});

describe('<domino-42>', () => {
  it('keeps the bid, the trump and the points needed in sight, and shows the last trick again', async () => {
    const table = await mount(short('domino-42'));
    for (const move of [
      { type: 'bid', points: 31 },
      ...Array(3).fill({ type: 'pass' }),
      { type: 'trump', suit: 5 },
    ])
      table.game.play(move);
    await table.updateComplete;
    expect(
      [find(table, '.contract'), ...findAll(table, '.takings')].map((each) =>
        each.innerText.replace(/\s+/g, ' ').trim(),
      ),
    ).to.eql(['You · Bid: 31 Trumps: fives', 'Us 0 needs 31', 'Them 0 needs 12']);
    await skipTo(table, ({ lastTrick, trick, turn }) => lastTrick && trick.length && turn === 0);
    await click(labelled(table, 'Last trick'));
    expect(findAll(table, '.trick [data-tile]').map(({ dataset }) => dataset.tile)).to.have.members(
      table.game.view().lastTrick.plays.map(({ tile }) => tile),
    );
  });
});
