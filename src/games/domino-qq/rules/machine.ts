import { highest, opening, setup, type Input } from 'pipworks/kit/rules';
import { assertEvent, assign } from 'xstate';
import { nextToSpeak, stillIn } from './betting.js';
import type { QqOptions } from './options.js';
import * as rules from './rules.js';

const speaking = { actions: 'speak' } as const;
const betting = { check: speaking, bet: speaking, call: speaking, raise: speaking, fold: speaking };

export const machine = setup({
  types: {} as { context: rules.QqState; events: rules.QqMove; input: Input<QqOptions> },
  guards: {
    loneSurvivor: ({ context }) => stillIn(context).length === 1,
    allHaveSpoken: ({ context }) => nextToSpeak(context, context.turn) === undefined,
    lastHand: ({ context }) => context.round === context.options.rounds,
    oneHasAllChips: ({ context }) => context.scores.filter(Boolean).length === 1,
  },
  actions: {
    anteAndDeal: assign(({ context }) => rules.anteAndDeal(context)),
    showThreeTiles: assign(({ context }) => rules.startBetting(context, 3)),
    showFourthTile: assign(({ context }) => rules.startBetting(context, 4)),
    speak: assign(({ context, event }) => {
      assertEvent(event, ['check', 'bet', 'call', 'raise', 'fold']);
      return rules.speak(context, event.type);
    }),
    payOut: assign(({ context }) => rules.payOut(context)),
    closeHand: assign(({ context }) => rules.closeHand(context)),
    nameWinners: assign(({ context }) => ({ winners: highest(context.scores) })),
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => ({ ...opening(input), ...rules.buyIn(input.options) }),
  initial: 'round',
  states: {
    round: {
      initial: 'dealing',
      states: {
        dealing: { entry: 'anteAndDeal', always: 'betting' },
        betting: {
          initial: 'threeTiles',
          states: {
            threeTiles: {
              meta: { phase: 'threeTiles' },
              entry: 'showThreeTiles',
              on: betting,
              always: [
                { guard: 'loneSurvivor', target: '#game.round.paying' },
                { guard: 'allHaveSpoken', target: 'fourTiles' },
              ],
            },
            fourTiles: {
              meta: { phase: 'fourTiles' },
              entry: 'showFourthTile',
              on: betting,
              always: [
                { guard: 'loneSurvivor', target: '#game.round.paying' },
                { guard: 'allHaveSpoken', target: '#game.round.paying' },
              ],
            },
          },
        },
        paying: { entry: 'payOut', always: 'scored' },
        scored: {
          meta: { phase: 'scored' },
          entry: 'closeHand',
          always: [
            { guard: 'lastHand', target: '#game.over' },
            { guard: 'oneHasAllChips', target: '#game.over' },
          ],
          on: { continue: 'dealing' },
        },
      },
    },
    over: { meta: { phase: 'over' }, entry: 'nameWinners' },
  },
});
