/** Libraries are bundled into `dist/`, so that there is little to install. web-push is not: its licence is the MPL. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';

const FOR_SERVER = [
  '@hono/node-server',
  '@hono/node-server/serve-static',
  'es-module-lexer',
  'hono',
  'hono/body-limit',
  'hono/compress',
  'hono/etag',
  'hono/utils/mime',
  'ipaddr.js',
  'kysely',
  'p-limit',
  'pino',
  'piscina',
  'proxy-addr',
  'socket.io',
  'socket.io-parser',
];
const CLIENT = 'socket.io-client';

/** Pages get no more of a package than the exports that they use. */
const FOR_PAGES = {
  [CLIENT]: 'io',
  chardet: 'analyse',
  'edmonds-blossom-fixed': 'default',
  entities: 'decodeXML',
  'idb-keyval': 'createStore, get, getMany, keys, set, setMany, update',
  json5: 'default',
  'lean-qr': 'generate',
  openskill: 'ordinal, rate, rating',
  papaparse: 'default',
  valibot: '*',
  'workbox-precaching': 'PrecacheController, PrecacheRoute',
  'workbox-routing': 'Router',
};

/** The file beside each of their bundles that has the licences of all that is in it. */
export const LICENCES_FOR_PAGES = Object.keys(FOR_PAGES).map((id) => `dist/vendor/${id}.licences.txt`);

const nameOf = (id) => id.replace(/^@|\.js$/g, '').replaceAll('/', '-');

/** The package's own modules import the bundles in place of the packages. */
export const toVendor = {
  name: 'to-vendor',
  resolveId: (id) =>
    [...FOR_SERVER, ...Object.keys(FOR_PAGES)].includes(id)
      ? { id: resolve(`src/vendor/${nameOf(id)}.js`), external: 'relative' }
      : null,
};

export function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
}

/** Writes the licence of every package in a build beside it. */
const withLicences = (name) => ({
  name: 'with-licences',
  generateBundle(_, bundle) {
    const ids = Object.values(bundle).flatMap(({ moduleIds }) => moduleIds);
    const folders = ids.map((id) => /^\0?(.*node_modules.(@[^\\/]+.)?[^\\/]+)/.exec(id)?.[1]);
    const source = [...new Set(folders.filter(Boolean))].sort().map(licenceOf).join('\n---\n\n');
    this.emitFile({ type: 'asset', fileName: `${name}.licences.txt`, source });
  },
});

/** `ws`, `debug` and Piscina try for these, and do without. */
const inNode = () => [
  nodeResolve({ exportConditions: ['node'], preferBuiltins: true }),
  commonjs({ ignore: ['bufferutil', 'utf-8-validate', 'supports-color', '@napi-rs/nice'] }),
  json(),
];

/** Socket.IO's own modules import each other in circles. */
const quietly = (level, log, handler) => log.code === 'CIRCULAR_DEPENDENCY' || handler(level, log);

const bundle = (name, input, plugins, output) => ({
  input,
  plugins: [...plugins, withLicences(name)],
  onLog: quietly,
  output: { dir: 'dist/vendor', ...output },
});

/** Workbox asks this before each of its checks and lines of log. */
const inProduction = {
  name: 'in-production',
  transform: (code) => code.replaceAll('process.env.NODE_ENV', "'production'"),
};

const forPages = ([id, names]) => {
  const entry = {
    name: 'only',
    resolveId: (source) => (source === 'only' ? source : null),
    load: (source) =>
      source === 'only' ? `export ${names === '*' ? names : `{ ${names} }`} from '${id}';` : null,
  };
  const plugins = [entry, inProduction, nodeResolve({ browser: id !== 'json5' }), commonjs()];
  // Only OpenSkill's other models call the statistics packages that it imports.
  const treeshake = { moduleSideEffects: (path) => !path.includes('@stdlib') };
  return { ...bundle(id, { [id]: 'only' }, plugins), treeshake };
};

const serverEntries = Object.fromEntries(FOR_SERVER.map((id) => [nameOf(id), id]));

export const vendorBuilds = [
  // Piscina starts its threads from the `worker.js` in its own `__dirname`.
  bundle('server', { ...serverEntries, worker: 'node_modules/piscina/dist/worker.js' }, inNode(), {
    intro: 'const __dirname = import.meta.dirname;',
  }),
  ...Object.entries(FOR_PAGES).map(forPages),
  bundle(`${CLIENT}.node`, { [`${CLIENT}.node`]: CLIENT }, inNode()),
];

/** `pipworks/client` for Node, which has no WebSocket of its own before version 22. */
export const clientForNode = {
  input: 'dist/client.js',
  plugins: [
    {
      name: 'for-node',
      resolveId: (id) =>
        id.endsWith('/vendor/socket.io-client.js')
          ? { id: resolve('dist/vendor/socket.io-client.node.js'), external: 'relative' }
          : null,
    },
  ],
  output: { file: 'dist/client.node.js' },
};
