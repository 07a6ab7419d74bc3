import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { readMode, readOpening, type OpeningAttributes } from './study/opening.js';
import { Puzzle, type PuzzleTools } from './study/puzzle.js';
import { Replay } from './study/replay.js';
import { withOpening, type StartPosition } from './study/start-position.js';
import type { LocalConnection } from '../../connect/local/local-connection.js';
import type { PageSetup } from '../../connect/local/page-setup.js';
import { PACE } from '../../host/protocol/speed.js';
import { SetupError } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { View } from '../../engine/view.js';
import { systemClock } from '../../host/clock.js';
import { article as english } from '../../locales/en/article.js';
import { review as englishReview } from '../../locales/en/review.js';
import { fire } from '../../tag/events.js';
import { directionOf } from '../../page/language.js';
import { windowOf, type CrossDocumentElement } from '../../page/cross-document-element.js';
import type { Feature, TableTools } from '../../table/view/feature.js';
import type { Slots } from '../../table/view/frame/slots.js';
import { button } from '../../table/view/parts/controls.js';
import { px } from '../../table/view/parts/vars.js';
import type { Display, Staged, TableState } from '../../table/model/table-state.js';
import { studyInAddress } from '../coach/study/link.js';
import type { Teaching } from '../coach/teaching/teaching.js';
import { dailyStyles } from './daily-styles.js';
import { DealController } from './deal-controller.js';
import { readLabels, type Labels } from './labels.js';
import { renderPuzzle } from './puzzle-panel.js';
import { ReplayPanel } from './replay-panel.js';
import { articleStyles } from './styles.js';

type Tag = CrossDocumentElement & OpeningAttributes & { heading?: unknown; teamNames?: unknown };

/**
 * In pixels. The commentary stands beside a table that is `from` wide. On a screen lower than `low` it does so as long as
 * it gets its `least`, and the table keeps the width that its wide layout needs.
 */
const BESIDE = { from: 860, low: 480, least: 176, most: 300, table: 520 };

/** All that an article adds to a table: a position, a replay, a puzzle, a lesson or a study, the daily record, a challenge and the owner's labels. */
export class Article<V extends View> implements Feature<V>, ReactiveController {
  readonly #host: Tag;
  readonly #ruleset: Ruleset<V>;
  readonly #local: LocalConnection<V>;
  readonly #tools: TableTools<V>;
  readonly #puzzleTools: PuzzleTools;
  readonly #deals: DealController<V>;
  #labels: Labels = {};
  /** That of the page's game, as the attributes last came to. */
  #signature?: string;
  /** What the game in hand began from. */
  #start: StartPosition<V> = {};
  #replayPanel?: ReplayPanel<V>;
  /** From the first lesson or study on. */
  #teaching?: Teaching<V>;
  #teachingLoading?: Promise<unknown>;
  /** The address's hash, as it was last looked at for a study. */
  #hash?: string;
  #at?: number;
  #verdictText?: string;
  #isBeside = false;
  /** What the table shared its box with when it was last drawn. */
  #shape?: string;
  #observer?: ResizeObserver;

  constructor(
    host: Tag,
    ruleset: Ruleset<V>,
    local: LocalConnection<V>,
    tools: TableTools<V>,
    readAttributes: () => void,
  ) {
    this.#host = host;
    this.#ruleset = ruleset;
    this.#local = local;
    this.#tools = tools;
    this.#puzzleTools = {
      clock: systemClock,
      pace: () => PACE[tools.model.displayOptions.speed],
      onChange: () => host.requestUpdate(),
      onEnd: (outcome) => fire(host, 'game-puzzle', outcome),
      onSolverFailure: tools.notices.loadFailed,
    };
    local.adjustSetup = (page) => this.#adjustSetup(page);
    this.#deals = new DealController(ruleset, local, tools, readAttributes);
    tools.language.learn(english);
    tools.language.learn(englishReview);
    host.addStyles([articleStyles, dailyStyles]);
    host.addEventListener('keydown', (event) => this.#replayPanel?.onKey(event));
    host.addController(this);
  }

