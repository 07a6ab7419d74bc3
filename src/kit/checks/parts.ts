import { isRecord } from '../../engine/data.js';
import { either, quote } from '../../engine/errors.js';

/** Refuses a definition, and names the part that is wrong. */
export type Fail = (part: string, reason: string, cause?: unknown) => never;

export function badDefinition(message: string, part: string, cause?: unknown): TypeError {
  const error = new TypeError(message, cause === undefined ? {} : { cause });
  return Object.assign(error, { code: 'bad-definition', part });
}

export function failing(subject: string): Fail {
  return (part, reason, cause) => {
    throw badDefinition(`Cannot define ${subject}: "${part}" ${reason.replace(/\.$/, '')}.`, part, cause);
  };
}

const KINDS = {
  'a function': (value: unknown) => typeof value === 'function',
  'an object': isRecord,
  'a list': Array.isArray,
  text: (value: unknown) => typeof value === 'string',
  'true or false': (value: unknown) => typeof value === 'boolean',
  'a whole number': Number.isInteger,
  anything: () => true,
};

export type Shape = Record<string, keyof typeof KINDS>;

export function functions(names: string): Shape {
  return Object.fromEntries(names.split(' ').map((name) => [name, 'a function']));
}

/** Checks that `given` has the `needed` parts, and that each part it has is one of the `shape`. `within` is its own name. */
export function checkShape(
  given: Record<string, unknown>,
  shape: Shape,
  needed: string[],
  fail: Fail,
  within = '',
): void {
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(shape, name))
      fail(within + name, `is no part of it. A part is ${either(Object.keys(shape))}`);
    if (value !== undefined && !KINDS[shape[name]](value))
      fail(within + name, `must be ${shape[name]}, not ${quote(value)}`);
  }
  const missing = needed.find((name) => given[name] === undefined);
  if (missing) fail(within + missing, 'is missing');
}
