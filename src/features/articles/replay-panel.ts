import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { live } from 'lit/directives/live.js';
import type { Replay } from './study/replay.js';
import { PACE } from '../../host/protocol/speed.js';
import { range } from '../../engine/data.js';
import type { View } from '../../engine/view.js';
import type { Announcer } from '../../table/view/access/announcer.js';
import { newsOf } from '../../table/model/status.js';
import { icon } from '../../table/view/parts/controls.js';
import { clamp } from '../../table/layout/rect.js';
import { STEP_ICONS } from '../step-icons.js';
import type { TableState } from '../../table/model/table-state.js';

const ICONS = { ...STEP_ICONS, play: 'M8 5.5v13l10.5-6.5Z', pause: 'M8.5 6v12m7-12v12' };
/** Milliseconds at normal speed: for a move, and for each letter of its comment. */
const DWELL = { move: 1400, letter: 55, least: 250, most: 8000 };

/** In a few words, which always name the tile. */
function wordMove<V extends View>(scene: TableState<V>, index: number): string {
  const { narrator } = scene.definition;
  const told = (narrator.brief ?? narrator.describe)(scene, index);
  const tile = (scene.view.history[index].move as { tile?: string }).tile?.replace('-', '–');
  return tile && !told.includes(tile) ? `${tile}: ${told}` : told;
}

/** A replay's controls, and its moves with their comments. */
export class ReplayPanel<V extends View> {
  readonly #replay: Replay<V>;
  readonly #host: ReactiveElement;
  readonly #announcer: Announcer;
  #state?: TableState<V>;
  /** Set while it plays by itself. */
  #timer?: ReturnType<typeof setTimeout>;
  #shown?: number;

  constructor(replay: Replay<V>, host: ReactiveElement, announcer: Announcer) {
    this.#replay = replay;
    this.#host = host;
    this.#announcer = announcer;
  }

  status({ say }: TableState<V>): string {
    const { step, total } = this.#replay;
    return step ? say('review.step', { n: step, total }) : say('review.start');
  }

  update(state: TableState<V>): void {
    if (this.#shown !== undefined && this.#shown !== this.#replay.step) this.#announce(state);
    this.#state = state;
  }

  render(state: TableState<V>): TemplateResult {
    const { say } = state;
    const { step, total } = this.#replay;
    const isPlaying = this.#timer !== undefined;
    const control = (
      name: keyof typeof ICONS,
      label: string,
      run: () => void,
      isOff = false,
    ): TemplateResult =>
      html`<button
        type="button"
        part="button"
        class="tool"
        data-name=${name}
        title=${label}
        aria-disabled=${isOff}
        @click=${run}
      >
        ${icon(ICONS[name])}<span class="unseen">${label}</span>
      </button>`;
    const stepTo = (name: keyof typeof STEP_ICONS, to: number): TemplateResult =>
      control(name, say(`review.${name}`), () => this.#go(to), clamp(to, 0, total) === step);
    return html`<div class="transport">
        ${stepTo('first', 0)}${stepTo('back', step - 1)}
        ${control(isPlaying ? 'pause' : 'play', say(isPlaying ? 'replay.pause' : 'replay.play'), () => this.#toggle(), !total)}
        ${stepTo('forward', step + 1)}${stepTo('last', total)}
        <input
          type="range"
          min="0"
          max=${total}
          aria-label=${say('replay.move')}
          aria-valuetext=${this.status(state)}
          .value=${live(String(step))}
          @input=${({ target }: Event) => this.#go(Number((target as HTMLInputElement).value))}
        />
      </div>
      <ol class="lines" aria-label=${say('log')}>
        ${repeat(
          this.#stepsOfRound(),
          (each) => each,
          (each) => this.#renderLine(state, each),
        )}
      </ol>`;
  }

  /** Brings the move on show into sight in the list, and leaves the page where it is. */
  updated(): void {
    const { step } = this.#replay;
    const line = this.#host.renderRoot.querySelector<HTMLElement>('.lines [aria-current=true]');
    if (step === this.#shown || !line) return;
    this.#shown = step;
    const list = line.closest('ol')!;
    requestAnimationFrame(() => {
      list.scrollTop = line.offsetTop - Math.max(0, (list.clientHeight - line.offsetHeight) / 2);
    });
    if (this.#host.shadowRoot!.activeElement?.closest('.lines')) line.focus({ preventScroll: true });
  }

  /** The arrows, Home and End work wherever in the table the focus is, unless that has its own use for them. */
  onKey(event: KeyboardEvent): void {
    const { step, total } = this.#replay;
    const target = event.composedPath()[0] as Element;
    const isInList = !!target.closest('.lines');
    const keys: Record<string, number | false | undefined> = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      ArrowUp: isInList && step - 1,
      ArrowDown: isInList && step + 1,
      Home: 0,
      End: total,
    };
    const to = keys[event.key];
    const isTaken =
      event.defaultPrevented ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      target.closest('input, .sheet');
    if (typeof to !== 'number' || isTaken) return;
    event.preventDefault();
    this.#go(to);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#host.requestUpdate();
  }

  /** The list has one round, and the step to either side of it. */
  #stepsOfRound(): number[] {
    const replay = this.#replay;
    const { round } = replay.viewAfter(replay.step);
    let [from, to] = [replay.step, replay.step];
    while (from > 0 && replay.viewAfter(from).round === round) from--;
    while (to < replay.total && replay.viewAfter(to).round === round) to++;
    return range(to - from + 1, from);
  }

  #renderLine(state: TableState<V>, step: number): TemplateResult {
    const { say, definition } = state;
    const { narrator } = definition;
    const scene = { ...state, view: this.#replay.viewAfter(step) };
    const last = scene.view.history.length - 1;
    const comment = this.#replay.comments[step];
    const isNow = step === this.#replay.step;
    const told = last < 0 ? narrator.progress(scene) : wordMove(scene, last);
    return html`<li>
      <button type="button" aria-current=${isNow} tabindex=${isNow ? 0 : -1} @click=${() => this.#go(step)}>
        <i>${step || ''}</i>
        <span
          ><b>${step ? told || '…' : say('review.start')}</b>
          ${comment ? html`<bdi>${comment}</bdi>` : nothing}</span
        >
      </button>
    </li>`;
  }

  #announce(state: TableState<V>): void {
    const { step, comments } = this.#replay;
    this.#announcer.clear();
    this.#announcer.say(
      [this.status(state), ...(step ? newsOf(state, state.definition) : []), comments[step]]
        .filter(Boolean)
        .join(' '),
    );
  }

  #go(step: number): void {
    this.stop();
    this.#replay.goTo(step);
  }

  #toggle(): void {
    const replay = this.#replay;
    if (this.#timer !== undefined) return this.stop();
    replay.goTo(replay.step < replay.total ? replay.step + 1 : 0);
    this.#playOn();
  }

  #playOn(): void {
    const replay = this.#replay;
    if (replay.step === replay.total) return this.stop();
    const dwell = Math.min(
      DWELL.most,
      DWELL.move + DWELL.letter * (replay.comments[replay.step]?.length ?? 0),
    );
    this.#timer = setTimeout(
      () => {
        replay.goTo(replay.step + 1);
        this.#playOn();
      },
      Math.max(DWELL.least, dwell * PACE[this.#state!.displayOptions.speed]),
    );
  }
}
