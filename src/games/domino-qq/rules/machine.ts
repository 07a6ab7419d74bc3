import { highest, opening, setupChart } from 'pipworks/kit/rules';
import { nextToSpeak, stillIn } from './betting.js';
import * as rules from './rules.js';

const speaking = { actions: 'speak' } as const;
const betting = { check: speaking, bet: speaking, call: speaking, raise: speaking, fold: speaking };

export const machine = setupChart({
  state: {} as rules.QqState,
  guards: {
    loneSurvivor: (state) => stillIn(state).length === 1,
    allHaveSpoken: (state) => nextToSpeak(state, state.turn) === undefined,
    lastHand: rules.isLastHand,
    oneHasAllChips: rules.hasOneAllChips,
  },
  actions: {
    anteAndDeal: rules.anteAndDeal,
    showThreeTiles: (state) => rules.startBetting(state, 3),
    showFourthTile: (state) => rules.startBetting(state, 4),
    speak: rules.speak,
    payOut: rules.payOut,
    closeHand: rules.closeHand,
    nameWinners: ({ scores }) => ({ winners: highest(scores) }),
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
