import { readFileSync } from 'node:fs';
import { diceCards, dominoes, dominoQq, fortyTwo, shutTheBox } from '../src/headless.js';

export const RELEASED = [diceCards, shutTheBox, dominoes, dominoQq, fortyTwo];

/** What a release wrote. */
export const frozenLines = (name, release = '4b44f06') =>
  readFileSync(new URL(`fixtures/${release}/${name}`, import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/);

export const frozenSaves = ({ id }) => frozenLines(`saves/${id}.jsonl`).map((line) => JSON.parse(line));
export const frozenStorage = (release) =>
  frozenLines('local-storage.jsonl', release).map((line) => JSON.parse(line));

/** `actual` with only the fields that `released` has, at any depth: a later release may add others. */
export function releasedPart(actual, released) {
  if (typeof actual !== 'object' || typeof released !== 'object' || !actual || !released) return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => releasedPart(item, released[index]));
  return Object.fromEntries(
    Object.keys(released).map((key) => [key, releasedPart(actual[key], released[key])]),
  );
}
