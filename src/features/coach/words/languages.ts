import type { Languages } from '../../../locales/messages.js';

export const languages: Languages = {
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  id: () => import('./id.js'),
};
