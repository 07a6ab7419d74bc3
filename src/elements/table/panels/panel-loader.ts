import type { View } from '../../../engine/view.js';
import type { Portable } from '../../page/portable.js';
import type { LanguageController } from '../access/language.js';
import type { Definition } from '../definition.js';
import type { Guide } from './guide.js';
import type * as Panels from './register.js';

/** Fetches what no move needs: the panels over the table, the list of hints, and the game's guide, which words them. */
export class PanelLoader<V extends View> {
  panels?: typeof Panels;
  guide?: Guide<V>;
  /** Resolves to whether they came. */
  loading?: Promise<boolean>;

  readonly #host: Portable;
  readonly #definition: Definition<V>;
  readonly #language: LanguageController;

  constructor(host: Portable, definition: Definition<V>, language: LanguageController) {
    this.#host = host;
    this.#definition = definition;
    this.#language = language;
  }

  load(): Promise<boolean> {
    this.loading ??= this.#fetch().catch(() => {
      this.loading = undefined;
      return false;
    });
    return this.loading;
  }

  async #fetch(): Promise<boolean> {
    const [panels, own] = await Promise.all([import('./register.js'), this.#definition.loadGuide?.()]);
    const guide = panels.wholeGuide(this.#definition, own?.guide);
    this.panels = panels;
    this.guide = guide;
    this.#host.addStyles([...panels.styles, ...(guide.styles ?? [])]);
    this.#language.learn(panels.english);
    this.#language.learn(guide.english ?? {});
    return true;
  }
}
