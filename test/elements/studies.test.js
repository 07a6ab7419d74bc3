import { browsersShare } from '../matrix.js';
import { expectClean } from './axe.js';
import {
  click,
  deal,
  drag,
  expect,
  find,
  findAll,
  fired,
  labelled,
  makeMove,
  mount,
  openResult,
  press,
  settled,
  restOfEnd,
  short,
  skipTo,
  TAGS,
  textOf,
  until,
  openReview,
} from './helpers.js';

const HANDS = deal('5-5 5-3 3-3 3-1 5-2 6-2', '5-0 4-0 4-2 6-6 6-1 1-0');
const OPENING = '5-5, 5-0 right {Ten again.}, 5-3 left, 4-0 {Your move.}';
const fives = (attributes, moves = OPENING) =>
  mount(
    `<domino-table ${attributes} variant="all-fives" speed="instant" ${HANDS} moves="${moves}"></domino-table>`,
  );
const made = (table) => table.game.history().length;
const held = (table, tile) => find(table, `.held[data-tile="${tile}"]`);
const control = (table, name) => find(table, `.annex [data-name=${name}]`);
const outcomes = (table) => fired(table, 'game-puzzle').map(({ solved, tries }) => [solved, tries]);

/** Waits until bots at another table have moved, as they would have by then at one that did not hold them. */
async function giveBotsTime() {
  const other = await mount('<domino-table players="bot, bot" speed="instant" seed="1"></domino-table>');
  await until(() => made(other) > 2);
  other.remove();
}

describe('moves', () => {
  it('open a position, which starts one game, and which Undo never goes back into', async () => {
    const table = await fives('');
    expect([table.events.map(({ type }) => type), made(table), textOf(table, '[part=commentary]')]).to.eql([
      ['game-start'],
      4,
      'Your move.',
    ]);
    expect([find(table, '[title=Undo]').disabled, table.game.undo()]).to.eql([true, false]);
    await click(held(table, '3-3'));
    await until(() => made(table) > 5 && !table.isUpdatePending);
    await click(find(table, '[title=Undo]'));
    expect([made(table), find(table, '[title=Undo]').disabled]).to.eql([4, true]);
  });

  it('are kept through a reload, and each position has a save of its own', async () => {
    const first = await fives('storage-key="a"');
    await click(held(first, '3-3'));
    await until(() => first.game.view().turn === 0);
    const history = first.game.history();
    first.remove();
    expect(made(await fives('storage-key="a"', '5-5, 5-0'))).to.equal(2);
    const { game } = await fives('storage-key="a"');
    expect(game.history()).to.eql(history);
    while (game.undo());
    expect(game.history()).to.have.length(4);
  });

  it('that are wrong hold the table, with the number and the reason, until they are mended', async () => {
    const table = await fives('', '5-5, 5-3');
    expect(fired(table, 'game-error')).to.have.length(1);
    expect(fired(table, 'game-error')[0]).to.include({ attribute: 'moves', code: 'bad-value' });
    expect((await until(() => find(table, '[role=alert]'))).textContent).to.match(
      /move 2, "5-3", seat 1 does not hold 5-3/,
    );
    table.moves = [
      { type: 'play', tile: '5-5' },
      { type: 'play', tile: '5-0', end: 'left' },
    ];
    await table.updateComplete;
    expect([made(table), find(table, '[role=alert]')]).to.eql([2, null]);
  });

  it('and their kin are refused where they make no sense', async () => {
    for (const [attributes, attribute, reason] of [
      ['at="2"', 'at', /for mode="replay"/],
      ['mode="replay" at="9"', 'at', /0 to 4/],
      ['answer="3-3"', 'answer', /for mode="puzzle"/],
      ['mode="puzzle" answer="3-3, 3-1"', 'answer', /move 2, "3-1", seat 1 does not hold/],
      ['mode="bergen"', 'mode', /chosen with variant/],
      ['team-names="Reds"', 'team-names', /two names/],
    ]) {
      const [error] = fired(await fives(attributes), 'game-error');
      expect([error.attribute, reason.test(error.message)], error.message).to.eql([attribute, true]);
    }
  });
});

