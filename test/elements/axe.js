import 'axe-core/axe.min.js';
import { expect } from './helpers.js';

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

export async function expectClean(table) {
  await table.updateComplete;
  const { violations } = await window.axe.run(table, { runOnly: RULES, resultTypes: ['violations'] });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`)).to.eql(
    [],
  );
}
