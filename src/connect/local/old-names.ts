import { deriveSeed } from '../../engine/random.js';
import { readFreeText } from '../../text/typed.js';
import type { StorageArea } from './storage-area.js';
import { StorageSlot, type StorageKey, type Stored } from './storage-slot.js';

/**
 * Releases up to 9b379a4 named a stored game after the attributes as the page spelled them. While a place is empty, its
 * game is read from such a name. What is there is never removed, as another page on the same key may need it.
 */

/** The name under which an old release stored the game of a place, if it did. */
export function findOldName(
  area: StorageArea,
  ruleset: string,
  { key, old }: StorageKey,
): { name: string; isMisread?: boolean } | undefined {
  const names = area.keys().flatMap((each) => {
    const match = /^pipworks:(.*):\w{12}(?=:1$)/s.exec(each);
    return match && readFreeText(match[1]) === key ? match[0] : [];
  });
  if (!names.length) return undefined;
  const named = (signature = ''): string | undefined => {
    const hash = deriveSeed(signature, ruleset).slice(0, 12);
    return names.find((name) => name.endsWith(hash));
  };
  const holding = (test: (stored: Stored, name: string) => unknown): string | undefined =>
    names.find((name) => {
      try {
        const stored = new StorageSlot(area, name).read()!;
        return stored.game.ruleset === ruleset && test(stored, name);
      } catch {
        return false;
      }
    });
  const whole = old.find(named) ?? holding((stored) => old.holds?.(stored));
  const name = whole ?? holding((stored, each) => each === named(old.misread?.(stored)));
  return name ? { name, isMisread: !whole } : undefined;
}
