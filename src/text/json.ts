import { QUOTES, repairs, tidy } from './typed.js';

const LIKE_JSON = new RegExp(`^[${QUOTES}]?\\[`);

export const isLikeJson = (players: string): boolean => LIKE_JSON.test(tidy(players));

/**
 * Sound JSON is never altered. Any other is left to `repairs`, where those have loaded.
 *
 * @throws SyntaxError
 */
export function readJson(text: string): unknown {
  try {
    // Trimming also takes off a byte-order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    if (!repairs.parseLooseJson) throw error;
    return repairs.parseLooseJson(text);
  }
}
