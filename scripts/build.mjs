/** Builds `dist/`, unless it was built from exactly these sources. Installing and testing both ask for it. */
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { writeLists } from './games.mjs';

const STAMP = 'dist/.sources';
const SETTINGS = [
  'package-lock.json',
  'rollup.config.mjs',
  'tsconfig.json',
  'scripts/build.mjs',
  'scripts/games.mjs',
  'scripts/libraries.mjs',
  'scripts/parts.mjs',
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

writeLists();
const sources = hashOfSources();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  rmSync('dist', { recursive: true, force: true });
  const { first, second } = await import('../rollup.config.mjs');
  await Promise.all(first.map(build));
  await Promise.all(second.map(build));
  await compress('dist/browser');
  chmodSync('dist/server/cli.js', 0o755);
  writeFileSync(STAMP, sources);
}
