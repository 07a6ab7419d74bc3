import { SetupError } from '../../../engine/errors.js';
import { fillSeats, type Seat } from '../../../engine/seats.js';
import type { Setup } from '../../../engine/setup.js';
import { readSetup } from '../../../text/setup.js';
import type { Options } from '../../../engine/view.js';
import { displaySpecsOf, GAMES } from '../../catalogue.js';
import { tryDraft, type Draft } from '../../../table/model/draft.js';
import { asAttributes, ruleAttributes, type Attributes } from '../../../table/model/written.js';

/** A table as it stands in the lab's form. */
export interface Variant {
  tag: string;
  /** What its inventor calls it. */
  name?: string;
  rules: Draft;
  displayOptions: Draft;
  seats: Seat[];
}

export function defaultVariant(tag: string): Variant {
  return {
    tag,
    rules: {},
    displayOptions: {},
    seats: fillSeats([{}], readSetup(GAMES[tag].ruleset, {}).options.players),
  };
}

export function setupOf({ tag, rules, seats }: Variant): Setup<Options> | SetupError {
  return tryDraft(GAMES[tag].ruleset, rules, seats);
}

/** Only the attributes that differ from the defaults. */
export function attributesOf(
  { tag, name = '', displayOptions }: Variant,
  { options, seats }: Setup<Options>,
): Attributes {
  const changedDisplay = Object.entries(displayOptions).filter(
    ([option, value]) => value !== null && value !== displaySpecsOf(tag)[option].default,
  );
  const heading: Attributes = name.trim() ? [['heading', name.trim()]] : [];
  return [
    ...heading,
    ...ruleAttributes(GAMES[tag].ruleset, options, seats!),
    ...asAttributes(changedDisplay),
  ];
}

/** Whether this page can show a variant that was stored. Its form may still hold something impossible. */
export function isUsable(variant: Variant): boolean {
  try {
    const specs = displaySpecsOf(variant.tag);
    return !!setupOf(variant) && Object.keys(variant.displayOptions).every((name) => name in specs);
  } catch {
    return false;
  }
}

const signatures = new WeakMap<Variant, string>();

function signatureOf(variant: Variant): string {
  if (!signatures.has(variant)) {
    if (!isUsable(variant)) return JSON.stringify(variant);
    const setup = setupOf(variant);
    const content = setup instanceof SetupError ? variant : attributesOf(variant, setup).sort();
    signatures.set(variant, JSON.stringify([variant.tag, content]));
  }
  return signatures.get(variant)!;
}

/** Whether they come to the same HTML, however their forms were filled in. */
export function isSameVariant(a: Variant, b: Variant): boolean {
  return signatureOf(a) === signatureOf(b);
}
