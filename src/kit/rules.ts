/** `pipworks/kit/rules`: what a game's rules, bots and notation are made with. It loads no DOM, and makes no checks. */
export { Cache } from '../engine/bots/cache.js';
export { runSliced, type Sliced } from '../engine/bots/slices.js';
export {
  compare,
  estimate,
  focusAmong,
  isAnswered,
  type Estimate,
  type Trials,
} from '../engine/bots/trials.js';
export { ascending, best, filled, range, sum, unique } from '../engine/data.js';
export { defineRuleset } from '../engine/define-ruleset.js';
export { either, quote, refuse, SetupError } from '../engine/errors.js';
export type { Listing, Manifest } from '../engine/manifest.js';
export type { Form, GameNotation } from '../engine/notation.js';
export type { Coach, Fault, Lesson, Mistake, Tracked } from '../engine/review/coach.js';
export { onDemand } from '../engine/on-demand.js';
export { kebabCase, type Limit, type OptionSpecs, type OptionValues } from '../engine/options.js';
export {
  askEachSeat,
  valuesBySeat,
  type GamePad,
  type NumberQuestion,
  type PadEntry,
  type PadQuestion,
  type PadState,
  type RowKind,
} from '../engine/pad.js';
export { keyOf, pick, randomAt, shuffled, type Random } from '../engine/random.js';
export { addPoints, highest, lowest, nextSeat, opening, sideOf } from '../engine/rounds.js';
export type { Focus, Input, Pacing, Ruleset, State } from '../engine/ruleset.js';
export { isSettled, sameMove, type Analysis, type Move, type Played, type View } from '../engine/view.js';
export { listForm, numberIn, pointsForm } from '../text/notation/forms.js';
export { readNotation, refuseMove, type Notation } from '../text/notation/read.js';
export { readNumbers } from '../text/number-list.js';
export { normalise } from '../text/typed.js';
export { setupChart } from './rules/setup-chart.js';
