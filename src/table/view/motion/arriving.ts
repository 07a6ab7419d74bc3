import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { AWARD_MS } from './motion.js';

class Arriving extends Directive {
  #value?: number;
  #side?: number;
  #timer?: ReturnType<typeof setTimeout>;

  render(_value: number, _side: number, _tempo: number): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [value, side, tempo]: [number, number, number]): unknown {
    if (value === this.#value && side === this.#side) return noChange;
    const write = (): void => element.replaceChildren(String(value));
    clearTimeout(this.#timer);
    // As the device is passed and the table turns, one element shows another side's total.
    if (tempo && side === this.#side && value > this.#value!)
      this.#timer = setTimeout(write, AWARD_MS * tempo * 0.95);
    else write();
    this.#value = value;
    this.#side = side;
    return noChange;
  }
}

/** Fills an empty element with a total. A higher one is written when the points that travel to it arrive. */
export const arriving = directive(Arriving);
