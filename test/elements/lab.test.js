import {
  choose,
  click,
  expect,
  find,
  findAll,
  labelled,
  makeMove,
  mount,
  openSettings,
  TAGS,
  textOf,
  TILE_TAGS,
  until,
} from './helpers.js';

const code = (lab, form = 'script') => find(lab, `[name="lab.${form}"]`).value;
const tableIn = (lab) => find(lab, '.stage > *');

describe('<pipworks-lab>', () => {
  beforeEach(() => sessionStorage.clear());
  after(() => sessionStorage.clear());

  it('writes only what differs from the defaults, and that HTML gives the same table', async () => {
    const lab = await mount('<pipworks-lab base="/games"></pipworks-lab>');
    await choose(find(lab, '[name=game]'), 'domino-table');
    await choose(find(lab, '[name=variant]'), 'bergen');
    await choose(find(lab, '[name=target]'), '15');
    await choose(find(lab, '[name=speed]'), 'instant');
    expect(code(lab)).to.equal(
      '<script src="/games/pipworks.js"></script>\n<domino-table variant="bergen" speed="instant"></domino-table>',
    );
    expect(code(lab, 'iframe')).to.contain(
      'src="/games/embed.html?game=domino-table&amp;variant=bergen&amp;speed=instant"',
    );
    await makeMove(tableIn(lab));

    for (const name of ['"><b>Ana & Co', 'Ana, Ben', 'bot', 'bot:x']) {
      await choose(find(lab, '.sitter input'), name);
      const copy = await mount(code(lab).split('\n')[1]);
      expect(copy.save().seats).to.eql([{ name }, { bot: 'medium' }]);
      expect(copy.save().options).to.eql(tableIn(lab).save().options);
    }
  });

  it('prints rules for real pieces in every game: what it takes, and nothing of the screen', async () => {
    const lab = await mount('<pipworks-lab></pipworks-lab>');
    for (const tag of TAGS) {
      await choose(find(lab, '[name=game]'), tag);
      await until(() => find(lab, '.rules-sheet li'));
      const sheet = textOf(lab, '.rules-sheet header + div');
      expect(sheet).to.match(
        TILE_TAGS.includes(tag) ? /^You need A double-\d+ set of \d+ tiles/ : /^You need \d dice/,
      );
      expect(sheet).not.to.match(/\b(tap|drag|press|disc|see Ranks)\b|[{}]|\.help\./i);
    }
  });

  it('labels a field with the limit that holds in the chosen variant', async () => {
    const lab = await mount('<pipworks-lab game="domino-table"></pipworks-lab>');
    const limit = () => textOf(lab, 'label:has([name=target]) small');
    expect(limit()).to.equal('1–5000');
    await choose(find(lab, '[name=variant]'), 'bergen');
    expect(limit()).to.equal('1–500');
  });

  it('says why a mix is impossible, and will not test it', async () => {
    const lab = await mount('<pipworks-lab game="domino-table"></pipworks-lab>');
    await choose(find(lab, '[name=handSize]'), '20');
    expect(textOf(lab, '.refusal')).to.match(/2 seats × 20 tiles need 40/);
    expect(find(lab, '[data-name=test]').disabled).to.equal(true);
  });

  it('takes into its form and its code what is set in the preview’s own Settings', async () => {
    const lab = await mount('<pipworks-lab game="domino-table"></pipworks-lab>');
    await choose(find(lab, '[name=speed]'), 'instant');
    const table = tableIn(lab);
    const panel = await openSettings(table);
    await choose(find(panel, '[name=theme]'), 'wood');
    await choose(find(panel, '[name=variant]'), 'bergen');
    await choose(find(panel, '.sitter input'), 'Ana');
    await click(labelled(panel, 'Start a new game'));
    expect(code(lab)).to.contain(
      '<domino-table players="Ana, bot" variant="bergen" speed="instant" theme="wood">',
    );
    expect(['[name=variant]', '[name=theme]', '.sitter input'].map((field) => find(lab, field).value)).to.eql(
      ['bergen', 'wood', 'Ana'],
    );
    await choose(find(lab, '[name=variant]'), 'block');
    await choose(find(lab, '[name=theme]'), 'felt');
    await table.updateComplete;
    expect([table.save().options.variant, find(table, '.frame').dataset.theme]).to.eql(['block', 'felt']);
    expect(code(lab)).to.contain('<domino-table players="Ana, bot" variant="block" speed="instant">');
  });

  it('neither plays, copies nor tests a refused variant, which keeps its form', async () => {
    const lab = await mount('<pipworks-lab></pipworks-lab>');
    const offers = () => [
      !tableIn(lab).inert,
      !!code(lab),
      ...findAll(lab, '.code button, [data-name=test]').map((each) => !each.disabled),
    ];
    await click(labelled(lab, 'Compare with another'));
    await choose(find(lab, '[name=aceKingPoints]'), '15');
    expect(offers()).to.eql([false, false, false, false, false, false]);
    await click(labelled(lab, 'Variant A'));
    expect(offers()).to.eql([true, true, true, true, true, false]);
    expect(textOf(lab, '.wide [role=status]')).to.match(/^Variant B cannot be played/);
    await click(labelled(lab, 'Variant B'));
    expect(find(lab, '[name=aceKingPoints]').value).to.equal('15');
    expect(textOf(lab, 'label:has([name=aceKingPoints]) + .refusal')).to.match(/from 1 to 10/);
    await choose(find(lab, '[name=aceKingPoints]'), '3');
    expect(offers()).to.eql([true, true, true, true, true, true]);
  });

  it('keeps a game’s rules while another game is looked at', async () => {
    const lab = await mount('<pipworks-lab game="domino-table"></pipworks-lab>');
    await choose(find(lab, '[name=variant]'), 'block');
    for (const tag of ['shut-the-box', 'domino-table']) await choose(find(lab, '[name=game]'), tag);
    expect(code(lab)).to.contain('<domino-table variant="block">');
  });

  it('sets a game’s rules aside when the page asks for another game', async () => {
    const lab = await mount('<pipworks-lab game="domino-table"></pipworks-lab>');
    await choose(find(lab, '[name=variant]'), 'block');
    lab.game = 'shut-the-box';
    await lab.updateComplete;
    expect(code(lab)).to.contain('<shut-the-box>');
    await click(find(lab, '[data-name=bring-back]'));
    expect(code(lab)).to.contain('<domino-table variant="block">');
  });

  it('keeps both variants and their test through “Keep only this one”, and when it is made anew', async () => {
    const html = '<pipworks-lab game="shut-the-box"></pipworks-lab>';
    let lab = await mount(html);
    const charts = () =>
      findAll(lab, 'article').map((each) =>
        [...each.querySelectorAll('figcaption')].map(({ textContent }) => textContent),
      );
    await choose(find(lab, '[name=sides]'), '8');
    await click(labelled(lab, 'Compare with another'));
    await choose(find(lab, '[name=sides]'), '10');
    await choose(find(lab, '[name=games]'), '100');
    await click(labelled(lab, 'Test both variants'));
    await until(() => find(lab, 'article'));
    const [first, second] = charts();
    await click(labelled(lab, 'Keep only this one'));
    expect(charts()).to.eql([second]);

    lab.remove();
    lab = await mount(html);
    expect([charts(), find(lab, '[name=sides]').value]).to.eql([[second], '10']);
    await click(find(lab, '[data-name=bring-back]'));
    expect([charts(), find(lab, '[name=sides]').value]).to.eql([[first], '8']);
    expect(textOf(lab, '[data-name=bring-back]')).to.match(/^Shut the Box .*10$/);
  });

  it('keeps the stored variant of a game that the page does not have yet, through other work', async () => {
    const key = `pipworks-lab:${location.pathname}:0`;
    const pig = { tag: 'pig-game', rules: { target: 50 }, displayOptions: {}, seats: [{}, {}] };
    sessionStorage.setItem(key, JSON.stringify({ variants: [pig], editing: 0 }));
    const lab = await mount('<pipworks-lab></pipworks-lab>');
    await choose(find(lab, '[name=dice]'), '4');
    expect(find(lab, '[data-name=bring-back]')).to.equal(null);
    expect(JSON.parse(sessionStorage.getItem(key)).aside[0].variant).to.eql(pig);
  });

  it('finishes a test while it is edited and moved, and a cancelled one leaves the last', async () => {
    const lab = await mount('<pipworks-lab game="shut-the-box"></pipworks-lab>');
    const status = () => textOf(lab, '.wide [role=status]');
    await choose(find(lab, '[name=games]'), '100');
    // In one task, so that the test cannot end first.
    find(lab, '[data-name=test]').click();
    lab.parentNode.append(lab);
    await choose(find(lab, '[name=sides]'), '8');
    await until(() => /have changed/.test(status()));
    await choose(find(lab, '[name=sides]'), '6');
    const found = textOf(lab, 'article');
    expect(found).to.match(/Moves in a game/);
    await choose(find(lab, '[name=games]'), '10000');
    await click(labelled(lab, 'Test this variant'));
    await click(labelled(lab, 'Cancel'));
    await until(() => /cancelled/.test(status()));
    expect(textOf(lab, 'article')).to.equal(found);
  });

  it('has other luck in each test', async () => {
    const lab = await mount('<pipworks-lab game="shut-the-box"></pipworks-lab>');
    await choose(find(lab, '[name=games]'), '100');
    const run = async () => {
      await click(labelled(lab, 'Test this variant'));
      return (await until(() => find(lab, 'article'))).textContent;
    };
    expect(await run()).to.not.equal(await run());
  });

  it('compares two variants, each chart with a table, and offers the figures as CSV and JSON', async () => {
    const lab = await mount('<pipworks-lab></pipworks-lab>');
    await click(labelled(lab, 'Compare with another'));
    await choose(find(lab, '[name=rounds]'), '1');
    await choose(find(lab, '[name=games]'), '100');
    await click(labelled(lab, 'Test both variants'));
    await until(() => find(lab, 'article'));
    expect(findAll(lab, 'article > :is(h3, p)').map((name) => name.textContent)).to.eql([
      'Variant A: Dice and Cards',
      'Players: 2',
      'Variant B: Dice and Cards',
      'Players: 2 · Rounds: 1',
    ]);
    expect(findAll(lab, 'figure table')).to.have.length(8);

    const files = [];
    const real = HTMLAnchorElement.prototype.click;
    HTMLAnchorElement.prototype.click = function () {
      files.push(fetch(this.href).then((response) => response.text()));
    };
    for (const format of ['json', 'csv']) await click(find(lab, `[data-name=${format}]`));
    HTMLAnchorElement.prototype.click = real;
    const [json, csv] = await Promise.all(files);
    const [first, second] = JSON.parse(json);
    expect([second.games, second.meanRounds]).to.eql([100, 1]);
    expect(second.seed).to.equal(first.seed);
    expect(csv).to.contain(
      `Variant B: Dice and Cards (Players: 2 · Rounds: 1),"<dice-cards-game rounds=""1""></dice-cards-game>",win rate,1,,${second.winRate[0]},`,
    );

    await choose(find(lab, '[name=rounds]'), '2');
    expect([find(lab, 'article'), textOf(lab, '.wide [role=status]')]).to.eql([
      null,
      'The rules or the bots have changed since the last test.',
    ]);
  });

  it('shows progress, and can be cancelled', async () => {
    const lab = await mount('<pipworks-lab></pipworks-lab>');
    await choose(find(lab, '[name=games]'), '10000');
    await click(labelled(lab, 'Test this variant'));
    await until(() => find(lab, 'progress').value > 0);
    expect(textOf(lab, 'progress + p')).to.match(/^Dice and Cards · Equal bots: \d+ of 10000 games$/);
    await click(labelled(lab, 'Cancel'));
    await until(() => textOf(lab, '.wide [role=status]') === 'The test was cancelled.');
    expect(find(lab, 'article')).to.equal(null);
  });
});
