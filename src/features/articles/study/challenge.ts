import type { GameInfo } from '../../../engine/game-info.js';
import { optionNamed } from '../../../text/options.js';
import { checkSeed, seatsOf, type Setup } from '../../../engine/setup.js';
import { readSetup } from '../../../text/setup.js';
import type { Options, View } from '../../../engine/view.js';
import type { Challenge } from '../../../connect/connection.js';
import type { PageSetup } from '../../../connect/local/page-setup.js';
import { signatureOf } from '../../../connect/signature.js';

function rulesIn(setup: Setup<Options>): string {
  return JSON.stringify([setup.options, seatsOf(setup).map(({ bot }) => bot)]);
}

function setupOf<V extends View>(info: GameInfo<V>, { rules }: Challenge): Setup<V['options']> {
  const known = Object.entries(rules).filter(([name]) => optionNamed(info.options, name));
  return readSetup(info, Object.fromEntries(known));
}

/** @throws SetupError if its rules cannot be read. */
export function hasRulesOf<V extends View>(
  info: GameInfo<V>,
  page: Pick<PageSetup<V>, 'setup'>,
  challenge: Challenge,
): boolean {
  return rulesIn(setupOf(info, challenge)) === rulesIn(page.setup);
}

/**
 * The page's game on the deal of a challenge, and by its rules if players may change them.
 * It is stored beside the page's own game. A challenge that cannot be read throws a `SetupError`.
 */
export function withChallenge<V extends View>(
  info: GameInfo<V>,
  page: PageSetup<V>,
  challenge: Challenge,
  mayChangeRules: boolean,
): PageSetup<V> {
  const seed = checkSeed(challenge.seed);
  const theirs = setupOf(info, challenge);
  const isOwn = !mayChangeRules || hasRulesOf(info, page, challenge);
  const setup = isOwn ? page.setup : { ...theirs, seats: seatsOf(theirs) };
  const signature = JSON.stringify([page.signature, seed, rulesIn(setup)]);
  const { storageKey } = page;
  return {
    setup,
    seed,
    signature,
    storageKey: storageKey && {
      key: storageKey.key,
      signature: storageKey.signature + signatureOf(info, setup, seed),
      source: { ...storageKey.source, moves: undefined, challenge: signature },
    },
    prepare: page.prepare,
    choose: (stored) => (challenge.isPlayed || stored?.seed === seed ? stored : undefined),
  };
}
