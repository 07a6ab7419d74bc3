import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import type { Game } from '../../../engine/game.js';
import { restoreGame } from '../../../engine/restore.js';
import type { Analysis, MoveOf, View } from '../../../engine/view.js';
import { review as english } from '../../../locales/en/review.js';
import type { MessageKey } from '../../../locales/messages.js';
import type { Scene } from '../context.js';
import { button, icon } from '../controls.js';
import { moveWithArrows } from '../focus.js';
import { newsOf } from '../status.js';
import type { Table } from '../table.js';
import type { Viewpoint } from '../viewpoint.js';
import { judge, type Mistake } from './judge.js';

const MISTAKES_SHOWN = 5;

/** Steps through a finished game with all hands open. It works on a copy, and leaves the game itself alone. */
export class Review<V extends View> implements ReactiveController {
  readonly #table: Table<V>;
  readonly #game: Game<V>;
  readonly #onFailure: () => void;
  #judging?: AbortController;
  #judged = false;
  #reached = 0;
  #mistakes: Mistake<V>[] = [];
  #step = 0;

  constructor(table: Table<V>, game: Game<V>, onFailure: () => void) {
    this.#table = table;
    this.#game = restoreGame(table.definition.ruleset, game.save());
    this.#onFailure = onFailure;
    table.language.learn(english);
    table.host.addController(this);
  }

  hostConnected(): void {
    if (!this.#judged) void this.#judge((this.#judging = new AbortController()).signal);
  }

  hostDisconnected(): void {
    this.#judging?.abort();
  }

  close(): void {
    this.hostDisconnected();
    this.#table.host.removeController(this);
  }

  get viewpoint(): Viewpoint<V> {
    const game = this.#game;
    game.goTo(this.#step);
    const { people } = this.#table.session;
    const view = game.view(people.find((seat) => seat === game.position.turn) ?? people[0] ?? 0);
    const handOf = (seat: number): unknown => (game.view(seat) as { hand?: unknown }).hand;
    const opened = 'hand' in view ? { ...view, hands: range(view.options.players).map(handOf) } : view;
    return { view: opened, moves: [], curtain: false };
  }

  /** The choices as they were, where the next move was a costly one. */
  get hint(): Analysis<MoveOf<V>>[] | undefined {
    return this.#here?.analysis;
  }

  status(scene: Scene<V>): string {
    const { say, definition } = this.#table;
    if (this.#here) return this.#describe(this.#here, scene);
    if (this.#step === 0) return say('review.start');
    return `${say('review.step', { n: this.#step, total: this.#total })} ${newsOf(scene, definition)[0]}`;
  }

  renderControls(): TemplateResult {
    const { say } = this.#table;
    const step = (label: MessageKey, path: string, to: number, focus = 3): TemplateResult =>
      button(html`${icon(path)}<span class="unseen">${say(label)}</span>`, () => this.#go(to), {
        disabled: to === this.#step || to < 0 || to > this.#total,
        focus,
      });
    return html`<div class="controls stepper" @keydown=${moveWithArrows}>
      ${step('review.first', 'M6 6v12M18 6l-7 6 7 6', 0)}
      ${step('review.back', 'm15 6-7 6 7 6', this.#step - 1, 2)}
      ${step('review.forward', 'm9 6 7 6-7 6', this.#step + 1, 1)}
      ${step('review.last', 'M18 6v12M6 6l7 6-7 6', this.#total)}
      ${button(say('review.done'), () => this.#table.toggleReview())}
    </div>`;
  }

  renderNotes(): TemplateResult {
    const { say, state } = this.#table;
    return html`<div class="notes" role="group" aria-label=${say('review.costly')} tabindex="0">
      <h3>${say('review.costly')}</h3>
      <ol>
        ${this.#mistakes.map(
          (mistake) =>
            html`<li>
              <button type="button" class="costly" @click=${() => this.#go(mistake.index)}>
                ${this.#describe(mistake, state!)}
              </button>
            </li>`,
        )}
      </ol>
      ${this.#judged ? nothing : html`<p>${say('review.judging', { n: this.#reached + 1, total: this.#total })}</p>`}
      ${this.#judged && !this.#mistakes.length ? html`<p>${say('review.flawless')}</p>` : nothing}
      <p>${say('result.seed')}: <code>${this.#game.seed}</code></p>
    </div>`;
  }

  get #total(): number {
    return this.#game.log.length;
  }

  get #here(): Mistake<V> | undefined {
    return this.#mistakes.find(({ index }) => index === this.#step);
  }

  #describe({ index, view, move, analysis: [better], loss }: Mistake<V>, now: Scene<V>): string {
    const { say, definition } = this.#table;
    const name = (choice: MoveOf<V>): string => definition.narrator.nameMove({ ...now, view }, choice);
    const cost =
      better.unit === 'points'
        ? (definition.narrator.nameLoss?.(say, loss) ??
          say('points', { n: say.decimal(loss, Number.isInteger(loss) ? 0 : 2) }))
        : say('review.chance', { chance: say.percent(loss) });
    return say('review.mistake', { n: index + 1, move: name(move), better: name(better.move), loss: cost });
  }

  #go(step: number): void {
    this.#step = step;
    const { announcer, state } = this.#table;
    announcer.say(this.status({ ...state!, view: this.viewpoint.view }));
  }

  async #judge(signal: AbortSignal): Promise<void> {
    const { definition, session, host } = this.#table;
    this.#mistakes = [];
    try {
      for await (const { index, mistake } of judge(definition.ruleset, this.#game, session.people, signal)) {
        this.#reached = index;
        if (mistake)
          this.#mistakes = [...this.#mistakes, mistake]
            .sort((a, b) => b.loss - a.loss)
            .slice(0, MISTAKES_SHOWN);
        host.requestUpdate();
      }
      this.#judged = true;
      host.requestUpdate();
    } catch {
      if (!signal.aborted) this.#onFailure();
    }
  }
}
