import { html, nothing } from 'lit';
import { analyse } from '../../../engine/bots/bots.js';
import type { Lesson, Mistake } from '../../../engine/review/coach.js';
import { sameMove, type MoveOf, type View } from '../../../engine/view.js';
import type { Staged, TableState } from '../../../table/model/table-state.js';
import { button } from '../../../table/view/parts/controls.js';
import { lossOf } from '../../articles/study/negligible-loss.js';
import type { Puzzle, Verdict } from '../../articles/study/puzzle.js';
import { renderTold, renderVerdict, type Activity, type ActivityTools } from '../teaching/activity.js';
import { nameMove, piecesOf, reasonFor } from '../wording.js';
import type { Page } from './pages.js';
import type { Reading } from './reading.js';

type Wrong<V extends View> = Verdict<V> & { type: 'wrong' };

/** A puzzle whose comments are shown one at a time, with their pieces ringed, and which says what is wrong with a wrong move. */
export class LessonActivity<V extends View> implements Activity<V> {
  readonly look = 'lesson';
  readonly study: Puzzle<V>;
  readonly seat: number;

  readonly #tools: ActivityTools<V>;
  readonly #reading: Reading<V>;
  /** Given for one of the game's own. */
  readonly #lesson?: Lesson;
  readonly #course: readonly Lesson[];
  /** The last wrong move, with what it cost once that is known: `null` if nothing. */
  #wrong?: { verdict: Wrong<V>; mistake?: Mistake<V> | null };
  /** What stays on show while moves are made that have no comment. */
  #lastPage?: Page;
  #isRecorded = false;

  constructor(
    tools: ActivityTools<V>,
    puzzle: Puzzle<V>,
    reading: Reading<V>,
    lesson: Lesson | undefined,
    course: readonly Lesson[],
  ) {
    this.study = puzzle;
    this.seat = puzzle.seat;
    this.#tools = tools;
    this.#reading = reading;
    this.#lesson = lesson;
    this.#course = course;
  }

  stop(): void {
    this.study.stop();
  }

  /** No move is offered until it has been asked for. */
  inPlaceOf(update: Staged<V>): Staged<V> {
    const { verdict } = this.study;
    const shown = verdict.type === 'hint' ? verdict.move : undefined;
    return {
      ...update,
      can: { hint: false },
      moves: this.#hasMoreToRead ? [] : update.moves,
      hint: shown && [{ move: shown, value: 0, unit: 'points', exact: false }],
    };
  }

