/**
 * How many of its cases a test takes. `npm test` takes one. `.ci/run` sets `TEST_PAIRS`, and takes enough for each game
 * to meet each size, theme and browser. `.ci/full` sets `TEST_ALL`, and takes them all.
 */
const settings = globalThis.process?.env ?? globalThis.testSettings;
const BROWSERS = ['chromium', 'firefox', 'webkit'];
const browser = BROWSERS.indexOf(settings.TEST_BROWSER ?? 'chromium');

export const TEST_ALL = !!settings.TEST_ALL;
export const IN_CI = TEST_ALL || !!settings.TEST_PAIRS;

/** One case, and another in each browser. Callers vary `turn`, so that they do not all take the same. */
export const sample = (cases, turn = 0) => (TEST_ALL ? cases : [cases[(turn + browser) % cases.length]]);

/** In CI the cases are dealt out among so many `takers`, who between them meet every one. None goes without. */
export function shareOf(cases, turn, takers) {
  if (TEST_ALL) return cases;
  if (!IN_CI || takers >= cases.length) return [cases[turn % cases.length]];
  return cases.filter((_, index) => index % takers === turn % takers);
}

/** In CI each case is met in one of the browsers. */
export const browsersShare = (cases, turn = 0) => shareOf(cases, turn + browser, BROWSERS.length);

/** In CI every case is met, in every browser. */
export const allInCI = (cases, turn = 0) => (IN_CI ? cases : sample(cases, turn));

/** How many cases a property test tries: the first fifth of them, unless it is the full run. */
export const runs = (all) => (TEST_ALL ? all : Math.ceil(all / 5));

/** `onlyInCI(it)` or `onlyInCI(test)`: for one that takes long, and that a plain `npm test` skips. */
export const onlyInCI = (define) => (IN_CI ? define : define.skip);

/** As `onlyInCI`, for one whose time goes into work that is the same in every browser. `.ci/run` takes the one named. */
export const inOneBrowser = (name, define) =>
  TEST_ALL || name === BROWSERS[browser] ? onlyInCI(define) : define.skip;
