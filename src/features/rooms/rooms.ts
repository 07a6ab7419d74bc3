import type { ReactiveController, TemplateResult } from 'lit';
import type { ConnectionSwitch } from '../../connect/connection-switch.js';
import type { Preferences } from '../../connect/preferences.js';
import { PACE } from '../../host/protocol/speed.js';
import type { Person, RoomPace, Rules } from '../../host/protocol/room.js';
import type { GameInfo } from '../../engine/game-info.js';
import { readFreeText } from '../../text/typed.js';
import type { View } from '../../engine/view.js';
import { rooms as english } from '../../locales/en/rooms.js';
import { settings as englishSettings } from '../../locales/en/settings.js';
import { optionsOf } from '../../page/attributes.js';
import { define } from '../../page/define.js';
import type { CrossDocumentElement } from '../../page/cross-document-element.js';
import type { MenuItem } from '../../table/view/board.js';
import type { Feature, TableTools } from '../../table/view/feature.js';
import type { Slots } from '../../table/view/frame/slots.js';
import { emptyPlan } from '../../table/layout/planner.js';
import { tool } from '../../table/view/parts/controls.js';
import { othersOf } from '../../table/view/seats/seats.js';
import { draftOf } from '../../table/model/draft.js';
import type { Display, TableState } from '../../table/model/table-state.js';
import { isOwnPage } from '../players/device.js';
import { EntryOutcomes } from './entry-outcomes.js';
import { RoomSpeech } from './room-speech.js';
import { RoomControls, type RoomsHost } from './room-controls.js';
import { RoomSession } from './session/room-session.js';
import { RoomForm } from './sheets/room-form.js';
import { wordRoomEvent, type RoomEvent } from './session/room-events.js';
import { ROOM_ICONS } from './icons.js';
import { linkTo } from './session/invite-link.js';
import { exitItems } from './sheets/lists.js';
import { renderChairs, seatsAlongRail } from './lobby/seats.js';
import { renderLobby } from './lobby/lobby.js';
import {
  renderConnecting,
  renderBanner,
  renderSeatBadges,
  renderFriendsButton,
  renderOverlays,
  renderTimeToPlay,
} from './overlays.js';
import { companyOf, companyOfPast, type RoomScene } from './scene.js';
import { RoomSheets } from './sheets/room-sheets.js';
import { lobbyStyles } from './lobby/styles.js';
import { overlayStyles } from './overlay-styles.js';
import { sheetStyles } from './sheets/styles.js';

define('pipworks-room-form', RoomForm);

/** All that `server` adds to a table. It wires the parts of a room together, and decides which are drawn. */
export class Rooms implements Feature<View>, ReactiveController {
  readonly #host: RoomsHost;
  readonly #info: GameInfo;
  readonly #connections: ConnectionSwitch<View>;
  readonly #tools: TableTools<View>;
  readonly #session: RoomSession;
  readonly #sheets: RoomSheets;
  readonly #controls: RoomControls;
  readonly #outcomes: EntryOutcomes;
  readonly #speech: RoomSpeech;
  /** `server` and `room`, and `player-name`, as they were last followed. */
  #attributes?: string;
  #name?: string;
  /** The game as it was last drawn. */
  #state?: TableState;
  /** The offer to play with friends gives way to the log once the player has started without them. */
  #hasPlayedAlone = false;
  /** Whether the move to come, such as a pass, is made for the player. Until an update says, the drawing does. */
  #isForced?: boolean;
  /** A game that comes on show clears the notice, so this one is shown again then. */
  #noticeForGame?: { text: string };
  /** Kept, so that storage is not read for every drawing. */
  #preferenceCache?: { own: Preferences; code: string; merged: Preferences };

