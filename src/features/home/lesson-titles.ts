import type { Languages, Messages } from '../../locales/messages.js';
import { loadLanguage } from '../../locales/registry.js';
import type { LanguageController } from '../../table/view/access/language.js';
import { registry } from '../../tag/registry.js';
import type { HomeState } from './home-state.js';
import { accuraciesOver } from './lists/accuracy.js';
import { canLoadTable, loadTable } from './lists/catalogue.js';

/** Fetches the words of each coach whose lesson the record names. */
export class LessonTitles {
  readonly #language: LanguageController;
  readonly #asked = new Set<string>();

  constructor(language: LanguageController) {
    this.#language = language;
  }

  fetchFor({ overviews, reviews, catalogue }: HomeState): void {
    for (const { listing, weakness } of overviews.flatMap(({ results }) =>
      accuraciesOver(results, reviews, catalogue),
    )) {
      const { tag } = listing;
      if (!weakness || this.#asked.has(tag) || !canLoadTable(tag)) continue;
      this.#asked.add(tag);
      // Without them, the record names no lesson.
      this.#fetch(tag).catch(() => undefined);
    }
  }

  async #fetch(tag: string): Promise<void> {
    await loadTable(tag);
    const { english, languages = {} } = (await registry.games[tag].loadCoach!()).coach;
    await loadLanguage(this.#language.say.lang, [languages as Languages]);
    this.#language.learn(english as Messages, languages as Languages);
  }
}
