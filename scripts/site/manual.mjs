/** The manual as web pages, by Eleventy, from the same Markdown. They lie in one folder, and all their links are relative. */
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Eleventy from '@11ty/eleventy';
import anchors from 'markdown-it-anchor';
import { forTheWeb, pageOf, picturesIn } from './markdown.mjs';

const read = (path) => readFileSync(path, 'utf8');

/** In the order in which the README's tables link to them, and then the rest. */
function sources() {
  const docs = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`);
  const linked = read('README.md').match(/(?<=^\|.*\]\()docs\/[\w-]+\.md/gm);
  return [...new Set(['README.md', ...linked, ...docs, 'CHANGELOG.md'])];
}

/** As GitHub makes them, so that a link to a heading works in both places. */
const slugify = (title) =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

export async function writeManual(folder) {
  const pages = sources().map((path) => {
    const text = read(path);
    return { text, file: pageOf(basename(path)), title: /^# (.+)/m.exec(text)[1].replaceAll('`', '') };
  });
  function config(eleventy) {
    eleventy.setTemplateFormats(['md']);
    eleventy.amendLibrary('md', (markdown) => markdown.use(anchors, { slugify }).use(forTheWeb));
    eleventy.addGlobalData(
      'contents',
      pages.map(({ file, title }) => ({ file, title })),
    );
    for (const { text, file, title } of pages) {
      const data = { title, permalink: file, layout: 'page.liquid', templateEngineOverride: 'md' };
      eleventy.addTemplate(`${file}.md`, text, data);
    }
    eleventy.setIncludesDirectory('.');
  }
  const eleventy = new Eleventy('scripts/site', folder, { config, quietMode: true });
  eleventy.disableLogger();
  await eleventy.write();
  cpSync('scripts/site/manual.css', join(folder, 'manual.css'));
  for (const name of pages.flatMap(({ text }) => picturesIn(text)))
    cpSync(`docs/${name}`, join(folder, name));
}
