import type { ReactiveElement } from 'lit';
import type { Person, RoomRequest } from '../../host/protocol/room.js';
import type { RoomError } from '../../host/protocol/room-error.js';
import type { View } from '../../engine/view.js';
import { copyText, share } from '../../page/sharing.js';
import type { TableTools } from '../../table/view/feature.js';
import type { RoomSession } from './session/room-session.js';
import { wordRefusal } from './refusals.js';
import { allowsSeats, titleOf, type RoomActions, type RoomScene, type Sheet } from './scene.js';
import type { RoomSheets } from './sheets/room-sheets.js';

const COPIED_MS = 2500;

export interface RoomsHost extends ReactiveElement {
  server?: unknown;
  room?: unknown;
  playerName?: unknown;
  players?: unknown;
}

/** What the player can do in a room, beside making moves. */
export class RoomControls implements RoomActions {
  /** The room as it was last drawn. */
  scene?: RoomScene;
  isCopied = false;

  readonly #host: RoomsHost;
  readonly #tools: TableTools<View>;
  readonly #session: RoomSession;
  readonly #sheets: RoomSheets;
  #isSitting = false;
  #copied?: ReturnType<typeof setTimeout>;

  constructor(host: RoomsHost, tools: TableTools<View>, session: RoomSession, sheets: RoomSheets) {
    this.#host = host;
    this.#tools = tools;
    this.#session = session;
    this.#sheets = sheets;
  }

  readonly open = (sheet?: Sheet): void => {
    const { current } = this.#sheets;
    if (!sheet) {
      const opener = current?.type === 'seat' ? `seat-${current.seat}` : current?.type;
      if (opener) this.#tools.focus.sendTo(`[data-name=${opener}]`);
      return this.#sheets.open();
    }
    this.#tools.notices.show(undefined);
    void this.#tools.loadPanels().then((hasCome) => hasCome && this.#sheets.open(sheet));
  };

  readonly ask = (...requests: RoomRequest[]): void => {
    const active = this.#session.active!;
    this.open();
    Promise.all(requests.map((request) => active.ask(request))).catch((error: RoomError) => {
      if (error.code !== 'closed')
        this.#tools.notices.show({ text: wordRefusal(this.#tools.language.say, error) });
    });
  };

  /** A newcomer whose chair has been taken while they typed gets another. */
  readonly sit = async (person: Person, seat?: number): Promise<void> => {
    const { notices, language } = this.#tools;
    if (this.#isSitting) return;
    this.#isSitting = true;
    try {
      await this.#session.sit(person, seat ?? this.#extraChair()).catch(async (error: RoomError) => {
        if (error.code !== 'seat-taken' || this.#session.active?.room?.seat !== null) throw error;
        await this.#session.sit(person, this.#extraChair());
        if (seat !== undefined) notices.show({ text: language.say('room.otherChair') });
      });
      this.open();
    } catch (error) {
      this.#sheets.setInput({ problem: wordRefusal(language.say, error as RoomError) });
    }
    this.#isSitting = false;
  };

  readonly signIn = async (code: string): Promise<void> => {
    try {
      await this.#session.signIn(code);
      this.#sheets.setInput({ person: this.#session.players!.person, code: '' });
    } catch (error) {
      this.#sheets.setInput({ codeProblem: wordRefusal(this.#tools.language.say, error as RoomError) });
    }
  };

  readonly leave = async (): Promise<void> => {
    const active = this.#session.active!;
    const { client, room } = active;
    const isFreeToGo = client.isOnline && room?.seat !== null && !room?.isPlaying;
    this.open();
    if (isFreeToGo) await active.ask({ type: 'stand' }).catch(() => undefined);
    this.#session.leave();
    if (room?.isPlaying && room.seat !== null)
      this.#tools.notices.show({ text: this.#tools.language.say('room.kept') });
  };

  readonly copyLink = async (): Promise<void> => {
    const { announcer, language, notices } = this.#tools;
    const fields = this.#host.renderRoot.querySelectorAll<HTMLInputElement>('.link input');
    this.isCopied = await copyText(this.scene!.link, fields[fields.length - 1]);
    if (!this.isCopied) return notices.show({ text: language.say('room.copyYourself') });
    announcer.say(language.say('room.copied'));
    clearTimeout(this.#copied);
    this.#copied = setTimeout(() => {
      this.isCopied = false;
      this.#host.requestUpdate();
    }, COPIED_MS);
  };

  readonly shareLink = async (): Promise<void> => {
    if (!(await share({ url: this.scene!.link, title: titleOf(this.scene!) }))) await this.copyLink();
  };

  /** One friend more than was planned for gets a chair, if the rules allow it and the page has not set the seats. */
  #extraChair(): number | undefined {
    const { seats, seat } = this.#session.active!.room!;
    const isFull = seat === null && seats.every((occupant) => occupant?.name);
    return isFull && !this.#host.players && allowsSeats(this.scene!, seats.length + 1)
      ? seats.length
      : undefined;
  }
}
