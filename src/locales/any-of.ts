import type { Say } from './speaker.js';

/** `9, 10 or J`, where `say.list` has "and". */
export function anyOf({ lang }: Say, items: readonly (string | number)[]): string {
  return new Intl.ListFormat(lang === 'en' ? 'en-GB' : lang, { type: 'disjunction' }).format(
    items.map(String),
  );
}
