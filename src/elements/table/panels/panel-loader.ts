import { adoptStyles, type ReactiveController, type ReactiveElement } from 'lit';
import type { View } from '../../../engine/view.js';
import type { LanguageController } from '../access/language.js';
import type { Definition } from '../definition.js';
import type { Guide } from './guide.js';
import type * as Panels from './register.js';

/** Fetches what no move needs: the panels over the table, the list of hints, and the game's guide, which words them. */
export class PanelLoader<V extends View> implements ReactiveController {
  panels?: typeof Panels;
  guide?: Guide<V>;
  /** Resolves to whether they came. */
  loading?: Promise<boolean>;

  readonly #host: ReactiveElement;
  readonly #definition: Definition<V>;
  readonly #language: LanguageController;
  #isStyled = false;

  constructor(host: ReactiveElement, definition: Definition<V>, language: LanguageController) {
    this.#host = host;
    this.#definition = definition;
    this.#language = language;
    host.addController(this);
  }

  load(): Promise<boolean> {
    this.loading ??= this.#fetch().catch(() => {
      this.loading = undefined;
      return false;
    });
    return this.loading;
  }

  /** A table that has never been on the page has no shadow root to style, so this waits for a drawing. */
  hostUpdate(): void {
    if (!this.panels || this.#isStyled) return;
    const { elementStyles } = this.#host.constructor as typeof ReactiveElement;
    adoptStyles(this.#host.renderRoot as ShadowRoot, [
      ...elementStyles,
      ...this.panels.styles,
      ...(this.guide!.styles ?? []),
    ]);
    this.#isStyled = true;
  }

  async #fetch(): Promise<boolean> {
    const [panels, { guide }] = await Promise.all([import('./register.js'), this.#definition.loadGuide()]);
    this.panels = panels;
    this.guide = guide;
    this.#language.learn(panels.english);
    this.#language.learn(guide.english);
    return true;
  }
}
