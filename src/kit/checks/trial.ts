import { Chart } from '../../engine/chart.js';
import { isRecord } from '../../engine/data.js';
import { messageOf, quote } from '../../engine/errors.js';
import { Imagination } from '../../engine/bots/imagine.js';
import { checkpointOf, positionAt, viewOf, type Checkpoint, type Position } from '../../engine/position.js';
import { keyOf, pick, randomAt } from '../../engine/random.js';
import type { Ruleset, State } from '../../engine/ruleset.js';
import { readSetup } from '../../text/setup.js';
import { isSettled, sameMove, type Move, type Options, type View } from '../../engine/view.js';
import { drawnInLog, listInLog } from './log-leaks.js';
import { failing, type Fail } from './parts.js';

/** Plays a new ruleset at random, and holds each position to what the engine and the table rely on. */

const SEEDS = ['one', 'two'];
const MOST_MOVES = 200;
/** Views, and the search's reading of them, are checked at the first moves, and then now and again. */
const VIEWS = { first: 12, every: 7 };
const SHARED = 'phase round turn seat scores roundScores winners legalMoves options history'.split(' ');

/** The path to the first thing in it that JSON would not keep. `undefined` is let through, as it is only left out. */
function notPlain(value: unknown, path: string): string | undefined {
  if (typeof value !== 'object' || value === null) {
    const isKept =
      typeof value === 'number' ? Number.isFinite(value) : !/^(function|symbol|bigint)$/.test(typeof value);
    return isKept ? undefined : path;
  }
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return path;
  return Object.entries(value)
    .map(([name, each]) => notPlain(each, path ? `${path}.${name}` : name))
    .find((found) => found !== undefined);
}

function isMove(move: unknown): boolean {
  const isFlat = (value: unknown): boolean => typeof value !== 'object' || value === null;
  return isRecord(move) && typeof move.type === 'string' && Object.values(move).flat().every(isFlat);
}

class Trial {
  readonly #ruleset: Ruleset;
  readonly #isSearched: boolean;
  readonly #fail: Fail;

  constructor(ruleset: Ruleset, isSearched: boolean) {
    this.#ruleset = ruleset;
    this.#isSearched = isSearched;
    this.#fail = failing(`the ruleset ${quote(ruleset.id)}`);
  }

