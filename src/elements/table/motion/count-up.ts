import { AsyncDirective, directive } from 'lit/async-directive.js';

const COUNT_MS = 600;

class CountUp extends AsyncDirective {
  #shown?: number;
  #target?: number;
  #frame = 0;

  render(value: number, tempo: number): number {
    const from = this.#shown ?? value;
    if (value === this.#target && tempo) return from;
    this.#target = value;
    cancelAnimationFrame(this.#frame);
    if (!tempo || value <= from) {
      this.#shown = value;
      return value;
    }
    const start = performance.now();
    const step = (): void => {
      const progress = Math.min(1, (performance.now() - start) / (COUNT_MS * tempo));
      this.#shown = Math.round(from + (value - from) * progress);
      this.setValue(this.#shown);
      if (progress < 1) this.#frame = requestAnimationFrame(step);
    };
    this.#frame = requestAnimationFrame(step);
    return from;
  }

  protected override disconnected(): void {
    cancelAnimationFrame(this.#frame);
    this.#shown = undefined;
    this.#target = undefined;
  }
}

/** A figure that counts up to each higher value. */
export const countUp = directive(CountUp);
