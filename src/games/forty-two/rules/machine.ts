import { highest, opening, setupChart } from 'pipworks/kit/rules';
import * as rules from './rules.js';

export const machine = setupChart({
  state: {} as rules.FortyTwoState,
  guards: {
    someHaveNotSpoken: ({ history, options }) => history.length < options.players,
    allPassed: ({ bid }) => !bid,
    trickComplete: rules.isTrickComplete,
    bidSettled: ({ made }) => made !== null,
    targetReached: rules.hasReachedTarget,
  },
  actions: {
    deal: rules.deal,
    speak: rules.speak,
    turnToBidder: ({ bid }) => ({ turn: bid!.seat }),
    nameTrump: rules.nameTrump,
    play: rules.play,
    takeTrick: rules.takeTrick,
    giveMarks: rules.giveMarks,
    closeHand: rules.closeHand,
    nameWinners: ({ scores }) => ({ winners: highest(scores) }),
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
