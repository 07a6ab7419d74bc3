import { setupChart } from 'pipworks/kit/rules';
import * as rules from './rules.js';

const { trains } = rules;

const moves = {
  play: { target: 'ended', actions: 'play' },
  draw: { actions: 'draw' },
  pass: { target: 'ended', actions: 'pass' },
} as const;

export const machine = setupChart({
  state: {} as rules.ChickenState,
  guards: {
    ...trains.guards,
    blocked: (state) => trains.isBlockedAt(state, rules.openArms(state)),
    footOpen: (state) => !!rules.footOf(state),
  },
  actions: {
    ...trains.actions,
    deal: rules.deal,
    play: rules.play,
    pass: rules.pass,
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => trains.emptyTable(input),
  initial: 'round',
  states: {
    round: {
      initial: 'dealing',
      states: {
        dealing: { entry: 'deal', always: 'turn.filling' },
        turn: {
          initial: 'filling',
          states: {
            filling: { meta: { phase: 'filling' }, on: moves },
            playing: { meta: { phase: 'playing' }, on: moves },
            ended: {
              entry: 'nextSeat',
              always: [
                { guard: 'someoneOut', target: '#game.round.scored' },
                { guard: 'blocked', target: '#game.round.scored' },
                { guard: 'footOpen', target: 'filling' },
                'playing',
              ],
            },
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
