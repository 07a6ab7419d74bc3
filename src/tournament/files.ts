import * as v from 'valibot';
import { isRecord } from '../engine/data.js';
import { SaveError } from '../engine/errors.js';
import { freshSeed } from '../engine/random.js';
import { NEW_CLUB, type Club } from './club.js';
import { club, savedTournament } from './schemas.js';
import { SAVE_VERSION, type SavedTournament } from './state.js';

/** A tournament's save, and a club's file, which holds one evening or many. */

/** A round robin of 512, played to its end, has about 6 million. */
export const LONGEST_FILE = 20_000_000;

function parsed(given: unknown): Record<string, unknown> {
  if (typeof given === 'string' && given.length > LONGEST_FILE)
    throw new SaveError(`it has more than ${LONGEST_FILE} characters`);
  const json =
    typeof given === 'string'
      ? v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), given).output
      : given;
  if (!isRecord(json)) throw new SaveError('it is not JSON, or has been cut short');
  if (json.type !== 'pipworks-tournament' && json.type !== 'pipworks-club')
    throw new SaveError('it is not a tournament', 'other-game');
  if (Number(json.version) > SAVE_VERSION) throw new SaveError('it is from a newer pipworks', 'newer-save');
  return json;
}

function checked<Output>(schema: v.GenericSchema<unknown, Output>, json: unknown): Output {
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (success) return output;
  throw new SaveError(`${v.getDotPath(issues[0]) ?? 'it'} is damaged. ${issues[0].message}`);
}

/** From a save or its JSON, or the file of one evening. @throws SaveError */
export function readTournament(given: unknown): SavedTournament {
  const json = parsed(given);
  if (json.type === 'pipworks-tournament') return checked(savedTournament, json);
  const { evenings } = checked(club, json);
  if (evenings.length !== 1) throw new SaveError(`it holds ${evenings.length} tournaments, not one`);
  return evenings[0].cup;
}

/** A tournament's own save is a club of one evening, at `now`. @throws SaveError */
export function readClubFile(given: unknown, now: number): Club {
  const json = parsed(given);
  if (json.type === 'pipworks-club') return checked(club, json);
  return {
    ...NEW_CLUB,
    evenings: [{ id: freshSeed(), startedAt: now, cup: checked(savedTournament, json) }],
  };
}

export const clubFile = (kept: Club): object => ({ type: 'pipworks-club', version: SAVE_VERSION, ...kept });
