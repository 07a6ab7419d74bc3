import type { MessageKey } from '../../locales/messages.js';
import type { Announcer } from '../../table/view/access/announcer.js';
import { URGENT_SECONDS } from './overlays.js';
import type { RoomScene } from './scene.js';
import type { ActiveRoom } from './session/active-room.js';

/** A game's start clears what has been said, so this waits until the game is on show. */
function bannerOf({ connection: { playback }, late, isInLobby }: ActiveRoom): MessageKey | undefined {
  if (playback.isOnEarlierGame) return 'room.nextBegun';
  if (playback.isCatchingUp) return 'room.missed';
  return late && !isInLobby ? `room.${late}` : undefined;
}

/** Says once what a banner or a clock shows, which a screen reader would otherwise miss. */
export class RoomSpeech {
  readonly #announcer: Announcer;
  #wasOnline = true;
  #banner?: MessageKey;
  #warnedAt?: number;

  constructor(announcer: Announcer) {
    this.#announcer = announcer;
  }

  follow({ active, room, display: { say } }: RoomScene): void {
    const { isOnline, timeLeft } = active;
    if (isOnline !== this.#wasOnline)
      this.#announcer.say(say(isOnline ? 'room.reconnected' : 'room.reconnecting'));
    this.#wasOnline = isOnline;

    const banner = bannerOf(active);
    if (banner && banner !== this.#banner) this.#announcer.say(say(banner));
    this.#banner = banner;

    const { update } = active.client;
    if (
      timeLeft?.seconds !== URGENT_SECONDS ||
      update?.view.turn !== room.seat ||
      this.#warnedAt === update.version
    )
      return;
    this.#warnedAt = update.version;
    this.#announcer.say(say('room.clock.left', { n: URGENT_SECONDS }));
  }
}
