import { isRecord, same } from '../../engine/data.js';
import { either, quote } from '../../engine/errors.js';
import { allowed } from '../../engine/check-options.js';
import { allowedValue, type OptionSpec } from '../../engine/options.js';
import type { Fail } from './parts.js';

const TYPES = ['integer', 'boolean', 'choice', 'list', 'numbers'];

/** What every table or every element has already. */
const TAKEN = (
  'seed script storageKey server room playerName moves mode at answer heading teamNames speed theme hints sound noUndo ' +
  'noFaces noSettings game looks save load newGame id class style title lang dir hidden slot part inert role name ' +
  'children remove append before after focus click matches scroll animate update render translate draggable'
).split(' ');

function isValue(value: unknown): boolean {
  return typeof value === 'string' || Number.isInteger(value);
}

function checkOption(name: string, spec: unknown, wrong: (reason: string) => never): void {
  if (!/^[a-z][a-zA-Z\d]*$/.test(name)) wrong('must be named in camel case, like handSize');
  if (TAKEN.includes(name)) wrong('is a name that every table has already');
  if (!isRecord(spec))
    wrong(`must be like { type: 'integer', min: 1, max: 9, default: 5 }, not ${quote(spec)}`);
  const { type, min, max, values } = spec;
  if (!TYPES.includes(type as string))
    wrong(`must have the type ${either(TYPES.slice(0, -1))}, not ${quote(type)}`);
  if (type === 'integer' && !(Number.isInteger(min) && Number.isInteger(max) && Number(min) <= Number(max)))
    wrong('must have whole numbers as its min and max, in that order');
  if (
    (type === 'choice' || type === 'list') &&
    !(Array.isArray(values) && values.length && values.every(isValue))
  )
    wrong('must have a list of values, each text or a whole number');
  if (spec.default === undefined) wrong('has no default');
  const declared = spec as unknown as OptionSpec;
  if (!same(allowedValue(declared, spec.default), spec.default))
    wrong(`must have a default that is ${allowed(declared)}, not ${quote(spec.default)}`);
}

export function checkOptions(part: string, specs: Record<string, unknown>, fail: Fail): void {
  for (const [name, spec] of Object.entries(specs))
    checkOption(name, spec, (reason) => fail(`${part}.${name}`, reason));
}
