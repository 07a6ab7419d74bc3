/** The rooms' libraries are bundled into `dist/`, so that those who want only the tags install nothing more. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';

const EXPORTS = {
  'socket.io': 'Server',
  'socket.io-client': 'io',
  'proxy-addr': 'default',
  'ipaddr.js': 'default',
};

const fileOf = (name) => name.replace(/(\.js)?$/, '.js');

/** The package's own modules import the bundles in place of the packages. */
export const toVendor = {
  name: 'to-vendor',
  resolveId: (id) => (id in EXPORTS ? { id: resolve('src/vendor', fileOf(id)), external: 'relative' } : null),
};

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
}

/** Writes the licence of every package in a bundle beside it. */
const withLicences = {
  name: 'with-licences',
  generateBundle(_, bundle) {
    const [{ fileName, moduleIds }] = Object.values(bundle);
    const folders = moduleIds.map((id) => /^\0?(.*node_modules.(@[^\\/]+.)?[^\\/]+)/.exec(id)?.[1]);
    const source = [...new Set(folders.filter(Boolean))].sort().map(licenceOf).join('\n---\n\n');
    this.emitFile({ type: 'asset', fileName: fileName.replace(/js$/, 'licences.txt'), source });
  },
};

const entryFor = (name) => ({
  name: 'entry',
  resolveId: (id) => (id === 'vendor' ? id : null),
  load: (id) => (id === 'vendor' ? `export { ${EXPORTS[name]} } from '${name}';` : null),
});

/** `ws` and `debug` try for these, and do without. */
const inNode = () => [
  nodeResolve({ exportConditions: ['node'], preferBuiltins: true }),
  commonjs({ ignore: ['bufferutil', 'utf-8-validate', 'supports-color'] }),
  json(),
];

/** Socket.IO's own modules import each other in circles. */
const quietly = (level, log, handler) => log.code === 'CIRCULAR_DEPENDENCY' || handler(level, log);

const bundle = (name, file, plugins) => ({
  input: 'vendor',
  plugins: [entryFor(name), ...plugins, withLicences],
  onLog: quietly,
  output: { file: `dist/vendor/${fileOf(file)}` },
});

export const vendorBuilds = [
  bundle('socket.io', 'socket.io', inNode()),
  bundle('socket.io-client', 'socket.io-client', [nodeResolve({ browser: true })]),
  bundle('socket.io-client', 'socket.io-client.node', inNode()),
  bundle('proxy-addr', 'proxy-addr', inNode()),
  bundle('ipaddr.js', 'ipaddr.js', inNode()),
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
