/** The app's files but its scripts. Its pages name those under `SCRIPTS/`, which `src/server/web/site.ts` fills in. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { writeManual } from './manual.mjs';

/** For an iPhone's home screen, and the two that a manifest needs. */
const ICON_SIZES = [180, 192, 512];

async function writeIcons(folder) {
  cpSync('src/app/icon.svg', join(folder, 'icon.svg'));
  await initWasm(readFileSync('node_modules/@resvg/resvg-wasm/index_bg.wasm'));
  for (const value of ICON_SIZES) {
    const icon = new Resvg(readFileSync('src/app/icon.svg'), { fitTo: { mode: 'width', value } });
    writeFileSync(join(folder, `${value}.png`), icon.render().asPng());
  }
}

export async function writePages(folder) {
  for (const name of ['index.html', 'app.webmanifest']) cpSync(`src/app/${name}`, join(folder, name));
  cpSync('dist/app/sw.js', join(folder, 'sw.js'));
  await writeIcons(join(folder, 'icons'));
  await writeManual(join(folder, 'manual'));
}
