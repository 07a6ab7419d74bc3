import { highest, opening, setup, type Input } from 'pipworks/kit/rules';
import { assertEvent, assign } from 'xstate';
import * as calls from './calls.js';
import type { Call, DominoOptions } from './options.js';
import * as rules from './rules.js';
import type { DominoMove, DominoState } from './state.js';

const is = (event: DominoMove, call: Call): boolean => event.type === 'call' && event.call === call;

export const machine = setup({
  types: {} as { context: DominoState; events: DominoMove; input: Input<DominoOptions> },
  guards: {
    mayDoubtKnock: ({ context }) => calls.isOn(context, 'bogus') && context.knocks > 0,
    mustClaim: ({ context }) => calls.isOn(context, 'muggins'),
    lastTileNeedsCall: ({ context }) =>
      calls.isOn(context, 'domino') && !context.hands[context.player].length,
    mustAnnounce: ({ context }) => calls.mustAnnounce(context),
    domino: ({ event }) => is(event, 'domino'),
    bogus: ({ event }) => is(event, 'bogus'),
    rightLockdown: ({ context, event }) => is(event, 'lockdown') && rules.isBlocked(context),
    wrongLockdown: ({ event }) => is(event, 'lockdown'),
    targetReached: ({ context }) => rules.isTargetReached(context),
    goneOut: ({ context }) => rules.hasGoneOut(context),
    blocked: ({ context }) => rules.isBlockDeclared(context),
    targetOrLastHand: ({ context }) => rules.isGameOver(context),
  },
  actions: {
    deal: assign(({ context }) => rules.deal(context)),
    layTile: assign(({ context, event }) => {
      assertEvent(event, 'play');
      return rules.play(context, event);
    }),
    draw: assign(({ context }) => rules.draw(context)),
    knock: assign(({ context }) => rules.knock(context)),
    nextPlayer: assign(({ context }) => rules.nextPlayer(context)),
    endHand: assign(({ context }) => rules.endHand(context)),
    countHand: assign(({ context }) => rules.countHand(context)),
    closeHand: assign(({ context }) => rules.closeHand(context)),
    nameWinners: assign(({ context }) => ({ winners: highest(context.scores) })),

    askNextOpponent: assign(({ context }) => calls.askNextOpponent(context)),
    accept: assign(({ context }) => calls.accept(context)),
    callDomino: assign(({ context }) => calls.callDomino(context)),
    challengeDomino: assign(({ context }) => calls.challengeDomino(context)),
    challengeBogus: assign(({ context }) => calls.challengeBogus(context)),
    lockDown: assign(({ context }) => calls.lockDown(context)),
    barFromLockdown: assign(({ context }) => calls.barFromLockdown(context)),
    claim: assign(({ context, event }) => {
      assertEvent(event, 'claim');
      return calls.claim(context, event.points);
    }),
    challengeMuggins: assign(({ context }) => calls.challengeMuggins(context)),
    askWinner: assign(({ context }) => calls.askWinner(context)),
    announce: assign(({ context, event }) => {
      assertEvent(event, 'announce');
      return calls.announce(context, event.points);
    }),
    letFigureStand: assign(({ context }) => calls.letFigureStand(context)),
    challengeRocks: assign(({ context }) => calls.challengeRocks(context)),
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
