import { html, nothing, type TemplateResult } from 'lit';
import type { Say } from '../../locales/speaker.js';
import { button, icon } from '../../table/view/parts/controls.js';
import type { Plan, Point } from '../../table/model/places.js';
import { px, setStyle, vars } from '../../table/view/parts/vars.js';
import { briefly } from '../../table/model/names.js';
import { othersOf } from '../../table/view/seats/seats.js';
import type { TableState } from '../../table/model/table-state.js';
import { wordDuration } from '../players/words.js';
import { ROOM_ICONS } from './icons.js';
import type { RoomScene } from './scene.js';

/** What a room adds to the table: speech, the clock, who is away, and a line about whatever holds play up. */

export const URGENT_SECONDS = 10;
const LAST_MINUTES_MS = 5 * 60_000;

/** The top of a seat's plate, or of the face in the bar. `alongRail` are the seats of the plan's places. */
function pointOf(plan: Plan, alongRail: number[], seat: number): Point & { isNear: boolean } {
  const plate = plan.places[alongRail.indexOf(seat)]?.plate;
  return plate
    ? { ...plate, isNear: false }
    : { x: 0.45 * plan.em + plan.row / 2 - 4, y: plan.height - plan.bar + 8, isNear: true };
}

/** Each is shifted by its share of the width, which keeps it on the table. */
function renderBubbles({ active, room, display }: RoomScene, plan: Plan, alongRail: number[]): unknown[] {
  return [...active.bubbles].map(([seat, { phrase }]) => {
    const { x, y, isNear } = pointOf(plan, alongRail, seat);
    return html`<span
      class="speech ${isNear ? 'own' : ''}"
      aria-hidden="true"
      ${setStyle({ left: px(x), top: px(y), '--share': `${isNear ? 12 : (100 * x) / plan.width}%` })}
      ><bdi>${[...(room.seats[seat]?.name ?? '')].slice(0, 12).join('')}: </bdi
      >${display.say(`phrase.${phrase}`)}</span
    >`;
  });
}

export function renderSeatBadges({ active }: RoomScene, state: TableState): unknown[] {
  const { plan, view, players, say } = state;
  const { timeLeft } = active;
  return players.map(({ isAway, name }, seat) => {
    const { x, y, isNear } = pointOf(plan, othersOf(state), seat);
    const at = setStyle({ left: px(x), top: px(y) });
    if (timeLeft && view.turn === seat) {
      return html`<span
        class="clock ${isNear ? 'own' : ''} ${timeLeft.seconds <= URGENT_SECONDS ? 'urgent' : ''}"
        role="timer"
        aria-label=${say('room.clock.left', { n: timeLeft.seconds })}
        ${at}
        ${vars({ share: timeLeft.share })}
        >${timeLeft.seconds}</span
      >`;
    }
    const dueIn =
      view.turn === seat &&
      active.connection.shown?.version === active.client.update?.version &&
      active.timeUntil('dueIn');
    if (dueIn && (!isNear || view.seat !== null)) {
      const left = say('room.left', { time: wordDuration(say, dueIn) });
      return html`<span class="absent ${isNear ? 'own' : ''}" ${at}
        ><span class="unseen">${name}: </span>${left}</span
      >`;
    }
    return isAway && !isNear
      ? html`<span class="absent" ${at}><span class="unseen">${name}: </span>${say('room.away')}</span>`
      : nothing;
  });
}

/** At a tournament's table. It lies on the cloth, so it shows only as a hand begins, and near the end. */
export function renderTimeToPlay({ active }: RoomScene, { plan, say, view }: TableState): unknown {
  const ms = active.timeUntil('endsIn');
  if (ms === undefined || (ms > LAST_MINUTES_MS && view.history.length > 1)) return nothing;
  const { x, y, width, height } = plan.field;
  // It is drawn again only once a minute.
  const time = wordDuration(say, 60_000 * Math.ceil(ms / 60_000));
  return html`<span class="absent time-to-play" ${setStyle({ left: px(x + width), top: px(y + height) })}
    >${ms ? say('room.club.left', { time }) : say('room.club.lastHand')}</span
  >`;
}

/** It lies where the log's line will be. */
export function renderFriendsButton({ say, plan }: TableState, onPress: () => void): TemplateResult {
  return html`<div class="offer" ${vars({ flank: px(plan.side) })}>
    ${button([icon(ROOM_ICONS.friends), say('room.friends')], onPress, { name: 'friends', focus: null })}
  </div>`;
}

export function renderConnecting(say: Say, onCancel: () => void): TemplateResult {
  return html`<div class="connecting">
    <p role="status">${say('room.connecting')}</p>
    ${button(say('room.cancel'), onCancel)}
  </div>`;
}

function banner(text: string, action?: TemplateResult, look = ''): TemplateResult {
  return html`<div class="banner ${look}" part="panel">
    <p>${text}</p>
    ${action}
  </div>`;
}

/** What lies over the lobby and the game alike. */
export function renderOverlays(scene: RoomScene, plan: Plan, alongRail: number[]): unknown[] {
  const offline = banner(scene.display.say('room.reconnecting'), undefined, 'offline');
  const { playback } = scene.active.connection;
  const toGame = button(scene.display.say('room.toGame'), () => playback.release(), {
    primary: true,
    name: 'to-game',
  });
  const nextGame = playback.isOnEarlierGame
    ? banner(scene.display.say('room.nextBegun'), toGame, 'next-game')
    : nothing;
  return [renderBubbles(scene, plan, alongRail), scene.active.isOnline ? nextGame : offline];
}

export function renderBanner({ active, room, actions }: RoomScene, state: TableState): unknown {
  const { say, view, players } = state;
  const asking = (request: { type: 'return' | 'end' } | { type: 'cover'; seat: number }): TemplateResult =>
    button(say(`room.${request.type}`), () => actions.ask(request), { name: request.type });
  const { playback } = active.connection;
  if (!active.isOnline || playback.isOnEarlierGame) return nothing;
  if (playback.isCatchingUp) {
    const label = [
      say('room.missed'),
      icon(ROOM_ICONS.skip),
      html`<span class="unseen">${say('room.skip')}</span>`,
    ];
    return html`<div class="missed">
      ${button(label, () => playback.hurry(), { name: 'skip', focus: null })}
    </div>`;
  }
  if (!room.isPlaying) {
    const sit = button(say('room.sit'), () => actions.open({ type: 'name' }), { name: 'sit' });
    return room.seat === null && view.phase === 'over' ? banner(say('room.next'), sit) : nothing;
  }
  if (room.seat !== null && room.seats[room.seat]?.isCovered)
    return banner(say('room.covered'), asking({ type: 'return' }));
  if (room.seat === null && room.mayEnd) return banner(say('room.abandoned'), asking({ type: 'end' }));
  const mayEndIn = room.seat === null && active.timeUntil('mayEndIn');
  if (mayEndIn) return banner(say('room.abandoned.until', { time: wordDuration(say, mayEndIn) }));
  // Over days, a watcher is most often a player on another device.
  if (room.seat === null && active.isOverDays)
    return banner(
      say('room.watching'),
      button(say('room.mine'), () => actions.open({ type: 'signIn' }), { name: 'mine' }),
    );
  if (active.late) return banner(say(`room.${active.late}`));
  const seat = view.turn;
  const occupant = seat === null ? null : room.seats[seat];
  if (seat === null || !occupant?.mayCover) return nothing;
  return banner(
    say(occupant.isAway ? 'happening.left' : 'room.stalling', briefly(players)[seat]),
    asking({ type: 'cover', seat }),
  );
}
