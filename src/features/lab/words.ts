import type { ReactiveControllerHost } from 'lit';
import type { Options, View } from '../../engine/view.js';
import { lab } from '../../locales/en/lab.js';
import { panels } from '../../locales/en/panels.js';
import { settings } from '../../locales/en/settings.js';
import { table } from '../../locales/en/table.js';
import { messagesFor } from '../../locales/registry.js';
import { speaker, type Say } from '../../locales/speaker.js';
import { GAMES } from '../catalogue.js';
import type { Guide } from '../../table/panels/guide.js';
import type { Subject } from './subject.js';
import type { Variant } from './variant.js';

export const ENGLISH = [table, settings, panels, lab];

/** Each game's own words, for its labels and its rules sheet. */
export class GameWords {
  readonly #host: ReactiveControllerHost;
  readonly #onFailure: () => void;
  readonly #guides = new Map<string, Partial<Guide<View>>>();

  constructor(host: ReactiveControllerHost, onFailure: () => void) {
    this.#onFailure = onFailure;
    this.#host = host;
  }

  /** `say`, with the game's messages too. They are fetched on first need. */
  sayFor({ lang }: Say, tag: string): Say {
    const { messages = {}, loadGuide } = GAMES[tag];
    if (!this.#guides.has(tag)) {
      this.#guides.set(tag, {});
      const take = ({ guide }: { guide: Partial<Guide<View>> }): void => {
        this.#guides.set(tag, guide);
        this.#host.requestUpdate();
      };
      loadGuide?.().then(take, this.#onFailure);
    }
    const { english = {} } = this.#guides.get(tag)!;
    return speaker(lang, [...messagesFor(lang), ...messagesFor('en'), messages, english, ...ENGLISH]);
  }

  howToPlay(say: Say, { tag, displayOptions }: Variant, options: Options): string[] {
    return (this.#guides.get(tag)?.howToPlay ?? GAMES[tag].howToPlay)?.(say, options, displayOptions) ?? [];
  }
}

/** What it takes to play one of the two dice games without a screen. */
export function needsOf(say: Say, { ruleset, options }: Subject): string | undefined {
  const { dice, sides, rounds, tiles } = options as unknown as Record<string, number>;
  const needed = say('lab.needs.dice', { n: dice, sides });
  if (ruleset.id === 'dice-cards') return `${needed} ${say('lab.needs.cards', { n: rounds })}`;
  return ruleset.id === 'shut-the-box' ? `${needed} ${say('lab.needs.tiles', { n: tiles })}` : undefined;
}
