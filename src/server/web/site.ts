import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { titleKeyOf } from '../../engine/listings.js';
import { ALL_MANIFESTS } from '../../generated/manifests.js';
import { WORKER, type SiteData, type SiteListing } from '../../host/protocol/site.js';
import { MAPPED, type GameModule } from '../game-modules.js';
import { listingsWith } from './listings.js';

/** The app's files, for the server and for a static host alike. Nothing that a visitor sends is written into them. */

/** By their paths from the site's folder. */
export type Files = Map<string, Buffer>;

export interface SiteSettings extends Omit<SiteData, 'listings'> {
  /** The path of the scripts from the site's folder: `v/0123456789ab/`, or nothing. */
  base: string;
  gameModules: GameModule[];
}

export interface Site {
  /** All but the scripts. */
  files: Files;
  /** The content security policy of its page. */
  policy: string;
}

/** The build's pages name their scripts under this. */
const SCRIPTS = /SCRIPTS\//g;

/** No page of the app loads these, unless it has a game that was made with the kit. */
const FOR_THE_KIT = /^(chunks\/)?kit\b/;

/** What the build has put in a folder of `dist`, without its compressed copies and its stamps. */
export function builtFiles(name: 'browser' | 'site'): Files {
  const folder = fileURLToPath(new URL(`../../${name}`, import.meta.url));
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^\.|\.br$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    paths.sort().map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

const hashOf = (content: string | Buffer): string =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

async function withTitles(listing: SiteListing): Promise<SiteListing> {
  const { languages = {} } = ALL_MANIFESTS.find(({ tag }) => tag === listing.tag) ?? {};
  const titles: Record<string, string> = {};
  for (const [lang, load] of Object.entries(languages))
    titles[lang] = ((await load()).messages as Record<string, string>)[titleKeyOf(listing)];
  return { ...listing, titles };
}

/** Each light entry of the kit has a file of its own, and all else is in `kit.js`. */
function importMapOf(base: string): string {
  const fileOf = (name: string): string => `./${base}${/kit\/\w+/.exec(name)?.[0] ?? 'kit'}.js`;
  return JSON.stringify({ imports: Object.fromEntries(MAPPED.map((name) => [name, fileOf(name)])) });
}

/**
 * Workbox's list. A script is checked against its hash, so that half an upload is never taken for a version. Pages are not, as
 * some hosts add to them. A file whose path changes with its contents needs no revision, and may come from the browser's cache.
 */
function listOf(files: Files): object[] {
  return [...files].map(([url, content]) => {
    const hash = hashOf(content);
    const revision = /^(v|chunks)\//.test(url) ? null : hash.replace(/\W/g, '').slice(-12);
    return { url, revision, integrity: url.endsWith('.js') ? hash : undefined };
  });
}

function scriptsOf({ base, gameModules }: SiteSettings): Files {
  const own = [...builtFiles('browser')].filter(
    ([path]) => path !== 'client.js' && (gameModules.length || !FOR_THE_KIT.test(path)),
  );
  const added = gameModules.flatMap(({ files }) => [...files]);
  return new Map([
    ...own.map(([path, content]) => [base + path, content] as const),
    ...added.map(([path, text]) => [base + path.slice(1), Buffer.from(text)] as const),
  ]);
}

export async function makeSite(settings: SiteSettings): Promise<Site> {
  const { base, gameModules, hasRooms, hasDownloads } = settings;
  const listings = await Promise.all(listingsWith(gameModules).map(withTitles));
  const data: SiteData = { listings, hasRooms, hasDownloads };
  const importMap = importMapOf(base);
  const head = `<script type="importmap">${importMap}</script>
    <script type="application/json" id="site">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;

  const files = builtFiles('site');
  const worker = files.get(WORKER);
  files.delete(WORKER);
  for (const [path, content] of files) {
    if (!path.endsWith('.html')) continue;
    const page = String(content).replace(SCRIPTS, base);
    files.set(path, Buffer.from(page.replace('<!-- site -->', () => head)));
  }
  const list = listOf(new Map([...files, ...scriptsOf(settings)]));
  files.set(WORKER, Buffer.from(`self.files = ${JSON.stringify(list)};\n${worker}`));

  // A board made with the kit may size its pieces in the usual way, with `style`.
  const styles = gameModules.length ? `; style-src-attr 'unsafe-inline'` : '';
  const policy = `default-src 'self'; img-src 'self' data:; script-src 'self' '${hashOf(importMap)}'${styles}`;
  return { files, policy };
}
