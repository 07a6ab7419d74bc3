import type { SnapshotFrom } from 'xstate';
import { setup } from '../../engine/setup-chart.js';

export type Panel = 'menu' | 'help' | 'settings' | 'result' | 'learn';

type Flag = 'isStart' | 'isOver' | 'opensResult' | 'isBehind' | 'awaitingHandover' | 'botsGoOn';

export type ModeEvent =
  /** A position has come on show. It `isBehind` while later ones wait their turn, and `opensResult` if it is the last and has no hands to look at. `botsGoOn` if a move has left a bot on turn. */
  | ({ type: 'shown' } & Record<Flag, boolean>)
  | { type: 'send' | 'refused' | 'startReview' | 'endReview' | 'close' | 'hold' | 'release' | Panel }
  | { type: 'toggleLog' | 'toggleHint' | 'dropHint' | 'toggleSum' | 'skip' };

const shown =
  (flag: Flag) =>
  ({ event }: { event: ModeEvent }): boolean =>
    event.type === 'shown' && event[flag];

/** What the table is doing. A panel or a hold lies over play, which goes on from where it was once they are gone. */
export const modeChart = setup({
  types: {} as { events: ModeEvent },
  guards: {
    isStart: shown('isStart'),
    isOver: shown('isOver'),
    opensResult: shown('opensResult'),
    isBehind: shown('isBehind'),
    awaitingHandover: shown('awaitingHandover'),
    botsGoOn: shown('botsGoOn'),
  },
}).createMachine({
  type: 'parallel',
  states: {
    play: {
      initial: 'connecting',
      on: {
        shown: [
          { guard: 'isBehind', target: '.catchingUp' },
          { guard: 'isOver', target: '.finished' },
          { guard: 'awaitingHandover', target: '.handingOver' },
          { target: '.playing' },
        ],
      },
      states: {
        connecting: {},
        catchingUp: {},
        handingOver: {},
        playing: { on: { send: 'sending' } },
        sending: { on: { refused: 'playing' } },
        finished: { on: { startReview: 'reviewing' } },
        reviewing: { on: { endReview: 'finished' } },
      },
    },
    panel: {
      initial: 'none',
      on: {
        shown: [
          { guard: 'opensResult', target: '.result' },
          { guard: 'isStart', target: '.none' },
        ],
        menu: '.menu',
        help: '.help',
        settings: '.settings',
        result: '.result',
        learn: '.learn',
        close: '.none',
        startReview: '.none',
        endReview: '.result',
      },
      states: {
        none: {},
        menu: {},
        help: {},
        // The game may move on or begin again in another tab, and what is being typed here stays.
        settings: { on: { shown: {} } },
        learn: { on: { shown: {} } },
        result: { on: { shown: [{ guard: 'isOver' }, { target: 'none' }] } },
      },
    },
    log: {
      initial: 'closed',
      states: { closed: { on: { toggleLog: 'open' } }, open: { on: { toggleLog: 'closed' } } },
    },
    hint: {
      initial: 'none',
      states: {
        none: { on: { toggleHint: 'asked' } },
        asked: { on: { toggleHint: 'none', dropHint: 'none', shown: 'none' } },
      },
    },
    sum: {
      initial: 'inFront',
      states: {
        inFront: { on: { toggleSum: 'aside' } },
        aside: { on: { toggleSum: 'inFront', shown: 'inFront' } },
      },
    },
    bots: {
      initial: 'paced',
      states: {
        paced: { on: { skip: 'skipping' } },
        skipping: { on: { shown: [{ guard: 'botsGoOn' }, { target: 'paced' }] } },
      },
    },
    hold: {
      initial: 'free',
      states: { free: { on: { hold: 'onHold' } }, onHold: { on: { release: 'free' } } },
    },
  },
});

export type Mode = SnapshotFrom<typeof modeChart>['value'];

export function mayMove({ play, hold }: Mode): boolean {
  return play === 'playing' && hold === 'free';
}