describe('a replay', () => {
  it('opens at `at`, and steps by buttons, slider, list and keys, with each comment beside its move', async () => {
    const table = await fives('mode="replay" at="2" storage-key="a"');
    const now = () => [made(table), textOf(table, '.lines [aria-current=true]')];
    expect(now()).to.eql([2, '2 5–0: Rosa scores 10. Ten again.']);
    await expectClean(table);
    await click(control(table, 'forward'));
    expect(now()).to.eql([3, '3 You play 5–3.']);
    await press('ArrowRight', 'ArrowRight');
    await until(() =>
      textOf(table, '[aria-live]').match(/^Move 4 of 4\. Rosa plays four-blank.* Your move\.$/),
    );
    await press('Home');
    expect(made(table)).to.equal(0);
    // The list scrolls in the next frame.
    await new Promise(requestAnimationFrame);
    await click(findAll(table, '.lines button')[3]);
    await press('ArrowUp');
    await until(() => table.shadowRoot.activeElement === find(table, '.lines [aria-current=true]'));
    expect(made(table)).to.equal(2);
    const slider = find(table, '.transport input');
    const { right, y } = slider.getBoundingClientRect();
    await (
      await drag(slider, [Math.round(right), Math.round(y + 16)])
    )();
    expect(made(table)).to.equal(4);
    table.at = 1;
    await until(() => made(table) === 1);
    await giveBotsTime();
    expect([made(table), table.events.map(({ type }) => type), localStorage.length]).to.eql([
      1,
      ['game-start'],
      0,
    ]);
  });

  it('plays by itself to its end, and stops when asked', async () => {
    const table = await fives('mode="replay"');
    await click(control(table, 'play'));
    await until(() => made(table) === 4 && control(table, 'play'));
    table.speed = 'slow';
    await click(control(table, 'play'));
    await click(control(table, 'pause'));
    expect([made(table), !!control(table, 'play')]).to.eql([0, true]);
  });

  it('replays a save that is loaded into it', async () => {
    const played = await mount(short('shut-the-box'));
    await skipTo(played);
    const table = document.createElement('shut-the-box');
    table.mode = 'replay';
    played.after(table);
    expect(table.load(played.save())).to.equal(true);
    await table.updateComplete;
    await click(control(table, 'last'));
    expect([table.game.view().scores, find(table, '.sheet')]).to.eql([played.game.view().scores, null]);
  });
});

describe('a puzzle', () => {
  const ANSWER = 'mode="puzzle" answer="3-3 {Six and four.} 4-2, 5-2 up"';

  it('answers a wrong move and takes it back, makes the replies, and says how many tries it took', async () => {
    const table = await fives(ANSWER);
    expect(textOf(table, '.told')).to.equal('Your move.');
    await click(held(table, '3-1'));
    await until(() => made(table) === 4 && find(table, '.held.playable'));
    expect(textOf(table, '.verdict')).to.equal('“three-one on five-three” is not it. Try again.');
    await expectClean(table);
    await click(control(table, 'clue'));
    await until(() => /^You can rule these out: /.test(textOf(table, '.verdict')));
    expect(textOf(table, '.verdict')).not.to.contain('double three');
    await click(control(table, 'clue'));
    await until(() => textOf(table, '.verdict') === 'Look at the 3–3.');
    await click(held(table, '3-3'));
    await until(() => made(table) === 6 && find(table, '.held.playable'));
    expect(textOf(table, '.told')).to.equal('Your move. Right. Keep going. 3–3 left: Six and four.');

    await click(find(table, '[title=Undo]'));
    expect([made(table), find(table, '[title=Undo]').disabled]).to.eql([4, true]);
    await click(held(table, '3-3'));
    await until(() => made(table) === 6 && find(table, '.held.playable'));
    await click(held(table, '5-2'));
    await click(find(table, '.ghost[data-end=up]'));
    await until(() => outcomes(table).length);
    await giveBotsTime();
    expect([outcomes(table), made(table), textOf(table, '.verdict')]).to.eql([
      [[true, 2]],
      7,
      'Solved, in 2 tries.',
    ]);
    await click(control(table, 'again'));
    expect([made(table), textOf(table, '.told')]).to.eql([4, 'Your move.']);
  });

  it('has room for the whole of a long question, which a wrong move does not change', async () => {
    const question = 'Count the ends, and remember that a double counts both of its halves. '.repeat(6);
    for (const width of [320, 740, 900]) {
      const table = await mount(
        `<domino-table mode="puzzle" speed="instant" ${deal('5-5 5-3 4-0', '5-4 3-0')} moves="5-5, 5-4 {${question}}" answer="4-0" style="width: ${width}px"></domino-table>`,
      );
      const told = await until(() => find(table, '.told'));
      await settled(table);
      const height = table.offsetHeight;
      expect(told.scrollHeight).to.equal(told.clientHeight);
      table.game.play({ type: 'play', tile: '5-3' });
      await until(() => find(table, '[data-verdict=wrong]'));
      await settled(table);
      expect([told.scrollTop, table.offsetHeight]).to.eql([0, height]);
      table.remove();
    }
  });

  it('shows its solution, and judges a script’s moves like the reader’s', async () => {
    const table = await fives(ANSWER);
    table.game.play({ type: 'play', tile: '3-1' });
    await until(() => made(table) === 4 && find(table, '[data-verdict=wrong]'));
    table.game.play({ type: 'play', tile: '3-3' });
    await until(() => made(table) === 6 && !table.isUpdatePending);
    await click(control(table, 'solution'));
    await until(() => outcomes(table).length);
    expect([outcomes(table), made(table)]).to.eql([[[false, 1]], 7]);
  });

  it('seats the reader wherever the turn is, and takes a move that comes to the same as the answer', async () => {
    const table = await fives('mode="puzzle" answer="5-0 right, 5-3 left"', '5-5');
    expect(fired(table, 'game-start')[0].seats).to.eql([{ bot: 'medium' }, {}]);
    await click(held(table, '5-0'));
    await until(() => outcomes(table).length);
    expect(outcomes(table)).to.eql([[true, 1]]);
  });

  it('without an answer, takes any move that the engine finds as good as the best', async () => {
    const hands = deal('6-6 6-4 6-1 3-2', '6-5 2-0 3-0 1-1');
    const solves = async (tile) => {
      // Muggins: either six reaches the target, and the 3-2 does not fit.
      const table = await mount(
        `<domino-table mode="puzzle" variant="muggins" lead="any" target="5" speed="instant" ${hands}></domino-table>`,
      );
      await click(held(table, tile));
      await until(() => find(table, '[data-verdict=solved], [data-verdict=wrong]'));
      table.remove();
      return !!find(table, '[data-verdict=solved]');
    };
    expect([await solves('6-4'), await solves('3-2'), await solves('6-1')]).to.eql([true, true, false]);
  });

  it('does not make a wrong move that would give hidden things away', async () => {
    const table = await mount(
      `<domino-qq mode="puzzle" players="2" seed="a" speed="instant" moves="check" answer="bet"></domino-qq>`,
    );
    await click(labelled(table, 'Check'));
    await until(() => find(table, '[data-verdict=wrong]'));
    expect([made(table), fired(table, 'game-move')]).to.eql([1, []]);
  });
});

