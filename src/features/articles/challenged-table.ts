import { hasRulesOf } from './study/challenge.js';
import type { GameInfo } from '../../engine/game-info.js';
import { texts, valuesOf } from '../../page/attributes.js';
import {
  FINGERPRINT_HALF,
  fingerprintOf,
  rulesOn,
  tablesLike,
  type ChallengeLink,
} from '../../page/challenge-link.js';

/**
 * The table like `table` that a link is for: by its id, or else by its attributes. A place changes when a table is added,
 * so that comes last. Until the page `isWhole`, only a table that is where the link says will do.
 * @throws SetupError if the link's rules cannot be read.
 */
export function challengedTable(
  info: GameInfo,
  table: Element,
  link: ChallengeLink,
  isWhole: boolean,
): Element | undefined {
  const tables = tablesLike(table);
  const named = tables.find(({ id }) => id === link.id);
  if (named) return named;
  const { mark, twin = 0, of = tables.length } = link;
  const playable = tables.filter((each) => {
    const { mode, lesson, hand } = valuesOf(each, texts);
    return !lesson && !hand && !/replay|puzzle|lesson|study/i.test(String(mode));
  });
  const placed = playable.find((each) => each === tables[link.place]);
  const alike = playable.filter((each) => {
    if (mark) return fingerprintOf(info, each).startsWith(String(mark).slice(0, FINGERPRINT_HALF));
    const page = rulesOn(info, each);
    return page && hasRulesOf(info, page, link);
  });
  const found =
    alike.filter((each) => fingerprintOf(info, each) === mark)[twin] ??
    alike.find((each) => each === placed) ??
    alike[0];
  if (!isWhole) return found === placed && !link.id ? found : undefined;
  return found ?? (of === tables.length ? placed : undefined);
}
