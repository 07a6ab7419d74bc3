/**
 * Firefox remembers a failed `import()` until the page is loaded again. Another address for the chunk does not get
 * round that, as the chunks that it imports keep theirs. So the cure is a reload, with every table carried across it.
 */

/** The key in `sessionStorage`, and the event on the window that collects what goes there. */
export const RELOAD = 'pipworks-reload';

export interface Carried {
  /** Tables with the same name are told apart by their order. */
  table: string;
  game?: unknown;
  preferences?: object;
}

function storeTables(): void {
  const detail: Carried[] = [];
  dispatchEvent(new CustomEvent(RELOAD, { detail }));
  if (detail.length) sessionStorage.setItem(RELOAD, JSON.stringify(detail));
}

/** If the browser will not store the games, the page stays as it is and `onRefusal` is called. */
export function reloadPage(onRefusal: () => void): void {
  try {
    storeTables();
  } catch {
    return onRefusal();
  }
  // Play goes on until the new page has come.
  addEventListener('pagehide', storeTables);
  location.reload();
}

function takeStored(): Carried[] {
  try {
    const stored = sessionStorage.getItem(RELOAD);
    if (stored) sessionStorage.removeItem(RELOAD);
    return JSON.parse(stored!) ?? [];
  } catch {
    return [];
  }
}

/** The first table to ask empties the storage, for all copies of the script. */
export function takeCarried(table: string): Carried | undefined {
  const shared = globalThis as Record<symbol, Carried[] | undefined>;
  const key = Symbol.for(RELOAD);
  shared[key] ??= takeStored();
  const carried = shared[key];
  const index = carried.findIndex((each) => each.table === table);
  return index < 0 ? undefined : carried.splice(index, 1)[0];
}
