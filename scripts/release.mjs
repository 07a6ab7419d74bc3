/** `npm run release`: writes the site, the zip and the WordPress plugin into `release/`. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { builtFiles, makeSite } from '../dist/server/web/site.js';
import { listingsOf } from '../src/engine/listings.ts';
import { ALL_MANIFESTS } from '../src/generated/manifests.ts';
import { escapeHtml, writeTag } from '../src/table/model/written.ts';
import { declarations } from './release/declarations.mjs';

const folder = 'release';
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const built = [...builtFiles('browser')];
/** What a page of somebody else's may load. The app's own script, which registers a service worker, is not among them. */
const scripts = built.filter(([path]) => !/^app\b/.test(path));

const under = (prefix, files) => files.map(([path, content]) => [prefix + path, content]);
const copied = (from, ...names) =>
  names.map((name) => [
    name,
    Buffer.from(readFileSync(join(from, name), 'utf8').replaceAll('0.0.0', version)),
  ]);

/** With one date for every file, the same sources give the same bytes. */
const zip = (files) => zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2000, 0, 1) });

/** The line that shows each game, for the example page. */
function linesOfGames() {
  const lines = listingsOf(ALL_MANIFESTS).map(({ tag, variant, title }) => {
    const html = writeTag(tag, variant ? [['variant', variant]] : []);
    return `<dt>${title}</dt><dd><code>${escapeHtml(html)}</code></dd>`;
  });
  return `<dl>${lines.join('\n')}</dl>`;
}

function download() {
  const example = readFileSync('scripts/release/example.html', 'utf8').replace(
    '<!-- games -->',
    linesOfGames,
  );
  const licences = built.filter(([path]) => path === 'licences.txt');
  return zip([
    ...copied('scripts/release', 'README.txt'),
    ['example.html', Buffer.from(example)],
    ...licences,
    ...under('pipworks/', scripts),
  ]);
}

/** PHP takes uploads of 2 MB unless it is told otherwise, so the plugin has only what its tags load. */
async function plugin() {
  const used = scripts.filter(
    ([path]) => !/^(chunks\/)?(kit|home)\b|^(embed|client|pipworks-(home|lab))\./.test(path),
  );
  return zip(
    under('pipworks/', [
      ...copied('src/wordpress', 'pipworks.php', 'markup.php', 'block.json', 'readme.txt'),
      ['editor.js', readFileSync('dist/wordpress/editor.min.js')],
      ['tags.json', Buffer.from(JSON.stringify(await declarations()))],
      ...under('scripts/', used),
    ]),
  );
}

const zips = [
  ['pipworks.zip', download()],
  ['pipworks-wordpress.zip', await plugin()],
];
const site = await makeSite({ base: '', gameModules: [], hasRooms: false, hasDownloads: true });

rmSync(join(folder, 'site'), { recursive: true, force: true });
for (const [path, content] of [...zips, ...under('site/', [...built, ...site.files, ...zips])]) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
for (const [name, { length }] of zips) console.log(`${join(folder, name)}  ${(length / 1e6).toFixed(2)} MB`);
console.log(`${join(folder, 'site')}/  Upload it to any folder of a web host.`);
