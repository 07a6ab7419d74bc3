import { checkOptions } from '../engine/check-options.js';
import { isRecord } from '../engine/data.js';
import { SetupError } from '../engine/errors.js';
import type { GameInfo } from '../engine/game-info.js';
import type { OptionSpecs } from '../engine/options.js';
import { checkSize, exampleScript, resolveSetup, seatLimits, type Setup } from '../engine/setup.js';
import type { View } from '../engine/view.js';
import { readJson } from './json.js';
import { optionNamed, readOption } from './options.js';
import { readPlayers } from './players.js';
import { repairs } from './typed.js';

/** Text that holds no object is left as it is, for the refusal to quote. */
function readScript(info: GameInfo, given: unknown): unknown {
  if (typeof given !== 'string' || !info.readScript) return given;
  checkSize('script', given);
  try {
    const script = readJson(given);
    return isRecord(script) ? script : given;
  } catch (error) {
    return repairs.refuseScript?.(given, exampleScript(info), error) ?? given;
  }
}

function withDeclaredNames({ options }: GameInfo, given: object): object {
  const named: Record<string, unknown> = Object.create(null);
  for (const [spelling, value] of Object.entries(given)) {
    const name = optionNamed(options, spelling) ?? spelling;
    named[name] = value ?? named[name] ?? value;
  }
  return named;
}

/** `checkSetup` for options, players and a script as people type them. */
export function readSetup<V extends View>(
  info: GameInfo<V>,
  given: unknown,
  script?: unknown,
  isWhole?: boolean,
): Setup<V['options']> {
  const players = isRecord(given) ? readPlayers(given.players, seatLimits(info).max) : undefined;
  const seats = Array.isArray(players) ? players : undefined;
  const named = isRecord(given) ? withDeclaredNames(info, { ...given, players }) : given;
  const options = checkOptions(info.options, named, seats?.length, readOption);
  return resolveSetup(info, options, seats, readScript(info, script), isWhole);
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
