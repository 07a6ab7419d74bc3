import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

const COUNT_MS = 600;

class CountUp extends Directive {
  #shown?: number;
  #target?: number;
  #frame = 0;

  render(_value: number, _tempo: number): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [value, tempo]: [number, number]): unknown {
    if (value === this.#target && (tempo || value === this.#shown)) return noChange;
    const from = this.#shown ?? value;
    const start = performance.now();
    const step = (): void => {
      const isCounting = tempo && value > from && element.isConnected;
      const progress = isCounting ? Math.min(1, (performance.now() - start) / (COUNT_MS * tempo)) : 1;
      this.#shown = Math.round(from + (value - from) * progress);
      element.textContent = String(this.#shown);
      if (progress < 1) this.#frame = requestAnimationFrame(step);
    };
    this.#target = value;
    cancelAnimationFrame(this.#frame);
    step();
    return noChange;
  }
}

/** Fills an empty element with a figure that counts up to each higher value. */
export const countUp = directive(CountUp);
