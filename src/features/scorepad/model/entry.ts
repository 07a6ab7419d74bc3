import type { NumberQuestion, PadQuestion, PadState } from '../../../engine/pad.js';
import { isNumeric, scoreRow, valueOf, type Answer, type Line, type Row, type Scored } from './sheet.js';

/** A row while it is being entered or corrected. */
export class Entry {
  row: Row;
  /** The id of the question that the keypad answers. */
  #active?: string;
  /** Whether pieces are on offer in place of the keypad. */
  #wantsPieces: boolean;
  /** A figure that was there already gives way to the first digit. */
  #isFresh = true;
  /** The question that has held the row up. */
  problem?: PadQuestion;

  /** `index` is the row's place on the sheet; past the end for a new one. */
  constructor(
    readonly scored: Scored,
    readonly index: number,
    row: Row,
  ) {
    this.row = row;
    this.#wantsPieces = Object.values(row.answers).some(Array.isArray);
  }

  get isNew(): boolean {
    return this.index >= this.scored.lines.length;
  }

  get before(): PadState {
    return this.scored.lines[this.index]?.before ?? this.scored.state;
  }

  get questions(): PadQuestion[] {
    return this.scored.pad.ask(this.scored.options, this.before, this.row);
  }

  get numbers(): NumberQuestion[] {
    return this.questions.filter(isNumeric);
  }

  get active(): NumberQuestion | undefined {
    const { numbers } = this;
    return numbers.find(({ id }) => id === this.#active) ?? numbers[0];
  }

  get showsPieces(): boolean {
    return this.#wantsPieces && !!this.active?.pieces;
  }

  get after(): Line['after'] {
    return scoreRow(this.scored, this.before, this.row);
  }

  /** The row with nothing but what its questions ask; `undefined` while one is open, which is then the `problem`. */
  finish(): Row | undefined {
    const { questions, row } = this;
    this.problem = questions.find((question) => valueOf(question, row.answers[question.id]) === undefined);
    if (this.problem) return void this.activate(this.problem.id);
    const answers = Object.entries(row.answers).filter(
      ([id, answer]) => answer !== undefined && questions.some((question) => question.id === id),
    );
    return { ...row, answers: Object.fromEntries(answers) };
  }

  /** A figure that was typed for the wrong winner is most often the right figure. */
  retitle(kind: string, seat: number): void {
    this.row = { kind, seat, answers: kind === this.row.kind ? this.row.answers : {} };
  }

  answer(id: string, answer: Answer | undefined): void {
    this.row = { ...this.row, answers: { ...this.row.answers, [id]: answer } };
    this.#isFresh = false;
    this.problem = undefined;
  }

  activate(id: string): void {
    this.#isFresh ||= id !== this.active?.id;
    this.#active = id;
  }

  /** Returns whether there was another number to go on to. */
  goOn(): boolean {
    const { numbers, active } = this;
    const next = numbers[numbers.findIndex(({ id }) => id === active?.id) + 1];
    if (next) this.activate(next.id);
    return !!next;
  }

  /** What stands in a number's field. */
  textOf(question: NumberQuestion): string {
    const answer = this.row.answers[question.id];
    return String((Array.isArray(answer) ? valueOf(question, answer) : answer) ?? '');
  }

  type(text: string): void {
    const digits = text.replace(/\D/g, '').slice(0, 15);
    this.answer(this.active!.id, digits ? Number(digits) : undefined);
  }

  press(digit: number): void {
    this.type(`${this.#isFresh ? '' : this.textOf(this.active!)}${digit}`);
  }

  erase(): void {
    this.type(this.textOf(this.active!).slice(0, -1));
  }

  togglePieces(): void {
    this.#wantsPieces = !this.showsPieces;
  }

  pickedFor({ id }: NumberQuestion): string[] {
    const answer = this.row.answers[id];
    return Array.isArray(answer) ? answer : [];
  }

  pick(piece: string): void {
    const active = this.active!;
    const picked = this.pickedFor(active);
    this.answer(
      active.id,
      picked.includes(piece) ? picked.filter((each) => each !== piece) : [...picked, piece],
    );
  }
}
