import type { Coach } from '../../engine/review/coach.js';
import type { View } from '../../engine/view.js';
import { review as reviewEnglish } from '../../locales/en/review.js';
import type { Languages, Messages } from '../../locales/messages.js';
import { loadLanguage } from '../../locales/registry.js';
import { languageOf } from '../../page/language.js';
import type { Definition } from '../../table/model/definition.js';
import type { TableTools } from '../../table/view/feature.js';
import { coachStyles } from './styles.js';
import { english } from './words/en.js';
import { languages } from './words/languages.js';

/** A game that has no coach is still reviewed, and a page can write lessons for it. */
const NO_COACH = { english: {}, lessons: [] };

/** Fetches a game's coach, and gives its table the words and styles that all teaching needs. */
export async function loadCoach<V extends View>(
  { host, language }: TableTools<V>,
  definition: Definition<V>,
): Promise<Coach<V>> {
  const coach: Coach<V> = (await definition.loadCoach?.())?.coach ?? NO_COACH;
  const own = (coach.languages ?? {}) as Languages;
  // Were they still on their way, the whole table would speak English meanwhile.
  await loadLanguage(languageOf(host), [languages, own]);
  language.learn(reviewEnglish);
  language.learn(english, languages);
  language.learn(coach.english as Messages, own);
  host.addStyles([coachStyles]);
  return coach;
}
