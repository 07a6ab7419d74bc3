/** Builds `dist/`, unless it was built from exactly these sources. Installing and testing both ask for it. */
import { createHash } from 'node:crypto';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { writeLists } from './games.mjs';

const CODE = [
  'src',
  'LICENSE',
  'package-lock.json',
  'rollup.config.mjs',
  'tsconfig.json',
  'scripts/build.mjs',
  'scripts/games.mjs',
  'scripts/libraries.mjs',
  'scripts/parts.mjs',
  'scripts/vendor.mjs',
];
/** The app's pages are a step of their own, so that a change to the manual builds no script. */
const PAGES = ['docs', 'README.md', 'CHANGELOG.md', 'scripts/site'];

const filesIn = (path) =>
  statSync(path).isFile() ? [path] : readdirSync(path).flatMap((name) => filesIn(join(path, name)));

/** Empties a folder and has `write` fill it, unless its stamp shows that it was made from these sources. */
async function keepUpToDate(folder, sources, write) {
  const hash = createHash('sha256');
  for (const path of sources.flatMap(filesIn).sort()) hash.update(`${path}\0`).update(readFileSync(path));
  const [stamp, fresh] = [join(folder, '.sources'), hash.digest('hex')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fresh) return;
  rmSync(folder, { recursive: true, force: true });
  await write(folder);
  writeFileSync(stamp, fresh);
}

async function build({ output, ...input }) {
  const { rollup } = await import('rollup');
  const bundle = await rollup(input);
  await bundle.write(output);
  await bundle.close();
}

/** The top quality, 11, takes twice as long and saves 2%. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };

async function writeBrotli(path) {
  writeFileSync(`${path}.br`, await promisify(brotliCompress)(readFileSync(path), BROTLI));
}

/** The server sends these as they are. It gzips on request for a client without Brotli, so the package has no third copy. */
async function compress(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html)$/.test(name));
  await Promise.all(names.map((name) => writeBrotli(join(folder, name))));
}

/** Ours, and those of all the libraries in the browser's scripts. It goes wherever their folder is copied. */
async function writeLicences(path) {
  const { licenceOf, LICENCES_FOR_PAGES } = await import('./vendor.mjs');
  const bundled = ['lit', '@lit/context', 'xstate'].map((name) => licenceOf(`node_modules/${name}`));
  const vendored = LICENCES_FOR_PAGES.flatMap((file) => readFileSync(file, 'utf8').split('\n---\n\n'));
  writeFileSync(path, [licenceOf('.'), ...bundled, ...new Set(vendored)].join('\n---\n\n'));
}

writeLists();
await keepUpToDate('dist', CODE, async () => {
  const { first, second } = await import('../rollup.config.mjs');
  await Promise.all(first.map(build));
  await Promise.all(second.map(build));
  copyFileSync('src/app/app.css', 'dist/browser/app.css');
  await writeLicences('dist/browser/licences.txt');
  await compress('dist/browser');
  chmodSync('dist/server/cli.js', 0o755);
});
await keepUpToDate('dist/site', PAGES, async (folder) => {
  const { writePages } = await import('./site/pages.mjs');
  await writePages(folder);
});
