import { nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Coach } from '../../../engine/review/coach.js';
import { peopleIn } from '../../../engine/seats.js';
import type { View } from '../../../engine/view.js';
import type { Answers, GameRecord } from '../../../host/protocol/game.js';
import { countSides } from '../../../table/model/sides.js';
import { newsOf } from '../../../table/model/status.js';
import type { Staged, TableState } from '../../../table/model/table-state.js';
import type { TableTools } from '../../../table/view/feature.js';
import type { Slots } from '../../../table/view/frame/slots.js';
import { Clipping } from '../../../table/view/parts/clipping.js';
import { button } from '../../../table/view/parts/controls.js';
import { asHtml } from '../../articles/as-html.js';
import type { Learning } from '../learning/learning.js';
import { Marker } from '../marker.js';
import { Progress } from '../progress/progress.js';
import { drillOf, type Drill } from '../progress/schedule.js';
import { piecesOf, reasonFor, type Reason } from '../wording.js';
import { describeChoice } from './describe.js';
import { accuracyAt, courseOf, creditOf, type Outcome } from './findings.js';
import type { Graph } from './graph.js';
import { Judging, type Graded } from './judging.js';
import { kindsOf, worstOf } from './keep.js';
import { renderRemarks } from './remarks.js';
import { renderStepper } from './stepper.js';
import { reviewStyles } from './styles.js';
import { renderSummary, wordCredit } from './summary.js';

/** The seats that are played from this screen. */
function ownSeats({ ownSeat, seats }: TableState): number[] {
  return ownSeat === undefined ? peopleIn(seats) : ownSeat === null ? [] : [ownSeat];
}

/** Goes over a finished game: a summary, and then its positions with all hands open, while the host judges each choice. */
export class Review<V extends View> implements ReactiveController {
  readonly #tools: TableTools<V>;
  readonly #coach: Coach<V>;
  readonly #version: number;
  readonly #record?: GameRecord<V>;
  readonly #loadLearning: () => Promise<Learning<V> | undefined>;
  readonly #clipping: Clipping;
  readonly #marker: Marker;
  readonly #judging: Judging<V>;
  /** As it was last drawn. */
  #state?: TableState<V>;
  #position: Answers<V>['review'];
  #step = 0;
  /** The step last asked for, which may still be on its way. */
  #wanted = 0;
  /** Whether the position is shown for the choice in it, as the next move was picked from the costly ones. */
  #isChoice = false;
  #showsSummary = true;
  /** Whose graph and mistakes are shown, once the player has picked somebody. */
  #seat?: number;
  #isStatusDue = false;

