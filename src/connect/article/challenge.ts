import type { GameInfo } from '../../engine/game-info.js';
import { optionNamed } from '../../engine/options.js';
import { readSeed, readSetup, seatsOf, type Setup } from '../../engine/setup.js';
import type { Options, View } from '../../engine/view.js';
import type { PageSetup } from '../local/page-setup.js';

function rulesIn(setup: Setup<Options>): string {
  return JSON.stringify([setup.options, seatsOf(setup).map(({ bot }) => bot)]);
}

/**
 * The page's game on the deal of a "beat my score" link, and by the link's rules if players may change them.
 * It is stored beside the page's own game. A link that cannot be read throws a `SetupError`.
 */
export function withChallenge<V extends View>(
  info: GameInfo<V>,
  page: PageSetup<V>,
  link: URLSearchParams,
  mayChangeRules: boolean,
): PageSetup<V> {
  const seed = readSeed(link.get('pipworks-deal'));
  const theirs = readSetup(
    info,
    Object.fromEntries([...link].filter(([name]) => optionNamed(info.options, name))),
  );
  const isOwn = !mayChangeRules || rulesIn(theirs) === rulesIn(page.setup);
  if (isOwn && seed === page.seed) return page;
  const setup = isOwn ? page.setup : { ...theirs, seats: seatsOf(theirs) };
  const signature = JSON.stringify([page.signature, seed, rulesIn(setup)]);
  return { setup, seed, signature, place: page.place && { ...page.place, signature }, prepare: page.prepare };
}
