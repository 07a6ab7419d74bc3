import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../../page/cross-document-element.js';
import { planTable, type Plan, type PlanInputs } from './plan.js';
import type { Size } from './rect.js';

/** Keeps the plan in step with the table's size. */
export class PlanController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer?: ResizeObserver;
  /** What a table that is not displayed is planned for. */
  #size: Size = { width: 704, height: 608 };
  #last?: { inputs: string; plan: Plan };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The same object for as long as nothing changes. */
  planFor(given: Omit<PlanInputs, keyof Size>): Plan {
    const inputs = { ...given, ...this.#size };
    const text = JSON.stringify(inputs);
    if (text !== this.#last?.inputs) this.#last = { inputs: text, plan: planTable(inputs) };
    return this.#last.plan;
  }

  hostUpdated(): void {
    if (this.#observer || !this.#host.isConnected) return;
    const frame = this.#host.renderRoot.querySelector('.frame')!;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = frame;
      if (!width || !height || (width === this.#size.width && height === this.#size.height)) return;
      this.#size = { width, height };
      this.#host.requestUpdate();
    };
    this.#observer = new (windowOf(this.#host).ResizeObserver)(measure);
    this.#observer.observe(frame);
    // Asked for a client size alone, WebKit has not yet resolved the container units that the height comes from.
    frame.getBoundingClientRect();
    measure();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
