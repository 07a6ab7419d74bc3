import { noChange } from 'lit';
import { Directive, directive, type DirectiveResult, type ElementPart } from 'lit/directive.js';
import type { Rect } from '../../model/places.js';

type Values = Readonly<Record<string, string | number>>;

class SetStyle extends Directive {
  #written: Values = {};

  render(_values: Values, _prefix?: string): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [values, prefix = '']: [Values, string?]): typeof noChange {
    for (const name in values) {
      if (values[name] !== this.#written[name])
        (element as HTMLElement).style.setProperty(prefix + name, String(values[name]));
    }
    this.#written = values;
    return noChange;
  }
}

/** Sets CSS properties on an element. Unlike `styleMap`, it works under `style-src 'self'`. */
export const setStyle = directive(SetStyle);

/** Sets custom properties, named without their dashes. Changing one restyles all that lies inside the element. */
export const vars = (values: Values): DirectiveResult => setStyle(values, '--');

export function px(length: number): string {
  return `${Math.round(length)}px`;
}

/** Puts an absolutely positioned element there. */
export function placeAt({ x, y, width, height }: Rect): DirectiveResult {
  return setStyle({ left: px(x), top: px(y), width: px(width), height: px(height) });
}
