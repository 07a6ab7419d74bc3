import { createRequire } from 'node:module';
import { join } from 'node:path';
import { messageOf } from '../../engine/errors.js';
import { StoreError } from './store-error.js';

const VERSIONS = { libsql: '0.5.29', pg: '8.23.1' };

/**
 * The drivers are optional, so that those who want only the tags do not install them. One is looked for beside pipworks,
 * and then in the working folder, as `npx` may have put pipworks elsewhere.
 */
export function loadDriver<Driver>(name: keyof typeof VERSIONS): Driver {
  let what = 'is not installed';
  for (const from of [import.meta.url, join(process.cwd(), 'package.json')]) {
    try {
      return createRequire(from)(name);
    } catch (error) {
      const [reason] = messageOf(error).split('\n');
      if (reason !== `Cannot find module '${name}'`) what = `cannot be loaded (${reason})`;
    }
  }
  throw new StoreError(
    `its driver, ${name}, ${what}. In this folder, run:\n\n  npm install ${name}@${VERSIONS[name]}\n`,
  );
}
