import '../../dist/browser/domino-diagram.js';
import { expectClean } from './axe.js';
import { expect, find, findAll, fired, mount, textOf, until } from './helpers.js';

const diagram = (attributes, around = '') =>
  mount(`<div ${around}><domino-diagram ${attributes}></domino-diagram></div>`, 'domino-diagram');
const spoken = (drawn) => findAll(drawn, '[role=img]').map((picture) => picture.getAttribute('aria-label'));

describe('<domino-diagram>', () => {
  it('counts the ends as its variant does', async () => {
    for (const [variant, line, count] of [
      ['All Fives', '5-5', 'Ends: 5 + 5 = 10 Scores 10'],
      ['all-fives', '5-5, 5-0, 5-3, draw, pass, 5-2 up', 'Ends: 3 + 0 + 2 = 5 Scores 5'],
      ['muggins', '6-4, 6-2, 4-4, 2-1', 'Ends: 1 + 4 + 4 = 9'],
      ['fives-and-threes', '6-6, 6-3', 'Ends: 6 + 6 + 3 = 15 Scores 8'],
      ['bergen', '6-6, 6-2, 6-1 left, 2-1 right', 'Ends: 1, 1 Scores 2'],
      ['muggins', '6-6, continue, 6-4, claim 10, accept, 4-1 right, call domino', 'Ends: 6 + 1 = 7'],
      ['', '6-4, 4-1', 'Ends: 6, 1'],
    ])
      expect(textOf(await diagram(`variant="${variant}" line="${line}"`), '[part=count]')).to.equal(count);
  });

  it('is read out as it lies, in the page’s language, with its hand and its caption', async () => {
    const attributes =
      'variant="all-fives" line="6-4, 6-1, 4-4, 4-0 right, 4-2 up {<b>Three</b> arms.}" hand="3-5 0-0"';
    const drawn = await diagram(attributes);
    expect([...spoken(drawn), textOf(drawn, '[part=caption]')]).to.eql([
      'Dominoes, from the left: 1–6, 6–4, 4–4, 4–0. Up from the spinner: 4–2.',
      'Hand: 5–3, 0–0.',
      '<b>Three</b> arms.',
    ]);
    await expectClean(drawn);
    expect(textOf(await diagram(attributes, 'lang="es-MX"'), '[part=count]')).to.equal(
      'Extremos: 1 + 0 + 2 = 3',
    );
  });

  it('lies in the order written, where no end is named', async () => {
    const drawn = await diagram('line="1-6, 6-6, 6-3, 3-2"');
    expect([...spoken(drawn), textOf(drawn, '[part=count]')]).to.eql([
      'Dominoes, from the left: 1–6, 6–6, 6–3, 3–2.',
      'Ends: 1, 2',
    ]);
  });

  it('is as tall as its content, and fits a phone with a whole set in the line', async () => {
    expect((await diagram('line="6-4, 6-3, 4-1, 2-1"')).offsetHeight).to.be.within(40, 90);
    const route = [...'00112233445566024613503625140'];
    const line = route.slice(1).map((number, index) => `${route[index]}-${number} right`);
    const long = await diagram(`line="${line}"`, 'style="width: 320px"');
    const picture = find(long, 'svg');
    const [box, room] = [picture, long].map((each) => each.getBoundingClientRect());
    const halfTile = (100 * box.width) / picture.viewBox.baseVal.width;
    expect([
      findAll(long, '.pips').length,
      box.left >= room.left,
      box.right <= room.right,
      halfTile > 15,
    ]).to.eql([56, true, true, true]);
  });

  it('says which tile is wrong, and why, until it is mended', async () => {
    for (const [attributes, message] of [
      ['line="6-4, 3-2"', /at move 2, "3-2", it does not fit: the ends are left 6, right 4/],
      ['line="6-4, 4-6"', /at move 2, "4-6", that tile is in the line already/],
      ['line="6-6, 6-1, 6-2, 6-3 up"', /at move 4, "6-3 up", it does not fit there/],
      ['line="play tile=7"', /at move 1, "play", it has no tile/],
      ['line="6-4" hand="1-0, 4-6"', /"6-4" is in the diagram twice/],
      ['line="6-4" variant="chess"', /Cannot use variant="chess": it must be block, draw/],
    ]) {
      const drawn = await diagram(attributes);
      await until(() => fired(drawn, 'game-error').length);
      expect(textOf(drawn, '[role=alert]')).to.match(message);
      Object.assign(drawn, { line: '2-1', hand: null, variant: null });
      await drawn.updateComplete;
      expect(spoken(drawn)).to.eql(['Dominoes, from the left: 2–1.']);
    }
  });
});
