/**
 * For `node --import`: lets the tests import the source. tsx does that too, but it names each closure as it is made,
 * which more than doubles the time of the rules and the searches.
 */
import { existsSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { transform } from 'esbuild';

const SOURCE = new URL('../src/', import.meta.url).href;
const tsconfigRaw = readFileSync(new URL('../tsconfig.json', import.meta.url), 'utf8');

if (isMainThread) {
  register(import.meta.url);
  process.setSourceMapsEnabled(true);
}

export function resolve(specifier, context, next) {
  const path = specifier.replace(/^pipworks\/(kit\/\w+)$/, `${SOURCE}$1.js`);
  if (!/^(\.|file:).*\.js$/.test(path)) return next(specifier, context);
  const typed = new URL(path.replace(/js$/, 'ts'), context.parentURL);
  return next(existsSync(typed) ? typed.href : specifier, context);
}

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const settings = { loader: 'ts', sourcefile: url, sourcemap: 'inline', target: 'node20', tsconfigRaw };
  const { code } = await transform(readFileSync(new URL(url), 'utf8'), settings);
  return { format: 'module', source: code, shortCircuit: true };
}
