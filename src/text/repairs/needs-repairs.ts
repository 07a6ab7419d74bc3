import { isLikeJson, readJson } from '../json.js';
import { ENTITY, repairs } from '../typed.js';

/** Whether any of these attributes has to wait for `installRepairs`. */
export function needsRepairs(attributes: Record<string, unknown>): boolean {
  if (repairs.parseLooseJson) return false;
  return Object.entries(attributes).some(([name, text]) => {
    if (typeof text !== 'string') return false;
    try {
      if (name === 'script' ? text.trim() : name === 'players' && isLikeJson(text)) readJson(text);
    } catch {
      return true;
    }
    return ENTITY.test(text);
  });
}
