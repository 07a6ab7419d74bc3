import { assign } from 'xstate';
import { setup } from '../../../engine/setup-chart.js';

/** Versions of the room's game: the one that the table has, and a finished one that the player has left for the lobby. */
interface Versions {
  shown?: number;
  left?: number;
}

type RoomModeEvent =
  | { type: 'entered' | 'lost' | 'regained' | 'close' }
  | { type: 'shown' | 'leaveGame'; version: number | undefined };

const versionIn = ({ event }: { event: RoomModeEvent }): number | undefined =>
  'version' in event ? event.version : undefined;

/** The life of a room, as one table sees it. While it is away, what was on show stays. */
export const roomChart = setup({
  types: {} as { context: Versions; events: RoomModeEvent },
  guards: {
    hasGame: ({ context: { shown, left } }) => shown !== undefined && shown !== left,
    hasNoGame: ({ context: { shown, left } }) => shown === undefined || shown === left,
  },
}).createMachine({
  context: {},
  initial: 'joining',
  on: {
    shown: { actions: assign({ shown: versionIn }) },
    leaveGame: { actions: assign({ left: versionIn }) },
    close: '.closed',
  },
  states: {
    joining: { on: { entered: 'entered' } },
    entered: {
      type: 'parallel',
      states: {
        place: {
          initial: 'lobby',
          states: {
            lobby: { always: { guard: 'hasGame', target: 'playing' } },
            playing: { always: { guard: 'hasNoGame', target: 'lobby' } },
          },
        },
        link: {
          initial: 'online',
          states: { online: { on: { lost: 'away' } }, away: { on: { regained: 'online' } } },
        },
      },
    },
    closed: {},
  },
});
