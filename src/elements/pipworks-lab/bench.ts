import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { messageOf } from '../../engine/errors.js';
import type { OptionSpecs } from '../../engine/options.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { LEVELS, type Level } from '../../engine/seats.js';
import type { Options } from '../../engine/view.js';
import type { Say } from '../../locales/speaker.js';
import { button } from '../table/frame/controls.js';
import { optionField } from '../table/settings/fields.js';
import { renderFindings } from './charts.js';
import { download, toCsv } from './download.js';
import { gamesIn, test, type Findings, type Plan } from './trial.js';

/** A variant that is fit to be played. */
export interface Subject {
  ruleset: Ruleset;
  options: Options;
  /** Its tag, as HTML. */
  name: string;
}

const FIELDS = {
  games: { type: 'choice', values: [100, 500, 2000, 10_000], default: 500, description: 'How many games.' },
  level: { type: 'choice', values: LEVELS, default: 'medium', description: 'The level of the bots.' },
} as const satisfies OptionSpecs;

/** The lab's test bench: has bots play the variants, and shows what they found. */
export class Bench implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #plan: Plan = { games: FIELDS.games.default, level: FIELDS.level.default };
  #running?: AbortController;
  #progress = 0;
  #findings: Findings[] = [];
  #status: 'lab.testing' | 'lab.done' | 'lab.cancelled' | undefined;
  #failure?: string;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#running?.abort();
  }

  /** `subjects` is empty while the form holds something that cannot be played. */
  render(say: Say, subjects: Subject[]): TemplateResult {
    const findings = this.#findings;
    const running = this.#running;
    const label = running ? 'lab.cancel' : subjects.length > 1 ? 'lab.testBoth' : 'lab.test';
    return html`<div class="plan">
        ${optionField(say, 'games', FIELDS.games, this.#plan.games, (games) => this.#changePlan({ games: Number(games) }))}
        ${optionField(say, 'level', FIELDS.level, this.#plan.level, (level) => this.#changePlan({ level: level as Level }))}
        ${button(say(label), () => (running ? running.abort() : this.#run(subjects)), { primary: !running, disabled: !running && !subjects.length, name: 'test' })}
      </div>
      <progress
        aria-label=${say('lab.testing')}
        max="100"
        .value=${this.#progress}
        ?hidden=${!running}
      ></progress>
      <p role="status">${this.#failure ?? (this.#status ? say(this.#status) : nothing)}</p>
      <div class="findings">${findings.map((found) => renderFindings(say, found, findings))}</div>
      ${
        findings.length
          ? html`<p class="soft">${say('lab.method', { n: findings[0].games })}</p>
              <div class="buttons">
                ${button(say('lab.download', { format: 'CSV' }), () => download('pipworks-lab.csv', 'text/csv', toCsv(findings)), { name: 'csv' })}
                ${button(say('lab.download', { format: 'JSON' }), () => download('pipworks-lab.json', 'application/json', JSON.stringify(findings, null, 2)), { name: 'json' })}
              </div>`
          : nothing
      }`;
  }

  #changePlan(changes: Partial<Plan>): void {
    this.#plan = { ...this.#plan, ...changes };
  }

  async #run(subjects: Subject[]): Promise<void> {
    this.#running = new AbortController();
    const { signal } = this.#running;
    const plan = this.#plan;
    let played = 0;
    const onGame = (): void => {
      const progress = Math.floor((100 * ++played) / (subjects.length * gamesIn(plan)));
      if (progress !== this.#progress) this.#host.requestUpdate();
      this.#progress = progress;
    };
    this.#progress = 0;
    this.#status = 'lab.testing';
    this.#failure = undefined;
    this.#host.requestUpdate();
    try {
      const findings: Findings[] = [];
      for (const { ruleset, options, name } of subjects)
        findings.push(await test(ruleset, options, name, plan, onGame, signal));
      this.#findings = findings;
      this.#status = 'lab.done';
    } catch (error) {
      if (signal.aborted) this.#status = 'lab.cancelled';
      else this.#failure = messageOf(error);
    }
    this.#running = undefined;
    this.#host.requestUpdate();
  }
}
