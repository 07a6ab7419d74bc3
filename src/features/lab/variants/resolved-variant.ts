import { SetupError } from '../../../engine/errors.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import { fillSeats } from '../../../engine/seats.js';
import { readSetup } from '../../../text/setup.js';
import type { Options } from '../../../engine/view.js';
import type { Say } from '../../../locales/speaker.js';
import { GAMES } from '../../catalogue.js';
import { draftOf } from '../../../table/model/draft.js';
import { nameOption, nameValue } from '../../../table/view/settings/fields.js';
import { writeTag } from '../../../table/model/written.js';
import { attributesOf, setupOf, type Variant } from './variant.js';

/** A variant that can be played, with its options read and put into words. Bots take every seat, and looks make no difference. */
export interface ResolvedVariant {
  tag: string;
  ruleset: Ruleset;
  options: Options;
  /** Its tag, as HTML. */
  html: string;
  /** Its name or its game's, after its letter where there are two. */
  title: string;
  /** How it differs from the usual game, in words. */
  rules: string;
}

/** A game whose title goes by its variant has a word for its tag. */
export function nameGame(say: Say, tag: string): string {
  const { ruleset, narrator, messages = {} } = GAMES[tag];
  const ofTag = `value.${tag}` as const;
  const key =
    messages[ofTag] || say(ofTag) !== ofTag ? ofTag : narrator.title(readSetup(ruleset, {}).options);
  return say(key) === key ? String(messages[key] ?? key) : say(key);
}

export function nameVariant(say: Say, { name, tag }: Variant): string {
  return name?.trim() || nameGame(say, tag);
}

function wordRule(say: Say, [name, value]: [string, unknown]): string {
  const label = nameOption(say, name);
  if (value === true) return label;
  return `${label}: ${([value].flat() as (string | number)[]).map((each) => nameValue(say, name, each)).join(', ')}`;
}

/** `undefined` while the variant cannot be played. */
export function resolveVariant(say: Say, variant: Variant, letter?: string): ResolvedVariant | undefined {
  const setup = setupOf(variant);
  if (setup instanceof SetupError) return undefined;
  const { tag } = variant;
  const { ruleset } = GAMES[tag];
  const { options } = setup;
  const seats = fillSeats([{}], options.players);
  const game = nameVariant(say, variant);
  return {
    tag,
    ruleset,
    options,
    html: writeTag(tag, attributesOf({ ...variant, name: '', displayOptions: {} }, { options, seats })),
    title: letter ? `${say('lab.variant', { name: letter })}: ${game}` : game,
    rules: Object.entries({ players: options.players, ...draftOf(ruleset, options, seats) })
      .map((rule) => wordRule(say, rule))
      .join(' · '),
  };
}
