import { lowest, setup, type Input } from 'pipworks/kit/rules';
import type { TrainMove } from 'pipworks/kit/trains';
import { assertEvent, assign } from 'xstate';
import * as trains from 'pipworks/kit/trains';
import type { MexicanTrainOptions } from './options.js';
import * as rules from './rules.js';

const moves = {
  play: { target: 'laid', actions: 'play' },
  draw: { actions: 'draw' },
  pass: { target: 'ended', actions: 'pass' },
} as const;

export const machine = setup({
  types: {} as { context: rules.MexicanState; events: TrainMove; input: Input<MexicanTrainOptions> },
  guards: {
    someHaveNotOpened: ({ context }) => context.toOpen > 0,
    handEmpty: ({ context }) => !context.hands[context.turn].length,
    someoneOut: ({ context }) => trains.isSomeoneOut(context),
    blocked: ({ context }) => trains.isBlockedAt(context, context.arms),
    doubleOpen: ({ context }) => context.doubles.length > 0,
    leftADouble: ({ context }) => context.history.at(-1)!.double === 'left',
    lastRound: ({ context }) => trains.isLastRound(context),
  },
  actions: {
    deal: assign(({ context }) => rules.deal(context)),
    play: assign(({ context, event }) => {
      assertEvent(event, 'play');
      return rules.play(context, event);
    }),
    draw: assign(({ context }) => rules.draw(context)),
    pass: assign(({ context }) => rules.pass(context)),
    countOpening: assign(({ context }) => ({ toOpen: context.toOpen - 1 })),
    nextSeat: assign(({ context }) => trains.endTurn(context)),
    scoreRound: assign(({ context }) => trains.scoreRound(context)),
    nameWinners: assign(({ context }) => ({ winners: lowest(context.scores) })),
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
