/** `npm test` tries what all tags share on one of them. With `TEST_ALL` set, as in `.ci/run`, it is tried on each. */
export const TEST_ALL = !!(globalThis.process?.env.TEST_ALL ?? globalThis.TEST_ALL);

/** Every case, or one. Callers vary `turn`, so that the quick run does not always take the same. */
export const sample = (cases, turn = 0) => (TEST_ALL ? cases : [cases[turn % cases.length]]);

/** How many cases a property test tries: the quick run takes the first fifth of them. */
export const runs = (all) => (TEST_ALL ? all : Math.ceil(all / 5));

/** `onlyInFull(it)` or `onlyInFull(test)`: for one that takes long, and that the quick run skips. */
export const onlyInFull = (define) => (TEST_ALL ? define : define.skip);
