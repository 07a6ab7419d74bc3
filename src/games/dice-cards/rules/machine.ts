import { opening, range, setup, type Input } from 'pipworks/kit/rules';
import { assertEvent, assign } from 'xstate';
import type { DiceCardsOptions } from './options.js';
import * as rules from './rules.js';

export const machine = setup({
  types: {} as { context: rules.DiceCardsState; events: rules.DiceCardsMove; input: Input<DiceCardsOptions> },
  guards: {
    hasReroll: ({ context }) => rules.mayReroll(context),
    tableEmptyOrTwoDryCircuits: ({ context }) => rules.isRoundOver(context),
    lastRound: ({ context }) => context.round === context.options.rounds,
  },
  actions: {
    layOutSuit: assign(({ context }) => rules.layOut(context)),
    roll: assign(({ context }) => rules.roll(context)),
    reroll: assign(({ context, event }) => {
      assertEvent(event, 'reroll');
      return rules.reroll(context, event.dice);
    }),
    take: assign(({ context, event }) => {
      assertEvent(event, 'take');
      return rules.take(context, event.card);
    }),
    countDryTurn: assign(({ context }) => rules.pass(context)),
    passTheDice: assign(({ context }) => rules.passTheDice(context)),
    nameWinners: assign(({ context }) => ({ winners: rules.winners(context) })),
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
