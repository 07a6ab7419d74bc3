import { opening, setup, type Input } from 'pipworks/kit/rules';
import { assertEvent, assign } from 'xstate';
import type { BoxOptions } from './options.js';
import * as rules from './rules.js';

export const machine = setup({
  types: {} as { context: rules.BoxState; events: rules.BoxMove; input: Input<BoxOptions> },
  guards: {
    boxShut: ({ context }) => context.standing.length === 0,
    wonOutright: ({ context }) => rules.isWonOutright(context),
    allHavePlayed: ({ context }) => context.turn === context.options.players - 1,
    lastRound: ({ context }) => context.round === context.options.rounds,
  },
  actions: {
    startRound: assign(({ context }) => rules.startRound(context)),
    openBox: assign(({ context }) => rules.openBox(context)),
    roll: assign(({ context, event }) => {
      assertEvent(event, 'roll');
      return rules.roll(context, event);
    }),
    shut: assign(({ context, event }) => {
      assertEvent(event, 'shut');
      return rules.shut(context, event.tiles);
    }),
    scoreStanding: assign(({ context }) => rules.pass(context)),
    passTheBox: assign(({ context }) => ({ turn: context.turn + 1 })),
    returnTheBox: assign({ turn: 0 }),
    nameWinners: assign(({ context }) => ({ winners: rules.winners(context) })),
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => ({ ...opening(input), dice: [], standing: [], rolls: 0, scripted: 0 }),
  initial: 'round',
  states: {
    round: {
      initial: 'starting',
      states: {
        starting: { entry: 'startRound', always: 'turn' },
        turn: {
          initial: 'opening',
          states: {
            opening: { entry: 'openBox', always: 'rolling' },
            rolling: { meta: { phase: 'rolling' }, on: { roll: { target: 'choosing', actions: 'roll' } } },
            choosing: {
              meta: { phase: 'choosing' },
              on: {
                shut: { target: 'laidDown', actions: 'shut' },
                pass: { target: 'ended', actions: 'scoreStanding' },
              },
            },
            laidDown: { always: [{ guard: 'boxShut', target: 'ended' }, { target: 'rolling' }] },
            ended: {
              always: [
                { guard: 'wonOutright', target: '#game.round.scored' },
                { guard: 'allHavePlayed', target: '#game.round.scored' },
                { target: 'opening', actions: 'passTheBox' },
              ],
            },
          },
        },
        scored: {
          meta: { phase: 'scored' },
          entry: 'returnTheBox',
          always: [
            { guard: 'wonOutright', target: '#game.over' },
            { guard: 'lastRound', target: '#game.over' },
          ],
          on: { continue: 'starting' },
        },
      },
    },
    over: { meta: { phase: 'over' }, entry: 'nameWinners' },
  },
});
