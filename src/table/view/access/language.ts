import type { ReactiveController, ReactiveElement } from 'lit';
import type { Languages, Messages } from '../../../locales/messages.js';
import { loadLanguage, messagesFor, watchLanguages } from '../../../locales/registry.js';
import { speaker, type Say } from '../../../locales/speaker.js';
import { languageOf, lineage } from '../../../page/language.js';

/** Speaks the element's own language, or the one that it inherits. */
export class LanguageController implements ReactiveController {
  say: Say;

  readonly #host: ReactiveElement;
  readonly #english: Messages[];
  readonly #languages: Languages[];
  readonly #onFailure: () => void;
  #observer?: MutationObserver;
  #unwatch?: () => void;

  constructor(host: ReactiveElement, english: Messages[], languages: Languages[], onFailure: () => void) {
    this.#host = host;
    host.addController(this);
    this.#english = english;
    this.#languages = languages;
    this.#onFailure = onFailure;
    this.say = speaker('en', english);
  }

  /** Adds the words of a part that loads on demand. */
  learn(english: Messages, languages: Languages = {}): void {
    if (this.#english.includes(english)) return;
    this.#english.push(english);
    this.#languages.push(languages);
    this.#choose();
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#choose());
    for (const element of lineage(this.#host)) this.#observer.observe(element, { attributeFilter: ['lang'] });
    this.#unwatch = watchLanguages(() => this.#speak());
    this.#choose();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#unwatch?.();
  }

  #choose(): void {
    loadLanguage(languageOf(this.#host), this.#languages)?.then(() => this.#speak(), this.#onFailure);
    this.#speak();
  }

  #speak(): void {
    const lang = languageOf(this.#host);
    const known = messagesFor(lang, this.#languages);
    this.say = speaker(known.length ? lang : 'en', [...known, ...messagesFor('en'), ...this.#english]);
    this.#host.requestUpdate();
  }
}
