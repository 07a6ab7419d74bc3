import { sum } from 'pipworks/kit/rules';
import { onTurn, readHand, type Narrator, type Scene } from 'pipworks/kit/table';
import { costOf, type Action } from '../rules/betting.js';
import { split, valueOfPair } from '../rules/ranks.js';
import type { QqView } from '../rules/view.js';
import { describeLosers, describePots } from './showdown.js';
import { nameValue } from './value.js';

export function readValue({ say, view: { hand } }: Scene<QqView>): string {
  if (!hand.length) return '';
  return hand.length > 3
    ? say('qq.value', { value: nameValue(say, hand) })
    : say('qq.bestPair', { n: valueOfPair(split(hand)[0]) });
}

/** What a seat takes from pots that it had to win, as against chips that only come back to it. */
export function winningsOf({ pots }: QqView, seat: number): number {
  return sum(
    pots
      .filter(({ winner, contested }, index) => winner === seat && (contested || !index))
      .map(({ chips }) => chips),
  );
}

const readOwn = (scene: Scene<QqView>): string =>
  `${readHand(scene.say, scene.view.hand)} ${readValue(scene)}`;

export const narrator: Narrator<QqView> = {
  title: () => 'domino-qq',

  progress: ({ say, view }) => say('hand.of', { n: view.round, total: view.options.rounds }),

  prompt(scene) {
    const n = costOf(scene.view, scene.view.turn!, 'call');
    return scene.say(n ? 'qq.answer' : 'qq.open', { ...onTurn(scene), n });
  },

  aloud: (scene) => `${scene.say('qq.pot', { n: scene.view.pot })}. ${readOwn(scene)}`,

  describe({ say, view, players }, index) {
    const { seat, move, chips, allIn, dealt } = view.history[index];
    const isLastOnThree = dealt < (view.history[index + 1] ?? view).dealt;
    return [
      say(`qq.did.${move.type as Action}`, { ...players[seat], n: chips }),
      allIn ? `${say('qq.allIn')}.` : '',
      isLastOnThree ? say('qq.fourth') : '',
    ]
      .filter(Boolean)
      .join(' ');
  },

  outcome: (scene) => [...describePots(scene), ...describeLosers(scene)].join(' '),

  summary: (scene) => (scene.view.hand.length ? `${readOwn(scene)}.` : ''),

  nameMove({ say, view }, { type }) {
    if (type === 'continue') return say('hand.next');
    const seat = view.turn!;
    const n = costOf(view, seat, type);
    return n === view.scores[seat]
      ? `${say('qq.allIn')} (${n})`
      : say(`qq.${type}`, { n, total: view.bets[seat] + n });
  },
};
