import { choose, click, expect, find, findAll, labelled, makeMove, mount, textOf, until } from './helpers.js';

const code = (lab, form = 'script') => find(lab, `[name="lab.${form}"]`).value;
const tableIn = (lab) => find(lab, '.stage > *');

describe('<pipworks-lab>', () => {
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

  it('compares two variants, each chart with a table, and offers the figures as CSV and JSON', async () => {
    const lab = await mount('<pipworks-lab></pipworks-lab>');
    await click(labelled(lab, 'Compare with another'));
    await choose(find(lab, '[name=rounds]'), '1');
    await choose(find(lab, '[name=games]'), '100');
    await click(labelled(lab, 'Test both variants'));
    await until(() => find(lab, 'article'));
    expect(findAll(lab, 'article h3').map((name) => name.textContent)).to.eql([
      '<dice-cards-game></dice-cards-game>',
      '<dice-cards-game rounds="1"></dice-cards-game>',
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
    const [, second] = JSON.parse(json);
    expect([second.games, second.meanRounds]).to.eql([100, 1]);
    expect(csv).to.contain(
      `"<dice-cards-game rounds=""1""></dice-cards-game>",win rate,0,${second.winRate[0]},`,
    );
  });

  it('shows progress, and can be cancelled', async () => {
    const lab = await mount('<pipworks-lab></pipworks-lab>');
    await choose(find(lab, '[name=games]'), '10000');
    await click(labelled(lab, 'Test this variant'));
    await until(() => find(lab, 'progress').value > 0);
    await click(labelled(lab, 'Cancel'));
    await until(() => textOf(lab, '.wide [role=status]') === 'The test was cancelled.');
    expect(find(lab, 'article')).to.equal(null);
  });
});
