import { highest, opening, setupChart } from 'pipworks/kit/rules';
import * as calls from './calls.js';
import type { Call } from './options.js';
import * as rules from './rules.js';
import type { DominoMove, DominoState } from './state.js';

const is = (move: DominoMove, call: Call): boolean => move.type === 'call' && move.call === call;

export const machine = setupChart({
  state: {} as DominoState,
  guards: {
    mayDoubtKnock: (state) => calls.isOn(state, 'bogus') && state.knocks > 0,
    mustClaim: (state) => calls.isOn(state, 'muggins'),
    lastTileNeedsCall: (state) => calls.isOn(state, 'domino') && !state.hands[state.player].length,
    mustAnnounce: calls.mustAnnounce,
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

    askNextOpponent: calls.askNextOpponent,
    accept: calls.accept,
    callDomino: calls.callDomino,
    challengeDomino: calls.challengeDomino,
    challengeBogus: calls.challengeBogus,
    lockDown: calls.lockDown,
    barFromLockdown: calls.barFromLockdown,
    claim: calls.claim,
    challengeMuggins: calls.challengeMuggins,
    askWinner: calls.askWinner,
    announce: calls.announce,
    letFigureStand: calls.letFigureStand,
    challengeRocks: calls.challengeRocks,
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
