import { LANGUAGE_NAMES } from '../locales/language-names.js';
import { offerInstall } from './install.js';
import { firstLanguage, storeLanguage, WORDS } from './language.js';
import type { Page } from './pages.js';
import type { OfflineState } from './versions.js';
import type { Words } from './words/en.js';

/** What lies round a page's tag. Its markup is in `index.html`, where `data-words` names each text. */

export interface Frame {
  showOffline(state: OfflineState): void;
  showFailure(): void;
}

const find = <Found extends HTMLElement>(selector: string): Found => document.querySelector(selector)!;

export function showPage({ kind, element, title }: Page): Frame {
  let lang = firstLanguage();

  function speak(): void {
    document.documentElement.lang = lang;
    for (const text of document.querySelectorAll<HTMLElement>('[data-words]')) {
      const words = WORDS[lang][text.dataset.words as keyof Words];
      if (text.textContent !== words) text.textContent = words;
    }
    const [heading, text] = [document.getElementById('title'), title?.(WORDS[lang], lang)];
    // In a room, the table adds whose turn it is to the tab's title.
    if (!text || heading!.textContent === text) return;
    document.title = heading!.textContent = text;
  }

  function say(selector: string, key: keyof Words): void {
    const text = document.querySelector<HTMLElement>(selector);
    if (text) text.dataset.words = key;
    speak();
  }

  document.body.className = kind;
  document.body.replaceChildren(find<HTMLTemplateElement>(kind === 'front' ? '#front' : '#inner').content);
  find('main').append(element);
  if (kind === 'front') {
    const choice = find<HTMLSelectElement>('select');
    for (const [tag, name] of Object.entries(LANGUAGE_NAMES))
      choice.add(Object.assign(new Option(name, tag, false, tag === lang), { lang: tag }));
    choice.addEventListener('change', () => {
      lang = choice.value;
      storeLanguage(lang);
      speak();
    });
    offerInstall(find('#install'), (key) => say('#notice', key));
  } else {
    find<HTMLAnchorElement>('main > a').href = location.pathname;
    element.addEventListener('game-start', speak);
  }
  speak();
  return { showOffline: (state) => say('#offline', state), showFailure: () => say('#notice', 'unloaded') };
}
