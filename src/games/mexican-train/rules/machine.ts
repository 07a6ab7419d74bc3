import { setupChart } from 'pipworks/kit/rules';
import * as rules from './rules.js';

const { trains } = rules;

const moves = {
  play: { target: 'laid', actions: 'play' },
  draw: { actions: 'draw' },
  pass: { target: 'ended', actions: 'pass' },
} as const;

export const machine = setupChart({
  state: {} as rules.MexicanState,
  guards: {
    ...trains.guards,
    someHaveNotOpened: ({ toOpen }) => toOpen > 0,
    handEmpty: ({ hands, turn }) => !hands[turn].length,
    blocked: (state) => trains.isBlockedAt(state, state.arms),
    doubleOpen: ({ doubles }) => doubles.length > 0,
    leftADouble: ({ history }) => history.at(-1)!.double === 'left',
  },
  actions: {
    ...trains.actions,
    deal: rules.deal,
    play: rules.play,
    pass: rules.pass,
    countOpening: ({ toOpen }) => ({ toOpen: toOpen - 1 }),
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => ({ ...trains.emptyTable(input), doubles: [], toOpen: 0 }),
  initial: 'round',
  states: {
    round: {
      initial: 'dealing',
      states: {
        dealing: { entry: 'deal', always: [{ guard: 'someHaveNotOpened', target: 'opening' }, 'turn'] },
        opening: {
          initial: 'chaining',
          states: {
            chaining: { meta: { phase: 'opening' }, on: moves },
            laid: { always: [{ guard: 'handEmpty', target: 'ended' }, 'chaining'] },
            ended: {
              entry: ['countOpening', 'nextSeat'],
              always: [{ guard: 'someHaveNotOpened', target: 'chaining' }, '#game.round.turn'],
            },
          },
        },
        turn: {
          initial: 'starting',
          states: {
            starting: {
              always: [
                { guard: 'someoneOut', target: '#game.round.scored' },
                { guard: 'blocked', target: '#game.round.scored' },
                { guard: 'doubleOpen', target: 'covering' },
                'playing',
              ],
            },
            playing: { meta: { phase: 'playing' }, on: moves },
            covering: { meta: { phase: 'covering' }, on: moves },
            laid: { always: [{ guard: 'leftADouble', target: 'starting' }, 'ended'] },
            ended: { entry: 'nextSeat', always: 'starting' },
          },
        },
        scored: {
          meta: { phase: 'scored' },
          entry: 'scoreRound',
          always: { guard: 'lastRound', target: '#game.over' },
          on: { continue: 'dealing' },
        },
      },
    },
    over: { meta: { phase: 'over' }, entry: 'nameWinners' },
  },
});
