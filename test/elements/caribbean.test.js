import { inOneBrowser } from '../matrix.js';
import { expectClean } from './axe.js';
import {
  awaitTurn,
  centreOf,
  choose,
  click,
  expect,
  find,
  findAll,
  fromMenu,
  labelled,
  linesOf,
  mount,
  openResult,
  openSettings,
  skipTo,
  textOf,
  until,
  openReview,
} from './helpers.js';

const scriptOf = (...deals) =>
  `script='${JSON.stringify({ deals: deals.map((deal) => ({ hands: deal.split('|').map((hand) => hand.trim().split(' ')) })) })}'`;
const tableWith = (attributes, ...deals) =>
  mount(
    `<domino-table ${attributes} seed="test" speed="instant" ${deals.length ? scriptOf(...deals) : ''}></domino-table>`,
  );

async function playTile(table, tile) {
  await awaitTurn(table);
  const made = table.game.history().length;
  await click(find(table, `.held[data-tile="${tile}"]`));
  await until(() => table.game.history().length > made || find(table, '.ghost'));
  if (table.game.history().length === made) await click(find(table, '.ghost'));
}

async function sumShown(table) {
  await until(() => find(table, '.sum .terms'));
  return {
    cheer: textOf(table, '.sum .cheer'),
    terms: textOf(table, '.sum .terms').replaceAll(' ', ''),
  };
}

const CAPICUA = '6-6 5-3 | 6-5 4-4 | 6-3 2-1 | 4-2 1-0';
const [WE_WIN, THEY_WIN] = ['6-6 | 1-0 | 2-0 | 3-0', '6-5 4-4 | 6-1 | 2-0 | 3-0'];

