/** `npm run bench -- [section] [filter]` prints each section as a Markdown table. */
const SECTIONS = [
  'size',
  'app',
  'engine',
  'text',
  'moves',
  'page',
  'diagrams',
  'rooms',
  'history',
  'pairing',
  'bots',
  'review',
  'review-page',
];
const [asked, filter] = process.argv.slice(2);
if (asked && !SECTIONS.includes(asked))
  throw new Error(`The sections are ${SECTIONS.join(', ')}, not "${asked}".`);

for (const section of asked ? [asked] : SECTIONS) {
  const { run } = await import(`./${section}.js`);
  let isHead = true;
  console.log(`\n## ${section}\n`);
  for await (const row of run(filter)) {
    console.log(`| ${row.join(' | ')} |`);
    if (isHead) console.log(`|${' --- |'.repeat(row.length)}`);
    isHead = false;
  }
}
