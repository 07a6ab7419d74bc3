import type { OptionSpecs } from '../../engine/options.js';
import { TABLE_TAGS } from '../../generated/table-tags.js';
import type { View } from '../../engine/view.js';
import type { GameRecord } from '../../host/protocol/game.js';
import type { TableState } from '../../table/model/table-state.js';
import { writeMoves } from '../notation.js';
import {
  asAttributes,
  escapeHtml,
  ruleAttributes,
  writeTag,
  type Attributes,
} from '../../table/model/written.js';
import { displaySpecs } from '../../table/model/display-options.js';

/** What is read of a game's tag. */
interface Tag extends HTMLElement {
  looks: object;
  heading?: string | null;
  teamNames?: string | readonly string[] | null;
}

const BESIDE_THE_PAGE =
  '<!-- Put pipworks.js, from pipworks.zip, beside this page. -->\n<script src="pipworks.js"></script>\n';

function scriptTag(src: string, isModule?: boolean): string {
  return `<script${isModule ? ' type="module"' : ''} src="${escapeHtml(src)}"></script>\n`;
}

/** The line that loads the tag in another page. A game made with the kit is in no script but its own. */
function scriptFor({ ownerDocument, localName }: Element): string {
  const isThirdParty = !TABLE_TAGS.includes(localName);
  const names = isThirdParty ? localName : `loader|pipworks|pipworks-lab|${localName}`;
  const script = [...ownerDocument.scripts].find(({ src }) =>
    new RegExp(`/(${names})\\.js([?#]|$)`).test(src),
  );
  if (script) return scriptTag(script.src, script.type === 'module');
  if (isThirdParty) return '';
  if (ownerDocument.querySelector('script[data-pipworks-app]'))
    return scriptTag(new URL('loader.js', ownerDocument.URL).href);
  // The frame's page has its script inside it. Some hosts serve it without its extension.
  const page = new URL(ownerDocument.URL);
  return /\/embed(\.html)?$/.test(page.pathname)
    ? scriptTag(new URL('pipworks.js', page).href)
    : BESIDE_THE_PAGE;
}

/** The attribute has no way to write a comma within a name. */
function writeTeamNames(names: string | readonly string[]): string {
  return Array.isArray(names)
    ? names.map((name) => String(name).replace(/[,;\n،、，]/g, '')).join(', ')
    : String(names);
}

/** What makes the table look as it does now, with what the player has chosen over the page's. */
function lookAttributes(table: Tag, ownSpecs?: OptionSpecs): Attributes {
  const specs: OptionSpecs = { ...displaySpecs, ...ownSpecs };
  const changed = Object.entries(table.looks).filter(
    ([name, value]) => value !== null && value !== specs[name].default,
  );
  const { heading, teamNames, lang } = table;
  const words = Object.entries({ heading, teamNames: teamNames && writeTeamNames(teamNames), lang });
  return asAttributes([...words.filter(([, value]) => value), ...changed]);
}

/** A tag for another page, with the script that it needs and the looks that `table` has. */
export function tagAsHtml(
  { definition }: Pick<TableState, 'definition'>,
  table: Element,
  rules: Attributes,
  own: Attributes,
): string {
  const looks = lookAttributes(table as Tag, definition.displaySpecs);
  return scriptFor(table) + writeTag(table.localName, [...rules, ...looks, ...own]);
}

/** A replay of the whole game; or with `step`, a table to play on from there. */
export function asHtml(state: TableState, table: Element, record: GameRecord<View>, step?: number): string {
  const { definition, view, seats, near } = state;
  const { moves, seed, script } = record;
  const isReplay = step === undefined;
  // Whoever reads the page takes the seat that is in view.
  const sitting = isReplay
    ? seats
    : seats.map((seat, index) => (index === near ? {} : { bot: 'medium' as const, ...seat }));
  const given: [string, string | undefined][] = [
    ['seed', seed],
    ['script', script && JSON.stringify(script)],
    ['mode', isReplay ? 'replay' : undefined],
    ['moves', writeMoves(definition.info, moves.slice(0, step))],
  ];
  const own = given.filter(([, value]) => value) as Attributes;
  return tagAsHtml(state, table, ruleAttributes(definition.info, view.options, sitting), own);
}
