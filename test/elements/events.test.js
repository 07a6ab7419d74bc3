import { awaitTurn, deal, expect, fired, mount, restOfEnd, short, skipTo, textOf } from './helpers.js';

const TYPES = ['game-start', 'game-move', 'game-round-end', 'game-end', 'game-error'];

/** A table that is not on the page yet, and the types of what it fires. */
function create(tag, properties) {
  const table = Object.assign(document.createElement(tag), { speed: 'instant', ...properties });
  const log = [];
  for (const type of TYPES) table.addEventListener(type, () => log.push(type));
  return { table, taken: () => log.splice(0) };
}

describe('the timing of events', () => {
  it('game-start waits for the first update, unless the game is asked for sooner', async () => {
    const [patient, eager] = [create('shut-the-box'), create('shut-the-box')];
    expect(eager.table.game).to.equal(undefined);
    document.querySelector('main').append(patient.table, eager.table);
    expect([patient.taken(), eager.taken()]).to.eql([[], []]);
    expect(eager.table.game.view().phase).to.equal('rolling');
    expect(eager.taken()).to.eql(['game-start']);
    await patient.table.updateComplete;
    expect([patient.taken(), eager.taken()]).to.eql([['game-start'], []]);
  });

  it('play, newGame and load have fired theirs by the time that they return, and undo fires none', () => {
    const script = { deals: [{ hands: [['6-6'], ['5-4']] }] };
    const { table, taken } = create('domino-table', { variant: 'block', rounds: 1, script });
    const saved = table.save();
    expect(taken()).to.eql(['game-start']);
    table.game.play({ type: 'play', tile: '6-6' });
    expect(taken()).to.eql(['game-move', 'game-round-end', 'game-end']);
    table.game.undo();
    table.game.redo();
    expect(taken()).to.eql([]);
    table.newGame();
    table.load('{');
    table.load(saved);
    expect(taken()).to.eql(['game-start', 'game-error', 'game-start']);
  });

  it('a listener finds the move made and stored, and hears of it before the game’s own subscribers', async () => {
    const table = await mount(short('shut-the-box', 'storage-key="club"'));
    const heard = [];
    table.game.subscribe(() => heard.push('subscriber'));
    table.addEventListener('game-move', () => {
      const stored = JSON.parse(localStorage.getItem(localStorage.key(0)));
      heard.push([table.game.history().length, stored.game.moves.length]);
    });
    table.game.play({ type: 'roll' });
    expect(heard).to.eql([[1, 1], 'subscriber']);
  });

  it('a script’s run of moves is on show at the next update', async () => {
    const table = await mount(short('domino-table', `speed="slow" ${deal('6-6 6-1', '6-2 5-5')}`));
    await skipTo(table, ({ phase }) => phase === 'scored');
    expect(textOf(table, '.sum h2')).to.equal('You went out!');
  });

  it('an update completes off the page too', async () => {
    const table = await mount(short('dice-cards-game'));
    table.remove();
    await skipTo(table);
    expect(textOf(table, '.sheet h2')).to.match(/win/);
  });

  it('a listener may start the next game from game-end', async () => {
    const table = await mount(short('dice-cards-game'));
    table.addEventListener('game-end', () => table.newGame());
    await skipTo(table);
    await awaitTurn(table);
    expect([fired(table, 'game-end').length, fired(table, 'game-start').length]).to.eql([1, 2]);
    expect([table.game.history(), textOf(table, '.sheet')]).to.eql([[], undefined]);
  });
});

describe('a subscriber that plays on by itself', () => {
  it('leaves each round and the game to end once, with the scores of that moment', async () => {
    const table = await mount(short('shut-the-box', 'players="Ana, Ben" rounds="3"'));
    const { game } = table;
    game.subscribe(() => {
      while (game.legalMoves().length) game.play(game.legalMoves()[0]);
    });
    game.play({ type: 'roll' });
    const { roundScores, scores, winners } = game.view();
    const ends = fired(table, 'game-round-end');
    expect(ends.map(({ round }) => round)).to.eql([1, 2, 3]);
    expect(ends[0].scores).to.eql(roundScores[0]);
    expect(fired(table, 'game-end')).to.eql([{ type: 'game-end', scores, winners, ...restOfEnd(table) }]);
    expect(fired(table, 'game-move').map(({ move }) => move)).to.eql(game.history());
  });
});
