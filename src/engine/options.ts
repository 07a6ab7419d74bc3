import { copy, isRecord } from './data.js';
import { checkIntact, checkLength, either, quote, refuse, SetupError } from './errors.js';
import { readNumber } from '../text/numbers.js';
import { fold, isNo, isYes, normalise } from '../text/typed.js';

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
  /** For an option that came after the first release: what saves without it were played by, if not the default. */
  inOlderSaves?: Value;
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
  /** The values of the first release. What an alias stands for may grow; a stored game's name counts only these. */
  firstValues?: readonly (string | number)[];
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

function readWord(name: string, spec: Exclude<OptionSpec, NumbersSpec>, word: string): unknown {
  const { aliases = {}, unit } = spec;
  const isOn = isYes(word) || word === normalise(name);
  const flag = isOn || (isNo(word) ? false : undefined);
  if (Object.hasOwn(aliases, word)) return aliases[word];
  if (spec.type === 'boolean') return flag;
  const number = readNumber(word.replace(new RegExp(`(${unit ?? name.replace(/s$/, '')})s?$`), ''));
  if (spec.type !== 'integer')
    return spec.values.find((value) => value === number || normalise(value) === word);
  if (number >= spec.min && number <= spec.max) return number;
  return Number.isNaN(number) ? aliases[String(flag)] : undefined;
}

function readList({ values, aliases = {}, needsOne }: ListSpec, given: unknown): unknown[] | undefined {
  const items = typeof given === 'string' ? fold(given).split(/[^\p{L}\d-]+/u) : [given].flat();
  if (!items.every((item): item is string => typeof item === 'string' || typeof item === 'number'))
    return undefined;
  const words = items.map(normalise).filter((word) => !['', 'and', 'or', 'none'].includes(word));
  if (words.length === 1 && Object.hasOwn(aliases, words[0])) return [...aliases[words[0]]];
  const named = (words.length === 1 && isNo(words[0]) ? [] : words).map((word) =>
    values.find((value) => [word, word.replace(/s$/, '')].includes(normalise(value))),
  );
  const found = values.filter((value) => named.includes(value));
  return named.includes(undefined) || (needsOne && !found.length) ? undefined : found;
}

function readNumbers({ read, max, most }: NumbersSpec, given: unknown): number[] | undefined {
  const numbers = read(given);
  return numbers && numbers.length <= most && Math.max(...numbers) <= max ? numbers : undefined;
}

/** The declared option that this is a spelling of. */
export function optionNamed(specs: OptionSpecs, spelling: string): string | undefined {
  if (Object.hasOwn(specs, spelling)) return spelling;
  const word = normalise(spelling);
  return Object.keys(specs).find((name) =>
    [name, ...(specs[name].otherNames ?? [])].some((each) => normalise(each) === word),
  );
}

/** The declaration, with the limit that holds beside these other options. */
export function withLimit(spec: OptionSpec, others: Record<string, unknown>): OptionSpec {
  if (spec.type !== 'integer' || !spec.limit) return spec;
  const [max, where] = spec.limit(others);
  return max < spec.max ? { ...spec, max, where } : spec;
}

function whatItMustBe(spec: OptionSpec): string {
  const where = 'where' in spec ? `${spec.where} ` : '';
  return `${where}it must be ${allowed(spec)}`;
}

/** Reads one option as people type it, or refuses it by name. */
export function readOption(
  name: string,
  spec: OptionSpec,
  given: unknown,
  others?: Record<string, unknown>,
): unknown {
  if (given === undefined || given === null) return copy(spec.default);
  const isWord = typeof given === 'string' || typeof given === 'number' || typeof given === 'boolean';
  if (typeof given === 'string') {
    checkLength(kebabCase(name), given);
    checkIntact(kebabCase(name), given);
  }
  let value: unknown;
  if (spec.type === 'list') value = readList(spec, given);
  else if (spec.type === 'numbers') value = readNumbers(spec, given);
  else if (isWord) value = readWord(name, spec, normalise(given));
  if (value !== undefined) return value;
  const reason = whatItMustBe(others ? withLimit(spec, others) : spec);
  return spec.type === 'integer' && isWord && /^\d{1,3}\.\d{3}$/.test(normalise(given))
    ? refuse(kebabCase(name), given, `the point could mark thousands or decimals, and ${reason}`, 'ambiguous')
    : refuse(kebabCase(name), given, reason);
}

/**
 * Reads every declared option, filling in defaults. A name that is not declared is refused.
 * `seats` is how many players were named, where they were not given as a number.
 */
export function readOptions<Specs extends OptionSpecs>(
  specs: Specs,
  given: unknown,
  seats?: number,
): OptionValues<Specs> {
  if (!isRecord(given)) throw new SetupError(`Options must be an object, not ${quote(given)}.`, 'options');
  const names = Object.keys(specs);
  const byName = new Map<string, unknown>();
  for (const [key, value] of Object.entries(given)) {
    const name = optionNamed(specs, key);
    if (name) byName.set(name, value ?? byName.get(name));
    else if (value !== undefined)
      refuse(key, value, `there is no such option, only ${either(names)}`, 'unknown-option');
  }
  const values: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
  // Options whose limit follows from others are read after those.
  const isLimited = (name: string): number => Number('limit' in specs[name]);
  for (const name of [...names].sort((a, b) => isLimited(a) - isLimited(b))) {
    const others = seats ? { ...values, players: seats } : values;
    values[name] = readOption(name, specs[name], byName.get(name), others);
  }
  return values as OptionValues<Specs>;
}

/** Reads the declared properties of `given`. One that cannot be read gets its default, and the first such is the `problem`. */
export function readLeniently(given: object, specs: OptionSpecs): { values: object; problem?: SetupError } {
  const values: Record<string, unknown> = {};
  let problem: SetupError | undefined;
  for (const [name, spec] of Object.entries(specs)) {
    try {
      values[name] = readOption(name, spec, (given as Record<string, unknown>)[name]);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      values[name] = spec.default;
      problem ??= error;
    }
  }
  return { values, problem };
}
