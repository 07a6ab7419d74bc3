import { ContextProvider } from '@lit/context';
import type { ReactiveElement } from 'lit';
import type { View } from '../../engine/view.js';
import type { Actions } from './actions.js';
import { actionsContext, displayContext, shownContext } from './context.js';
import type { Display, PlacedPosition } from './table-state.js';

function isAlike(a: object | undefined, b: object | undefined): boolean {
  if (!a || !b) return a === b;
  const [first, second] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...a, ...b }).every((key) => first[key] === second[key]);
}

/** Hands the contexts down. A part is drawn again only when something in them has changed. */
export class StateProvider<V extends View> {
  readonly #display: ContextProvider<typeof displayContext>;
  readonly #shown: ContextProvider<typeof shownContext>;

  constructor(host: ReactiveElement, actions: Actions<V>) {
    new ContextProvider(host, { context: actionsContext, initialValue: actions });
    this.#display = new ContextProvider(host, { context: displayContext });
    this.#shown = new ContextProvider(host, { context: shownContext });
  }

  provide(display: Display<V>, shown: PlacedPosition<V> | undefined): void {
    if (!isAlike(display, this.#display.value)) this.#display.setValue(display);
    if (!isAlike(shown, this.#shown.value)) this.#shown.setValue(shown);
  }
}
