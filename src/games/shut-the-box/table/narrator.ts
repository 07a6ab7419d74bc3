import { RANK } from 'pipworks/kit/cards';
import { sum } from 'pipworks/kit/rules';
import { onTurn, type MessageKey, type Narrator, type Scene } from 'pipworks/kit/table';
import { endsTurn, scoreOf, type BoxPlayed } from '../rules/rules.js';
import type { BoxView } from '../rules/view.js';

type PieceWord =
  | 'box.tile'
  | 'box.choose'
  | 'box.stuck'
  | 'box.help.roll'
  | `box.help.${'high-down' | 'low-total' | 'sum' | 'count' | 'digits'}`;

/** A suit has no card above 13, so a larger box keeps its flaps. */
export function hasCards({ tiles }: BoxView['options'], { pieces }: Scene['displayOptions']): boolean {
  return pieces === 'cards' && tiles <= RANK.king;
}

/** The message that speaks of cards, where those take the place of tiles. */
export function pieceWord(
  { view, displayOptions }: Pick<Scene, 'displayOptions'> & { view: Pick<BoxView, 'options'> },
  key: PieceWord,
): MessageKey {
  return hasCards(view.options, displayOptions) ? `${key}.cards` : key;
}

export function describeEnd({ say, view, players }: Scene<BoxView>, { seat, standing }: BoxPlayed): string {
  if (!standing.length) return say('box.shut', players[seat]);
  return say('box.left', {
    ...players[seat],
    tiles: say.list(standing),
    points: say('points', { n: scoreOf(standing, view.options) }),
  });
}

export const narrator: Omit<Narrator<BoxView>, 'progress'> = {
  title: () => 'shut-the-box',

  prompt(scene) {
    const { say, view } = scene;
    if (view.phase === 'rolling') return say('turn', onTurn(scene));
    return say(pieceWord(scene, view.legalMoves[0].type === 'pass' ? 'box.stuck' : 'box.choose'), {
      ...onTurn(scene),
      n: sum(view.dice),
    });
  },

  aloud: ({ say, view }) =>
    view.phase === 'choosing' ? say('box.summary', { tiles: say.list(view.standing) }) : '',

  describe(scene, index) {
    const { say, view, players } = scene;
    const played = view.history[index];
    const { move, dice, seat } = played;
    if (move.type === 'roll')
      return say('dice.rolled', {
        ...players[seat],
        dice: dice.length > 1 ? `${dice.join(' + ')} = ${sum(dice)}` : dice[0],
      });
    const laid =
      move.type === 'shut' ? say('box.laid', { ...players[seat], tiles: say.list(move.tiles) }) : '';
    return `${laid} ${endsTurn(played) ? describeEnd(scene, played) : ''}`.trim();
  },

  outcome(scene) {
    const last = scene.view.history.at(-1)!;
    return scene.view.options.players > 1 && last.standing.length
      ? scene.say('round.over')
      : describeEnd(scene, last);
  },

  summary: ({ say, view }) =>
    [
      view.standing.length ? say('box.summary', { tiles: say.list(view.standing) }) : '',
      view.dice.length ? say('dice.summary', { dice: view.dice.join(', ') }) : '',
    ].join(' '),

  nameMove({ say }, move) {
    if (move.type === 'shut') return say('box.layThese', { tiles: say.list(move.tiles) });
    return say(move.type !== 'roll' ? 'box.pass' : move.dice ? 'box.rollOne' : 'dice.roll');
  },
};
