import { html, nothing, type TemplateResult } from 'lit';
import { PHRASES, type RoomRequest } from '../../../host/protocol/room.js';
import { LEVELS } from '../../../engine/seats.js';
import type { MenuItem } from '../../../table/view/board.js';
import { button, ICONS } from '../../../table/view/parts/controls.js';
import { renderItems } from '../../../table/view/panels/menu.js';
import { ROOM_ICONS } from '../icons.js';
import { halvesOf, renderInviteField } from '../invite-field.js';
import { renderFace } from '../lobby/seats.js';
import { allowsSeats, mayManage, movingTo, occupantsOf, type RoomScene } from '../scene.js';

/** The sheets of a room that are lists of things to press. */

function asking({ actions }: RoomScene, label: string, icon: string, request: RoomRequest): MenuItem {
  return { label, icon, run: () => actions.ask(request) };
}

/** What can be done with another seat than one's own. */
export function renderSeatChoices(scene: RoomScene, seat: number): TemplateResult {
  const { room, display } = scene;
  const { say } = display;
  const occupant = room.seats[seat];
  const manages = mayManage(room);
  const arrange = (label: string, icon: string, to: (RoomRequest & { type: 'arrange' })['to']): MenuItem =>
    asking(scene, label, icon, { type: 'arrange', seat, to });
  const levels = manages && !occupant?.name ? LEVELS.filter((level) => level !== occupant?.bot) : [];
  return renderItems([
    asking(scene, say(occupant ? 'room.swap' : 'room.sitHere'), ROOM_ICONS.chair, movingTo(room, seat)),
    ...levels.map((level) =>
      arrange(say('settings.bot', { level: say(`level.${level}`) }), ICONS.bot, level),
    ),
    manages && !!occupant && arrange(say('room.freeUp'), ROOM_ICONS.leave, 'free'),
    manages &&
      !occupant?.name &&
      allowsSeats(scene, room.seats.length - 1) &&
      arrange(say('settings.remove', { n: seat + 1 }), ICONS.close, 'removed'),
  ]);
}

/** To go back to the last result, to sign in, to end the game, and to leave the room. */
export function exitItems(scene: RoomScene): MenuItem[] {
  const { room, display, active, actions } = scene;
  const { say } = display;
  const { shown, playback } = active.connection;
  const hasResult = shown && playback.lastResult && (active.isInLobby || shown.view.phase !== 'over');
  const showResult = (): void => {
    active.backToResult();
    actions.open();
  };
  return [
    ...(hasResult ? [{ label: say('room.lastGame'), icon: ICONS.undo, run: showResult }] : []),
    ...(room.seat === null
      ? [{ label: say('room.signIn'), icon: ROOM_ICONS.friends, run: () => actions.open({ type: 'signIn' }) }]
      : []),
    ...(room.mayEnd ? [asking(scene, say('room.end'), ROOM_ICONS.flag, { type: 'end' })] : []),
    { label: say('room.leave'), icon: ROOM_ICONS.leave, run: actions.leave },
  ];
}

export function renderLobbyMenu(scene: RoomScene): TemplateResult {
  const { room, display, actions } = scene;
  const { say } = display;
  const { seat, seats } = room;
  return renderItems([
    { label: say('room.rules'), icon: ROOM_ICONS.rules, run: () => actions.open({ type: 'rules' }) },
    mayManage(room) &&
      allowsSeats(scene, seats.length + 1) &&
      asking(scene, say('settings.add'), ROOM_ICONS.plus, {
        type: 'arrange',
        seat: seats.length,
        to: 'free',
      }),
    seat !== null && {
      label: say('room.rename'),
      icon: ROOM_ICONS.friends,
      run: () => actions.open({ type: 'name', seat }),
    },
    seat !== null && asking(scene, say('room.watch'), ROOM_ICONS.eye, { type: 'stand' }),
    ...exitItems(scene),
  ]);
}

function renderPeople(scene: RoomScene): TemplateResult {
  const { room, display, actions } = scene;
  const { say } = display;
  return html`<ul class="people" aria-label=${say('option.players')}>
    ${occupantsOf(scene).map((occupant, seat) => {
      if (!occupant || occupant.bot) return nothing;
      const { isAway, isCovered, mayCover } = room.seats[seat]!;
      const note = isCovered ? 'room.botPlays' : isAway ? 'room.away' : seat === room.seat && 'you';
      return html`<li>
        ${renderFace(scene, occupant, seat)}
        <span><bdi>${occupant.name}</bdi> <small>${note ? say(note) : ''}</small></span>
        ${mayCover ? button(say('room.cover'), () => actions.ask({ type: 'cover', seat })) : nothing}
      </li>`;
    })}
    ${room.watchers ? html`<li><small>${say('room.watchers', { n: room.watchers })}</small></li>` : nothing}
  </ul>`;
}

/** Things to say, who is there, and the invite link. */
export function renderRoomSheet(scene: RoomScene): TemplateResult {
  const { room, display, actions } = scene;
  const { say } = display;
  const phrases = PHRASES.map((phrase) =>
    button(say(`phrase.${phrase}`), () => actions.ask({ type: 'say', phrase })),
  );
  return html`${room.seat === null ? nothing : html`<div class="phrases">${phrases}</div>`}
  ${renderPeople(scene)}
  ${room.isStanding ? nothing : html`<p class="room-code">${say('room.code')}: <b translate="no">${halvesOf(room.code).join(' ')}</b></p>`}
  ${renderInviteField(scene)}`;
}
