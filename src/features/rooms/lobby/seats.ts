import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import { icon, ICONS } from '../../../table/view/parts/controls.js';
import type { Plan, SeatPosition } from '../../../table/model/places.js';
import { placeAt, px, setStyle } from '../../../table/view/parts/vars.js';
import { fittedName } from '../../../table/view/seats/fitted-name.js';
import { initialOf } from '../../../table/model/names.js';
import { figureAt } from '../../../table/view/seats/seats.js';
import type { Player } from '../../../table/model/scene.js';
import { ROOM_ICONS } from '../icons.js';
import { mayManage, movingTo, occupantsOf, type RoomScene } from '../scene.js';

/** The chairs round a table whose game has yet to start. */

/** The seats along the rail, in the order of the plan's places. A spectator faces them all. */
export function seatsAlongRail({ room: { seat, seats } }: RoomScene): number[] {
  return seat === null
    ? range(seats.length)
    : range(seats.length - 1, seat + 1).map((each) => each % seats.length);
}

export function hasPartners({ display, room }: RoomScene): boolean {
  return !!display.definition.info.hasTeams?.(room.options);
}

function sideOf(scene: RoomScene, seat: number): number {
  return hasPartners(scene) ? seat % 2 : seat;
}

export function renderFace(scene: RoomScene, { face, name, bot }: Player, seat: number): TemplateResult {
  const portrait = face === undefined ? undefined : scene.display.art?.portrait(face);
  return html`<span class="head" aria-hidden="true" data-side=${sideOf(scene, seat)}>
    ${portrait ?? (bot ? icon(ICONS.bot) : initialOf(name))}
  </span>`;
}

export function renderChairs(scene: RoomScene, { places }: Plan): unknown[] {
  return seatsAlongRail(scene).map((seat, index) =>
    places[index].figure
      ? html`<i class="chair" data-side=${sideOf(scene, seat)} ${figureAt(places[index])}></i>`
      : nothing,
  );
}

function renderFigure(scene: RoomScene, occupant: Player | null, seat: number, place: SeatPosition): unknown {
  if (!place.figure) return nothing;
  const drawn = !occupant
    ? html`<span class="vacant">${icon(ROOM_ICONS.plus)}</span>`
    : occupant.face === undefined
      ? renderFace(scene, occupant, seat)
      : scene.display.art?.figure(occupant.face, undefined);
  return html`<span class="figure ${occupant?.isAway ? 'away' : ''}" aria-hidden="true" ${figureAt(place)}
    >${drawn}</span
  >`;
}

/** What else there is to know of a seat, under its plate. */
function noteOn(scene: RoomScene, seat: number, occupant: Player | null): string {
  const { room, display } = scene;
  const { say } = display;
  if (occupant?.isAway) return say('room.away');
  if (room.seat !== null && sideOf(scene, seat) === sideOf(scene, room.seat)) return say('room.partner');
  if (occupant?.bot) return say(`level.${occupant.bot}`);
  return room.host === seat ? say('room.host') : '';
}

/** Where sitting down there is all that can be done, nothing is asked. */
function choose({ room, actions }: RoomScene, seat: number): void {
  if (room.seat === null) actions.open({ type: 'name', seat });
  else if (mayManage(room)) actions.open({ type: 'seat', seat });
  else actions.ask(movingTo(room, seat));
}

export function renderLobbySeats(scene: RoomScene, plan: Plan): TemplateResult {
  const { room, display } = scene;
  const { say } = display;
  const occupants = occupantsOf(scene);
  const renderSeat = (seat: number, place: SeatPosition): TemplateResult => {
    const occupant = occupants[seat];
    const { plate, figure, isCrowded } = place;
    const name = occupant?.name ?? say(isCrowded ? 'room.free.short' : 'room.free');
    const note = noteOn(scene, seat, occupant);
    const top = isCrowded ? plate.y : Math.min(place.y - figure * 0.9, plate.y - 10);
    const label = [say('settings.seat', { n: seat + 1 }), name, occupant?.bot && say('bot'), note].filter(
      Boolean,
    );
    return html`<li data-side=${sideOf(scene, seat)}>
      ${renderFigure(scene, occupant, seat, place)}
      <button
        type="button"
        class="spot"
        data-name="seat-${seat}"
        data-means="seat"
        aria-label=${label.join(', ')}
        ?disabled=${!!room.club?.isReserved || (!!occupant && !occupant.bot && !mayManage(room))}
        @click=${() => choose(scene, seat)}
        ${placeAt({ x: plate.x - plate.width / 2, y: top, width: plate.width, height: plate.y - top + 2.5 * plan.em })}
        ${setStyle({ 'padding-top': px(plate.y - top) })}
      >
        <span part="seat" class="plate ${occupant ? '' : 'free'}">
          ${fittedName([name], 0, plate.width - (occupant?.bot ? 2.2 : 1) * plan.em)}
          ${occupant?.bot ? html`<span class="marks">${icon(ICONS.bot)}</span>` : nothing}
        </span>
        <small>${note}</small>
      </button>
    </li>`;
  };
  return html`<ol part="scoreboard" class="lobby-seats" aria-label=${say('option.players')}>
    ${seatsAlongRail(scene).map((seat, index) => renderSeat(seat, plan.places[index]))}
  </ol>`;
}
