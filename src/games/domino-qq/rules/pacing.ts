import type { Pacing } from 'pipworks/kit/rules';
import type { QqView } from './view.js';

export const pacing: Pacing<QqView> = {
  pause: () => 1100,
};
