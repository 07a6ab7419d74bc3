/** What `npm test` can run. A stage is a list of commands that may run side by side. */
import { readdirSync } from 'node:fs';
import { findHeadlessShell } from './browsers.mjs';

/** With a larger young heap, the collector takes less of the time. */
const YOUNG_HEAP = '--max-semi-space-size=64';
const node = (...args) => [process.execPath, YOUNG_HEAP, ...args];
const NPM = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm'];
const npm = (...args) => [...NPM, 'run', '--silent', ...args];

/** Each file is a process of its own, so that any free lane can take it. */
const testsIn = (folders, flags = []) =>
  folders.flatMap((folder) =>
    readdirSync(`test/${folder}`, { recursive: true })
      .filter((name) => name.endsWith('.test.js'))
      .map((name) => `test/${folder}/${name}`)
      .map((file) => ({ name: file, command: node(...flags, '--test-reporter=spec', file) })),
  );
const WITH_TYPESCRIPT = ['--import', './scripts/typescript.mjs'];

/** These open hundreds of pages, which cost less in Chromium without its own interface. The elements get the whole browser. */
const inShell = () => ({ CHROME_PATH: process.env.CHROME_PATH ?? findHeadlessShell() });

const elementsIn = (browser) => ({
  after: ['build', 'programs'],
  programs: [browser],
  env: () => ({ TEST_BROWSER: browser }),
  jobs: [{ command: npm('test:elements') }],
});

const inPages = (jobs, after = 'build') => ({
  after: [after, 'programs'],
  programs: ['chromium'],
  env: inShell,
  jobs,
});

const PAGES = testsIn(['pages']);
const isFootprint = ({ name }) => name.endsWith('footprint.test.js');

/** Any other folder tests the source in Node, so a new one is never left out. */
const OWN_STAGE = [
  'elements',
  'pages',
  'server',
  'services',
  'slow',
  'docs',
  'storybook',
  'release',
  'wordpress',
];
const SOURCE_FOLDERS = readdirSync('test', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !OWN_STAGE.includes(entry.name))
  .map(({ name }) => name);

/** Their tests set no hooks and no globals, so a folder's files can share one loading of the source, and its solvers' tables. */
const SHARING = ['games', 'coach', 'host', 'engine', 'tournament'];

function inOneProcess(folder) {
  const imports = testsIn([folder]).flatMap(({ name }) => ['--import', `./${name}`]);
  return {
    name: `test/${folder}`,
    command: node(...WITH_TYPESCRIPT, '--test-reporter=spec', ...imports, '--eval', ''),
  };
}

/** A free lane takes the first job that is ready: what others wait for comes first, and then the longest. */
export const STAGES = {
  packages: { jobs: [{ command: node('scripts/setup.mjs', 'packages') }] },
  // `stagesFor` fills this in, with what the chosen stages need.
  programs: {},
  build: { after: ['packages'], jobs: [{ command: npm('build') }] },
  'storybook-build': { after: ['packages'], jobs: [{ command: npm('build:storybook') }] },
  'release-build': { after: ['build'], jobs: [{ command: npm('release') }] },
  firefox: elementsIn('firefox'),
  webkit: elementsIn('webkit'),
  chromium: elementsIn('chromium'),
  slow: inPages(testsIn(['slow', 'docs'], WITH_TYPESCRIPT)),
  node: {
    after: ['packages'],
    jobs: [
      ...SHARING.map(inOneProcess),
      ...testsIn(
        SOURCE_FOLDERS.filter((folder) => !SHARING.includes(folder)),
        WITH_TYPESCRIPT,
      ),
    ],
  },
  storybook: inPages(testsIn(['storybook']), 'storybook-build'),
  release: {
    ...inPages(testsIn(['release'], WITH_TYPESCRIPT), 'release-build'),
    programs: ['chromium', 'php'],
  },
  wordpress: {
    ...inPages(testsIn(['wordpress'], WITH_TYPESCRIPT), 'release-build'),
    programs: ['chromium', 'wordpress'],
  },
  pages: inPages(PAGES.filter((job) => !isFootprint(job))),
  footprint: inPages(PAGES.filter(isFootprint)),
  lint: { after: ['packages'], env: () => ({ NODE_OPTIONS: YOUNG_HEAP }), jobs: [{ command: npm('lint') }] },
  services: {
    after: ['build', 'programs'],
    programs: ['postgresql', 'nginx'],
    jobs: testsIn(['services']),
  },
  generated: { after: ['build'], jobs: [{ command: npm('generate', '--', '--check') }] },
  server: { after: ['build'], jobs: testsIn(['server'], WITH_TYPESCRIPT) },
};

/** What `all` stands for. A real WordPress is left to `.ci/full`. */
export const ALL = Object.keys(STAGES).filter((name) => name !== 'wordpress' || process.env.TEST_ALL);

export const QUICK = ['chromium', 'footprint', 'server', 'node'];

/** The named stages and those that they wait for, in the order above. */
export function stagesFor(names) {
  const withEarlier = (name) => [name, ...(STAGES[name].after ?? []).flatMap(withEarlier)];
  const wanted = names.flatMap(withEarlier);
  const programs = new Set(wanted.flatMap((name) => STAGES[name].programs ?? []));
  if (process.env.CI && programs.has('chromium')) programs.add('headless-shell');
  const installing = { jobs: [{ command: node('scripts/setup.mjs', ...programs) }] };
  return Object.entries({ ...STAGES, programs: installing })
    .filter(([name]) => wanted.includes(name))
    .map(([name, stage]) => ({ name, after: [], ...stage }));
}
