import { highest, opening, setup, type Input } from 'pipworks/kit/rules';
import { assertEvent, assign } from 'xstate';
import type { FortyTwoOptions } from './options.js';
import * as rules from './rules.js';

export const machine = setup({
  types: {} as { context: rules.FortyTwoState; events: rules.FortyTwoMove; input: Input<FortyTwoOptions> },
  guards: {
    someHaveNotSpoken: ({ context }) => context.history.length < context.options.players,
    allPassed: ({ context }) => !context.bid,
    trickComplete: ({ context }) => rules.isTrickComplete(context),
    bidSettled: ({ context }) => context.made !== null,
    targetReached: ({ context }) => Math.max(...context.scores) >= context.options.target,
  },
  actions: {
    deal: assign(({ context }) => rules.deal(context)),
    speak: assign(({ context, event }) => {
      assertEvent(event, ['bid', 'pass']);
      return rules.speak(context, event);
    }),
    turnToBidder: assign(({ context }) => ({ turn: context.bid!.seat })),
    nameTrump: assign(({ context, event }) => {
      assertEvent(event, 'trump');
      return rules.nameTrump(context, event.suit);
    }),
    play: assign(({ context, event }) => {
      assertEvent(event, 'play');
      return rules.play(context, event.tile);
    }),
    takeTrick: assign(({ context }) => rules.takeTrick(context)),
    giveMarks: assign(({ context }) => rules.giveMarks(context)),
    closeHand: assign(({ context }) => rules.closeHand(context)),
    nameWinners: assign(({ context }) => ({ winners: highest(context.scores) })),
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => ({ ...opening(input), ...rules.newHand(), hands: [], passedOut: 0 }),
  initial: 'round',
  states: {
    round: {
      initial: 'dealing',
      states: {
        dealing: { entry: 'deal', always: 'auction' },
        auction: {
          initial: 'bidding',
          states: {
            bidding: {
              meta: { phase: 'bidding' },
              on: {
                bid: { target: 'spoken', actions: 'speak' },
                pass: { target: 'spoken', actions: 'speak' },
              },
            },
            spoken: {
              always: [
                { guard: 'someHaveNotSpoken', target: 'bidding' },
                { guard: 'allPassed', target: '#game.round.scored' },
                { target: 'naming', actions: 'turnToBidder' },
              ],
            },
            naming: {
              meta: { phase: 'naming' },
              on: { trump: { target: '#game.round.trick', actions: 'nameTrump' } },
            },
          },
        },
        trick: {
          initial: 'leading',
          states: {
            leading: { meta: { phase: 'leading' }, on: { play: { target: 'following', actions: 'play' } } },
            following: {
              meta: { phase: 'following' },
              on: { play: { actions: 'play' } },
              always: { guard: 'trickComplete', target: 'taken' },
            },
            taken: {
              entry: 'takeTrick',
              always: [
                { guard: 'bidSettled', target: '#game.round.scored', actions: 'giveMarks' },
                { target: 'leading' },
              ],
            },
          },
        },
        scored: {
          meta: { phase: 'scored' },
          entry: 'closeHand',
          always: { guard: 'targetReached', target: '#game.over' },
          on: { continue: 'dealing' },
        },
      },
    },
    over: { meta: { phase: 'over' }, entry: 'nameWinners' },
  },
});
