import type { ReactiveController, ReactiveElement } from 'lit';
import { fold } from '../../../engine/typed.js';
import type { Messages } from '../../../locales/messages.js';
import { loadLanguage, messagesFor, watchLanguages } from '../../../locales/registry.js';
import { speaker, type Say } from '../../../locales/speaker.js';

export function directionOf(lang: string): 'ltr' | 'rtl' {
  return /^(ar|dv|fa|he|ps|ur|yi)\b/.test(lang) ? 'rtl' : 'ltr';
}

/** The element and all that holds it, through shadow roots. */
function lineage(element: Element): Element[] {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  return parent ? [element, ...lineage(parent)] : [element];
}

/** Speaks the element's own language, or the one that it inherits. */
export class LanguageController implements ReactiveController {
  say: Say;

  readonly #host: ReactiveElement;
  readonly #english: Messages[];
  readonly #onFailure: () => void;
  #observer?: MutationObserver;
  #unwatch?: () => void;

  constructor(host: ReactiveElement, english: Messages[], onFailure: () => void) {
    this.#host = host;
    host.addController(this);
    this.#english = english;
    this.#onFailure = onFailure;
    this.say = speaker('en', english);
  }

  /** Adds the English of a part that loads on demand. */
  learn(english: Messages): void {
    if (this.#english.includes(english)) return;
    this.#english.push(english);
    this.#speak();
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

  get #wanted(): string {
    return fold(
      lineage(this.#host)
        .find((element) => element.getAttribute('lang'))
        ?.getAttribute('lang') ?? 'en',
    );
  }

  #choose(): void {
    loadLanguage(this.#wanted)?.then(() => this.#speak(), this.#onFailure);
    this.#speak();
  }

  #speak(): void {
    const lang = this.#wanted;
    const known = messagesFor(lang);
    this.say = speaker(known.length ? lang : 'en', [...known, ...messagesFor('en'), ...this.#english]);
    this.#host.requestUpdate();
  }
}
