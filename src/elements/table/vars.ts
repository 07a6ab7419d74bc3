import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

type Values = Readonly<Record<string, string | number>>;

class Vars extends Directive {
  #written: Values = {};

  render(_values: Values): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [values]: [Values]): typeof noChange {
    for (const name in values) {
      if (values[name] !== this.#written[name])
        (element as HTMLElement).style.setProperty(
          name === 'transform' ? name : `--${name}`,
          String(values[name]),
        );
    }
    this.#written = values;
    return noChange;
  }
}

/**
 * Sets custom properties on an element. Unlike `styleMap`, it works under `style-src 'self'`.
 * `transform` is set as itself, because changing a custom property restyles all that lies inside.
 */
export const vars = directive(Vars);
