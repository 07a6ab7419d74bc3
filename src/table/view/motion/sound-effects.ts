import type { View } from '../../../engine/view.js';
import type { Update } from '../../../host/protocol/game.js';
import type { Display } from '../../model/table-state.js';
import type { playSound } from './sound.js';

type Choices = Pick<Display, 'displayOptions' | 'preferences'>;

const isOn = ({ displayOptions, preferences }: Choices): boolean =>
  displayOptions.sound && !preferences.muted;

/** Plays each move's sound, if sounds are on. They are fetched beforehand, as Safari starts audio only within a press. */
export class SoundEffects {
  readonly #onFailure: () => void;
  #play?: typeof playSound;
  #isAsked = false;

  constructor(onFailure: () => void) {
    this.#onFailure = onFailure;
  }

  prepare(choices: Choices): void {
    const asks = isOn(choices) && !this.#isAsked;
    this.#isAsked = isOn(choices);
    if (asks) this.#load().catch(this.#onFailure);
  }

  async #load(): Promise<void> {
    const loaded = await import('./sound.js');
    this.#play = loaded.playSound;
  }

  play<V extends View>({ cause }: Update<V>, display: Display<V>): void {
    const name = cause.type === 'move' && display.definition.sounds?.[cause.move.type];
    if (name && isOn(display)) void this.#play?.(name);
  }
}
