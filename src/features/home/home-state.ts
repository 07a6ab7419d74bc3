import { readServer } from '../../connect/remote/address.js';
import type { GameListing } from '../../engine/listings.js';
import { readFreeText } from '../../text/typed.js';
import { reviewedGames, type Reviewed } from '../coach/progress/progress.js';
import { playersOn } from '../players/device.js';
import { Account, type AccountHost } from './account.js';
import { Catalogue } from './lists/catalogue.js';
import { DeviceGames } from './lists/device-games.js';
import { ServerGames } from './lists/server-games.js';
import type { Overview } from './lists/source.js';
import { Navigation } from './navigation.js';

/** All that the tag knows, for one value of `server`. */
export class HomeState {
  readonly device = new DeviceGames();
  readonly catalogue: Catalogue;
  readonly navigation: Navigation;
  /** Both are there with a server. */
  readonly server?: ServerGames;
  readonly account?: Account;

  /** By the game's id. They are on this device, wherever the game is. */
  reviews = new Map<string, Reviewed>();

  #refreshing: Promise<void> = Promise.resolve();

  /** Only the app gives `added`. @throws SetupError for a `server` that is no address. */
  constructor(server: unknown, added: GameListing[] | undefined, host: AccountHost) {
    const url = readFreeText(String(server || '')) ? readServer(server, document.baseURI) : undefined;
    const players = url && playersOn(url, () => host.tell('top', 'home:unstored'));
    this.catalogue = new Catalogue(added ?? []);
    this.navigation = new Navigation(this.catalogue, this.device, players, !!added);
    this.server = players && new ServerGames(players);
    this.account = players && new Account(players, host);
  }

  /** The server's comes first. */
  get overviews(): Overview[] {
    return [this.server ?? [], this.device].flat().map(({ overview }) => overview);
  }

  /** In how many games the others are waiting for the player. */
  get turns(): number {
    return this.server?.overview.underWay.filter(({ yourTurn }) => yourTurn).length ?? 0;
  }

  /** One at a time: two at once could each make a player of the seats that the browser has. @throws RoomError */
  async refresh(): Promise<void> {
    const ofServer = async (): Promise<void> => {
      await this.server?.refresh();
      await this.account?.refresh();
    };
    this.#refreshing = this.#refreshing.then(ofServer, ofServer);
    const ofReviews = async (): Promise<void> => {
      this.reviews = new Map((await reviewedGames()).map((review) => [review.id, review]));
    };
    await Promise.all([this.device.refresh(), ofReviews(), this.#refreshing]);
  }
}
