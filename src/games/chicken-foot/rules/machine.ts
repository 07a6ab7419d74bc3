import { lowest, setup, type Input } from 'pipworks/kit/rules';
import type { TrainMove } from 'pipworks/kit/trains';
import { assertEvent, assign } from 'xstate';
import * as trains from 'pipworks/kit/trains';
import type { ChickenFootOptions } from './options.js';
import * as rules from './rules.js';

const moves = {
  play: { target: 'ended', actions: 'play' },
  draw: { actions: 'draw' },
  pass: { target: 'ended', actions: 'pass' },
} as const;

export const machine = setup({
  types: {} as { context: rules.ChickenState; events: TrainMove; input: Input<ChickenFootOptions> },
  guards: {
    someoneOut: ({ context }) => trains.isSomeoneOut(context),
    blocked: ({ context }) => trains.isBlockedAt(context, rules.openArms(context)),
    footOpen: ({ context }) => !!rules.footOf(context),
    lastRound: ({ context }) => trains.isLastRound(context),
  },
  actions: {
    deal: assign(({ context }) => rules.deal(context)),
    play: assign(({ context, event }) => {
      assertEvent(event, 'play');
      return rules.play(context, event);
    }),
    draw: assign(({ context }) => trains.draw(context, rules.openArms(context))),
    pass: assign(({ context }) => rules.pass(context)),
    nextSeat: assign(({ context }) => trains.endTurn(context)),
    scoreRound: assign(({ context }) => trains.scoreRound(context)),
    nameWinners: assign(({ context }) => ({ winners: lowest(context.scores) })),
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
