import { html, nothing, type TemplateResult } from 'lit';
import type { RoomRequest } from '../../../host/protocol/room.js';
import { button, icon, ICONS, tool } from '../../../table/view/parts/controls.js';
import type { Plan } from '../../../table/model/places.js';
import { between } from '../../../table/layout/rect.js';
import { placeAt, px, setStyle, vars } from '../../../table/view/parts/vars.js';
import { wordRoomEvent } from '../session/room-events.js';
import { ROOM_ICONS } from '../icons.js';
import { halvesOf, renderInviteField } from '../invite-field.js';
import { wordClock } from '../sheets/pace-fields.js';
import { hasPartners, renderFace, renderLobbySeats } from './seats.js';
import { clubNoteOf, mayManage, occupantsOf, titleOf, type RoomScene } from '../scene.js';

/** In ems: what the middle of the table needs for the code on two rows, and on one. */
const HEIGHT = { twoRows: 21.5, heading: 14.5 };

/** "Partners, to 150". */
function formatOf(scene: RoomScene): string {
  const { say } = scene.display;
  const { target, rounds, players } = scene.room.options as {
    target?: number;
    rounds?: number;
    players: number;
  };
  const who = hasPartners(scene) ? say('option.teams') : say('room.players', { n: players });
  if (target) return `${who}, ${say('room.target', { n: target })}`;
  return rounds ? `${who}, ${say('room.rounds', { n: rounds })}` : who;
}

function headingOf({ display: { say }, room }: RoomScene): string {
  if (room.club?.isReserved) {
    const missing = room.seats.filter((occupant) => occupant?.isAway).map((occupant) => occupant!.name!);
    return missing.length ? say('room.club.waiting', { names: say.list(missing) }) : say('room.club.starts');
  }
  if (room.seat !== null && room.arriving) return say('happening.arriving');
  // A bot gives its seat up to a newcomer.
  const free = room.seats.filter((occupant) => !occupant || (occupant.bot && room.seat === null)).length;
  if (free) return say('room.more', { n: free });
  if (room.seat === null || mayManage(room)) return say('room.ready');
  return say('room.waiting', { name: room.seats[room.host!]!.name });
}

function renderCode({ display: { say }, room: { code } }: RoomScene): TemplateResult {
  const tile = (letter: string, index: number): TemplateResult =>
    html`<b ${setStyle({ rotate: `${((letter.charCodeAt(0) + 3 * index) % 5) - 2}deg` })}>${letter}</b>`;
  return html`<div class="code">
    <p aria-hidden="true">${say('room.code')}</p>
    <div role="img" dir="ltr" translate="no" aria-label="${say('room.code')}: ${[...code].join(' ')}">
      ${halvesOf(code).map((half) => html`<span>${[...half].map(tile)}</span>`)}
    </div>
  </div>`;
}

function renderSettings({ display: { say }, room, actions }: RoomScene): unknown {
  const { settings } = room.rules;
  const summary = [settings.clock && wordClock(say, settings), settings.hints && say('room.hints')].filter(
    Boolean,
  );
  return html`<button
    type="button"
    part="button"
    class="rules"
    data-name="rules"
    data-means="rules"
    @click=${() => actions.open({ type: 'rules' })}
  >
    ${icon(ROOM_ICONS.rules)} <span>${say('room.rules')} <small>${summary.join(' · ')}</small></span>
  </button>`;
}

function renderButtons(scene: RoomScene): unknown[] {
  const { display, room, actions } = scene;
  const { say } = display;
  const free = room.seats.flatMap((occupant, seat) => (occupant ? [] : [seat]));
  const isAlone = room.seats.filter((occupant) => occupant?.name).length < 2;
  const invite = (primary: boolean): TemplateResult =>
    button([icon(ROOM_ICONS.share), say('room.invite')], actions.shareLink, { primary, name: 'invite' });
  if (room.club?.isReserved) return [];
  if (room.seat === null)
    return [
      invite(false),
      button(say('room.sit'), () => actions.open({ type: 'name' }), { primary: true, name: 'sit' }),
    ];
  if (!mayManage(room)) return [invite(free.length > 0)];
  if (!free.length)
    return [
      invite(false),
      button(say('room.start'), () => actions.ask({ type: 'start' }), { primary: true, name: 'start' }),
    ];
  const fill = (): void =>
    actions.ask(...free.map((seat): RoomRequest => ({ type: 'arrange', seat, to: 'medium' })));
  return [
    invite(isAlone),
    button([icon(ICONS.bot), say('room.fill')], fill, { primary: !isAlone, name: 'fill' }),
  ];
}

function renderBar(scene: RoomScene, plan: Plan): TemplateResult {
  const { display, room, active } = scene;
  const { say } = display;
  const { seat, host, watchers, ended } = room;
  const status = seat === null ? say('room.watching') : say(host === seat ? 'room.youHost' : 'you');
  const news = ended
    ? say(`room.${ended}`)
    : active.latest
      ? wordRoomEvent(say, active.latest)
      : watchers > Number(seat === null)
        ? say('room.watchers', { n: watchers })
        : '';
  return html`<span class="near" ${setStyle({ top: px(plan.height - plan.bar + 8) })}>
      ${
        seat === null
          ? html`<span class="head" data-side="8">${icon(ROOM_ICONS.eye)}</span>`
          : renderFace(scene, occupantsOf(scene)[seat]!, seat)
      }
    </span>
    <div class="bar" ${vars({ flank: px(plan.side) })}>
      <p part="status" class="status" tabindex="-1" data-rest>${status}</p>
      <p class="last">
        <span class="whole"><span>${news}</span></span>
      </p>
    </div>`;
}

/** The table between games: who sits where, how to bring friends, and the way to start. */
export function renderLobby(scene: RoomScene, plan: Plan, roomTool: unknown): TemplateResult {
  const { display, room, actions } = scene;
  const { field, em, places } = plan;
  const under = places.map(({ plate }) =>
    plate.x > field.x && plate.x < field.x + field.width ? plate.y + 2.7 * em : 0,
  );
  const middle = between(
    field.x,
    Math.max(plan.arch.y + 1.3 * plan.rail, ...under),
    field.x + field.width,
    field.y + field.height,
  );
  const size =
    middle.height < HEIGHT.heading * em ? 'low' : middle.height >= HEIGHT.twoRows * em ? 'high' : '';
  return html`<div class="lobby" role="group" aria-label=${titleOf(scene)}>
    <p class="title ${plan.title.width < 5 * em ? 'unseen' : ''}" ${placeAt(plan.title)}>
      <b>${titleOf(scene)}</b> <span>${formatOf(scene)}</span>
    </p>
    <div class="tools">
      ${roomTool}
      ${tool(ICONS.menu, display.say('menu'), () => actions.open({ type: 'menu' }), { name: 'menu' })}
    </div>
    <div class="wood" ${setStyle({ height: px(plan.wood) })}></div>
    ${renderLobbySeats(scene, plan)}
    <div class="middle ${size}" ${placeAt(middle)} ${vars({ across: px(middle.width) })}>
      <h2>${headingOf(scene)}</h2>
      ${room.isStanding || room.club ? nothing : renderCode(scene)}
      ${room.club ? html`<p class="club">${clubNoteOf(scene)}</p>` : nothing}
      ${room.club?.isReserved ? nothing : html`<div class="row">${renderInviteField(scene)} ${renderSettings(scene)}</div>`}
    </div>
    <div class="rack" ${placeAt(plan.rack)}><div class="controls">${renderButtons(scene)}</div></div>
    ${renderBar(scene, plan)}
  </div>`;
}
