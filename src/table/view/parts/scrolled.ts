import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

class Scrolled extends Directive {
  #reason?: unknown;

  render(_top: number, _reason: unknown): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [top, reason]: [number, unknown]): unknown {
    // What the element holds has yet to be drawn.
    if (reason && reason !== this.#reason) queueMicrotask(() => element.scrollTo({ top }));
    this.#reason = reason;
    return noChange;
  }
}

/** Scrolls an element to `top` each time that there is a new `reason`. In between, the player may scroll it. */
export const scrolledTo = directive(Scrolled);
