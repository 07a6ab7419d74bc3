import { opening, range, setupChart } from 'pipworks/kit/rules';
import * as rules from './rules.js';

export const machine = setupChart({
  state: {} as rules.DiceCardsState,
  guards: {
    hasReroll: rules.mayReroll,
    tableEmptyOrTwoDryCircuits: rules.isRoundOver,
    lastRound: ({ round, options }) => round === options.rounds,
  },
  actions: {
    layOutSuit: rules.layOut,
    roll: rules.roll,
    reroll: rules.reroll,
    take: rules.take,
    countDryTurn: rules.pass,
    passTheDice: rules.passTheDice,
    nameWinners: (state) => ({ winners: rules.winners(state) }),
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => ({
    ...opening(input),
    dice: [],
    cards: [],
    taken: range(input.options.players).map(() => []),
    dryTurnsLeft: 0,
    rerolled: false,
    turnsPlayed: 0,
    scripted: 0,
  }),
  initial: 'round',
  states: {
    round: {
      initial: 'layingOut',
      states: {
        layingOut: { entry: 'layOutSuit', always: 'turn' },
        turn: {
          initial: 'rolling',
          states: {
            rolling: { meta: { phase: 'rolling' }, on: { roll: { target: 'choosing', actions: 'roll' } } },
            choosing: {
              meta: { phase: 'choosing' },
              on: {
                take: { target: 'ended', actions: 'take' },
                pass: { target: 'ended', actions: 'countDryTurn' },
                reroll: { guard: 'hasReroll', actions: 'reroll' },
              },
            },
            ended: {
              entry: 'passTheDice',
              always: [
                { guard: 'tableEmptyOrTwoDryCircuits', target: '#game.round.scored' },
                { target: 'rolling' },
              ],
            },
          },
        },
        scored: {
          meta: { phase: 'scored' },
          always: { guard: 'lastRound', target: '#game.over' },
          on: { continue: 'layingOut' },
        },
      },
    },
    // Not a final state: that would stop the actor, and the last move can still be undone.
    over: { meta: { phase: 'over' }, entry: 'nameWinners' },
  },
});
