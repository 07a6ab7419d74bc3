import {
  choose,
  click,
  deal,
  expect,
  find,
  findAll,
  fromMenu,
  labelled,
  mount,
  openResult,
  press,
  short,
  SHUTS_NINE,
  skipTo,
  textOf,
  until,
  openReview,
} from './helpers.js';

const scripted = (tag, attributes, moves) =>
  mount(short(tag, attributes)).then(async (table) => {
    for (const move of moves) table.game.play(typeof move === 'string' ? { type: move } : move);
    await table.updateComplete;
    return table;
  });
const play = (tile, end) => ({ type: 'play', tile, ...(end && { end }) });
const notes = (table) => findAll(table, '.sum > div > p:not(.aim)').map((note) => note.textContent);
const showdown = (table) =>
  findAll(table, '.sum h2, .pots tr, .showdown > p').map((line) =>
    line.textContent.replace(/\s+/g, ' ').trim(),
  );
const spoken = (table) => textOf(table, '[aria-live]');

describe('every result says why', () => {
  it('QQ: equal hands, and the tile that decides', async () => {
    const table = await mount(short('domino-qq', 'seed="s135"'));
    await skipTo(table, ({ phase }) => phase === 'scored');
    expect(showdown(table)).to.eql([
      'Rosa takes the pot',
      'Pot Rosa 8–7 4',
      'You have the same, but double four beats six-five. In a tie, a double is the best tile. You: 8–7.',
    ]);
  });

  it('QQ: each pot, and the chips that go back', async () => {
    const moves = 'bet call raise raise raise fold fold continue bet call call bet call'.split(' ');
    const table = await scripted('domino-qq', 'players="3" chips="12" bet="3" rounds="3" seed="p76"', moves);
    expect(showdown(table)).to.eql([
      'You take the main pot!',
      'Main pot You 9–8 6',
      'Side pot Mei 8–4 6',
      'Returned Rosa (not matched) 5',
      'You were all in: the rest is for those who staked more.',
    ]);
    expect(spoken(table)).to.include('Mei wins 6 with 8–4. Rosa takes back 5 that nobody matched.');
  });

  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [740, 360],
  ]) {
    it(`QQ: a special hand and who is out of chips, with three pots whole at ${width}×${height}`, async () => {
      const games = [
        [
          'players="4" seed="p14"',
          'bet raise raise raise fold fold fold continue check check bet raise fold fold fold continue check check check check bet call fold',
          'Small: 9 pips or fewer. Fewer is better. That beats any two pairs. You: 9–0. Mei is out of chips.',
        ],
        [
          'players="6" seed="p49"',
          'bet call fold call fold call check bet call call fold continue bet raise raise call fold fold fold check check continue bet raise call call raise fold raise call bet call',
          'You, Rosa and Luis are out of chips.',
        ],
      ];
      for (const [seats, moves, reasons] of games) {
        const box = `style="width: ${width}px; height: ${height}px"`;
        const table = await scripted(
          'domino-qq',
          `${seats} chips="12" bet="3" rounds="6" ${box}`,
          moves.split(' '),
        );
        const sum = await until(() => find(table, '.sum'));
        expect(showdown(table).slice(4)).to.eql([reasons]);
        expect(sum.scrollHeight).to.equal(sum.clientHeight);
        if (table.game.view().scores[0]) continue;
        table.game.play({ type: 'continue' });
        await until(() => textOf(table, '.worth') === 'You are out of chips.');
      }
    });
  }

  it('Bergen: that a double lost the block', async () => {
    const hands = deal('6-6 1-1', '5-4 5-3 2-0');
    const table = await scripted('domino-table', `variant="bergen" lead="any" reserve="28" ${hands}`, [
      play('6-6'),
    ]);
    expect([textOf(table, '.sum h2'), ...notes(table)]).to.eql([
      'Blocked, and Rosa has the best hand.',
      'You: 2 pips. You hold a double, and that loses a block whatever the pips. Rosa scores 2.',
    ]);
    expect(textOf(table, '.sum .terms')).to.equal('+2 Rosa');
  });

  it('Shut the Box: a win outright, and a dash for a turn that never came', async () => {
    const rolls = [[1, 1], [1, 1], [6, 3], [1, 1], [1, 1], ...SHUTS_NINE];
    const script = JSON.stringify({ rolls });
    const table = await mount(short('shut-the-box', `instant-win players="Ana, Ben" script='${script}'`));
    await skipTo(table);
    expect(textOf(table, '.verdict')).to.equal('Ana shuts the box! Shutting the box wins the game at once.');
    expect(findAll(table, '.ranking li div').map((row) => row.innerText.replace(/\s+/g, ' ').trim())).to.eql([
      'Ana Rounds: 43 · 0',
      'Ben Rounds: 34 · – No turn in the last round',
    ]);
  });

  it('the end of a solo box is told once', async () => {
    const table = await mount(short('shut-the-box', 'seed="a"'));
    await skipTo(table);
    expect(spoken(table).match(/You are left with/g)).to.have.length(1);
  });

  it('a sum says who is nearest to the target', async () => {
    const table = await mount(
      `<domino-table variant="block" speed="instant" ${deal('6-6', '5-4')}></domino-table>`,
    );
    await skipTo(table, ({ phase }) => phase === 'scored');
    expect(textOf(table, '.aim')).to.equal('You: 91 more to win at 100');
  });

  it('a lockdown shows only what counts, and a wrong count that stands says so', async () => {
    const attributes = `variant="draw" reserve="28" calls="lockdown rocks" players="Ana, Ben" ${deal('6-6 1-0', '5-4 4-3')}`;
    const table = await scripted('domino-table', attributes, [
      play('6-6'),
      'pass',
      { type: 'call', call: 'lockdown' },
    ]);
    expect([notes(table), find(table, '.shown')]).to.eql([['To count: Ben.'], null]);
    for (const move of [{ type: 'announce', points: 30 }, { type: 'accept' }]) table.game.play(move);
    await table.updateComplete;
    expect(notes(table)).to.eql(['Ana announced 30. Nobody challenged it, so it stands. Ana scores 30.']);
  });

  it('a right "Domino!" with no stock says that there is no tile to take', async () => {
    const table = await mount(
      short('domino-table', 'variant="block" teams rounds="9" calls="domino" players="Ana, Ben, Cy, Di"'),
    );
    await skipTo(table, ({ phase }) => phase === 'dominoChance');
    table.game.play({ type: 'call', call: 'domino' });
    await table.updateComplete;
    expect(spoken(table)).to.include('Right. The stock is empty, so there is no tile to take.');
  });

  it('the last hand’s count stays until the player moves on', async () => {
    const table = await mount(short('domino-table', 'rounds="1"'));
    await skipTo(table);
    expect([!!find(table, '.sum .terms'), find(table, '.sheet')]).to.eql([true, null]);
    await click(labelled(table, 'Look back'));
    expect([find(table, '.sum'), getComputedStyle(find(table, '.field')).opacity]).to.eql([null, '1']);
    await openResult(table);
    expect(textOf(table, '.verdict')).to.equal('The highest score after one hand wins.');
  });
});