  /** `start` is the position before the first move. */
  constructor(
    tools: TableTools<V>,
    coach: Coach<V>,
    version: number,
    start: Answers<V>['review'],
    loadLearning: () => Promise<Learning<V> | undefined>,
  ) {
    const { host, send, notices, focus } = tools;
    this.#tools = tools;
    this.#coach = coach;
    this.#version = version;
    this.#position = start;
    this.#record = start.record;
    this.#loadLearning = loadLearning;
    this.#clipping = new Clipping(host);
    this.#marker = new Marker(host);
    this.#judging = new Judging(send, version, {
      onChange: () => host.requestUpdate(),
      onEnd: () => this.#onJudged(),
      onFailure: notices.loadFailed,
    });
    host.addStyles([reviewStyles]);
    host.addController(this);
    focus.sendTo('.summary');
  }

  hostDisconnected(): void {
    this.#judging.stop();
  }

  close(): void {
    const { host } = this.#tools;
    this.#judging.stop();
    this.#marker.show();
    this.#marker.hostUpdated();
    for (const controller of [this, this.#marker]) host.removeController(controller);
  }

  /** What takes the place of the game's last position. Before the player's own mistake, it is what they saw. */
  inPlaceOf(last: Staged<V>): Staged<V> {
    const can = { hint: false, undo: last.can.undo === undefined ? undefined : false };
    const mistake = this.#isChoice ? this.#here?.mistake : undefined;
    const { view } = this.#position;
    const isOwn = mistake && mistake.view.seat === view.seat;
    return {
      ...last,
      can,
      view: isOwn ? mistake.view : view,
      hint: mistake?.analysis,
      ghost: mistake?.analysis[0].move,
    };
  }

  /** Called before each drawing. */
  update(state: TableState<V>): void {
    if (!this.#state) void this.#judging.start(!!state.company);
    this.#state = state;
    const here = this.#showsSummary ? undefined : this.#here;
    this.#marker.show(here && this.#reason(state, here)?.marks, here?.mistake && piecesOf(here.move));
    if (this.#isStatusDue) this.#tools.announcer.say(this.#spoken(state));
    this.#isStatusDue = false;
  }

  render(state: TableState<V>): Slots {
    const { total } = this.#position;
    const end = (): void => this.#tools.model.changeMode({ type: 'endReview' });
    return {
      status: this.#status(state),
      controls: renderStepper(state.say, { step: this.#wanted, total }, (step) => void this.#go(step), end),
      notes: this.#showsSummary ? undefined : this.#renderRemarks(state),
      sum: this.#showsSummary ? this.#renderSummary(state) : undefined,
    };
  }

  #renderSummary(state: TableState<V>): TemplateResult {
    const { say, company } = state;
    const judging = this.#judging;
    const hasMistakes = worstOf(judging.choices, ownSeats(state)).length > 0;
    const tryAgain = (): void =>
      void this.#loadLearning().then((learning) => learning?.practise(this.#drills(state)));
    return renderSummary(state, {
      graph: this.#graph(state),
      judging,
      credit: this.#credit(state),
      reasonFor: (choice) => this.#reason(state, choice)?.text,
      chooseSeat: (seat) => {
        this.#seat = seat;
        this.#tools.host.requestUpdate();
      },
      toggleJudging: () => {
        if (judging.isRunning) judging.stop();
        else void judging.start(!!company);
        this.#tools.host.requestUpdate();
      },
      buttons: [
        hasMistakes ? button(say('coach:tryAgain'), tryAgain, { name: 'try-again', primary: true }) : nothing,
        this.#renderCopy(state),
      ],
      clipping: this.#clipping.render(say),
    });
  }

  #renderRemarks(state: TableState<V>): TemplateResult {
    const reason = this.#here && this.#reason(state, this.#here);
    const lesson = this.#coach.lessons.find(({ id }) => id === reason?.lesson);
    return renderRemarks(state, {
      graph: { ...this.#graph(state), step: this.#number },
      judging: this.#judging,
      reason: reason?.text,
      showSummary: () => this.#showSummary(),
      showLesson:
        lesson && (() => void this.#loadLearning().then((learning) => learning?.showLesson(lesson.id))),
      copy: this.#renderCopy(state, this.#step),
      clipping: this.#clipping.render(state.say),
    });
  }

  /** For the whole game, or with `step` for the position there. */
  #renderCopy(state: TableState<V>, step?: number): unknown {
    const { host } = this.#tools;
    const record = this.#record;
    const copy = (): void => void this.#clipping.copy(asHtml(state, host, record!, step), host.renderRoot);
    const [label, name] =
      step === undefined
        ? (['coach:copyGame', 'copy-game'] as const)
        : (['coach:copyPosition', 'copy-position'] as const);
    return record ? button(state.say(label), copy, { name, focus: null }) : nothing;
  }

  /** The move that the review is at, counted from 1. The status, the costly moves and speech all go by it. */
  get #number(): number {
    return this.#step + Number(this.#isChoice);
  }

  get #here(): Graded<V> | undefined {
    return this.#judging.choiceAt(this.#number - 1);
  }

  #reason(state: TableState<V>, { mistake }: Graded<V>): Reason | undefined {
    return mistake && reasonFor(state, this.#coach, mistake);
  }

  #outcome(state: TableState<V>): Outcome {
    const { info } = state;
    const { view } = this.#tools.model.update!;
    return {
      seat: this.#seat ?? ownSeats(state)[0] ?? 0,
      sides: countSides(info, view),
      isLowBest: !!info.isLowBest?.(view.options),
      scores: view.scores,
      winners: view.winners,
      total: this.#position.total,
    };
  }

  #credit(state: TableState<V>): ReturnType<typeof creditOf> {
    const { choices, isDone, hasSkipped } = this.#judging;
    return isDone && !hasSkipped ? creditOf(choices, this.#outcome(state)) : undefined;
  }

  #graph(state: TableState<V>): Graph<V> {
    const { choices, isDone } = this.#judging;
    const outcome = this.#outcome(state);
    return {
      ...outcome,
      course: courseOf(choices, outcome, isDone),
      costly: choices.filter(({ mistake }) => mistake),
      pick: ({ index }) => void this.#go(index, true),
    };
  }

  #drills(state: TableState<V>): Drill<V>[] {
    const worst = worstOf(this.#judging.choices, ownSeats(state));
    return worst.map(({ mistake, stake }) => drillOf(mistake!, stake, state.seats));
  }

  #status({ say }: TableState<V>): string {
    const place = { n: this.#number, total: this.#position.total };
    return say(this.#isChoice ? 'review.before' : place.n ? 'review.step' : 'review.start', place);
  }

  #spoken(state: TableState<V>): string {
    const [made] = this.#step && !this.#isChoice ? newsOf(state, state.definition) : [];
    const here = this.#here;
    const graded = here
      ? [
          `${state.say(`coach:grade.${here.grade}`)}.`,
          this.#reason(state, here)?.text,
          describeChoice(state, here),
        ]
      : [];
    return [this.#status(state), made, ...graded].filter(Boolean).join(' ');
  }

  #showSummary(): void {
    const { host, focus } = this.#tools;
    this.#showsSummary = true;
    focus.sendTo('.summary');
    host.requestUpdate();
  }

  async #go(step: number, isChoice = false): Promise<void> {
    const { host, send, focus } = this.#tools;
    this.#wanted = step;
    host.requestUpdate();
    const reply = await send({ type: 'review', version: this.#version, step });
    if (!reply.ok || step !== this.#wanted) return;
    if (isChoice) focus.sendTo('.remarks');
    this.#step = step;
    this.#isChoice = isChoice;
    this.#showsSummary = false;
    this.#position = reply.answer;
    this.#isStatusDue = true;
    host.requestUpdate();
  }

  /** Tells the result, and keeps it for the player's record and for later days. */
  #onJudged(): void {
    const { host, announcer, model } = this.#tools;
    const state = this.#state!;
    const { say, players, info } = state;
    const { choices } = this.#judging;
    const figures = players.flatMap(({ name }, seat) => {
      const accuracy = accuracyAt(choices, seat);
      return accuracy === null ? [] : `${name} ${Math.floor(accuracy)}`;
    });
    const credit = this.#credit(state);
    announcer.say(
      `${say('coach:accuracy')}: ${figures.join(', ')}. ${credit ? wordCredit(state, this.#outcome(state).seat, credit) : ''}`.trim(),
    );

    const progress = new Progress(info.id, host);
    const [seat] = ownSeats(state);
    const accuracy = accuracyAt(choices, seat);
    const id = model.update!.ending?.id ?? host.dataset.kept;
    const drills = this.#drills(state);
    if (drills.length) void progress.addMistakes(drills);
    if (id && accuracy !== null)
      void progress.addReview({ id, accuracy, kinds: kindsOf(this.#coach, choices, seat) });
  }
}
