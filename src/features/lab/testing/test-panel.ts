import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { OptionSpecs } from '../../../engine/options.js';
import { freshSeed } from '../../../engine/random.js';
import { LEVELS, type Level } from '../../../engine/seats.js';
import type { Say } from '../../../locales/speaker.js';
import { button } from '../../../table/view/parts/controls.js';
import { optionField } from '../../../table/view/settings/fields.js';
import { renderFindings } from './charts.js';
import { download } from '../../../page/download.js';
import { toCsv } from './download.js';
import { storedTests, storeTests } from '../storage.js';
import type { ResolvedVariant } from '../variants/resolved-variant.js';
import { gamesIn, runTest, type Findings, type Series, type TestPlan } from './run-test.js';

const FIELDS = {
  games: { type: 'choice', values: [100, 500, 2000, 10_000], default: 500, description: 'How many games.' },
  level: { type: 'choice', values: LEVELS, default: 'medium', description: 'The level of the bots.' },
} as const satisfies OptionSpecs;

const MOST_DRAWINGS = 200;

/** Has bots play the variants, and shows what they found. */
export class TestPanel implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #renderReload: () => unknown;
  #plan: TestPlan = { games: FIELDS.games.default, level: FIELDS.level.default };
  #running?: AbortController;
  #progress = { done: 0, of: 1 };
  /** The series in hand. Each has as many `games` as were asked for. */
  #series?: Series & { games: number; title: string };
  /** Each test's findings, the latest first. */
  #tests?: Findings[][];
  #status: 'lab.testing' | 'lab.done' | 'lab.cancelled' | 'lab.failed' | undefined;

  constructor(host: ReactiveElement, renderReload: () => unknown) {
    this.#renderReload = renderReload;
    this.#host = host;
    host.addController(this);
  }

  /** A lab that is only being moved is back at once, and its test goes on. */
  hostDisconnected(): void {
    queueMicrotask(() => this.#host.isConnected || this.#running?.abort());
  }

  hostUpdate(): void {
    if (this.#tests) return;
    this.#tests = storedTests(this.#host);
    const [[last] = []] = this.#tests;
    if (last) this.#plan = { games: last.games, level: last.level };
  }

  /** What the latest test of all these variants found, with the bots that are chosen. They had the same luck in it. */
  findingsOf(variants: ResolvedVariant[]): Findings[] {
    const { level } = this.#plan;
    const matches = (this.#tests ?? []).map((test) =>
      variants.flatMap(
        ({ html }) => test.find((found) => found.variant === html && found.level === level) ?? [],
      ),
    );
    return matches.find(({ length }) => length === variants.length) ?? [];
  }

  /** `given` is the variants, or why they cannot be tested. Findings show only beside the rules that they are of. */
  render(say: Say, given: ResolvedVariant[] | string): TemplateResult {
    const variants = typeof given === 'string' ? [] : given;
    const findings = this.#running ? [] : this.findingsOf(variants);
    const isStale = this.#status === 'lab.done' && !findings.length;
    const status = this.#status && say(isStale ? 'lab.stale' : this.#status);
    const running = this.#running;
    const { done, of } = this.#progress;
    const label = running ? 'lab.cancel' : variants.length > 1 ? 'lab.testBoth' : 'lab.test';
    return html`<div class="plan">
        ${optionField(say, 'games', FIELDS.games, this.#plan.games, (games) => this.#changePlan({ games: Number(games) }))}
        ${optionField(say, 'level', FIELDS.level, this.#plan.level, (level) => this.#changePlan({ level: level as Level }))}
        ${button(say(label), () => (running ? running.abort() : this.#run(variants)), { primary: !running, disabled: !running && !variants.length, name: 'test' })}
      </div>
      <progress aria-label=${say('lab.testing')} .value=${done / of} ?hidden=${!running}></progress>
      ${running ? html`<p class="soft">${this.#describeSeries(say)}</p>` : nothing}
      <p role="status">${typeof given === 'string' ? given : (status ?? nothing)}</p>
      ${this.#status === 'lab.failed' ? this.#renderReload() : nothing}
      <div class="findings">
        ${findings.map((found, index) => renderFindings(say, variants[index], found, findings))}
      </div>
      ${
        findings.length
          ? html`<p class="soft">${say('lab.method', { n: findings[0].games })}</p>
              <div class="buttons">
                ${button(say('lab.download', { format: 'CSV' }), () => download('pipworks-lab.csv', 'text/csv', toCsv(variants, findings)), { name: 'csv' })}
                ${button(say('lab.download', { format: 'JSON' }), () => download('pipworks-lab.json', 'application/json', JSON.stringify(findings, null, 2)), { name: 'json' })}
              </div>`
          : nothing
      }`;
  }

  #describeSeries(say: Say): string {
    const { title, bots, played, games } = this.#series!;
    return `${title} · ${say(`lab.${bots}`)}: ${say('lab.played', { done: played, n: games })}`;
  }

  #changePlan(changes: Partial<TestPlan>): void {
    this.#plan = { ...this.#plan, ...changes };
    this.#host.requestUpdate();
  }

  async #run(variants: ResolvedVariant[]): Promise<void> {
    this.#running = new AbortController();
    const { signal } = this.#running;
    // Each run has luck of its own, and both variants have the same.
    const plan = { ...this.#plan, seed: freshSeed() };
    const of = variants.length * gamesIn(plan);
    const gamesPerDrawing = Math.ceil(of / MOST_DRAWINGS);
    this.#progress = { done: 0, of };
    this.#series = { bots: 'equal', played: 0, games: plan.games, title: variants[0].title };
    const onGame = ({ title }: ResolvedVariant, series: Series): void => {
      this.#series = { ...series, games: plan.games, title };
      this.#progress.done++;
      if (this.#progress.done % gamesPerDrawing === 0) this.#host.requestUpdate();
    };
    this.#status = 'lab.testing';
    this.#host.requestUpdate();
    try {
      const findings: Findings[] = [];
      for (const variant of variants)
        findings.push(await runTest(variant, plan, (series) => onGame(variant, series), signal));
      this.#tests = [findings, ...this.#tests!];
      storeTests(this.#host, this.#tests);
      this.#status = 'lab.done';
    } catch (error) {
      // The hard bots are fetched on first need. In a game made with the kit, its own code may have thrown too.
      if (!signal.aborted) console.error(error);
      this.#status = signal.aborted ? 'lab.cancelled' : 'lab.failed';
    }
    this.#running = undefined;
    this.#host.requestUpdate();
  }
}
