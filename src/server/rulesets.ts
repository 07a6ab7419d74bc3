import { RoomError } from '../host/protocol/room-error.js';
import { ALL_MANIFESTS } from '../generated/manifests.js';
import { registry } from '../tag/registry.js';
import { either, quote } from '../engine/errors.js';
import { isRuleset } from '../engine/is-ruleset.js';
import type { Ruleset } from '../engine/ruleset.js';
import { readSetup } from '../text/setup.js';
import { installRepairs } from '../text/repairs/install-repairs.js';
import { normalise } from '../text/typed.js';

/** The games that this process can hold rooms of: the package's, and those of `--game`. */

/** The tables that `--game` modules have defined. */
const GAMES = registry.games;

installRepairs();

/** By the plain spelling of each id. */
const rulesets = new Map<string, Ruleset>(
  ALL_MANIFESTS.map(({ ruleset }) => [normalise(ruleset.id), ruleset]),
);

export interface Table {
  tag: string;
  ruleset: string;
  title: string;
}

function tableOf(tag: string): Table {
  const { ruleset, narrator, messages } = GAMES[tag];
  const key = narrator.title(readSetup(ruleset, {}).options);
  const message = messages?.[key];
  return { tag, ruleset: ruleset.id, title: typeof message === 'string' ? message : key };
}

function isBuiltIn(tag: string): boolean {
  return ALL_MANIFESTS.some((manifest) => manifest.tag === tag);
}

/** Each move asks by the ruleset's own id. */
const byOwnId = new Map<string, Ruleset>();

function named(id: string): Ruleset | undefined {
  const ruleset = byOwnId.get(id) ?? rulesets.get(normalise(id));
  if (ruleset) byOwnId.set(ruleset.id, ruleset);
  return ruleset;
}

/** Takes in each ruleset that a module exports or has a table for, and returns those tables. */
export async function addGamesOf(url: string): Promise<Table[]> {
  const before = Object.keys(GAMES);
  const exported = Object.values(await import(url)).filter(isRuleset);
  const tags = Object.keys(GAMES).filter((tag) => !before.includes(tag) && !isBuiltIn(tag));
  const found = new Set([...tags.map((tag) => GAMES[tag].ruleset), ...exported]);
  if (!found.size) throw new Error('it neither calls defineTable nor exports a ruleset');
  for (const ruleset of found) {
    if ((named(ruleset.id) ?? ruleset) !== ruleset)
      throw new Error(`another game has the id ${quote(ruleset.id)}`);
    rulesets.set(normalise(ruleset.id), ruleset);
  }
  return tags.map(tableOf);
}

export function isThirdParty(ruleset: Ruleset): boolean {
  return !ALL_MANIFESTS.some((manifest) => manifest.ruleset === ruleset);
}

export function rulesetNamed(id: string): Ruleset {
  const ruleset = named(id);
  if (ruleset) return ruleset;
  const ids = [...rulesets.values()].map((each) => each.id);
  throw new RoomError('bad-setup', `The ruleset is ${either(ids)}, not ${quote(id)}.`);
}
