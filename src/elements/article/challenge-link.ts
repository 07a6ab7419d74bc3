import type { LitElement } from 'lit';

/** The "beat my score" link in the page's address, if it is for this table. */
export function challengeFor(table: LitElement): URLSearchParams | undefined {
  // Editors that escape an address twice leave `amp;` before each name.
  const link = new URLSearchParams(location.hash.slice(1).replaceAll('&amp;', '&'));
  if (!link.get('pipworks-deal') || link.get('game') !== table.localName) return undefined;
  const tables = [...table.ownerDocument.querySelectorAll(table.localName)];
  // A place changes when a table is added to the page, so an id comes first.
  const meant = tables.find(({ id }) => id === link.get('id')) ?? tables[Number(link.get('table') ?? 1) - 1];
  // A table in a shadow root cannot be counted.
  return meant === table || !tables.includes(table) ? link : undefined;
}
