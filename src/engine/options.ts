import { copy, isRecord } from './data.js';
import { either, quote, refuse, SetupError } from './errors.js';

/**
 * An option is declared once. Its attribute, validation, error message, settings field, Storybook
 * control and row in the manual all come from the declaration.
 */
interface Declared<Value> {
  description?: string;
  /** `null` leaves the value to the ruleset, which works it out from the other options. */
  default: Value | null;
  /** How the ruleset works it out, for the manual. */
  derived?: string;
  /** Other spellings, keyed by their letters and digits alone. For a number, `true` stands for every way to say yes, and the bare attribute. */
  aliases?: Readonly<Record<string, Value>>;
  /** What may follow a number, as in `100 points`, if not the option's name: singular words, joined by `|`. */
  unit?: string;
  /** Other spellings of its name, as attributes. */
  otherNames?: readonly string[];
  /** Whether the bare attribute is refused: it means to turn something on, and does not say what. */
  needsValue?: boolean;
}

/** A limit that the other options set, and the words for when it holds: `[500, 'in bergen']`. */
export type Limit = [max: number, where: string];

interface IntegerSpec extends Declared<number> {
  type: 'integer';
  min: number;
  max: number;
  /** Where the limit can be lower than `max`: a refusal names the one that holds. */
  limit?(others: Record<string, unknown>): Limit;
  /** @internal Set where `max` is such a limit. */
  where?: string;
}

interface ListSpec extends Declared<readonly (string | number)[]> {
  type: 'list';
  values: readonly (string | number)[];
  /** Whether it is refused with nothing in it. */
  needsOne?: boolean;
}

/** Whole numbers in order, `most` of them at most. It brings its reader, so that other games need not load it. */
interface NumbersSpec extends Declared<readonly number[]> {
  type: 'numbers';
  max: number;
  most: number;
  read(given: unknown): number[] | undefined;
}

export type OptionSpec =
  | IntegerSpec
  | ({ type: 'boolean' } & Declared<boolean>)
  | ({ type: 'choice'; values: readonly (string | number)[] } & Declared<string | number>)
  | ListSpec
  | NumbersSpec;

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

type ValueOf<Spec> = Spec extends { type: 'integer' }
  ? number
  : Spec extends { type: 'boolean' }
    ? boolean
    : Spec extends { type: 'choice'; values: readonly (infer Value)[] }
      ? Value
      : Spec extends { values: readonly (infer Value)[] }
        ? Value[]
        : number[];

export type OptionValues<Specs> = {
  -readonly [Name in keyof Specs]:
    ValueOf<Specs[Name]> | (Specs[Name] extends { default: null } ? null : never);
};

/** Options as callers give them: each may be left out, or be its natural value, or be an attribute's text. */
export type Loose<Options> = { [Name in keyof Options]?: Options[Name] | (string & {}) | null };

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** A name as a label: `handSize` and `hand-size` read "Hand size". */
export function plainly(name: string): string {
  return kebabCase(name)
    .replaceAll('-', ' ')
    .trim()
    .replace(/^./, (letter) => letter.toUpperCase());
}

/** What an option allows, in words. */
export function allowed(spec: OptionSpec): string {
  switch (spec.type) {
    case 'integer':
      return spec.min === spec.max ? String(spec.min) : `a whole number from ${spec.min} to ${spec.max}`;
    case 'boolean':
      return 'true or false';
    case 'choice':
      return either(spec.values);
    case 'numbers':
      return `up to ${spec.most} whole numbers from 0 to ${spec.max}, or none`;
    case 'list':
      return spec.needsOne
        ? `one or more of ${spec.values.join(', ')}`
        : `any of ${spec.values.join(', ')}, or ${either([...Object.keys(spec.aliases ?? {}), 'none'])}`;
  }
}

/** The declaration, with the limit that holds beside these other options. */
export function withLimit(spec: OptionSpec, others: Record<string, unknown>): OptionSpec {
  if (spec.type !== 'integer' || !spec.limit) return spec;
  const [max, where] = spec.limit(others);
  return max < spec.max ? { ...spec, max, where } : spec;
}

/** The reason for refusing a value, with the limit that holds beside the `others`. */
export function whatItMustBe(declared: OptionSpec, others?: Record<string, unknown>): string {
  const spec = others ? withLimit(declared, others) : declared;
  return `${'where' in spec ? `${spec.where} ` : ''}it must be ${allowed(spec)}`;
}

function isInRange(value: unknown, min: number, max: number): boolean {
  return Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
}

/** The value as it is stored, or `undefined` if the option does not allow it. */
export function allowedValue(spec: OptionSpec, value: unknown): unknown {
  if (value === undefined || value === null) return copy(spec.default);
  if (spec.type === 'boolean') return typeof value === 'boolean' ? value : undefined;
  if (spec.type === 'integer') return isInRange(value, spec.min, spec.max) ? value : undefined;
  if (spec.type === 'choice') return spec.values.find((each) => each === value);
  if (!Array.isArray(value)) return undefined;
  const items = [...value];
  if (spec.type === 'list') {
    const isAllowed = items.every((item) => spec.values.includes(item)) && (items.length || !spec.needsOne);
    return isAllowed ? spec.values.filter((each) => items.includes(each)) : undefined;
  }
  const numbers = items.slice(0, items.findLastIndex((item) => item !== 0) + 1);
  return numbers.length <= spec.most && numbers.every((item) => isInRange(item, 0, spec.max))
    ? numbers
    : undefined;
}

/**
 * Puts every declared option through `check`. A name that is not declared is refused.
 * `seats` is how many players were named, where they were not given as a number.
 */
export function checkOptions(
  specs: OptionSpecs,
  given: unknown,
  seats: number | undefined,
  check: (name: string, spec: OptionSpec, given: unknown, others: Record<string, unknown>) => unknown,
): Record<string, unknown> {
  if (!isRecord(given)) throw new SetupError(`Options must be an object, not ${quote(given)}.`, 'options');
  const names = Object.keys(specs);
  for (const [name, value] of Object.entries(given)) {
    if (value !== undefined && !names.includes(name))
      refuse(name, value, `there is no such option, only ${either(names)}`, 'unknown-option');
  }
  const values: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
  // Options whose limit follows from others come after those.
  const isLimited = (name: string): number => Number('limit' in specs[name]);
  for (const name of [...names].sort((a, b) => isLimited(a) - isLimited(b))) {
    const value = seats && name === 'players' ? null : given[name];
    values[name] = check(name, specs[name], value, seats ? { ...values, players: seats } : values);
  }
  return values;
}
