/** Helpers for the plain data that states, views and saves are made of. */

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A deep copy of plain JSON. On values as small as a view it is much faster than `structuredClone`. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in result) result[key] = copy(result[key]);
  return result;
}

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** `from`, `from + 1`, … : `count` numbers in all. */
export function range(count: number, from = 0): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < count; index++) numbers.push(from + index);
  return numbers;
}

export function filled<T>(count: number, value: T): T[] {
  return new Array<T>(count).fill(value);
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

export function replaceAt<T>(items: readonly T[], index: number, item: T): T[] {
  const result = [...items];
  result[index] = item;
  return result;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The first item with the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

export function indexesOf<T>(items: readonly T[], wanted: T): number[] {
  return range(items.length).filter((index) => items[index] === wanted);
}

export function ascending(a: number, b: number): number {
  return a - b;
}
