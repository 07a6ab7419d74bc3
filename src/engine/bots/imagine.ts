import type { AnyMachineSnapshot, AnyStateNode, StateValue } from 'xstate';
import { Chart } from '../chart.js';
import { range, sum } from '../data.js';
import { without } from './pieces.js';
import type { Key, Random } from '../random.js';
import type { Ruleset, State } from '../ruleset.js';
import { Unseen } from './unseen.js';
import type { View } from '../view.js';

/** Makes up whole positions that fit a view, for a search that may know nothing else. */

type Fields = Record<string, unknown>;
type Dealt = { hands?: unknown[][]; stock?: unknown[] };
type Held = View & { hand?: unknown[]; handSizes?: number[]; stock?: unknown };

/** Some pieces start on the table or are not dealt, so the deck is learned from deals until they show nothing new. */
const DEALS = { withoutNews: 5, most: 60 };

export function statesOf(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values<AnyStateNode>(node.states).flatMap(statesOf)];
}

function keyFrom(random: Random): Key {
  return range(4).map(() => random.below(2 ** 32) | 0) as unknown as Key;
}

/** A view may give a list's length under the list's name. */
function isSameKind(shown: unknown, own: unknown): boolean {
  return (
    [shown, own].some((each) => each === null || each === undefined) ||
    Array.isArray(shown) === Array.isArray(own)
  );
}

export class Imagination<V extends View> {
  readonly chart: Chart;

  readonly #ruleset: Ruleset<V>;
  readonly #view: V & Held;
  readonly #random: Random;
  /** The states that have the view's phase. */
  readonly #values: StateValue[];
  #unseen?: Unseen;

  constructor(ruleset: Ruleset<V>, view: V, random: Random) {
    this.#ruleset = ruleset;
    this.#view = view;
    this.#random = random;
    this.#values = statesOf(ruleset.machine.root)
      .filter(({ meta }) => meta?.phase === view.phase)
      .map(({ path }) =>
        path.slice(0, -1).reduceRight<StateValue>((value, key) => ({ [key]: value }), path.at(-1)!),
      );
    this.chart = this.#start();
  }

  /** A new game's state, with new luck, under all that the view shows by the same name. Unseen pieces are dealt anew. */
  next(): AnyMachineSnapshot {
    const view = this.#view;
    const fresh: State & Fields = this.#start().initial.context;
    const shown = Object.entries(view).filter(([name, value]) => isSameKind(value, fresh[name]));
    const guessed = this.#ruleset.imagine?.(view, this.#random) ?? this.#deal(fresh as Dealt);
    const context = { ...fresh, ...Object.fromEntries(shown), ...guessed };
    const snapshots = this.#values.map((value) => this.#ruleset.machine.resolveState({ value, context }));
    return snapshots.length > 1
      ? (snapshots.find((snapshot) => view.legalMoves.every((move) => snapshot.can(move))) ?? snapshots[0])
      : snapshots[0];
  }

  #start(): Chart {
    return new Chart(this.#ruleset.machine, {
      options: this.#view.options,
      key: keyFrom(this.#random),
      script: {},
    });
  }

  #deal({ hands, stock }: Dealt): Dealt {
    const { hand, handSizes, seat, stock: left } = this.#view;
    if (!hands || !hand || !handSizes) return {};
    this.#unseen ??= new Unseen(this.#learnDeck(), { ...this.#view, hand });
    const inHands = sum(handSizes.filter((_, holder) => holder !== seat));
    const pool = this.#unseen.take(
      this.#random,
      inHands,
      stock && typeof left === 'number' ? inHands + left : undefined,
    );
    const dealt = handSizes.map((size, holder) => (holder === seat ? hand : pool.splice(0, size)));
    return { hands: dealt, ...(stock && { stock: pool }) };
  }

  /** The game's pieces: of each, as many as any one deal has. */
  #learnDeck(): unknown[] {
    const deck: unknown[] = [];
    for (let deal = 0, lastNews = 0; deal <= lastNews + DEALS.withoutNews && deal < DEALS.most; deal++) {
      const { hands = [], stock = [] }: Dealt = this.#start().initial.context;
      const news = without([...hands.flat(), ...stock], deck);
      if (news.length) lastNews = deal;
      deck.push(...news);
    }
    return deck;
  }
}
