import type { ReactiveControllerHost } from 'lit';
import type { Options, View } from '../../engine/view.js';
import { setSize } from '../../kit/tiles/tiles.js';
import { lab } from '../../locales/en/lab.js';
import { panels } from '../../locales/en/panels.js';
import { settings } from '../../locales/en/settings.js';
import { table } from '../../locales/en/table.js';
import type { Languages, Messages } from '../../locales/messages.js';
import { loadLanguage, messagesFor } from '../../locales/registry.js';
import { speaker, type Say } from '../../locales/speaker.js';
import { GAME_TAGS, GAMES } from '../catalogue.js';
import { oddsOf } from '../odds.js';
import type { Guide } from '../../table/model/table-state.js';
import type { ResolvedVariant } from './variants/resolved-variant.js';
import type { Variant } from './variants/variant.js';

export const ENGLISH = [table, settings, panels, lab];

/** The lab names all the package's games. */
export const LANGUAGES = GAME_TAGS.map((tag) => GAMES[tag].languages ?? {});

interface OwnWords {
  english: Messages;
  languages: Languages;
}

/** Each game's own words, for its labels and its rules sheet. */
export class GameWords {
  readonly #host: ReactiveControllerHost;
  readonly #onFailure: () => void;
  readonly #own: OwnWords;
  readonly #guides = new Map<string, Partial<Guide<View>>>();
  readonly #askedFor = new Set<string>();

  /** `own` are the words of a host other than the lab. */
  constructor(
    host: ReactiveControllerHost,
    onFailure: () => void,
    own: OwnWords = { english: {}, languages: {} },
  ) {
    this.#own = own;
    this.#onFailure = onFailure;
    this.#host = host;
  }

  /** `say`, with the game's messages too. They are fetched on first need. */
  sayFor({ lang }: Pick<Say, 'lang'>, tag: string): Say {
    const { messages = {}, languages = {}, loadGuide } = GAMES[tag];
    const all = [languages, this.#own.languages, ...LANGUAGES];
    if (!this.#askedFor.has(`${tag} ${lang}`))
      loadLanguage(lang, all)?.then(() => this.#host.requestUpdate(), this.#onFailure);
    this.#askedFor.add(`${tag} ${lang}`);
    if (!this.#guides.has(tag)) {
      this.#guides.set(tag, {});
      const take = ({ guide }: { guide: Partial<Guide<View>> }): void => {
        this.#guides.set(tag, guide);
        this.#host.requestUpdate();
      };
      loadGuide?.().then(take, this.#onFailure);
    }
    const { english = {} } = this.#guides.get(tag)!;
    const translated = messagesFor(lang, all);
    return speaker(lang, [
      ...translated,
      ...messagesFor('en'),
      messages,
      english,
      this.#own.english,
      ...ENGLISH,
    ]);
  }

  howToPlay(say: Say, { tag, displayOptions }: Variant, options: Options): string[] {
    return (this.#guides.get(tag)?.howToPlay ?? GAMES[tag].howToPlay)?.(say, options, displayOptions) ?? [];
  }
}

/** What it takes to play without a screen. */
export function needsOf(say: Say, { tag, ruleset, options }: ResolvedVariant): string | undefined {
  const { dice, sides, rounds, tiles, chips, set = 6 } = options as unknown as Record<string, number>;
  const hasTiles = !!GAMES[tag].displaySpecs?.faces;
  if (hasTiles) {
    const scoring = chips ? say('lab.needs.chips', { n: chips }) : say('lab.needs.paper');
    return `${say('lab.needs.set', { set, n: setSize(set) })} ${scoring}`;
  }
  const { pieces } = oddsOf(ruleset) ?? {};
  const needed = say('lab.needs.dice', { n: dice, sides });
  return pieces && `${needed} ${say(`lab.needs.${pieces}`, { n: pieces === 'cards' ? rounds : tiles })}`;
}
