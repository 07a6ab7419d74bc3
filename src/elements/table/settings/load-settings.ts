import type { View } from '../../../engine/view.js';
import type { TableTools } from '../state/tools.js';

/** Resolves to whether the settings panel came. */
export async function loadSettings<V extends View>({ language, notices }: TableTools<V>): Promise<boolean> {
  const loaded = await import('./register.js').catch(notices.loadFailed);
  if (loaded) language.learn(loaded.english);
  return !!loaded;
}
