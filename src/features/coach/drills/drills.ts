import { html, nothing } from 'lit';
import type { Seat } from '../../../engine/seats.js';
import { sameMove, type MoveOf, type View } from '../../../engine/view.js';
import type { Staged, TableState } from '../../../table/model/table-state.js';
import { button } from '../../../table/view/parts/controls.js';
import type { Drill } from '../progress/schedule.js';
import { renderTold, renderVerdict, type Activity, type ActivityTools } from '../teaching/activity.js';
import { Stage } from '../teaching/stage.js';
import { nameMove, piecesOf, reasonFor, type Reason } from '../wording.js';
import { solves } from './solves.js';

/** The player's mistakes as puzzles, one after another, each as they saw it. */
export class Drills<V extends View> implements Activity<V> {
  readonly look = 'lesson';
  readonly study: Stage<V>;

  readonly #tools: ActivityTools<V>;
  readonly #drills: readonly Drill<V>[];
  #place = 0;
  /** The last move that was tried in this one. */
  #tried?: MoveOf<V>;
  #outcome?: 'solved' | 'shown';
  #solvedAtOnce = 0;

  constructor(tools: ActivityTools<V>, drills: readonly Drill<V>[]) {
    this.#tools = tools;
    this.#drills = drills;
    this.study = new Stage(tools.local, {
      shown: () => ({ view: this.#drill.view, seats: this.#seats, moves: this.#drill.view.legalMoves }),
      onMove: (move) => {
        this.#answer(move);
        return false;
      },
    });
  }

  get seat(): number {
    return this.#drill.view.seat!;
  }

  inPlaceOf(update: Staged<V>): Staged<V> {
    const found = this.#found;
    const hint = found && this.#drill.analysis.filter(({ move }) => sameMove(move, found));
    return found ? { ...update, moves: [], ghost: found, hint } : update;
  }

  update(state: TableState<V>): void {
    const wrong = this.#outcome ? this.#drill.move : this.#tried;
    const found = this.#found ? piecesOf(this.#found) : [];
    this.#tools.marker.show(
      this.#reason(state)?.marks,
      wrong && piecesOf(wrong).filter((piece) => !found.includes(piece)),
    );
  }

  render(state: TableState<V>): ReturnType<Activity<V>['render']> {
    const { say } = state;
    const { view, move } = this.#drill;
    const [found, tried, total] = [this.#found, this.#tried, this.#drills.length];
    const isLast = this.#place === total - 1;
    const name = (each: MoveOf<V>): string => nameMove(state, view, each);
    const reason = this.#reason(state)?.text;
    const body = found
      ? [
          renderVerdict(
            this.#outcome === 'solved' ? 'right' : undefined,
            say('coach:better', { move: name(found) }),
          ),
          html`<p class="asked">${say('coach:chose', { move: name(move) })} ${reason}</p>`,
          isLast
            ? html`<p class="asked">${say('coach:tally', { n: this.#solvedAtOnce, total })}</p>`
            : nothing,
        ]
      : tried
        ? renderVerdict('wrong', say('puzzle.wrong', { move: name(tried) }))
        : renderVerdict(undefined, `${say('coach:chose', { move: name(move) })} ${say('coach:findBetter')}`);
    const onward = isLast
      ? button(say('review.done'), this.#tools.guest!.back, { name: 'done', primary: true, focus: 0 })
      : button(say('coach:nextMistake'), this.#next, { name: 'next-mistake', primary: true, focus: 0 });
    return {
      status: found && say('puzzle'),
      commentary: renderTold({
        title: say('coach:drill', { n: this.#place + 1, total }),
        steps: [this.#place + Number(!!found), total],
        body,
        stage: found ? 'found' : 'asking',
        buttons: found
          ? onward
          : button(say('coach:showMe'), () => this.#answer(), { name: 'solution', focus: null }),
      }),
    };
  }

  get #drill(): Drill<V> {
    return this.#drills[this.#place];
  }

  /** Whoever made the mistake is "you" now. */
  get #seats(): Seat[] {
    return this.#drill.seats.map((seat, index) => (index === this.seat ? {} : seat));
  }

  get #found(): MoveOf<V> | undefined {
    return this.#outcome && (this.#outcome === 'solved' ? this.#tried : this.#drill.analysis[0].move);
  }

  /** Why the move that has been found is better than the one that was made. */
  #reason(state: TableState<V>): Reason | undefined {
    const [found, drill] = [this.#found, this.#drill];
    const first = drill.analysis.filter(({ move }) => found && sameMove(move, found));
    const analysis = [...first, ...drill.analysis.filter((each) => !first.includes(each))];
    return found && reasonFor(state, this.#tools.coach, { ...drill, analysis });
  }

  /** Without a move, the player gives up. Only the first answer counts for when it comes back. */
  #answer(move?: MoveOf<V>): void {
    const isSolved = !!move && solves(this.#drill, move);
    if (!this.#tried) void this.#tools.progress.answer(this.#drill.id, isSolved);
    if (!this.#tried && isSolved) this.#solvedAtOnce++;
    this.#tried = move;
    this.#outcome = isSolved ? 'solved' : move ? undefined : 'shown';
    this.study.show({ type: 'handover' });
  }

  readonly #next = (): void => {
    this.#place++;
    this.#tried = this.#outcome = undefined;
    this.study.show({ type: 'start', resumed: true });
  };
}
