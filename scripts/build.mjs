/** Builds `dist/`, unless it was built from exactly these sources. Installing and testing both ask for it. */
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeLists } from './games.mjs';

const STAMP = 'dist/.sources';
const SETTINGS = [
  'package-lock.json',
  'rollup.config.mjs',
  'tsconfig.json',
  'scripts/build.mjs',
  'scripts/games.mjs',
  'scripts/vendor.mjs',
];

function hashOfSources() {
  const hash = createHash('sha256');
  const sources = readdirSync('src', { recursive: true }).map((name) => join('src', name));
  for (const path of [...SETTINGS, ...sources.sort()]) {
    if (statSync(path).isFile()) hash.update(`${path}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

async function build({ output, ...input }) {
  const { rollup } = await import('rollup');
  const bundle = await rollup(input);
  await bundle.write(output);
  await bundle.close();
}

/** The server sends these as they are, so that a request costs it no compressing. */
function compress(folder) {
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => /\.(js|html)$/.test(each)))
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))));
}

writeLists();
const sources = hashOfSources();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  rmSync('dist', { recursive: true, force: true });
  const { first, second } = await import('../rollup.config.mjs');
  await Promise.all(first.map(build));
  await Promise.all(second.map(build));
  compress('dist/browser');
  chmodSync('dist/server/cli.js', 0o755);
  writeFileSync(STAMP, sources);
}
