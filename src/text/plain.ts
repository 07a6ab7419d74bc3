import { copy, isRecord } from '../engine/data.js';
import type { SetupError } from '../engine/errors.js';
import type { GameInfo } from '../engine/game-info.js';
import { mayHaveScript, onDemand, type Demand } from '../engine/on-demand.js';
import { allowedValue, type OptionSpec, type OptionSpecs } from '../engine/options.js';
import { checkSeats, LEVELS, type Level } from '../engine/seats.js';
import { resolveSetup, seatLimits, type Setup } from '../engine/setup.js';
import type { View } from '../engine/view.js';
import * as readerPart from './reader.part.js';

/** Values that need no reader: clean ones, their text as a program writes it, and declared aliases. The reader makes the same of them. */

/** `undefined` for what is not plain. */
export function plainValue(spec: OptionSpec, given: unknown): unknown {
  const value = allowedValue(spec, given);
  if (value !== undefined || typeof given !== 'string') return value;
  if (Object.hasOwn(spec.aliases ?? {}, given)) return copy(spec.aliases![given]);
  const meant = [true, false, Number(given)].find((each) => String(each) === (given || 'true'));
  return meant === undefined ? undefined : allowedValue(spec, meant);
}

function isPlainSeat(seat: unknown): boolean {
  return isRecord(seat) && (typeof seat.bot !== 'string' || LEVELS.includes(seat.bot as Level));
}

/** The first option whose value needs the reader, if any does. */
export function notPlainIn({ values, specs }: Demand): string | undefined {
  return Object.keys(specs).find((name) => {
    const value = values[name];
    return name === 'players' && Array.isArray(value)
      ? !value.every(isPlainSeat)
      : plainValue(specs[name], value) === undefined;
  });
}

export const reader = onDemand(readerPart, (demand) => mayHaveScript(demand) || notPlainIn(demand));

/** What is not plain gets its default. */
function plainValues(given: object, specs: OptionSpecs): object {
  const values = Object.entries(specs).map(([name, spec]) => [
    name,
    plainValue(spec, (given as Record<string, unknown>)[name]) ?? allowedValue(spec, null),
  ]);
  return Object.fromEntries(values);
}

/** `readLeniently`, as far as can be done yet. */
export function readAtHand(given: object, specs: OptionSpecs): { values: object; problem?: SetupError } {
  return reader.module?.readLeniently(given, specs) ?? { values: plainValues(given, specs) };
}

/** `readSetup`, once `fetchParts` has nothing left to fetch for these values. */
export function setupAtHand<V extends View>(
  info: GameInfo<V>,
  given: { players?: unknown },
  script?: unknown,
  isWhole?: boolean,
): Setup<V['options']> {
  if (reader.module) return reader.module.readSetup(info, given, script, isWhole);
  const seats = Array.isArray(given.players) ? checkSeats(given.players, seatLimits(info).max) : undefined;
  return resolveSetup(info, plainValues(given, info.options), seats, script, isWhole);
}
