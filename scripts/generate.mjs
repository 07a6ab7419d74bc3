/**
 * Writes `custom-elements.json`, `public-surface.txt`, each tag's export and the generated blocks of the manual. With `--check`, fails if
 * any is stale, and shows the lines that differ.
 */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { manifest } from './manifest.mjs';
import { blocks } from './manual.mjs';
import { surface } from './surface.mjs';
import { TAGS } from './games.mjs';

/** Each tag has an entry among the package's exports, and no tag that has gone. */
function withEveryTag(text) {
  const json = JSON.parse(text);
  for (const [path, { types }] of Object.entries(json.exports))
    if (types?.startsWith('./dist/elements/') && !TAGS.includes(path.slice(2))) delete json.exports[path];
  for (const tag of TAGS)
    json.exports[`./${tag}`] ??= {
      types: `./dist/elements/${tag}/index.d.ts`,
      default: `./dist/elements/${tag}/index.js`,
    };
  return JSON.stringify(json, null, 2);
}

const pack = withEveryTag(readFileSync('package.json', 'utf8'));
const elements = manifest();
const generators = blocks(JSON.parse(elements));
const BLOCK = /(<!-- generated: ([\w-]+) ?([\w-]*) -->)[^]*?(<!-- end -->)/g;

const files = {
  'package.json': pack,
  'custom-elements.json': elements,
  'public-surface.txt': surface(JSON.parse(elements), JSON.parse(pack)),
};
for (const name of readdirSync('docs').filter((each) => each.endsWith('.md'))) {
  const text = readFileSync(`docs/${name}`, 'utf8');
  files[`docs/${name}`] = text.replace(
    BLOCK,
    (_, start, kind, tag, end) => `${start}\n\n${generators[kind](tag)}\n\n${end}`,
  );
}

for (const [filepath, text] of Object.entries(files)) {
  const isPlain = filepath.endsWith('.txt');
  const fresh = isPlain ? text : await format(text, { ...(await resolveConfig(filepath)), filepath });
  if (existsSync(filepath) && readFileSync(filepath, 'utf8') === fresh) continue;
  if (process.argv.includes('--check')) {
    console.error(`${filepath} is stale: run \`npm run generate\`.`);
    spawnSync('diff', ['-u', filepath, '-'], { input: fresh, stdio: ['pipe', 'inherit', 'inherit'] });
    process.exitCode = 1;
  } else {
    writeFileSync(filepath, fresh);
  }
}