describe('Caribbean dominoes', () => {
  it('cheers a capicúa by name, itemises the hand, and says so aloud', async () => {
    const table = await tableWith('variant="Puerto Rican" capicú="30"', CAPICUA);
    await playTile(table, '6-6');
    await awaitTurn(table);
    // It fits both ends, and nobody is asked which.
    await click(find(table, '.held[data-tile="5-3"]'));
    const { cheer, terms } = await sumShown(table);
    expect(cheer).to.equal('Capicúa!');
    expect(terms).to.match(/^18pips\+100Handbonus\+30Capicúa=\+148/);
    await until(() => /Capicúa!.*Hand bonus: \+100.*You score 148/.test(textOf(table, '[aria-live]')));
    await expectClean(table);
  });

  it('cheers a chuchazo in each language', async () => {
    for (const [lang, word] of Object.entries({
      en: 'Chuchazo!',
      es: '¡Chuchazo!',
      de: 'Chuchazo!',
      id: 'Chuchazo!',
    })) {
      const table = await tableWith(`variant="puerto-rican" lang="${lang}"`, '0-0 | 6-5 | 4-3 | 2-1');
      await skipTo(table, ({ phase }) => phase === 'scored');
      await until(() => textOf(table, '.sum .cheer') === word);
      await until(() => textOf(table, '.sum .terms').includes('Hand bonus') === (lang === 'en'));
    }
  });

  it('tells a bonus that is made in play, and lists it at the hand’s end', async () => {
    const table = await tableWith('variant="dominican"', '6-6 6-1 | 2-2 | 3-3 | 4-4');
    await skipTo(table, ({ phase }) => phase === 'scored');
    expect((await linesOf('domino-table', table.save())).join(' '))
      .to.contain('Lead bonus: you score 25.')
      .and.to.contain('Pass bonus: you score 25.');
    expect((await sumShown(table)).terms).to.equal('18pips+25Leadbonus+25Passbonus=+68Us');
  });

  it('lists a bonus that the losers made in play', async () => {
    const table = await tableWith('variant="dominican"', '6-6 5-5 4-4 | 2-2 | 6-1 3-3 | 1-0');
    await skipTo(table, ({ phase }) => phase === 'scored');
    await until(() => /Omar went out.*Scored in play: Lead bonus\s\+25\s\(Us\)/.test(textOf(table, '.sum')));
  });

  it('gives a block of partners to the side, though a rival has the lightest hand', async () => {
    const table = await tableWith('variant="puerto-rican"', '6-6 3-0 | 6-1 0-0 | 3-2 2-0 | 5-5 4-4');
    await skipTo(table, ({ phase }) => phase === 'scored');
    await until(() => textOf(table, '.sum h2') === 'Blocked, and your side wins it.');
  });

  it('gives another variant its own rules, and brings a club’s back with theirs', async () => {
    const table = await tableWith('variant="puerto-rican" target="300" hand-bonus="50 25"');
    const panel = await openSettings(table);
    const typed = () => ['target', 'handBonus'].map((name) => find(panel, `[name=${name}]`).value);
    const club = typed();
    expect(club[0]).to.equal('300');
    await choose(find(panel, '[name=variant]'), 'dominican');
    expect(typed()).to.eql(['', '']);
    await choose(find(panel, '[name=variant]'), 'puerto-rican');
    expect(typed()).to.eql(club);
    await choose(find(panel, '[name=variant]'), 'jamaican');
    await click(find(panel, '.start .primary'));
    await until(() => table.game.view().options.variant === 'jamaican');
    expect(table.game.view().options).to.deep.include({ target: 6, handBonus: [], sixLove: true });
  });

  it('shows a reset as a reset, and a six-love by its name', async () => {
    const table = await tableWith('variant="jamaican"', WE_WIN, THEY_WIN, ...Array(6).fill(WE_WIN));
    await skipTo(table, ({ phase, round }) => phase === 'scored' && round === 2);
    expect((await sumShown(table)).cheer).to.equal('Back to 0');
    expect(textOf(table, '.sum')).to.contain('all go back to 0').and.not.to.match(/[−-]1/);
    await skipTo(table);
    expect((await sumShown(table)).cheer).to.equal('Six-love!');
    await openResult(table);
    expect(textOf(table, '.standings')).to.match(
      /Six-love!.*went back to 0 once.*Hands won: 7.*Hands won: 1/,
    );
  });

  it('seats the next player on the right, unless it is told otherwise, and the game goes on', async () => {
    const isNextOnRight = (table) =>
      centreOf(find(table, '[data-spot=seat-1]'))[0] > centreOf(find(table, '[data-spot=seat-3]'))[0];
    expect(isNextOnRight(await tableWith('variant="block" teams'))).to.equal(false);
    const table = await tableWith('variant="cuban"');
    const { game } = table;
    expect(isNextOnRight(table)).to.equal(true);
    table.direction = 'clockwise';
    await until(() => !isNextOnRight(table));
    expect(table.game).to.equal(game);
  });

  it('describes the options in force, and no others', async () => {
    const table = await tableWith(
      'variant="dominican" capicua="40" pass-bonus="off" block-winner="lightest-hand"',
    );
    await fromMenu(table, 'help');
    const help = await until(() => textOf(table, '.sheet')?.includes('Capicúa') && textOf(table, '.sheet'));
    expect(help).to.match(
      /goes to the right.*one player with the fewest pips.*adds 40\. The two ends must.*Lead bonus/,
    );
    expect(help).not.to.match(/Pass bonus|Chuchazo|Hand bonus|Six-love|compares/);
  });

  it('leads Settings with the variant, and keeps the house rules one step further in', async () => {
    const table = await tableWith('');
    const panel = await openSettings(table);
    expect(find(panel, 'select, input').name).to.equal('variant');
    await choose(find(panel, '[name=variant]'), 'puerto-rican');
    expect(findAll(panel, '.sitter')).to.have.length(4);
    expect([find(panel, 'details').open, find(panel, 'details [name=capicua]').placeholder]).to.eql([
      false,
      '100',
    ]);
    expect(find(panel, '[name=drawing]')).to.equal(null);
    await click(find(panel, 'summary'));
    const topOf = (selector) => Math.round(find(panel, selector).getBoundingClientRect().top);
    await until(() => Math.abs(topOf('summary') - topOf('.fields')) <= 1);
    await choose(find(panel, '[name=handBonus]'), '50, 25');
    await expectClean(table);
    await click(find(panel, '.start .primary'));
    await until(() => table.game.view().options.variant === 'puerto-rican');
    expect(table.game.view().options).to.deep.include({
      teams: true,
      target: 500,
      capicua: 100,
      handBonus: [50, 25],
    });
  });

  it('suggests a higher target where one hand would end the match', async () => {
    const table = await tableWith('');
    const panel = await openSettings(table);
    expect(find(panel, '.advice')).to.equal(null);
    await choose(find(panel, '[name=set]'), '12');
    const [target] = textOf(panel, '.advice button').match(/\d+/).map(Number);
    await click(labelled(panel, `Play to ${target}`));
    await until(() => !find(panel, '.advice'));
    await click(find(panel, '.start .primary'));
    await until(() => table.game.view().options.set === 12);
    expect(table.game.view().options.target).to.equal(target).and.to.be.above(150);
  });

  it('gives a bonus as a hint’s reason', async () => {
    const table = await tableWith(
      'variant="puerto-rican" hints',
      '6-6 3-0 0-0 | 6-3 4-4 | 6-0 2-1 | 4-2 5-1',
    );
    await playTile(table, '6-6');
    await awaitTurn(table);
    await click(find(table, '[title=Hint]'));
    await until(() => find(table, '[part=hint] li'));
    expect(textOf(table, '[part=hint]')).to.contain('a chance of a bonus: Chuchazo');
  });

  inOneBrowser('chromium', it)('reviews a finished game of each variant', async () => {
    for (const variant of ['puerto-rican', 'dominican', 'cuban', 'jamaican']) {
      const table = await tableWith(`variant="${variant}" rounds="1"`);
      await skipTo(table);
      await openResult(table);
      await openReview(table);
      await click(await until(() => labelled(table, 'Forward')));
      await until(() => /^Move 1/.test(textOf(table, '[part=status]')));
      table.remove();
    }
  });

  it('keeps a game with house rules in storage', async () => {
    const attributes = 'variant="dominican" hand-bonus="40 20" storage-key="club"';
    const table = await tableWith(attributes);
    await skipTo(table, ({ round }) => round === 2);
    await awaitTurn(table);
    const before = table.game.view(0);
    table.remove();
    expect((await tableWith(attributes)).game.view(0)).to.eql(before);
  });
});
