/** How the tags' own browser modules are cut into chunks. */
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { TAG_FOLDERS } from './games.mjs';

const PART = /\.part\.js$/;
const HOLDER = '?holder';
const LAB = resolve(`dist/${TAG_FOLDERS['pipworks-lab']}/index.js`);

/** The lab plays any variant at once, so it brings every part with it. */
function fillingEveryHolder() {
  return readdirSync('dist', { recursive: true })
    .filter((name) => PART.test(name))
    .map((name, index) => {
      const [part, holder] = ['', HOLDER].map((end) => JSON.stringify(resolve('dist', name) + end));
      return `import * as part${index} from ${part};
        import { holder as holder${index} } from ${holder};
        holder${index}.module = part${index};`;
    })
    .join('\n');
}

/** Puts a holder in the place of each `*.part.js`: see `src/engine/on-demand.ts`. */
export const withPartsOnDemand = {
  name: 'with-parts-on-demand',
  resolveId(source, importer) {
    if (source.endsWith(HOLDER)) return source;
    const isImported = PART.test(source) && source.startsWith('.');
    return isImported ? resolve(importer, '..', source) + HOLDER : null;
  },
  load: (id) =>
    id.endsWith(HOLDER)
      ? `export const holder = { fetch: () => import(${JSON.stringify(id.slice(0, -HOLDER.length))}) };`
      : null,
  transform: (code, id) => (id === LAB ? `${fillingEveryHolder()}\n${code}` : null),
};

/** What only some games use: the kit's pieces, with their words. */
const OF_SOME_GAMES =
  /dist.(kit.(dice|cards|tiles|trains|table.(?!pieces.(piece|pips|styles)\.js))|locales.en.(dice|tiles|laying|cloth|trains)\.js|table.view.parts.scrolled)/;

/** These are fetched for all games at once. */
const OF_EVERY_GAME = /(notation|odds)\.js$/;

const gameOf = (id) => (/\?for=(.+)/.exec(id) ?? /dist.games.([\w-]+)/.exec(id))?.[1];

/**
 * Each game gets its own copy of the pieces that it uses, in its own chunk: one file compresses better than six, by 1 to
 * 3 kB. Tags on one page still share Lit, XState, the engine and the table.
 */
export const withOwnPieces = {
  name: 'with-own-pieces',
  resolveId(source, importer = '') {
    const game = !OF_EVERY_GAME.test(importer) && gameOf(importer);
    const path = game && source.startsWith('.') && resolve(importer, '..', source);
    return path && OF_SOME_GAMES.test(path) ? `${path}?for=${game}` : null;
  },
  load(id) {
    const [path, game] = id.split('?for=');
    return game ? this.fs.readFile(path, { encoding: 'utf8' }) : null;
  },
};

/** Modules that are wanted together, and would else be fetched one after another. */
const TOGETHER = {
  reader: /dist.text.(reader\.part|setup|options|players|seat-list|seat-words|checks)\.js$/,
  storage: /dist.connect.(signature|local.(storage\.part|autosave|storage-(key|slot|migration)|stored-order))\.js$/,
};

export const manualChunks = (id) => Object.keys(TOGETHER).find((name) => TOGETHER[name].test(id));
