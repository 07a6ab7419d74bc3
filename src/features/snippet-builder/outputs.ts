import { escapeHtml, writeTag, type Attributes } from '../../table/model/written.js';
import { folderOf, iframeSnippet, scriptSnippet, withLanguage } from '../lab/variants/snippets.js';

/** The ways to take a table away. */

export const OUTPUTS = ['html', 'frame', 'wordpress', 'file'] as const;
export type Output = (typeof OUTPUTS)[number];

export interface Built {
  tag: string;
  attributes: Attributes;
  title: string;
  lang: string;
}

/** As it may be pasted: without `https://`, or with one of the folder's files on its end. */
export function readFolder(typed: string): string {
  const folder = folderOf(typed.trim().replace(/(?<=^|\/)[\w-]+\.(js|html)([?#].*)?$/, ''));
  return /^[\w-]+(\.[\w-]+)*\.[a-z]{2,}(:\d+)?\//i.test(folder) ? `https://${folder}` : folder;
}

/** Whether only this computer, or its own network, has such an address. */
export const isLocal = (folder: string): boolean =>
  /^https?:\/\/(localhost\b|\[::1\]|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+[:/])/i.test(folder);

/** WordPress would end the shortcode at a bracket, and read a backslash as an escape. The plugin decodes these. */
function inShortcode(value: string): string {
  return escapeHtml(value).replace(/[[\]\\“”„″\u00a0\u200b]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function shortcodeOf({ tag, attributes, lang }: Built): string {
  const all = [['game', tag], ...withLanguage(attributes, lang)];
  const written = all.map(([name, value]) => (value ? `${name}="${inShortcode(value)}"` : name));
  return `[pipworks ${written.join(' ')}]`;
}

export function codeOf(output: Exclude<Output, 'file'>, built: Built, folder: string): string {
  const { tag, attributes, title, lang } = built;
  if (output === 'wordpress') return shortcodeOf(built);
  if (output === 'frame') return iframeSnippet(tag, attributes, folder, title, lang);
  return scriptSnippet(tag, attributes, `${folder}loader.js`, lang);
}

/** A page that needs no other file. `script` is the text of `pipworks.js`. */
export function pageOf({ tag, attributes, title, lang }: Built, script: string): string {
  return `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>
body { margin: 0; background: #161e2e; color: #fbf5e6 }
${tag} { height: 100dvh; min-height: 320px; max-width: 76em; margin: auto; --pipworks-radius: 0 }
</style>
<noscript>${escapeHtml(title)}: JavaScript is off. Open this file in a browser.</noscript>
${writeTag(tag, attributes)}
<script>${inScript(script)}</script>
</html>
`;
}

/** HTML would take these for the end of the script, or for a reason to read past its end. */
const inScript = (code: string): string => code.replace(/<(?=\/script|!--|script)/gi, '\\x3C');

export function fileNameOf({ title, tag }: Built): string {
  return `${
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}\p{M}]+/gu)
      ?.join('-') ?? tag
  }.html`;
}