for (const tag of browsersShare(TAGS, 2)) {
  describe(`<${tag}> in an article`, () => {
    it('is copied from its review as a replay and as a position, which makes a puzzle too', async () => {
      const played = await mount(short(tag));
      await skipTo(played);
      await openResult(played);
      await openReview(played);
      const copy = async (name) => {
        const before = find(played, '.clipping textarea')?.value;
        await click(find(played, `[data-name=${name}]`));
        return (
          await until(
            () => find(played, '.clipping textarea')?.value !== before && find(played, '.clipping textarea'),
          )
        ).value;
      };
      const game = await copy('copy-game');
      for (let step = 0; step < 2; step++) await click(labelled(played, 'Forward'));
      await until(() => /^Move 2 /.test(textOf(played, '[part=status]')));
      const position = await copy('copy-position');
      played.remove();

      const replay = await mount(game.replace(`<${tag}`, `<${tag} speed="instant" at="end"`));
      expect([replay.save().moves, replay.game.view().scores]).to.eql([
        played.save().moves,
        played.game.view().scores,
      ]);
      await click(control(replay, 'back'));
      await expectClean(replay);
      replay.remove();

      const goesOn = await mount(position.replace(`<${tag}`, `<${tag} speed="slow"`));
      expect(goesOn.game.history()).to.eql(played.game.history().slice(0, 2));
      goesOn.remove();

      // The next moves of the game, as the answer.
      const puzzle = await mount(position.replace(`<${tag}`, `<${tag} speed="instant"`));
      Object.assign(puzzle, { mode: 'puzzle', answer: played.game.history().slice(2, 6) });
      await puzzle.updateComplete;
      await click(control(puzzle, 'solution'));
      await until(() => outcomes(puzzle).length);
      expect(puzzle.game.history()).to.eql(played.game.history().slice(0, 6));
    });
  });
}

describe('the owner’s mark', () => {
  it('is a heading, team names and two slots, all as text, and game-end has enough for a ladder', async () => {
    const table = await mount(
      `<domino-42 heading="<i>Club</i> night" team-names="Salt and Pepper, <b>Blues" seed="test" speed="instant" target="1">` +
        '<p slot="result">See you on Friday.</p></domino-42>',
    );
    await until(() => textOf(table, '[part=heading]') === '<i>Club</i> night');
    expect(findAll(table, '.total .name').map(({ title }) => title)).to.eql(['Salt and Pepper', '<b>Blues']);
    await makeMove(table);
    await skipTo(table);
    await openResult(table);
    const { scores, winners, roundScores, options } = table.game.view();
    expect(textOf(table, '.sheet h2')).to.equal(`${['Salt and Pepper', '<b>Blues'][winners[0]]} win`);
    expect(table.querySelector('p').offsetHeight).to.be.above(0);
    const { seats } = fired(table, 'game-start')[0];
    expect(fired(table, 'game-end')).to.eql([
      {
        ...restOfEnd(table),
        type: 'game-end',
        ruleset: 'forty-two',
        scores,
        winners,
        roundScores,
        options,
        seats,
      },
    ]);
  });

  it('may be a slotted heading alone, added at any time, within the height that the page gives', async () => {
    const table = await mount(short('shut-the-box', 'style="height: 500px"'));
    const { game } = table;
    table.insertAdjacentHTML('beforeend', '<h2 slot="heading">Friday</h2>');
    await until(() => table.firstChild.offsetHeight);
    const [heading, frame] = [table.firstChild, find(table, '.frame')].map((each) =>
      each.getBoundingClientRect(),
    );
    expect([table.game === game, heading.bottom <= frame.top, frame.bottom]).to.eql([
      true,
      true,
      table.getBoundingClientRect().bottom,
    ]);
  });
});
