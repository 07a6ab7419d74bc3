import { RoomError } from '../connect/remote/room-error.js';
import { either, quote } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import { normalise } from '../engine/typed.js';
import {
  chickenFoot,
  diceCards,
  dominoes,
  dominoQq,
  fortyTwo,
  mexicanTrain,
  shutTheBox,
} from '../headless.js';

const RULESETS = [
  diceCards,
  dominoes,
  dominoQq,
  fortyTwo,
  shutTheBox,
  mexicanTrain,
  chickenFoot,
] as unknown as Ruleset[];

export function rulesetNamed(id: string): Ruleset {
  const ruleset = RULESETS.find((each) => normalise(each.id) === normalise(id));
  if (ruleset) return ruleset;
  throw new RoomError(
    'bad-setup',
    `The ruleset is ${either(RULESETS.map((each) => each.id))}, not ${quote(id)}.`,
  );
}
