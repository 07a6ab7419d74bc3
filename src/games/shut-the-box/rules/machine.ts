import { opening, setupChart } from 'pipworks/kit/rules';
import * as rules from './rules.js';

export const machine = setupChart({
  state: {} as rules.BoxState,
  guards: {
    boxShut: ({ standing }) => standing.length === 0,
    wonOutright: rules.isWonOutright,
    allHavePlayed: ({ turn, options }) => turn === options.players - 1,
    lastRound: ({ round, options }) => round === options.rounds,
  },
  actions: {
    startRound: rules.startRound,
    openBox: rules.openBox,
    roll: rules.roll,
    shut: rules.shut,
    scoreStanding: rules.pass,
    passTheBox: ({ turn }) => ({ turn: turn + 1 }),
    returnTheBox: () => ({ turn: 0 }),
    nameWinners: (state) => ({ winners: rules.winners(state) }),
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
