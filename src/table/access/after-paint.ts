import { noChange, render } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

/** By this time a drawing is on the screen. It is a timer, as a hidden page has no frames to wait for. */
export const AFTER_PAINT_MS = 80;

class AfterPaint extends Directive {
  #content?: () => unknown;
  #timer?: ReturnType<typeof setTimeout>;

  render(_content: () => unknown, _waits: boolean): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [content, waits]: [() => unknown, boolean]): unknown {
    const write = (): void => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      render(this.#content!(), element as HTMLElement);
    };
    const isFirst = !this.#content;
    this.#content = content;
    if (waits && !isFirst) this.#timer ??= setTimeout(write, AFTER_PAINT_MS);
    else write();
    return noChange;
  }
}

/** Fills an empty element with words that nobody sees. Where it `waits`, the pieces set off before those are laid out. */
export const afterPaint = directive(AfterPaint);