  update(state: TableState<V>): void {
    const { marker, coach, progress } = this.#tools;
    const { verdict, step } = this.study;
    const [page] = this.#reading.unreadAt(step);
    this.#lastPage = page ?? this.#lastPage;
    if (verdict.type !== 'wrong') this.#wrong = undefined;
    else if (verdict !== this.#wrong?.verdict) void this.#explain(verdict);
    const mistake = this.#wrong?.mistake;
    const reason = mistake ? reasonFor(state, coach, mistake) : undefined;
    marker.show(reason?.marks.length ? reason.marks : page?.marks, mistake ? piecesOf(mistake.move) : []);
    if (this.#isFinished && this.#lesson && !this.#isRecorded) void progress.finishLesson(this.#lesson.id);
    this.#isRecorded = this.#isFinished;
  }

  render(state: TableState<V>): ReturnType<Activity<V>['render']> {
    const { say, moves } = state;
    const { step, steps, verdict } = this.study;
    const [page] = this.#reading.unreadAt(step);
    const isAsking = moves.length > 0 && !this.#isFinished;
    const asked =
      verdict.type === 'hint'
        ? say('puzzle.try', { move: nameMove(state, verdict.view, verdict.move) })
        : undefined;
    const sentence =
      page?.text ??
      (this.#isFinished ? say('coach:lessonDone') : isAsking ? say('puzzle.asking') : this.#lastPage?.text);
    const followsOwnMove = state.view.history.at(-1)?.seat === this.seat && verdict.type !== 'asking';
    const isPraise = !this.#wrong && !isAsking && (followsOwnMove || this.#isFinished);
    return {
      status:
        this.#isFinished || this.#hasMoreToRead || (this.#wrong && !isAsking)
          ? say('coach:lesson')
          : undefined,
      commentary: renderTold({
        title: this.#lesson ? say(`lesson:${this.#lesson.id}`) : say('coach:lesson'),
        steps,
        body: [
          this.#wrong ? renderVerdict('wrong', this.#wordWrong(state)) : nothing,
          asked ? renderVerdict(undefined, asked) : nothing,
          this.#wrong || asked
            ? html`<p class="asked"><bdi>${sentence}</bdi></p>`
            : renderVerdict(isPraise ? 'right' : undefined, sentence),
          this.#isFinished ? html`<slot name="result"></slot>` : nothing,
        ],
        stage: this.#hasMoreToRead ? 'reading' : this.#isFinished ? 'finished' : 'playing',
        buttons: this.#renderButtons(state),
      }),
    };
  }

  #renderButtons({ say, moves }: TableState<V>): unknown {
    const { guest, host } = this.#tools;
    if (this.#hasMoreToRead)
      return button(say('coach:goOn'), this.#turnPage, { name: 'go-on', primary: true, focus: 0 });
    if (!this.#isFinished)
      return button(say('coach:showMe'), () => void this.study.hint(), {
        name: 'clue',
        focus: null,
        disabled: !moves.length,
      });
    const course = this.#course;
    const lesson = this.#lesson;
    const next = lesson && course[lesson.isFirstFor ? 1 : course.indexOf(lesson) + 1];
    const plays = !!guest && (!next || !!lesson?.isFirstFor);
    return [
      guest
        ? button(say('coach:play'), guest.leave, { name: 'play', primary: plays })
        : button(say('puzzle.again'), this.#startAgain, { name: 'again' }),
      next
        ? button(say('coach:nextLesson'), () => Object.assign(host, { lesson: next.id }), {
            name: 'next-lesson',
            primary: !plays,
          })
        : nothing,
    ];
  }

  /** The last comment before a move of the learner's asks for it, and the very last closes the lesson. Any other waits to be read. */
  get #hasMoreToRead(): boolean {
    const { step, isAsking, isOver } = this.study;
    return this.#reading.unreadAt(step).length > Number(isAsking || isOver);
  }

  get #isFinished(): boolean {
    return this.study.isOver && !this.#hasMoreToRead;
  }

  readonly #turnPage = (): void => {
    this.#reading.turnPage(this.study.step);
    this.study.goOn();
    this.#tools.host.requestUpdate();
  };

  readonly #startAgain = (): void => {
    this.#reading.startAgain();
    this.study.startAgain();
  };

  #wordWrong(state: TableState<V>): string {
    const { say } = state;
    const { verdict, mistake } = this.#wrong!;
    if (mistake === null) return say('coach:notAsked');
    const reason = mistake && reasonFor(state, this.#tools.coach, mistake);
    return reason
      ? `${say('coach:notThat')} ${reason.text}`
      : say('puzzle.wrong', { move: nameMove(state, verdict.view, verdict.move) });
  }

  /** A move is only called worse where the engine finds that it is. */
  async #explain(verdict: Wrong<V>): Promise<void> {
    const { view, move, expected } = verdict;
    const wrong: { verdict: Wrong<V>; mistake?: Mistake<V> | null } = { verdict };
    this.#wrong = wrong;
    const all = await analyse(this.#tools.ruleset, view).catch(() => undefined);
    if (!all) return;
    const isAsked = (each: { move: MoveOf<V> }): boolean => sameMove(each.move, expected);
    const analysis = [...all.filter(isAsked), ...all.filter((each) => !isAsked(each))];
    wrong.mistake = lossOf(all, move) > lossOf(all, expected) ? { view, move, analysis } : null;
    this.#tools.host.requestUpdate();
  }
}
