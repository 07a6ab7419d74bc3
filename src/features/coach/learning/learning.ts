import { html, type TemplateResult } from 'lit';
import { today } from '../../../connect/local/day.js';
import type { Coach } from '../../../engine/review/coach.js';
import type { View } from '../../../engine/view.js';
import { showLink } from '../../../page/page-link.js';
import type { TableState } from '../../../table/model/table-state.js';
import { asAttributes, ruleAttributes, type Attributes } from '../../../table/model/written.js';
import type { TableTools } from '../../../table/view/feature.js';
import { courseFor } from '../lessons/course.js';
import { Progress, type Learned } from '../progress/progress.js';
import { dueBy, type Drill } from '../progress/schedule.js';
import { studyInAddress } from '../study/link.js';
import { guests } from './guest.js';
import { renderPath } from './path.js';
import { learningStyles } from './styles.js';

/** The page should not take a lesson for a game of its own. */
const EVENTS = ['start', 'move', 'round-end', 'end', 'puzzle', 'error'].map((name) => `game-${name}`);
/** The display options that the table on top takes over. */
const LOOKS = ['speed', 'theme', 'sound', 'noFaces', 'faces', 'direction'];
const PARTS = 'commentary rim table scoreboard seat active status button log panel hand tile played card die';

/**
 * The list of lessons, and a second table of the same tag for a lesson, a study or the player's mistakes. That lies over
 * the first, whose game waits as it does under any panel, so nothing of it can be lost.
 */
export class Learning<V extends View> {
  readonly #tools: TableTools<V>;
  readonly #coach: Coach<V>;
  #state?: TableState<V>;
  #inner?: HTMLElement & { updateComplete: Promise<unknown> };
  /** Set while the list is open, or is to be come back to. */
  #learned?: Learned;

  constructor(tools: TableTools<V>, coach: Coach<V>) {
    this.#tools = tools;
    this.#coach = coach;
    tools.host.addStyles([learningStyles]);
  }

  /** Where nothing else was asked for, it was the table's offer or a link. */
  update(state: TableState<V> | undefined): void {
    this.#state = state;
    if (state?.mode.panel !== 'learn') {
      this.#inner = this.#learned = undefined;
    } else if (!this.#inner && !this.#learned) {
      const linked = studyInAddress(this.#tools.host, state.info);
      this.#open(typeof linked === 'object' ? [['mode', 'study'], ...linked] : this.#firstLesson(state));
    }
  }

  render(state: TableState<V>): TemplateResult | undefined {
    if (this.#inner) return html`<div class="on-top" @keydown=${this.#onKey}>${this.#inner}</div>`;
    if (!this.#learned) return undefined;
    const { lessons, mistakes } = this.#learned;
    const due = dueBy(mistakes, today()) as unknown as Drill<V>[];
    return renderPath(state, {
      lessons: courseFor(this.#coach, state.view.options),
      finished: lessons,
      due: due.length,
      waiting: mistakes.length - due.length,
      openLesson: (id) => this.showLesson(id),
      practise: () => this.practise(due),
      study: this.#coach.study && (() => this.#study(state)),
      close: this.#leave,
    });
  }

  async showPath(): Promise<void> {
    const { host, model, focus } = this.#tools;
    await host.updateComplete;
    const learned = await new Progress(this.#state!.info.id, host).read();
    this.#inner = undefined;
    this.#learned = learned;
    model.changeMode({ type: 'learn' });
    focus.sendTo('.learn .sheet');
    host.requestUpdate();
    await host.updateComplete;
    if (host.ownerDocument.activeElement === host.ownerDocument.body)
      host.renderRoot.querySelector<HTMLElement>('.learn .sheet')?.focus({ preventScroll: true });
  }

  showLesson(id: string): void {
    this.#open([['lesson', id]]);
  }

  practise(drills: readonly Drill<V>[]): void {
    this.#open([['mode', 'lesson']], drills);
  }

  #firstLesson({ view }: TableState<V>): Attributes {
    const [first] = courseFor(this.#coach, view.options);
    return [first ? ['lesson', first.id] : ['mode', 'lesson']];
  }

  #study({ info, view }: TableState<V>): void {
    const seats = Array(view.options.players).fill({ bot: 'medium' }).with(0, {});
    this.#open([['mode', 'study'], ...ruleAttributes(info, view.options, seats)]);
  }

  #open(attributes: Attributes, drills?: readonly Drill[]): void {
    const { host, model } = this.#tools;
    const inner = host.ownerDocument.createElement(host.localName) as typeof host;
    const looks = Object.entries(model.displayOptions).filter(
      ([name, value]) => LOOKS.includes(name) && value,
    );
    for (const [name, value] of [...asAttributes(looks), ...attributes]) inner.setAttribute(name, value);
    inner.setAttribute('exportparts', PARTS.replaceAll(' ', ','));
    for (const type of EVENTS) inner.addEventListener(type, (event) => event.stopPropagation());
    inner.addEventListener('game-error', ({ detail }) => this.#refuse(detail.message));
    guests.set(inner, { owner: host, drills, back: this.#back, leave: this.#leave });
    this.#inner = inner;
    model.changeMode({ type: 'learn' });
    host.requestUpdate();
    void this.#focus(inner);
  }

  /** The button that was pressed has gone, or is out of reach. What a live region starts with is not spoken, so that is said here. */
  async #focus(inner: TableTools<V>['host']): Promise<void> {
    const { host, announcer } = this.#tools;
    await host.updateComplete;
    await inner.updateComplete;
    const find = (selector: string): HTMLElement | null => inner.renderRoot?.querySelector(selector);
    const places = ['[role=dialog]', ...[0, 1, 2].map((rank) => `[data-focus="${rank}"]:enabled`), '.told'];
    places.map(find).find(Boolean)?.focus({ preventScroll: true });
    announcer.say(find('.told')?.innerText ?? '');
  }

  /** A table that cannot start has no way out, as with a link to a position that cannot be. */
  #refuse(text: string): void {
    this.#leave();
    this.#tools.notices.show({ text });
  }

  readonly #back = (): void => {
    if (this.#learned) void this.showPath();
    else this.#leave();
  };

  readonly #leave = (): void => {
    const { host, model, focus } = this.#tools;
    if (this.#state && studyInAddress(host, this.#state.info)) showLink();
    focus.sendTo(model.mode.play === 'reviewing' ? '.summary, .remarks' : '[data-name=menu]');
    model.changeMode({ type: 'close' });
  };

  /** An Escape that the table on top has no use for. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    this.#back();
  };
}
