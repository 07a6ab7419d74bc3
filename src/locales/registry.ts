import { isRecord } from '../engine/data.js';
import { badArgument, quote } from '../engine/errors.js';
import type { Messages } from './messages.js';

interface Registry {
  languages: Map<string, Messages>;
  watchers: Set<() => void>;
}

/** Kept on the global object: where the script is loaded twice, both copies must see one registry. */
function registry(): Registry {
  const shared = globalThis as Record<symbol, Registry | undefined>;
  const key = Symbol.for('pipworks.languages');
  shared[key] ??= { languages: new Map(), watchers: new Set() };
  return shared[key];
}

const BUILT_IN = new Map<string, () => Promise<{ messages: Messages }>>([
  ['de', () => import('./de/index.js')],
  ['es', () => import('./es/index.js')],
  ['id', () => import('./id/index.js')],
]);
const loaded = new Map<string, Messages>();

export function isMessage(message: unknown): boolean {
  if (!isRecord(message)) return typeof message === 'string';
  return 'other' in message && Object.values(message).every((form) => typeof form === 'string');
}

/** Adds a language, or rewords part of one. Tables that are on the page change at once. */
export function registerLanguage(lang: string, messages: Messages): void {
  if (typeof lang !== 'string' || !isRecord(messages)) {
    throw badArgument(
      TypeError,
      'registerLanguage takes a language tag such as "fr", and an object of messages.',
    );
  }
  const wrong = Object.entries(messages).find(([, message]) => !isMessage(message));
  if (wrong)
    throw badArgument(
      TypeError,
      `The message ${quote(wrong[0])} must be text, or forms that include "other".`,
    );
  const { languages, watchers } = registry();
  const [tag] = tagsFor(lang);
  languages.set(tag, { ...languages.get(tag), ...messages });
  for (const watcher of watchers) watcher();
}

export function watchLanguages(watcher: () => void): () => void {
  registry().watchers.add(watcher);
  return () => void registry().watchers.delete(watcher);
}

/** `es-MX` is looked up as `es-mx`, then as `es`. */
function tagsFor(lang: string): [string, string] {
  const tag = lang.trim().toLowerCase().replaceAll('_', '-');
  return [tag, tag.split('-')[0]];
}

/** What is at hand for a language, the closest match first. */
export function messagesFor(lang: string): Messages[] {
  const [tag, base] = tagsFor(lang);
  const { languages } = registry();
  return [languages.get(tag), languages.get(base), loaded.get(base)].filter((messages) => !!messages);
}

/** Fetches one of our own languages; `undefined` if there is nothing to fetch. */
export function loadLanguage(lang: string): Promise<unknown> | undefined {
  const [, base] = tagsFor(lang);
  return loaded.has(base)
    ? undefined
    : BUILT_IN.get(base)?.().then(({ messages }) => loaded.set(base, messages));
}
