import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { View } from '../../../engine/view.js';
import type { Answers, GameRecord, Mistake } from '../../../host/protocol/game.js';
import { review as english } from '../../../locales/en/review.js';
import { newsOf } from '../../model/status.js';
import type { AsHtml } from '../../model/definition.js';
import { button } from '../parts/controls.js';
import { Clipping } from '../parts/clipping.js';
import type { TableState } from '../../model/table-state.js';
import type { TableUpdate } from '../../../connect/connection.js';
import type { TableTools } from '../feature.js';
import type { Slots } from '../frame/slots.js';
import { describeMistake, renderMistakes } from './mistakes.js';
import { renderStepper } from './stepper.js';

const MISTAKES_SHOWN = 5;

interface ReviewTools<V extends View> extends TableTools<V> {
  asHtml: AsHtml;
}

/** Steps through a finished game with all hands open, while the host judges the people's moves. */
export class Review<V extends View> implements ReactiveController {
  readonly #tools: ReviewTools<V>;
  readonly #version: number;
  readonly #record?: GameRecord<V>;
  readonly #clipping: Clipping;
  #position: Answers<V>['review'];
  #step = 0;
  /** The step last asked for, which may still be on its way. */
  #wanted = 0;
  /** Whether the position is shown for the choice in it, as the next move was picked from the costly ones. */
  #isChoice = false;
  #isStatusDue = false;
  #judging?: AbortController;
  #isJudged = false;
  #reached = 0;
  #mistakes: Mistake<V>[] = [];

  /** `start` is the position before the first move. */
  constructor(tools: ReviewTools<V>, version: number, start: Answers<V>['review']) {
    this.#tools = tools;
    this.#version = version;
    this.#position = start;
    this.#record = start.record;
    this.#clipping = new Clipping(tools.host);
    tools.language.learn(english);
    tools.host.addController(this);
  }

  hostConnected(): void {
    if (this.#isJudged) return;
    this.#judging = new AbortController();
    void this.#judge(this.#judging.signal);
  }

  hostDisconnected(): void {
    this.#judging?.abort();
  }

  close(): void {
    this.hostDisconnected();
    this.#tools.host.removeController(this);
  }

  /** What takes the place of the game's last position. The hint is the choices as they were, before a costly move. */
  inPlaceOf(last: TableUpdate<V>): TableUpdate<V> & Pick<TableState<V>, 'hint'> {
    const can = { hint: false, undo: last.can.undo === undefined ? undefined : false };
    return {
      ...last,
      can,
      view: this.#position.view,
      hint: this.#isChoice ? this.#here?.analysis : undefined,
    };
  }

  /** Called before each drawing. */
  announceStep(state: TableState<V>): void {
    if (this.#isStatusDue) this.#tools.announcer.say(this.#spoken(state));
    this.#isStatusDue = false;
  }

  render(state: TableState<V>): Slots {
    const { total } = this.#position;
    const go = (step: number): void => void this.#go(step);
    const pick = ({ index }: Mistake<V>): void => void this.#go(index, true);
    const progress = this.#isJudged ? undefined : { n: this.#reached + 1, total };
    return {
      status: this.#status(state),
      controls: renderStepper(state.say, { step: this.#wanted, total }, go, () =>
        this.#tools.model.changeMode({ type: 'endReview' }),
      ),
      notes: renderMistakes(state, this.#here, this.#mistakes, progress, pick, this.#renderCopies(state)),
    };
  }

  #renderCopies(state: TableState<V>): TemplateResult | undefined {
    const { say } = state;
    const { host } = this.#tools;
    const record = this.#record;
    if (!record) return undefined;
    const copy = (step?: number) => (): void =>
      void this.#clipping.copy(this.#tools.asHtml(state, host, record, step), host.renderRoot);
    return html`<div class="copies" role="group" aria-labelledby="copies">
        <span id="copies">${say('review.copy')}</span>
        ${button(say('review.copyGame'), copy(), { name: 'copy-game', focus: null })}
        ${button(say('review.copyPosition'), copy(this.#step), { name: 'copy-position', focus: null })}
      </div>
      ${this.#clipping.render(say)}`;
  }

  /** The move that the review is at, counted from 1. The status, the costly moves and speech all go by it. */
  get #number(): number {
    return this.#step + Number(this.#isChoice);
  }

  get #here(): Mistake<V> | undefined {
    return this.#mistakes.find(({ index }) => index + 1 === this.#number);
  }

  #status({ say }: TableState<V>): string {
    const place = { n: this.#number, total: this.#position.total };
    return say(this.#isChoice ? 'review.before' : place.n ? 'review.step' : 'review.start', place);
  }

  #spoken(state: TableState<V>): string {
    const [made] = this.#step && !this.#isChoice ? newsOf(state, state.definition) : [];
    const mistake = this.#here && describeMistake(state, this.#here);
    return [this.#status(state), made, mistake].filter(Boolean).join(' ');
  }

  async #go(step: number, isChoice = false): Promise<void> {
    const { host, send } = this.#tools;
    this.#wanted = step;
    host.requestUpdate();
    const reply = await send({ type: 'review', version: this.#version, step });
    if (!reply.ok || step !== this.#wanted) return;
    this.#step = step;
    this.#isChoice = isChoice;
    this.#position = reply.answer;
    this.#isStatusDue = true;
    host.requestUpdate();
  }

  async #judge(signal: AbortSignal): Promise<void> {
    const { host, send, notices } = this.#tools;
    this.#mistakes = [];
    let from = 0;
    while (!this.#isJudged) {
      const reply = await send({ type: 'judge', version: this.#version, from }, signal);
      if (signal.aborted) return;
      if (!reply.ok) return reply.code === 'unavailable' ? notices.loadFailed() : undefined;
      const { index, mistake } = reply.answer;
      if (mistake)
        this.#mistakes = [...this.#mistakes, mistake]
          .sort((a, b) => b.loss - a.loss)
          .slice(0, MISTAKES_SHOWN);
      this.#isJudged = index === undefined;
      this.#reached = index ?? this.#reached;
      from = this.#reached + 1;
      host.requestUpdate();
    }
  }
}
