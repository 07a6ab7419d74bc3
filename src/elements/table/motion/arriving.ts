import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { AWARD_MS } from './motion.js';

class Arriving extends Directive {
  #value?: number;
  #timer?: ReturnType<typeof setTimeout>;

  render(_value: number, _tempo: number): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [value, tempo]: [number, number]): unknown {
    if (value === this.#value) return noChange;
    const write = (): void => element.replaceChildren(String(value));
    clearTimeout(this.#timer);
    if (tempo && value > this.#value!) this.#timer = setTimeout(write, AWARD_MS * tempo * 0.95);
    else write();
    this.#value = value;
    return noChange;
  }
}

/** Fills an empty element with a total. A higher one is written when the points that travel to it arrive. */
export const arriving = directive(Arriving);
