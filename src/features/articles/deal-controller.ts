import type { ReactiveController, ReactiveElement } from 'lit';
import { withChallenge } from './study/challenge.js';
import { DailyGame } from './study/daily-game.js';
import type { LocalConnection } from '../../connect/local/local-connection.js';
import type { PageSetup } from '../../connect/local/page-setup.js';
import { browserStorage } from '../../connect/local/storage-area.js';
import { SetupError } from '../../engine/errors.js';
import type { Game, SavedGame } from '../../engine/game.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { View } from '../../engine/view.js';
import { readChallenge, replaceChallenge, type ChallengeLink } from '../../page/challenge-link.js';
import { pageLink } from '../../page/page-link.js';
import type { TableTools } from '../../table/view/feature.js';
import { challengedTable } from './challenged-table.js';

/** Chooses between the page's own game, today's, and the challenge in the page's address. */
export class DealController<V extends View> implements ReactiveController {
  daily?: DailyGame<V>;

  readonly #host: ReactiveElement;
  readonly #ruleset: Ruleset<V>;
  readonly #local: LocalConnection<V>;
  readonly #tools: TableTools<V>;
  readonly #readAttributes: () => void;
  #dailySignature?: string;
  /**
   * Following an anchor on the page does not end it, but going back to `page`, its address without it, does. It `displaced`
   * the game that was in hand. `isDaily` if it is to today's game.
   */
  #challenge?: { link: ChallengeLink; isDaily: boolean; page: string; displaced?: SavedGame<V> };
  /** The address's hash, as it was last followed. */
  #hash?: string;
  /** How often the player has asked for a deal. Each time, the table looks for its game afresh. */
  #requests = 0;
  #wantsToday = false;
  #midnight?: ReturnType<typeof setTimeout>;

  constructor(
    ruleset: Ruleset<V>,
    local: LocalConnection<V>,
    tools: TableTools<V>,
    readAttributes: () => void,
  ) {
    this.#host = tools.host;
    this.#ruleset = ruleset;
    this.#local = local;
    this.#tools = tools;
    this.#readAttributes = readAttributes;
    local.subscribe((message) => {
      if (message.type !== 'update') return;
      if (message.update.cause.type === 'start') this.#noteRematch();
      this.#followDaily();
    });
    this.#host.addController(this);
  }

  /** The challenge's score, while its deal is on the table. */
  get toBeat(): number | undefined {
    const link = this.#challenge?.link;
    return link && this.#local.game?.seed === link.seed ? link.beat : undefined;
  }

  hostConnected(): void {
    // A timer does not run while the device sleeps.
    this.#host.ownerDocument.addEventListener('visibilitychange', this.#watchDate);
    this.#watchDate();
  }

