import { checkOptions, whatItMustBe } from './check-options.js';
import { refuse } from './errors.js';
import type { GameInfo } from './game-info.js';
import { allowedValue, kebabCase, type OptionSpec } from './options.js';
import { checkSeats } from './seats.js';
import { resolveSetup, seatLimits, type Setup } from './setup.js';
import type { View } from './view.js';

function checkOption(
  name: string,
  spec: OptionSpec,
  given: unknown,
  others: Record<string, unknown>,
): unknown {
  const value = allowedValue(spec, given);
  return value === undefined ? refuse(kebabCase(name), given, whatItMustBe(spec, others)) : value;
}

/** For clean values: options by their declared names, `players` as a count or a list of seats, and a script as an object. */
export function checkSetup<V extends View>(
  info: GameInfo<V>,
  given: { players?: unknown },
  script?: unknown,
  isWhole?: boolean,
): Setup<V['options']> {
  const seats = Array.isArray(given.players) ? checkSeats(given.players, seatLimits(info).max) : undefined;
  return resolveSetup(
    info,
    checkOptions(info.options, given, seats?.length, checkOption),
    seats,
    script,
    isWhole,
  );
}