describe('the words match the table', () => {
  it('a hint has one line for each real choice, and names the card that a tap takes', async () => {
    const table = await mount(
      short('dice-cards-game', 'hints keep-leftovers reroll rounds="2" players="Ana, Ben" seed="h"'),
    );
    const isTwice = ({ legalMoves, dice }) =>
      new Set(dice).size === 2 && legalMoves.some(({ card }) => card?.endsWith('C'));
    await skipTo(
      table,
      () => table.game.view().round === 2 && isTwice(table.game.view(table.game.view().turn)),
    );
    await click(find(table, '[title=Hint]'));
    const lines = (await until(() => find(table, '[part=hint] li') && findAll(table, '[part=hint] b'))).map(
      (line) => line.textContent,
    );
    const rerolls = lines.filter((line) => line.startsWith('Roll'));
    expect([rerolls.length, new Set(lines).size]).to.eql([4, lines.length]);
    expect(lines.filter((line) => !rerolls.includes(line))).to.have.members(
      findAll(table, '.slot.lit .unseen').map((label) => label.textContent.split(',')[0]),
    );
  });

  it('a review of several people says whose move it was, and Escape leaves it', async () => {
    const table = await mount(short('shut-the-box', 'players="Ana, Ben, Cy" rounds="1"'));
    while (table.game.legalMoves().length) table.game.play(table.game.legalMoves().at(-1));
    await table.updateComplete;
    await openReview(table);
    expect(await until(() => textOf(table, '.costly'))).to.match(/\. Ana · Move \d+/);
    await press('Escape');
    await until(() => find(table, '.ranking'));
  });

  it('a costly move has one number, in the list, the status and speech, whether picked or stepped to', async () => {
    const table = await mount(short('shut-the-box', 'players="Ana, Ben, Cy" rounds="1"'));
    while (table.game.legalMoves().length) table.game.play(table.game.legalMoves().at(-1));
    await table.updateComplete;
    await openReview(table);
    await click(find(table, '.costly'));
    const costly = await until(() => textOf(table, '.graded'));
    const place = `${costly.match(/Move \d+/)} of ${table.game.history().length}`;
    expect(textOf(table, '[part=status]')).to.equal(`${place} is next.`);
    await until(() => spoken(table).includes(`${place} is next. ${costly}`));
    await click(labelled(table, 'Forward'));
    await until(() => textOf(table, '[part=status]') === `${place}.`);
    expect(textOf(table, '.graded')).to.equal(costly);
  });

  it('42 tells a partner of nello that they sit out, and what the bidder has to do', async () => {
    const auction = ['pass', 'pass', { type: 'bid', marks: 1 }, 'pass', { type: 'trump', suit: 'nello' }];
    const table = await scripted('domino-42', 'nello speed="slow"', auction);
    const told = 'You sit this hand out. Mei must lose every trick.';
    await until(() => textOf(table, '.idle') === told && spoken(table).includes(told));
    expect(textOf(table, '.contract b')).to.equal('Nello: to lose every trick');
  });

  it('42 marks trumps clear of the pips, and names a side in words', async () => {
    const auction = [{ type: 'bid', points: 30 }, 'pass', 'pass', 'pass', { type: 'trump', suit: 5 }];
    const table = await scripted('domino-42', 'players="Ana, Ben, Cy, Di" seed="a"', auction);
    await click(await until(() => find(table, '[data-name=reveal]')));
    const trump = await until(() => find(table, '.held.trump'));
    expect(parseFloat(getComputedStyle(trump, '::after').bottom)).to.be.above(trump.offsetHeight - 4);
    expect(findAll(table, '.takings bdi').map((name) => name.textContent)).to.eql([
      'Ana’s side',
      'Ben’s side',
    ]);
  });

  it('a box of cards never speaks of tiles', async () => {
    const table = await scripted('shut-the-box', 'pieces="cards" one-die="high-down"', ['roll']);
    await fromMenu(table, 'help');
    await until(() => find(table, 'pipworks-help p'));
    expect(textOf(table, '.frame'))
      .to.match(/Pick cards/)
      .and.not.match(/tile/i);
  });

  it('a figure that cannot be announced gets its reason', async () => {
    const table = await scripted('domino-table', `calls="rocks" ${deal('6-6', '5-4')}`, [play('6-6')]);
    for (const text of ['999', '-1', '1.5']) {
      Object.assign(find(table, '.count'), { value: text }).dispatchEvent(new Event('input'));
      await table.updateComplete;
      expect([labelled(table, 'Announce').disabled, textOf(table, '[part=status]')]).to.eql([
        true,
        'Give a whole number from 0 to 168.',
      ]);
    }
  });

  it('a refusal in the settings is in the player’s language', async () => {
    const table = await mount(short('dice-cards-game', 'lang="es"'));
    await until(() => find(table, '[title=Menú]'));
    await fromMenu(table, 'settings');
    const panel = await until(
      () => find(table, 'pipworks-settings')?.shadowRoot.querySelector('input')?.getRootNode().host,
    );
    await choose(find(panel, '[name=rounds]'), '5');
    expect(textOf(panel, '.refusal')).to.match(/: Debe ser un número entero de 1 a 4\.$/);
  });

  it('an end is named by the tile that lies there, and each ghost shows what it would score', async () => {
    const hands = deal('6-6 6-1 2-1 3-1', '6-2 4-4 5-5');
    const table = await scripted('domino-table', hands, [
      play('6-6'),
      play('6-2', 'left'),
      play('6-1', 'right'),
    ]);
    const script = deal('5-3 5-0 3-3', '3-0 6-6');
    const torn = await scripted('domino-table', script, [play('5-3'), play('3-0', 'right')]);
    expect(spoken(table)).to.include('You play six-one on double six.');
    await click(find(torn, '.held[data-tile="5-0"]'));
    expect(findAll(torn, '.ghost').map((ghost) => ghost.textContent.replace(/\s+/g, ' ').trim())).to.eql([
      'on five-three',
      'on three-blank +10',
    ]);
  });
});
