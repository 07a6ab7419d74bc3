import type { Update } from '../../../host/protocol.js';
import type { View } from '../../../engine/view.js';
import type { Board } from '../board.js';
import type { Display } from '../state/table-state.js';
import type { Motion } from './motion.js';

/** A move is animated from where the pieces lie, so only if the position before it is the one that is drawn. */
export function animate<V extends View>(
  { cause, view }: Update<V>,
  followsDrawn: boolean,
  board: Board<V>,
  motion: Motion,
): void {
  const isMove = cause.type === 'move' && followsDrawn && motion.tempo > 0;
  const isDeal = cause.type === 'start' || (isMove && cause.move.type === 'continue');
  if (isDeal) motion.afterUpdate(() => board.animateDeal?.());
  else if (isMove) board.animateMove(cause.seat, cause.move, view);
}

/** Rejects if the sounds cannot be loaded. */
export async function sound<V extends View>(
  { cause }: Update<V>,
  { definition, displayOptions, preferences }: Display<V>,
): Promise<void> {
  const name = cause.type === 'move' && definition.sounds[cause.move.type];
  if (!name || !displayOptions.sound || preferences.muted) return;
  const { playSound } = await import('./sound.js');
  playSound(name);
}
