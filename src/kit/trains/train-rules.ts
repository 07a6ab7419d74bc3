import { unique } from '../../engine/data.js';
import { either, quote } from '../../engine/errors.js';
import { lowest, nextSeat, opening } from '../../engine/rounds.js';
import type { Input } from '../../engine/ruleset.js';
import { dealAt } from '../tiles/deal.js';
import { bears, parseTile } from '../tiles/tiles.js';
import { costOfHand, engineOf, starterOf } from './rules.js';
import type { Arm, Play, TrainMove, TrainPlayed, TrainState } from './state.js';

type Change<Names extends keyof TrainState> = Pick<TrainState, Names>;
type Dealt = Change<'round' | 'engine' | 'hands' | 'stock' | 'turn' | 'drew' | 'ending'> & {
  history: never[];
};

function playsOn(hand: readonly string[], open: readonly Arm[]): Play[] {
  return hand.flatMap((tile) =>
    open.filter(({ pips }) => bears(tile, pips)).map(({ end }): Play => ({ type: 'play', tile, end })),
  );
}

function isSomeoneOut({ hands }: TrainState): boolean {
  return hands.some((hand) => !hand.length);
}

/** What all train games do alike. They differ in which arms are open to the seat on turn, and in what a tile does there. */
export class TrainRules<S extends TrainState> {
  /** For the game's chart. */
  readonly guards = {
    someoneOut: isSomeoneOut,
    lastRound: ({ round, options }: S): boolean => round >= options.rounds,
  };

  readonly actions = {
    draw: (state: S): Change<'hands' | 'stock' | 'drew' | 'history'> => {
      const { hands, turn, stock, history } = state;
      return {
        hands: hands.with(turn, [...hands[turn], stock[0]]),
        stock: stock.slice(1),
        drew: true,
        history: [...history, this.lacking(state, 'draw')],
      };
    },
    nextSeat: (state: S): Change<'turn' | 'drew'> => ({ turn: nextSeat(state, state.turn), drew: false }),
    scoreRound(state: S): Change<'scores' | 'ending' | 'turn'> {
      const { scores, hands, options, round } = state;
      return {
        scores: scores.map((score, seat) => score + costOfHand(options, hands[seat])),
        ending: isSomeoneOut(state) ? 'out' : 'blocked',
        turn: starterOf(options, round + 1),
      };
    },
    nameWinners: ({ scores }: S): Change<'winners'> => ({ winners: lowest(scores) }),
  };

  readonly #openArms: (state: S) => readonly Arm[];

  constructor(openArms: (state: S) => readonly Arm[]) {
    this.#openArms = openArms;
  }

  emptyTable(input: Input<S['options']>): TrainState<S['options'], never, never> {
    return { ...opening(input), hands: [], stock: [], engine: 0, arms: [], drew: false, ending: null };
  }

  /** The next round, without its arms. */
  deal(state: S): Dealt {
    const { options } = state;
    const round = state.round + 1;
    return {
      ...dealAt(state, round, options.set, options.handSize, [engineOf(options, round)]),
      round,
      engine: options.set - round + 1,
      turn: starterOf(options, round),
      drew: false,
      ending: null,
      history: [],
    };
  }

  /** Each tile of the seat on turn, on each open arm that it fits. */
  plays(state: S): Play[] {
    return playsOn(state.hands[state.turn], this.#openArms(state));
  }

  /** Play if you can. If not, draw one tile, and if that does not fit either, pass. */
  legalMoves(state: S): TrainMove[] {
    const plays = this.plays(state);
    return plays.length ? plays : [{ type: state.drew || !state.stock.length ? 'pass' : 'draw' }];
  }

  /** The hands once the seat on turn has laid this tile. */
  withoutTile({ hands, turn }: S, tile: string): string[][] {
    return hands.with(
      turn,
      hands[turn].filter((held) => held !== tile),
    );
  }

  /** The history's entry for a move that shows that nothing fitted. */
  lacking(state: S, type: 'draw' | 'pass'): TrainPlayed {
    return {
      seat: state.turn,
      move: { type },
      lacked: unique(this.#openArms(state).map(({ pips }) => pips)),
    };
  }

  /** Whether the stock is empty, and nobody has a tile for any of these arms. */
  isBlockedAt({ stock, hands }: S, arms: readonly Arm[]): boolean {
    return !stock.length && !playsOn(hands.flat(), arms).length;
  }

  /** `whyClosed` says why an arm that is not open cannot be played on. */
  whyNot(state: S, move: Record<string, unknown>, whyClosed: (arm: Arm) => string): string | undefined {
    const { hands, turn, arms, stock, drew } = state;
    const plays = this.plays(state);
    if (move.type === 'draw' || move.type === 'pass') {
      if (plays.length) return `seat ${turn} can play ${plays[0].tile}`;
      if (move.type === 'pass') return drew || !stock.length ? undefined : `seat ${turn} has to draw first`;
      return drew ? `seat ${turn} has had its draw` : stock.length ? undefined : 'the stock is empty';
    }
    if (move.type !== 'play') return undefined;
    const tile = parseTile(move.tile);
    if (!tile) return `${quote(move.tile)} is not a tile, which is written like "6-4"`;
    if (!hands[turn].includes(tile)) return `seat ${turn} does not hold ${tile}`;
    const arm = arms.find(({ end }) => end === move.end);
    if (arm && !this.#openArms(state).includes(arm)) return whyClosed(arm);
    if (arm) return bears(tile, arm.pips) ? undefined : `the end ${quote(arm.end)} needs a ${arm.pips}`;
    const ends = plays.filter((play) => play.tile === tile).map(({ end }) => quote(end));
    return ends.length
      ? `for ${tile}, "end" must be ${either(ends)}`
      : `${tile} fits no end that is open to seat ${turn}`;
  }
}