  /** What the attributes have to wait for; `undefined` if nothing. */
  fetchMissing(): Promise<unknown> | undefined {
    if (this.#teaching || !this.#asksForTeaching()) return undefined;
    this.#teachingLoading ??= import('../coach/teaching/teaching.js')
      .then(async ({ startTeaching }) => {
        this.#teaching = await startTeaching(this.#tools, this.#ruleset, this.#local, this.#puzzleTools);
      })
      .finally(() => {
        this.#teachingLoading = undefined;
      });
    return this.#teachingLoading;
  }

  hostConnected(): void {
    this.#observer = new (windowOf(this.#host).ResizeObserver)(() =>
      requestAnimationFrame(() => this.#measure()),
    );
    this.#measure();
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#replayPanel?.stop();
  }

  hostUpdated(): void {
    this.#replayPanel?.updated();
    const root = this.#host.renderRoot;
    const verdict = root.querySelector<HTMLElement>('.told .verdict');
    if (verdict?.textContent === this.#verdictText) return;
    this.#verdictText = verdict?.textContent;
    // After a long question it would be out of sight.
    if (verdict) verdict.closest('.told')!.scrollTop = verdict.textContent.trim() ? verdict.offsetTop : 0;
  }

  adjust(display: Display<V>): Display<V> {
    const study = this.#teaching?.activity ?? this.#start.study;
    const { daily, toBeat } = this.#deals;
    const fixed = study ? { hints: false, noSettings: true } : daily?.counts && { noUndo: true };
    return {
      ...(this.#teaching?.adjust(display) ?? display),
      displayOptions: { ...display.displayOptions, ...this.#labels, ...fixed },
      ownSeat: display.company ? display.ownSeat : study?.seat,
      daily: daily?.record,
      toBeat,
    };
  }

  inPlaceOf(update: Staged<V>): Staged<V> {
    return (update.isStudy && this.#teaching?.activity?.inPlaceOf?.(update)) || update;
  }

  update(display: Display<V>, state: TableState<V> | undefined): void {
    const { company } = display;
    if (state?.isStudy) this.#teaching?.activity?.update?.(state);
    else if (state) this.#followStudyLink();
    if (state && !company) this.#replayPanel?.update(state);
    const isAway = this.#deals.daily?.isAway;
    const shape = [
      this.#hasHeading(display),
      isAway,
      !state || !!company || this.#kindOfCommentary(),
      this.#isBeside,
    ].join();
    if (shape !== this.#shape) this.#tools.sizes.measureAgain();
    this.#shape = shape;
  }

  render(display: Display<V>, state: TableState<V> | undefined): Slots {
    const { say, toBeat, company } = display;
    const { heading } = this.#labels;
    const challenge = toBeat === undefined || company ? '' : say('challenge', { n: toBeat });
    const { daily, openToday } = this.#deals;
    const todayButton =
      daily?.isAway &&
      !company &&
      button(say('daily.today'), openToday, { name: 'today', primary: daily.isWaiting, focus: null });
    const slot = html`<slot name="heading" @slotchange=${() => this.#host.requestUpdate()}
      ><b dir="auto">${heading}</b></slot
    >`;
    const kind = state && !company ? this.#kindOfCommentary() : undefined;
    const { commentary, ...taught } = (kind && this.#teaching?.render(state!)) || {};
    return {
      above: this.#panel(
        display,
        'heading',
        this.#hasHeading(display) ? 'annex above' : '',
        html`${slot}${challenge ? html`<p>${challenge}</p>` : nothing}${todayButton || nothing}`,
      ),
      below:
        kind &&
        this.#panel(
          display,
          'commentary',
          `annex ${this.#isBeside ? 'beside' : 'below'} ${kind}`,
          commentary ?? this.#renderCommentary(state!),
        ),
      status: state && !company ? this.#status(state) : undefined,
      ...taught,
    };
  }

  #panel({ say, displayOptions }: Display<V>, part: string, look: string, body: unknown): TemplateResult {
    return html`<div
      part=${part}
      class=${look}
      lang=${say.lang}
      dir=${directionOf(say.lang)}
      data-theme=${displayOptions.theme}
      ?data-harmless=${!this.#teaching?.activity}
    >
      ${body}
    </div>`;
  }

  /** Nobody is on turn in a replay, or once a puzzle is over or has gone wrong. */
  #status(state: TableState<V>): string | undefined {
    const { study } = this.#start;
    const isIdle =
      study instanceof Puzzle && (study.isOver || (study.verdict.type === 'wrong' && !state.moves.length));
    return isIdle ? state.say('puzzle') : this.#replayPanel?.status(state);
  }

  #hasHeading({ toBeat, company }: Display<V>): boolean {
    const hasOffer = !company && (toBeat !== undefined || this.#deals.daily?.isAway);
    return !!(this.#labels.heading || hasOffer || this.#host.querySelector(':scope > [slot=heading]'));
  }

  get #remark(): string | undefined {
    const { opening } = this.#start;
    return opening?.comments[opening.moves.length];
  }

  #kindOfCommentary(): string | undefined {
    if (this.#teaching?.activity) return this.#teaching.activity.look;
    if (this.#replayPanel) return 'replay';
    if (this.#start.study instanceof Puzzle) return 'puzzle';
    return this.#remark ? 'remark' : undefined;
  }

  #renderCommentary(state: TableState<V>): unknown {
    const { study } = this.#start;
    if (this.#replayPanel) return this.#replayPanel.render(state);
    return study instanceof Puzzle ? renderPuzzle(state, study) : html`<p dir="auto">${this.#remark}</p>`;
  }

  /** What is wrong with the attributes is for `adjustSetup` to say. */
  #asksForTeaching(): boolean {
    try {
      return ['lesson', 'study'].includes(readMode(this.#ruleset, this.#host));
    } catch (error) {
      if (error instanceof SetupError) return false;
      throw error;
    }
  }

  /** A study from a link opens over the page's own game. */
  #followStudyLink(): void {
    if (location.hash === this.#hash) return;
    const { model, notices, language, loadPanels } = this.#tools;
    const linked = studyInAddress(this.#host, this.#ruleset);
    this.#hash = location.hash;
    if (linked === 'damaged') notices.show({ text: language.say('study.damaged') });
    else if (linked) void loadPanels().then((hasCome) => hasCome && model.changeMode({ type: 'learn' }));
  }

  #measure(): void {
    const { clientWidth, renderRoot } = this.#host;
    const spare = clientWidth - BESIDE.table;
    const { style } = renderRoot?.querySelector<HTMLElement>('.outer') ?? {};
    style?.setProperty('--band', px(renderRoot.querySelector<HTMLElement>('.above')?.offsetHeight ?? 0));
    style?.setProperty('--foot', px(renderRoot.querySelector<HTMLElement>('.below')?.offsetHeight ?? 0));
    style?.setProperty('--beside', px(Math.min(spare, clientWidth * 0.28, BESIDE.most)));
    const isLow = windowOf(this.#host).innerHeight < BESIDE.low;
    const isBeside = isLow ? spare >= BESIDE.least : clientWidth >= BESIDE.from;
    if (isBeside === this.#isBeside) return;
    this.#isBeside = isBeside;
    this.#host.requestUpdate();
  }

  /** Called whenever the attributes are read. */
  #adjustSetup(read: PageSetup<V>): PageSetup<V> {
    const host = this.#host;
    this.#labels = readLabels(host);
    const mode = readMode(this.#ruleset, host);
    if (mode === 'lesson' || mode === 'study')
      return this.#deals.adjustSetup(
        this.#teaching!.adjustSetup(read, mode, host, () => this.#begin({})),
        true,
      );
    const opening = readOpening(this.#ruleset, read, host);
    const page = withOpening(this.#ruleset, read, opening, this.#puzzleTools, (start) => this.#begin(start));
    const isStudy = opening && opening.mode !== 'play';
    // Only `at` has changed, and the replay follows it once the attributes have been taken in.
    if (page.signature === this.#signature && opening?.at !== this.#at && this.#start.study instanceof Replay)
      queueMicrotask(() => this.#local.game?.goTo(opening!.at));
    this.#at = opening?.at;
    this.#signature = page.signature;
    return this.#deals.adjustSetup(page, !!isStudy);
  }

  #begin(start: StartPosition<V>): void {
    const { study } = start;
    if (this.#start.study instanceof Puzzle) this.#start.study.stop();
    this.#replayPanel?.stop();
    this.#teaching?.stop();
    this.#start = start;
    // The guide draws open hands, and words the engine's figures.
    if (study) void this.#tools.loadPanels().then(() => this.#host.requestUpdate());
    this.#replayPanel =
      study instanceof Replay ? new ReplayPanel(study, this.#host, this.#tools.announcer) : undefined;
  }
}
