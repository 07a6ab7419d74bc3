import type { Pacing } from '../../engine/ruleset.js';
import type { QqView } from './view.js';

export const pacing: Pacing<QqView> = {
  pause: () => 1100,
};
