import { filled, range, sum, type Played, type State } from 'pipworks/kit/rules';
import { dealAt } from 'pipworks/kit/tiles';
import {
  act,
  actionsOf,
  costOf,
  firstSeat,
  MOST_RAISES,
  nextToSpeak,
  openBetting,
  potsOf,
  takeAntes,
  type Action,
  type Betting,
  type Pot,
} from './betting.js';
import type { QqOptions } from './options.js';
import { strengthOf } from './ranks.js';

export type QqMove = { type: Action } | { type: 'continue' };

export interface QqPlayed extends Played<QqMove> {
  /** What the move put into the pot. */
  chips: number;
  allIn: boolean;
  /** How many tiles each seat held at the time. */
  dealt: number;
}

export interface QqState extends State<QqOptions, QqPlayed>, Betting {
  /** All four tiles of each seat, of which only the first `dealt` are known to it. */
  hands: string[][];
  /** Empty until the hand is over. */
  pots: Pot[];
}

type Update = Partial<QqState>;

export const HAND_SIZE = 4;

export function buyIn({ players, chips }: QqOptions): Omit<QqState, keyof State> & Pick<State, 'scores'> {
  const scores = filled(players, chips);
  return {
    scores,
    staked: filled(players, 0),
    folded: filled(players, false),
    hands: [],
    pots: [],
    ...openBetting({ scores }, 0),
  };
}

export function legalMoves(state: QqState): QqMove[] {
  return actionsOf(state, state.turn).map((type) => ({ type }));
}

export function anteAndDeal(state: QqState): Update {
  const round = state.round + 1;
  const hands = dealAt(state, round, 6, HAND_SIZE).hands.map((hand, seat) =>
    state.scores[seat] ? hand : [],
  );
  return { ...takeAntes(state), round, hands, pots: [], history: [] };
}

/** Each round of betting opens with the hand's first seat, or the next after it that can bet. */
export function startBetting(state: QqState, dealt: number): Update {
  const opened = openBetting(state, dealt);
  return { ...opened, turn: nextToSpeak({ ...state, ...opened }, firstSeat(state)) ?? state.turn };
}

export function speak(state: QqState, { type }: { type: Action }): Update {
  const { turn, scores, dealt } = state;
  const chips = costOf(state, turn, type);
  const after = act(state, turn, type);
  return {
    ...after,
    turn: nextToSpeak({ ...state, ...after }, turn + 1) ?? turn,
    history: [...state.history, { seat: turn, move: { type }, chips, allIn: chips === scores[turn], dealt }],
  };
}

export function payOut(state: QqState): Update {
  const pots = potsOf(state, (seat) => strengthOf(state.hands[seat], state.options));
  const won = (seat: number): number =>
    sum(pots.filter(({ winner }) => winner === seat).map(({ chips }) => chips));
  return {
    pots,
    scores: state.scores.map((chips, seat) => chips + won(seat)),
    bets: filled(state.scores.length, 0),
  };
}

type Standing = Pick<QqState, 'options' | 'round' | 'scores'>;

export const isLastHand = ({ round, options }: Standing): boolean => round === options.rounds;

export const hasOneAllChips = ({ scores }: Standing): boolean => scores.filter(Boolean).length === 1;

export function closeHand(state: Standing): Update {
  const { options, round, scores } = state;
  const turn = range(options.players, round)
    .map((seat) => seat % options.players)
    .find((seat) => scores[seat] > 0);
  return { turn };
}

export function whyNot(
  state: QqState,
  _phase: string,
  { type }: Record<string, unknown>,
): string | undefined {
  const due = costOf(state, state.turn, 'call');
  if (actionsOf(state, state.turn).includes(type as Action)) return undefined;
  if (type === 'check' || type === 'bet') return `there is a bet to answer, and calling it takes ${due}`;
  if (type !== 'call' && type !== 'raise' && type !== 'fold') return undefined;
  if (due === 0) return 'nobody has bet, so the choice is check or bet';
  if (state.raises === MOST_RAISES) return 'a round of betting has three raises at most';
  return state.spoken[state.turn]
    ? 'a short all-in does not reopen the betting'
    : 'there are no more chips to raise, or to answer a raise';
}