  run(): void {
    const { options } = this.#blame('resolve', 'with the usual options', () => readSetup(this.#ruleset, {}));
    const ends = SEEDS.map((seed) => this.#play(options, seed));
    const won = ends
      .map(({ state }) => state)
      .filter(({ winners, scores }) => winners.length && new Set(scores).size > 1);
    const isWonLow =
      won.length > 0 && won.every(({ scores, winners }) => scores[winners[0]] === Math.min(...scores));
    if (this.#isSearched && !this.#ruleset.isLowBest && isWonLow)
      this.#fail(
        'isLowBest',
        'is missing, and the lowest score has won. Give () => true, or () => false if that was chance',
      );
  }

  /** Puts whatever the work throws down to one part. */
  #blame<Result>(part: string, when: string, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      return this.#fail(part, `failed ${when}: ${messageOf(error)}`, error);
    }
  }

  #play(options: Options, seed: string): Position<View> {
    const key = keyOf(seed);
    const random = randomAt(keyOf(`${seed} moves`));
    const start = (): Chart => new Chart(this.#ruleset.machine, { options, key, script: {} });
    const [chart, twin] = this.#blame('machine', 'to start', () => [start(), start()]);
    let position = this.#check('at the start', () => checkpointOf(chart.initial), true);
    this.#checkTwin(position, twin.initial.context);
    for (let made = 1; made <= MOST_MOVES && position.turn !== null; made++) {
      const last = position;
      const { snapshot, state, legal, sheet } = last;
      const move = pick(legal, random);
      const when = `after ${quote(move)}`;
      const before = JSON.stringify(state);
      const withViews = made <= VIEWS.first || made % VIEWS.every === 0;
      position = this.#check(when, () => checkpointOf(chart.next(snapshot, move), sheet), withViews);
      if (JSON.stringify(state) !== before)
        this.#fail(
          'machine',
          `changed its context in place ${when}. Make new lists and objects, as undo needs the old ones`,
        );
      this.#checkHistory(state, move, position.state);
      this.#checkLeaks(twin, last, move, position);
      if (withViews) this.#checkTwin(position, twin.next(snapshot, move).context);
    }
    return position;
  }

  #checkTwin({ state }: Position<View>, again: State): void {
    if (JSON.stringify(again) !== JSON.stringify(state))
      this.#fail(
        'machine',
        'came to another state from the same moves. Take all luck from randomAt(context.key, …)',
      );
  }

  #checkHistory(before: State, move: Move, { history }: State): void {
    if (move.type === 'continue') {
      if (history.length >= before.history.length)
        this.#fail('machine', 'must start each round with an empty history');
      return;
    }
    const last = history.at(-1);
    if (
      history.length !== before.history.length + 1 ||
      last?.seat !== before.turn ||
      last.move?.type !== move.type
    )
      this.#fail(
        'machine',
        `must add { seat: context.turn, move: event } to its history at each move, and did not at ${quote(move)}`,
      );
  }

  #checkLeaks(chart: Chart, before: Position<View>, move: Move, after: Position<View>): void {
    const ruleset = this.#ruleset;
    if (!ruleset.hasHiddenHands || move.type === 'continue' || isSettled(after)) return;
    const step = { ruleset, chart, before, move, after };
    const when = `after ${quote(move)}`;
    const piece = this.#blame('view', when, () => drawnInLog(step) ?? listInLog(step));
    if (piece !== undefined)
      this.#fail(
        'machine',
        `has the hidden ${quote(piece)} in its history ${when}, where everybody sees it. Leave it out, or if it is face up, show it in the view too`,
      );
  }

  #check(when: string, reach: () => Checkpoint, withViews: boolean): Position<View> {
    const reached = this.#blame('machine', when, reach);
    this.#checkState(reached.snapshot.context, reached.phase, when);
    const position = this.#blame('legalMoves', when, () => positionAt(this.#ruleset, reached));
    this.#checkMoves(position, when);
    if (withViews || position.turn === null) {
      for (const seat of [position.state.turn, null]) this.#checkView(position, seat, when);
      if (position.turn !== null && this.#isSearched) this.#checkSearch(position, when);
      if (position.legal.length > 1) this.#checkBots(position, when);
    }
    return position;
  }

  #checkState(state: State, phase: string, when: string): void {
    const wrong = (what: string): never => this.#fail('machine', `${what} ${when}`);
    const missing = ['options', 'key', 'round', 'turn', 'scores', 'winners', 'history'].find(
      (name) => !(name in state),
    );
    if (missing) this.#fail('machine', `has no "${missing}" in its context. Begin it with ...opening(input)`);
    const { options, round, turn, scores, winners } = state;
    const isSeat = (seat: number): boolean => Number.isInteger(seat) && seat >= 0 && seat < options.players;
    if (!(round >= 1)) wrong(`must count rounds from 1, and has ${quote(round)}`);
    if (!isSeat(turn)) wrong(`must have a seat from 0 as its turn, and has ${quote(turn)}`);
    if (scores?.length !== options.players || !scores.every(Number.isFinite))
      wrong(`must have a number for each seat as its scores, and has ${quote(scores)}`);
    if (!Array.isArray(winners) || !winners.every(isSeat) || !winners.length === (phase === 'over'))
      wrong(`must list seats as its winners once it is over, and no sooner, and has ${quote(winners)}`);
    const odd = notPlain(state, '');
    if (odd) wrong(`must keep plain JSON in its context, and ${odd} is not`);
  }

  #checkMoves({ legal, phase, snapshot }: Position<View>, when: string): void {
    if (phase === 'over') return;
    if (!Array.isArray(legal) || !legal.length || !legal.every(isMove)) {
      const example = "[{ type: 'roll' }], with text, numbers or lists of those as other fields";
      this.#fail(
        'legalMoves',
        `must give one or more moves like ${example}. It gave ${quote(legal)} in the phase ${quote(phase)}`,
      );
    }
    const refused = legal.find((move) => !this.#blame('machine', when, () => snapshot.can(move)));
    if (refused)
      this.#fail('machine', `does not take the legal move ${quote(refused)} in ${quote(snapshot.value)}`);
  }

  #checkView({ state, phase }: Position<View>, seat: number | null, when: string): void {
    const { view, hasHiddenHands } = this.#ruleset;
    const wrong: (what: string) => never = (what) => this.#fail('view', what);
    const whose = seat === null ? 'a spectator, whose seat is null,' : `seat ${seat}`;
    const own: unknown = this.#blame('view', `for ${whose} ${when}`, () => view(state, phase, seat));
    if (!isRecord(own)) wrong(`must give an object, not ${quote(own)}`);
    if ('key' in own)
      wrong('shows "key", from which all luck can be worked out. List the fields that a seat may see');
    const shared = SHARED.find((name) => name in own);
    if (shared) wrong(`has "${shared}", which the engine adds. Give only the game’s own fields`);
    const odd = notPlain(own, '');
    if (odd) wrong(`must be plain JSON, and ${odd} is not`);
    if (!hasHiddenHands && 'hand' in own)
      this.#fail('hasHiddenHands', 'must be true, as the view has a hand');
    if (!hasHiddenHands) return;
    if (!Array.isArray(own.hand) || !Array.isArray(own.handSizes))
      wrong('must have the lists "hand" and "handSizes". A spectator’s hand is empty');
    const isInPlay = phase !== 'scored' && phase !== 'over';
    const secret = isInPlay && ['hands', 'stock'].find((name) => Array.isArray(own[name]));
    if (secret) wrong(`shows "${secret}" while the round is in play. Give only how many there are`);
  }

  #checkBots(position: Position<View>, when: string): void {
    const ruleset = this.#ruleset;
    for (const level of ['easy', 'medium'] as const) {
      if (!ruleset[level]) continue;
      const view = viewOf(ruleset, position, position.turn);
      this.#blame(level, when, () => ruleset[level]!(view, randomAt(keyOf(when))));
    }
  }

  /** A view may turn up a piece that is still in a hand or the stock. Where the search goes wrong, that is the likely cause. */
  #checkSecrets(state: State, view: View, when: string): void {
    const { hands = [], stock = [] } = state as { hands?: unknown[][]; stock?: unknown[] };
    const hidden = [hands.filter((_, seat) => seat !== view.seat), stock].flat(2);
    const namedIn = (shown: unknown): unknown =>
      hidden.find(
        (piece) => typeof piece === 'string' && JSON.stringify(shown).includes(JSON.stringify(piece)),
      );
    const [logged, shown] = [namedIn(view.history), namedIn(view)];
    const mend = 'Leave it out, or if it is meant to be seen, give imagine';
    if (logged)
      this.#fail(
        'machine',
        `has the hidden ${quote(logged)} in its history ${when}, where everybody sees it. ${mend}`,
      );
    if (shown) this.#fail('view', `shows seat ${view.seat} the hidden ${quote(shown)} ${when}. ${mend}`);
  }

  #checkSearch(position: Position<View>, when: string): void {
    const ruleset = this.#ruleset;
    const { legal, turn } = position;
    const view = viewOf(ruleset, position, turn);
    const mend =
      'Show each public part of the state under its own name, call hidden pieces "hands" and "stock", or give imagine';
    const imagined = this.#blame(
      ruleset.imagine ? 'imagine' : 'view',
      `${when}, as the search bot made a state of it. ${mend}. The error`,
      () => positionAt(ruleset, checkpointOf(new Imagination(ruleset, view, randomAt(keyOf(when))).next())),
    );
    const isFound = (move: Move): boolean => imagined.legal.some((other) => sameMove(move, other));
    if (imagined.legal.length === legal.length && legal.every(isFound)) return;
    if (!ruleset.imagine) this.#checkSecrets(position.state, view, when);
    this.#fail(
      'view',
      `shows the search bot too little: ${when} it finds ${quote(imagined.legal)} legal, not ${quote(legal)}. ${mend}`,
    );
  }
}

/** `isSearched` says that the game has no solver of its own. */
export function playTrial(ruleset: unknown, isSearched: boolean): void {
  new Trial(ruleset as Ruleset, isSearched).run();
}
