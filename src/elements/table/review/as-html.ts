import type { View } from '../../../engine/view.js';
import type { GameRecord } from '../../../host/protocol.js';
import { writeMoves } from '../../../notation/write.js';
import { escapeHtml, ruleAttributes, writeTag, type Attributes } from '../settings/written.js';
import type { TableState } from '../state/table-state.js';

/** The script that this page loads the table with, if it can be told. */
function scriptFor({ ownerDocument, localName }: Element): string {
  const script = [...ownerDocument.scripts].find(({ src }) =>
    new RegExp(`/(pipworks|${localName})\\.js(\\?|$)`).test(src),
  );
  return script
    ? `<script${script.type === 'module' ? ' type="module"' : ''} src="${escapeHtml(script.src)}"></script>\n`
    : '';
}

/** A replay of the whole game; or with `step`, a table to play on from there. */
export function asHtml<V extends View>(
  { definition, view, seats, near }: TableState<V>,
  table: Element,
  { moves, seed, script }: GameRecord<V>,
  step?: number,
): string {
  const isReplay = step === undefined;
  // Whoever reads the page takes the seat that is in view.
  const sitting = isReplay
    ? seats
    : seats.map((seat, index) => (index === near ? {} : { bot: 'medium' as const, ...seat }));
  const given: [string, string | undefined][] = [
    ['seed', seed],
    ['script', script && JSON.stringify(script)],
    ['mode', isReplay ? 'replay' : undefined],
    ['moves', writeMoves(moves.slice(0, step))],
  ];
  const own = given.filter(([, value]) => value) as Attributes;
  return (
    scriptFor(table) +
    writeTag(table.localName, [...ruleAttributes(definition.info, view.options, sitting), ...own])
  );
}
