import type { Pacing } from 'pipworks/kit/rules';
import type { FortyTwoView } from './view.js';

export const pacing: Pacing<FortyTwoView> = {
  pause: ({ history }) => (history.at(-1)?.took ? 1900 : 1000),
  forced: ['pass'],
  isRoutine: ({ type }, choices) => choices === 1 && type === 'pass',
};
