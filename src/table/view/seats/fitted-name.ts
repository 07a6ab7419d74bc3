import { html, noChange, type TemplateResult } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { shortName } from '../../model/names.js';

/** Text is made this much smaller before any of it is left out. */
const SMALLEST = 0.75;

let ruler: CanvasRenderingContext2D | undefined;

function fit(element: HTMLElement, names: string[], seat: number, width: number): void {
  element.style.fontSize = '';
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
  ruler ??= document.createElement('canvas').getContext('2d')!;
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const widthOf = (text: string): number => ruler!.measureText(text).width;
  const text = shortName(names, seat, (each) => widthOf(each) * SMALLEST <= width);
  element.textContent = text;
  if (widthOf(text) > width)
    element.style.fontSize = `${parseFloat(fontSize) * Math.max(SMALLEST, width / widthOf(text))}px`;
}

class Fitted extends Directive {
  #given?: string;

  render(_names: string[], _seat: number, _width: number): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, given: [string[], number, number]): unknown {
    // The element has no font until the drawing has put it on the page.
    if (String(given) !== this.#given) queueMicrotask(() => fit(element as HTMLElement, ...given));
    this.#given = String(given);
    return noChange;
  }
}

const fitted = directive(Fitted);

/** One of `names`, in no more than `width` pixels. It is a picture of the name: the whole is for its holder to give. */
export function fittedName(names: string[], seat: number, width: number): TemplateResult {
  return html`<bdi
    class="name"
    aria-hidden="true"
    translate="no"
    title=${names[seat]}
    ${fitted(names, seat, Math.round(width))}
  ></bdi>`;
}
