import { highest, opening, setupChart } from 'pipworks/kit/rules';
import type * as callRules from './call-rules.js';
import { isOn, mustAnnounce } from './calls.js';
import type { Call } from './options.js';
import * as rules from './rules.js';
import type { DominoMove, DominoState, Update } from './state.js';
import { withCalls } from './with-calls.js';

const is = (move: DominoMove, call: Call): boolean => move.type === 'call' && move.call === call;

const ofCalls =
  (name: Exclude<keyof typeof callRules, 'legalMoves' | 'announced'>) =>
  (state: DominoState, move: DominoMove): Update =>
    withCalls.module!.rules[name](state, move as never);

export const machine = setupChart({
  state: {} as DominoState,
  guards: {
    mayDoubtKnock: (state) => isOn(state, 'bogus') && state.knocks > 0,
    mustClaim: (state) => isOn(state, 'muggins'),
    lastTileNeedsCall: (state) => isOn(state, 'domino') && !state.hands[state.player].length,
    mustAnnounce,
    domino: (_, move) => is(move, 'domino'),
    bogus: (_, move) => is(move, 'bogus'),
    rightLockdown: (state, move) => is(move, 'lockdown') && rules.isBlocked(state),
    wrongLockdown: (_, move) => is(move, 'lockdown'),
    targetReached: rules.isTargetReached,
    goneOut: rules.hasGoneOut,
    blocked: rules.isBlockDeclared,
    targetOrLastHand: rules.isGameOver,
  },
  actions: {
    deal: rules.deal,
    layTile: rules.play,
    draw: rules.draw,
    knock: rules.knock,
    nextPlayer: rules.nextPlayer,
    endHand: rules.endHand,
    countHand: rules.countHand,
    closeHand: rules.closeHand,
    nameWinners: ({ scores }) => ({ winners: highest(scores) }),

    askNextOpponent: ofCalls('askNextOpponent'),
    accept: ofCalls('accept'),
    callDomino: ofCalls('callDomino'),
    challengeDomino: ofCalls('challengeDomino'),
    challengeBogus: ofCalls('challengeBogus'),
    lockDown: ofCalls('lockDown'),
    barFromLockdown: ofCalls('barFromLockdown'),
    claim: ofCalls('claim'),
    challengeMuggins: ofCalls('challengeMuggins'),
    askWinner: ofCalls('askWinner'),
    announce: ofCalls('announce'),
    letFigureStand: ofCalls('letFigureStand'),
    challengeRocks: ofCalls('challengeRocks'),
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => ({ ...opening(input), ...rules.emptyTable() }),
  initial: 'round',
  states: {
    round: {
      initial: 'dealing',
      states: {
        dealing: { entry: 'deal', always: 'turn' },
        turn: {
          initial: 'moving',
          states: {
            moving: {
              initial: 'starting',
              states: {
                starting: { always: [{ guard: 'mayDoubtKnock', target: 'doubting' }, { target: 'playing' }] },
                doubting: {
                  meta: { phase: 'doubting' },
                  on: { call: { guard: 'bogus', target: 'checking', actions: 'challengeBogus' } },
                },
                playing: { meta: { phase: 'playing' } },
                checking: {
                  always: [
                    { guard: 'targetReached', target: '#counting', actions: 'endHand' },
                    { guard: 'blocked', target: '#counting', actions: 'endHand' },
                    { target: 'playing' },
                  ],
                },
              },
              on: {
                play: [
                  { guard: 'mustClaim', target: 'claiming', actions: 'layTile' },
                  { target: 'laid', actions: 'layTile' },
                ],
                draw: { target: '.checking', actions: 'draw' },
                pass: { target: 'ended', actions: 'knock' },
                call: [
                  { guard: 'domino', actions: 'callDomino' },
                  { guard: 'rightLockdown', target: '#counting', actions: 'lockDown' },
                  { guard: 'wrongLockdown', actions: 'barFromLockdown' },
                ],
              },
            },
            claiming: {
              meta: { phase: 'claiming' },
              always: { guard: 'targetReached', target: 'ended' },
              on: { claim: { target: 'claimed', actions: 'claim' } },
            },
            claimed: { always: [{ guard: 'targetReached', target: 'ended' }, { target: 'mugginsChance' }] },
            mugginsChance: {
              meta: { phase: 'mugginsChance' },
              entry: 'askNextOpponent',
              on: {
                accept: { target: 'laid', actions: 'accept' },
                call: { target: 'laid', actions: 'challengeMuggins' },
              },
            },
            laid: {
              always: [
                { guard: 'targetReached', target: 'ended' },
                { guard: 'lastTileNeedsCall', target: 'dominoChance' },
                { target: 'ended' },
              ],
            },
            dominoChance: {
              meta: { phase: 'dominoChance' },
              entry: 'askNextOpponent',
              on: {
                accept: { target: 'ended', actions: 'accept' },
                call: { target: 'ended', actions: 'challengeDomino' },
              },
            },
            ended: {
              always: [
                { guard: 'goneOut', target: '#counting', actions: 'endHand' },
                { guard: 'targetReached', target: '#counting', actions: 'endHand' },
                { guard: 'blocked', target: '#counting', actions: 'endHand' },
                { target: 'moving', actions: 'nextPlayer' },
              ],
            },
          },
        },
        counting: {
          id: 'counting',
          initial: 'showingHands',
          states: {
            showingHands: {
              always: [
                { guard: 'mustAnnounce', target: 'announcing' },
                { target: '#game.round.scored', actions: 'countHand' },
              ],
            },
            announcing: {
              meta: { phase: 'announcing' },
              entry: 'askWinner',
              on: { announce: { target: 'rocksChance', actions: 'announce' } },
            },
            rocksChance: {
              meta: { phase: 'rocksChance' },
              entry: 'askNextOpponent',
              on: {
                accept: { target: '#game.round.scored', actions: 'letFigureStand' },
                call: { target: '#game.round.scored', actions: 'challengeRocks' },
              },
            },
          },
        },
        scored: {
          meta: { phase: 'scored' },
          entry: 'closeHand',
          always: { guard: 'targetOrLastHand', target: '#game.over' },
          on: { continue: 'dealing' },
        },
      },
    },
    over: { meta: { phase: 'over' }, entry: 'nameWinners' },
  },
});