  hostDisconnected(): void {
    this.#host.ownerDocument.removeEventListener('visibilitychange', this.#watchDate);
    clearTimeout(this.#midnight);
  }

  readonly openToday = (): void => {
    if (this.#challenge) replaceChallenge();
    this.#challenge = undefined;
    this.#requests++;
    this.#wantsToday = true;
    this.#readAttributes();
    this.#wantsToday = false;
  };

  /** The game to play in place of `page`'s. A replay or a puzzle is left as it is. */
  adjustSetup(page: PageSetup<V>, isStudy: boolean): PageSetup<V> {
    const signature =
      page.day && !isStudy ? JSON.stringify([page.signature, page.storageKey?.key]) : undefined;
    if (signature !== this.#dailySignature) {
      this.#dailySignature = signature;
      this.daily = signature ? new DailyGame(browserStorage, this.#ruleset, page) : undefined;
      this.#watchDate();
    }
    if (isStudy) return page;
    this.#followDaily();
    const displaced = this.#followAddress(page);
    const { link, isDaily } = this.#challenge ?? {};
    const start = link && !isDaily ? this.#withChallenge(page, link) : page;
    const wantsToday = this.#wantsToday || (isDaily && !link!.isPlayed);
    return {
      ...start,
      signature: start.signature + (this.#requests || ''),
      ...(displaced && { choose: (stored) => stored ?? this.#local.open(displaced) }),
      ...(wantsToday && { choose: (stored) => this.#todays(page, stored) }),
      replacesRematch: () => {
        const isWaiting = !!this.daily?.isWaiting;
        if (isWaiting) this.openToday();
        return isWaiting;
      },
    };
  }

  #todays(page: PageSetup<V>, stored: Game<V> | undefined): Game<V> | undefined {
    const saved = this.daily?.saved;
    return (saved && this.#local.open(saved)) ?? (stored?.seed === page.seed ? stored : undefined);
  }

  #withChallenge(page: PageSetup<V>, link: ChallengeLink): PageSetup<V> {
    return withChallenge(this.#ruleset, page, link, !this.#tools.model.pageOptions.noSettings);
  }

  #followDaily(): void {
    const { game } = this.#local;
    if (game) this.daily?.follow(game, this.#challenge?.isDaily ?? true);
  }

  /** Returns the game to go back to, if the player has left a challenge. */
  #followAddress(page: PageSetup<V>): SavedGame<V> | undefined {
    if (location.hash === this.#hash) return undefined;
    this.#hash = location.hash;
    const link = readChallenge(location.href);
    if (typeof link === 'object') return void this.#follow(page, link);
    if (link) this.#tell('challenge.damaged');
    const left = this.#challenge;
    if (left?.page !== pageLink(location.href) || left.isDaily) return undefined;
    this.#challenge = undefined;
    this.#requests++;
    return left.displaced;
  }

  #follow(page: PageSetup<V>, link: ChallengeLink): void {
    const host = this.#host;
    if (JSON.stringify(link) === JSON.stringify(this.#challenge?.link)) return;
    if (link.tag !== host.localName)
      return host.localName.startsWith(link.tag) ? this.#tell('challenge.damaged') : undefined;
    try {
      const isWhole = host.ownerDocument.readyState !== 'loading';
      const table = challengedTable(this.#ruleset, host, link, isWhole);
      if (table === host) this.#accept(page, link);
      else if (!table && isWhole) this.#tell('challenge.noTable');
      else if (!table) host.ownerDocument.addEventListener('DOMContentLoaded', this.#lookAgain);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      this.#tell('challenge.damaged');
    }
  }

  readonly #lookAgain = (): void => {
    this.#hash = undefined;
    this.#readAttributes();
  };

  #accept(page: PageSetup<V>, link: ChallengeLink): void {
    const { seed, setup } = this.#withChallenge(page, link);
    this.#challenge = {
      link,
      isDaily: !!page.day && seed === page.seed && setup === page.setup,
      page: pageLink(location.href),
      displaced: this.#challenge ? this.#challenge.displaced : this.#local.game?.save(),
    };
    this.#requests++;
    // The link is to the table, wherever on the page that is.
    requestAnimationFrame(() => this.#host.scrollIntoView({ block: 'nearest' }));
  }

  /** From now on a reload resumes the game in hand, and the link as it was sent opens the challenge again. */
  #noteRematch(): void {
    const challenge = this.#challenge;
    if (!challenge || challenge.link.isPlayed || this.#local.game!.seed === challenge.link.seed) return;
    const isShown = JSON.stringify(readChallenge(location.href)) === JSON.stringify(challenge.link);
    challenge.link = { ...challenge.link, isPlayed: true };
    if (isShown) replaceChallenge(challenge.link);
    this.#hash = location.hash;
  }

  /** A game that starts clears the notices, so this waits for it. */
  #tell(key: 'challenge.damaged' | 'challenge.noTable'): void {
    const { notices, language } = this.#tools;
    queueMicrotask(() => notices.show({ text: language.say(key) }));
  }

  readonly #watchDate = (): void => {
    clearTimeout(this.#midnight);
    if (!this.daily || !this.#host.isConnected) return;
    const now = new Date();
    this.#midnight = setTimeout(this.#watchDate, new Date(now).setHours(24, 0, 0, 0) - now.getTime());
    this.#host.requestUpdate();
  };
}
