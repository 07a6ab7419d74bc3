import { escapeHtml, writeTag, type Attributes } from '../../../table/model/written.js';
import { readFreeText } from '../../../text/typed.js';
import { GAME_TAGS } from '../../catalogue.js';

/** A table as HTML to paste. */

/** The address of the folder where a page's owner keeps the scripts, as it is typed. */
export function folderOf(given: unknown): string {
  return readFreeText(String(given ?? '')).replace(/[^/]$/, '$&/');
}

/** A pasted table speaks as the lab's did, in a page of any language, and in a frame, which inherits none. */
export function withLanguage(attributes: Attributes, lang: string): Attributes {
  return /^en\b/.test(lang) ? attributes : [...attributes, ['lang', lang]];
}

export function scriptSnippet(tag: string, attributes: Attributes, script: string, lang = 'en'): string {
  const table = writeTag(tag, withLanguage(attributes, lang));
  if (!GAME_TAGS.includes(tag)) return table;
  return `<script src="${escapeHtml(script)}"></script>\n${table}`;
}

/** The table fills the frame. This suits a phone and a blog’s column alike. */
const FRAME_HEIGHT = 640;

export function iframeSnippet(
  tag: string,
  attributes: Attributes,
  base: string,
  title: string,
  lang = 'en',
): string {
  const address = `${base}embed.html?${new URLSearchParams([['game', tag], ...withLanguage(attributes, lang)])}`;
  return `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" width="100%" height="${FRAME_HEIGHT}" allow="fullscreen" frameborder="0"></iframe>`;
}