  constructor(
    host: RoomsHost & CrossDocumentElement,
    info: GameInfo,
    connections: ConnectionSwitch<View>,
    tools: TableTools<View>,
  ) {
    this.#host = host;
    this.#info = info;
    this.#connections = connections;
    this.#tools = tools;
    this.#sheets = new RoomSheets(() => host.requestUpdate());
    this.#session = new RoomSession(connections, {
      ruleset: info.id,
      rules: () => this.#rulesWith(optionsOf(host, info.options)),
      pace: () => PACE[this.#speed],
      onEnter: (reason) => this.#outcomes.onEnter(reason),
      onFailure: (...failure) => this.#outcomes.onFailure(...failure),
      onRoomEvent: (roomEvent) => this.#tell(roomEvent),
      onNextGame: (isTimed) => (isTimed ? void this.#showResult() : host.requestUpdate()),
      onPastGame: () => void this.#showResult(),
      onNewRoomLink: () => this.#controls.open({ type: 'friends' }),
      onStorageFailure: () => tools.notices.show({ text: tools.language.say('room.unstored') }),
      onChange: () => host.requestUpdate(),
    });
    this.#controls = new RoomControls(host, tools, this.#session, this.#sheets);
    this.#outcomes = new EntryOutcomes(tools, this.#session, this.#sheets, this.#controls);
    this.#speech = new RoomSpeech(tools.announcer);
    connections.subscribe((message) => {
      if (message.type !== 'update') return;
      const { cause, seats, isForced } = message.update;
      if (cause.type === 'start' && this.#sheets.current?.type !== 'friends' && !cause.resumed)
        this.#sheets.open();
      if (cause.type === 'start') this.#hasPlayedAlone = false;
      if (cause.type === 'move' && !seats[cause.seat].bot && !this.#isForced) this.#hasPlayedAlone = true;
      this.#isForced = isForced;
      if (this.#noticeForGame) tools.notices.show(this.#noticeForGame);
      this.#noticeForGame = undefined;
    });
    tools.language.learn(english);
    tools.language.learn(englishSettings);
    host.addStyles([lobbyStyles, overlayStyles, sheetStyles]);
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#onAddress);
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#onAddress);
    this.#attributes = undefined;
    this.#session.close();
  }

  hostUpdate(): void {
    const { server, room, playerName, isConnected } = this.#host;
    const attributes = JSON.stringify([server || '', room || '']);
    const hasChanged = isConnected && attributes !== this.#attributes;
    if (hasChanged) {
      this.#attributes = attributes;
      this.#sheets.open();
      this.#session.open(server, room);
    }
    const name = readFreeText(String(playerName || ''));
    if (name === this.#name && !hasChanged) return;
    this.#name = name;
    const remembered = this.#session.players?.person;
    this.#sheets.needsFace = !remembered;
    this.#sheets.setInput({ person: { ...remembered, name: name || (remembered?.name ?? '') } });
  }

  adjust(display: Display): Display {
    const { active, past } = this.#session;
    // The faces are fetched now, so that they do not push a form about by coming late.
    const art = display.hasFaces ? this.#tools.art.get() : undefined;
    if (past)
      return { ...display, art, ownSeat: past.game.seat, company: companyOfPast(past.game, display.say) };
    if (!active?.room) return { ...display, art };
    return {
      ...display,
      art,
      displayOptions: {
        ...display.displayOptions,
        hints: active.room.rules.settings.hints && active.room.seat !== null,
      },
      preferences: this.#withArrangements(display.preferences, this.#session.roomKey!),
      ownSeat: active.connection.shown?.view.seat ?? null,
      company: companyOf(active, display.say),
    };
  }

  /** A plan or a rack's order is for the room's game, and is kept with the seat. */
  keeps(changes: Preferences): boolean {
    const { roomKey, seatTokens } = this.#session;
    if (!roomKey || !(changes.plans ?? changes.orders)) return false;
    seatTokens!.updateSeat(roomKey, changes);
    this.#preferenceCache = undefined;
    return true;
  }

  #withArrangements(own: Preferences, code: string): Preferences {
    if (this.#preferenceCache?.own !== own || this.#preferenceCache.code !== code)
      this.#preferenceCache = {
        own,
        code,
        merged: { ...own, ...this.#session.seatTokens!.arrangementsIn(code) },
      };
    return this.#preferenceCache.merged;
  }

  #renderTool({ say }: Display): unknown {
    const room = this.#session.active?.room;
    if (!room) return undefined;
    const [icon, label] =
      room.seat === null ? [ROOM_ICONS.eye, say('room.watching')] : [ROOM_ICONS.speech, say('room.say')];
    return tool(icon, label, () => this.#controls.open({ type: 'room' }), { name: 'room' });
  }

  menu({ say }: Display): MenuItem[] {
    const { scene } = this.#controls;
    if (scene) return exitItems(scene);
    return this.#session.server
      ? [{ label: say('room.friends'), icon: ROOM_ICONS.friends, run: this.#playWithFriends }]
      : [];
  }

  update(display: Display, state: TableState | undefined): void {
    const scene = this.#sceneOf(display);
    this.#controls.scene = scene;
    this.#state = state;
    this.#isForced ??= state?.isForced;
    this.#sheets.update(display, scene);
    this.#nameTab(display, scene?.active.isInLobby ? scene.room.options : state?.view.options);
    if (!scene) return;
    this.#speech.follow(scene);
    scene.active.setArriving(this.#sheets.current?.type === 'name' && scene.room.seat === null);
  }

  render(display: Display, state: TableState | undefined): Slots {
    const { size } = this.#tools.sizes;
    const { scene } = this.#controls;
    const sheet = this.#renderSheet(display, scene);
    const tool = this.#renderTool(display);
    if (scene && (scene.active.isInLobby || !state)) {
      const alongRail = seatsAlongRail(scene);
      const plan = emptyPlan({
        ...size,
        seats: alongRail.length + 1,
        totals: 0,
        hasFigures: display.hasFaces,
        isAnticlockwise: display.definition.isAnticlockwise?.(scene.room.options, display.displayOptions),
      });
      return {
        instead: { plan, chairs: renderChairs(scene, plan), play: renderLobby(scene, plan, tool) },
        sheet: sheet ?? null,
        overlay: renderOverlays(scene, plan, alongRail),
      };
    }
    if (scene && state) {
      const badges = [
        renderSeatBadges(scene, state),
        renderTimeToPlay(scene, state),
        renderBanner(scene, state),
      ];
      return { sheet, tool, badges, overlay: renderOverlays(scene, state.plan, othersOf(state)) };
    }
    if (this.#session.past) return { sheet };
    if (this.#connections.room) {
      const play = renderConnecting(display.say, () => this.#session.leave());
      return { instead: { plan: emptyPlan(size), play }, sheet: sheet ?? null };
    }
    const mayOffer = state && this.#session.server && !this.#hasPlayedAlone;
    return { sheet, badges: mayOffer ? renderFriendsButton(state, this.#playWithFriends) : undefined };
  }

  get #speed(): Display['displayOptions']['speed'] {
    return this.#tools.model.displayOptions.speed;
  }

  readonly #onAddress = (): void => void this.#session.followAddress();

  readonly #playWithFriends = (): void =>
    this.#session.standing ? this.#session.joinStanding() : this.#controls.open({ type: 'friends' });

  #rulesWith(options: Rules['options'], pace?: RoomPace): Rules {
    return {
      options,
      settings: { clock: 0, hints: this.#tools.model.pageOptions.hints, speed: this.#speed, pace },
    };
  }

  /** A new room plays the game that is on the table, with every seat free. */
  #create(person: Person): void {
    const state = this.#state;
    const options = state
      ? { ...draftOf(this.#info, state.view.options, state.seats), players: state.seats.length }
      : optionsOf(this.#host, this.#info.options);
    void this.#session.create(person, this.#rulesWith(options, this.#sheets.input.pace));
  }

  #sceneOf(display: Display): RoomScene | undefined {
    const { active, server } = this.#session;
    if (!active?.room) return undefined;
    const { room } = active;
    const link = linkTo(server!, room.isStanding ? undefined : room.code);
    return { display, active, room, link, isCopied: this.#controls.isCopied, actions: this.#controls };
  }

  #renderSheet(display: Display, scene: RoomScene | undefined): TemplateResult | undefined {
    const session = this.#session;
    if (!this.#sheets.current) return undefined;
    return this.#sheets.render(display, scene, {
      isBusy: session.isBusy,
      lastRoom: session.lastRoom,
      create: (person) => this.#create(person),
      join: (code) => session.join(code, 'asked'),
      close: () => {
        if (!scene) session.leave();
        this.#controls.open();
      },
    });
  }

  /** What has been done to the player's own seat stays on show. */
  #tell(roomEvent: RoomEvent): void {
    const { announcer, notices, language } = this.#tools;
    const text = wordRoomEvent(language.say, roomEvent);
    const isOnTheWayIn = roomEvent.type === 'stoodIn' || roomEvent.type === 'signedOut';
    if (isOnTheWayIn) this.#noticeForGame = { text };
    if (isOnTheWayIn || roomEvent.type === 'unseated' || roomEvent.type === 'moved') notices.show({ text });
    else announcer.say(text);
  }

  async #showResult(): Promise<void> {
    const { model, loadPanels } = this.#tools;
    const isDue = (await loadPanels()) && model.mode.play === 'finished';
    if (isDue) model.changeMode({ type: 'result' });
  }

  #nameTab({ say, definition }: Display, options: View['options'] | undefined): void {
    if (!options || !isOwnPage(this.#session.server)) return;
    const title = say(definition.narrator.title(options));
    const text = this.#session.active?.isOwnTurn ? `${say('room.yourTurn')} · ${title}` : title;
    if (document.title !== text) document.title = text;
  }
}
