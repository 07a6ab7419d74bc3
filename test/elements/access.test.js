import { expectClean } from './axe.js';
import {
  awaitTurn,
  choose,
  click,
  deal,
  find,
  fromMenu,
  isOver,
  labelled,
  mount,
  openResult,
  press,
  short,
  skipTo,
  TAGS,
  until,
} from './helpers.js';
import { browsersShare, inOneBrowser, sample } from '../matrix.js';

/** Checks the first position of each phase, with nobody moving meanwhile. */
async function expectPhasesClean(table) {
  const seen = new Set();
  while (!isOver(table)) {
    const { phase, turn } = table.game.view();
    if (!seen.has(phase) && (turn === 0 || phase === 'scored')) {
      seen.add(phase);
      await expectClean(table);
    }
    await skipTo(table, (view) => !seen.has(view.phase) && (view.turn === 0 || view.phase === 'scored'));
  }
  await expectClean(table);
}

const THEMES = Object.entries({ felt: 320, wood: 700, paper: 1100, midnight: 400 });

for (const [turn, tag] of TAGS.entries()) {
  describe(`axe on <${tag}>`, () => {
    for (const [theme, width] of browsersShare(THEMES, turn)) {
      it(`finds nothing in any phase of the ${theme} theme, at ${width} px`, async () => {
        await expectPhasesClean(
          await mount(
            `<div style="width: ${width}px">${short(tag, `theme="${theme}" hints sound ${width === 700 ? 'faces="numbers" pieces="cards"' : ''}`)}</div>`,
          ),
        );
      });
    }
  });
}

for (const tag of sample(TAGS, 4)) {
  describe(`axe on the panels of <${tag}>`, () => {
    inOneBrowser('chromium', it)(
      'finds nothing in the hint, the panels, the review or an error',
      async () => {
        const table = await mount(short(tag, 'hints'));
        await awaitTurn(table);
        for (const [open, opened] of [
          [() => click(find(table, '[title=Hint]')), '[part=hint] li'],
          [() => click(find(table, '[data-name=menu]')), '.item'],
          [() => click(find(table, '[data-name=log]')), '.drawer'],
          [() => fromMenu(table, 'help'), 'pipworks-help p'],
          [() => fromMenu(table, 'settings'), 'pipworks-settings'],
        ]) {
          await open();
          await until(() => find(table, opened));
          await expectClean(table);
          await press('Escape');
          await until(() => !find(table, opened));
        }
        await skipTo(table);
        await openResult(table);
        await expectClean(table);
        await click(labelled(table, 'Review'));
        await until(() => labelled(table, 'Done'));
        await expectClean(table);
        table.seed = {};
        await expectClean(table);
      },
    );
  });
}

describe('axe on the rest', () => {
  inOneBrowser('chromium', it)(
    'finds nothing in the calls, a large set, the curtain or the lab',
    async () => {
      await expectPhasesClean(
        await mount(short('domino-table', `variant="muggins" calls="all" ${deal('5-5', '6-2')}`)),
      );
      const large = await mount(
        `<div style="width: 340px">${short('domino-table', 'set="12" players="8" hints')}</div>`,
      );
      await skipTo(large, ({ line, turn }) => line.length > 30 && turn === 0);
      await fromMenu(large, 'Tracker');
      await until(() => find(large, '.tracker'));
      await expectClean(large);
      await expectClean(await mount(short('domino-42', 'players="Ana, Ben"')));
      const lab = await mount('<pipworks-lab></pipworks-lab>');
      await choose(find(lab, '[name=games]'), '100');
      await click(find(lab, '[data-name=test]'));
      await until(() => find(lab, 'figure'));
      await expectClean(lab);
    },
  );
});
