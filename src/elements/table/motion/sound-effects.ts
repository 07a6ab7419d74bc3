import type { View } from '../../../engine/view.js';
import type { Update } from '../../../host/protocol.js';
import type { Display } from '../state/table-state.js';

/** Plays a move's sound, if sounds are on. Rejects if they cannot be loaded. */
export async function sound<V extends View>(
  { cause }: Update<V>,
  { definition, displayOptions, preferences }: Display<V>,
): Promise<void> {
  const name = cause.type === 'move' && definition.sounds[cause.move.type];
  if (!name || !displayOptions.sound || preferences.muted) return;
  const { playSound } = await import('./sound.js');
  playSound(name);
}
