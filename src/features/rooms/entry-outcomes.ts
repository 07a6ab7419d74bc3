import type { JoinTarget } from '../../connect/remote/room-client.js';
import type { View } from '../../engine/view.js';
import { CODE_LENGTH } from '../../host/protocol/room.js';
import { isRoomClosed, type RoomError } from '../../host/protocol/room-error.js';
import type { TableTools } from '../../table/view/feature.js';
import { explainRefusal, wordRefusal } from './refusals.js';
import type { RoomControls } from './room-controls.js';
import { openOtherGame } from './session/other-game.js';
import type { EntryReason, RoomSession } from './session/room-session.js';
import type { RoomSheets } from './sheets/room-sheets.js';

/** What the player is shown when the table has got into a room, or has failed to. */
export class EntryOutcomes {
  readonly #tools: TableTools<View>;
  readonly #session: RoomSession;
  readonly #sheets: RoomSheets;
  readonly #controls: RoomControls;
  /** Whether a notice says that the server is being waited for. */
  #isWaiting = false;

  constructor(tools: TableTools<View>, session: RoomSession, sheets: RoomSheets, controls: RoomControls) {
    this.#tools = tools;
    this.#session = session;
    this.#sheets = sheets;
    this.#controls = controls;
  }

  onEnter(reason: EntryReason): void {
    const { seat, isPlaying, club } = this.#session.active!.room!;
    const { host, notices, loadPanels } = this.#tools;
    // They are there before they are needed, as the signal may be gone by then.
    void loadPanels();
    if (this.#isWaiting) notices.show(undefined);
    this.#isWaiting = false;
    // An invite is a link to the table, wherever on the page that is.
    if (reason === 'invited') host.scrollIntoView({ block: 'nearest' });
    this.#sheets.open();
    const isWanted = reason !== 'remembered' && reason !== 'standing';
    if (seat === null && isWanted && !isPlaying && !club?.isReserved) this.#controls.open({ type: 'name' });
  }

  async onFailure(
    error: RoomError,
    reason: EntryReason,
    target: JoinTarget,
    willRetry: boolean,
  ): Promise<void> {
    const { host, notices, language, loadPanels } = this.#tools;
    const code = target.type === 'enter' && !isRoomClosed(error) ? target.code : undefined;
    if (code && error.code === 'other-game' && (await this.#openElsewhere(code, reason)))
      return this.#sheets.open();
    if (reason === 'remembered' && error.code === 'no-room') return this.#sheets.open();
    if (reason === 'standing') {
      this.#isWaiting = willRetry;
      return notices.show({
        text: willRetry ? language.say('refused.waiting') : wordRefusal(language.say, error),
      });
    }
    if (!(await loadPanels())) return;
    if (reason === 'invited') host.scrollIntoView({ block: 'nearest' });
    this.#sheets.open({ type: 'friends' });
    const isCut = reason === 'invited' && error.code === 'no-room' && code?.length !== CODE_LENGTH;
    this.#sheets.setInput({
      [code === undefined ? 'problem' : 'codeProblem']: isCut
        ? language.say('refused.cut')
        : explainRefusal(language.say, error),
      ...(code?.length === CODE_LENGTH && reason !== 'asked' && { code }),
    });
  }

  #openElsewhere(code: string, reason: EntryReason): Promise<boolean> {
    return openOtherGame(this.#session.players!.client, code, reason === 'asked').then(
      () => true,
      () => false,
    );
  }
}
