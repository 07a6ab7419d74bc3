import { Cache, range, type Analysis, type Sliced } from 'pipworks/kit/rules';
import { Boxes, boxOf, type Goal } from './boxes.js';
import type { BoxOptions } from '../rules/options.js';
import { scoreOf, type BoxMove } from '../rules/rules.js';
import type { BoxView } from '../rules/view.js';

export interface BoxAnalysis extends Analysis<BoxMove> {
  /** The chance of shutting the box after this move, when all further play is for that. */
  shutChance: number;
  /** The turn's mean score after this move, when all further play is for the lowest. */
  meanScore: number;
}

interface Solved {
  goal: Goal;
  worth: Float64Array;
}

const allBoxes = new Cache<Boxes>(4);
const solutions = new Cache<{ solved?: Solved }>(12);
const prospects = new Cache<Map<number, number>>(4);

function rulesOf({ tiles, oneDie, scoring, instantWin, dice, sides }: BoxOptions): string {
  return [tiles, oneDie, scoring, instantWin, dice, sides].join();
}

function* boxesFor(options: BoxOptions): Sliced<Boxes> {
  const boxes = allBoxes.get(rulesOf(options), () => new Boxes(options));
  yield* boxes.prepare();
  return boxes;
}

function* solved(boxes: Boxes, name: string, goal: Goal): Sliced<Solved> {
  const entry = solutions.get(name, () => ({}));
  entry.solved ??= { goal, worth: yield* boxes.solve(goal) };
  return entry.solved;
}

function lowestScore(boxes: Boxes, options: BoxOptions): Sliced<Solved> {
  return solved(boxes, `${rulesOf(options)}/low`, (box) => -boxes.scores[box]);
}

/** The mean score of a turn that is played for the lowest. */
export function* par(options: BoxOptions): Sliced<number> {
  return -(yield* lowestScore(yield* boxesFor(options), options)).worth.at(-1)!;
}

/** A turn's scores spread by about half their mean. Only the order of size matters. */
const SPREAD = 0.5;

/**
 * The chance of winning once this turn ends on `score`. In the last round, those who have played
 * must be beaten, and each seat still to play chases our total. Before it, and in a box too large to chase in,
 * the turns to come are taken as a bell curve about par.
 */
function* chanceWith(score: number, view: BoxView, boxes: Boxes): Sliced<number> {
  const { options, scores, seat } = view;
  const total = scores[seat!] + score;
  const roundsLeft = options.rounds - view.round;
  const mean = -(yield* lowestScore(boxes, options)).worth.at(-1)!;
  let chance = 1;
  let level = 1;
  for (const other of range(options.players).filter((each) => each !== seat)) {
    const toPlay = Number(other > seat!);
    if (roundsLeft > 0 || (toPlay && !boxes.canChase)) {
      const lead =
        (scores[other] + toPlay * mean - total) / (SPREAD * mean * Math.sqrt(2 * roundsLeft + toPlay));
      chance *= 0.5 + lead / (2 * Math.sqrt(lead * lead + 1.3));
    } else if (toPlay) chance *= 1 - (yield* boxes.chase(total - scores[other]));
    else if (scores[other] === total) level++;
    else if (scores[other] < total) return 0;
  }
  return chance / level;
}

function* bestChance(view: BoxView, boxes: Boxes): Sliced<Solved> {
  const { options, scores, seat, round } = view;
  const name = `${rulesOf(options)}/${options.rounds - round}/${seat}/${scores}`;
  const chances = prospects.get(name, () => new Map());
  for (const score of boxes.scores) {
    if (chances.has(score)) continue;
    chances.set(score, yield* chanceWith(score, view, boxes));
    yield;
  }
  return yield* solved(boxes, name, (box) =>
    box === 0 && options.instantWin ? 1 : chances.get(boxes.scores[box])!,
  );
}

/** Alone, a move's value is the turn's mean score, and less is better. In company it is the chance of winning. */
export function* analyse(given: BoxView): Sliced<BoxAnalysis[]> {
  const { options, legalMoves } = given;
  const view =
    given.phase === 'scored'
      ? { ...given, round: given.round + 1, standing: range(options.tiles, 1) }
      : given;
  const boxes = yield* boxesFor(options);
  const low = yield* lowestScore(boxes, options);
  const shutting = yield* solved(boxes, `${rulesOf(options)}/shut`, (box) => Number(box === 0));
  const winning = options.players > 1 ? yield* bestChance(view, boxes) : undefined;

  const box = boxOf(view.standing);
  const after = (move: BoxMove, { goal, worth }: Solved): number => {
    if (move.type === 'shut') return worth[box ^ boxOf(move.tiles)];
    if (move.type === 'roll') return boxes.rolling(box, move.dice ?? options.dice, worth, goal(box));
    return move.type === 'pass' ? goal(box) : worth[box];
  };
  const exact =
    !winning ||
    (view.round === options.rounds &&
      ((options.players === 2 && boxes.canChase) || view.seat === options.players - 1));
  return legalMoves
    .map((move): BoxAnalysis => {
      const meanScore = Math.abs(after(move, low));
      const value = winning ? Math.min(1, after(move, winning)) : meanScore;
      return {
        move,
        value,
        unit: winning ? 'win-chance' : 'points',
        exact,
        shutChance: after(move, shutting),
        meanScore,
      };
    })
    .sort((a, b) =>
      winning && Math.abs(b.value - a.value) > 1e-12 ? b.value - a.value : a.meanScore - b.meanScore,
    );
}

/** One of several rounds moves the chance of winning less. Alone, a good turn and a bad one are about a third of the box apart. */
export function stake({ options }: BoxView): number {
  if (options.players > 1) return 1 / Math.sqrt(options.rounds);
  return scoreOf(range(options.tiles, 1), options) / 3;
}
