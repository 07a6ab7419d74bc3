import * as v from 'valibot';
import { filled, isRecord, range } from '../../../engine/data.js';
import type { GamePad, NumberQuestion, PadQuestion, PadState } from '../../../engine/pad.js';
import { sideOf } from '../../../engine/rounds.js';
import type { Options } from '../../../engine/view.js';
import { padOf, rulesetOf, setupOf, type GameChoice } from './games.js';

/** A number, the index of a choice, or the pieces that were tapped. */
export type Answer = number | string[];

export interface Row {
  kind: string;
  seat: number;
  answers: Record<string, Answer | undefined>;
}

/** It is stored as it stands, so every later release has to read it. Only what was entered is kept, and no sum. */
export interface Sheet {
  id: string;
  game: GameChoice;
  /** One for each seat, in the order of play. Any may be blank. */
  names: string[];
  teamNames: string[];
  rows: Row[];
}

export const sheetSchema: v.GenericSchema<unknown, Sheet> = v.object({
  id: v.string(),
  game: v.object({ ruleset: v.string(), options: v.custom<GameChoice['options']>(isRecord) }),
  names: v.array(v.string()),
  teamNames: v.array(v.string()),
  rows: v.array(
    v.object({
      kind: v.string(),
      seat: v.number(),
      answers: v.record(v.string(), v.union([v.number(), v.array(v.string())])),
    }),
  ),
});

export interface Line {
  row: Row;
  before: PadState;
  /** A row has none if a correction above has ended the game sooner, or left it a question that it does not answer. */
  after?: PadState & { notes?: string[] };
}

/** A sheet with its sums. */
export interface Scored {
  sheet: Sheet;
  pad: GamePad;
  options: Options;
  /** Each column's seats. */
  sides: number[][];
  lines: Line[];
  state: PadState;
}

export const isNumeric = (question: PadQuestion): question is NumberQuestion => 'max' in question;

/** `undefined` for an answer that is missing, or out of range. */
export function valueOf(question: PadQuestion, answer: Answer | undefined): number | undefined {
  if (Array.isArray(answer)) return isNumeric(question) ? question.pieces?.count(answer) : undefined;
  const most = isNumeric(question) ? question.max : question.choices.length - 1;
  return answer === undefined
    ? question.usual
    : Number.isInteger(answer) && answer >= 0 && answer <= most
      ? answer
      : undefined;
}

export function scoreRow(
  { pad, options }: Pick<Scored, 'pad' | 'options'>,
  state: PadState,
  row: Row,
): Line['after'] {
  if (state.winners.length || !pad.kinds(options).some(({ id }) => id === row.kind)) return undefined;
  const values = pad
    .ask(options, state, row)
    .map((question) => [question.id, valueOf(question, row.answers[question.id])]);
  if (values.some(([, value]) => value === undefined)) return undefined;
  return pad.score(options, state, { ...row, values: Object.fromEntries(values) });
}

/** @throws SetupError */
export function scoreSheet(sheet: Sheet): Scored {
  const { game, names, rows } = sheet;
  const [ruleset, pad] = [rulesetOf(game), padOf(game)];
  const { options } = setupOf(game, names.length);
  const teams = !!ruleset.hasTeams?.(options);
  let state: PadState = {
    round: 0,
    scores: filled(options.players, ruleset.startingScore?.(options) ?? 0),
    leader: pad.firstLeader ? pad.firstLeader(options) : 0,
    winners: [],
  };
  const lines = rows.map((row): Line => {
    const line = { row, before: state, after: scoreRow({ pad, options }, state, row) };
    state = line.after ?? state;
    return line;
  });
  const sides = range(teams ? 2 : options.players).map((side) => sideOf({ teams }, side));
  return { sheet, pad, options, sides, lines, state };
}
