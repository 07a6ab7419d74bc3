import { sum } from '../../engine/data.js';
import { isTalk } from '../../games/dominoes/bots/talk.js';
import type { End } from '../../games/dominoes/line.js';
import { rounded, termsOfCount } from '../../games/dominoes/scoring.js';
import type { DominoPlayed } from '../../games/dominoes/state.js';
import type { DominoView } from '../../games/dominoes/view.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Narrator } from '../table/access/narrator.js';
import { onTurn } from '../table/seats/players.js';
import type { Scene } from '../table/state/scene.js';
import { nameTile, readHand } from '../tiles/words.js';
import { nameEnd, whyScored, writeSum } from './words.js';

type DominoScene = Scene<DominoView>;

function readEnds({ say, view }: DominoScene): string {
  const ends = Object.entries(view.ends).map(([end, pips]) => nameEnd(say, end as End, pips));
  return ends.length ? say('ends.summary', { ends: say.list(ends) }) : '';
}

function scored({ say, view }: DominoScene, { points, counts, overshot }: DominoPlayed): string {
  if (overshot) return say('line.overshot', { n: overshot });
  return points && counts ? `${whyScored(say, view.options, counts)}: +${points}.` : '';
}

function describeCall(
  { say, players }: DominoScene,
  { seat, accused, right, points, penalty }: DominoPlayed,
  call: string,
): string {
  const called = say('call.made', { ...players[seat], call: say(`call.${call}` as MessageKey) });
  if (right === undefined) return called;
  const gainer = players[right ? seat : (accused ?? seat)];
  return [
    called,
    say(right ? 'call.right' : 'call.wrong'),
    points ? say('line.scores', { ...gainer, n: points }) : '',
    penalty ? say('line.drew', players[accused!]) : '',
  ].join(' ');
}

/** The pips behind a hand's score, where the score is what they come to. */
function countOf({ view }: DominoScene): string {
  const { options, ending, hands, stockTiles } = view;
  if (!options.scoring) return '';
  const terms = termsOfCount(options, ending!, hands!, stockTiles ?? []);
  const isRounded = rounded(options, sum(terms)) !== sum(terms);
  return `${writeSum(terms)}${isRounded ? ` → ${rounded(options, sum(terms))}` : ''}`;
}

export const narrator: Narrator<DominoView> = {
  title: ({ variant }) => `variant.${variant}`,

  progress: ({ say, view: { round, options } }) =>
    options.rounds
      ? say('hand.of', { n: round, total: options.rounds })
      : say('hand.to', { n: round, target: options.target! }),

  prompt(scene) {
    const { say, view } = scene;
    const { phase, history, legalMoves, hand } = view;
    const last = history.at(-1);
    if (isTalk(view)) return say(`line.${phase}` as MessageKey, onTurn(scene));
    const may = (type: string): boolean => legalMoves.some((move) => move.type === type);
    const drawn =
      last?.move.type === 'draw' && last.seat === view.seat
        ? say('line.drawn', { tile: nameTile(say, hand.at(-1)!) })
        : '';
    const task = may('play')
      ? view.line.length
        ? 'line.play'
        : 'line.lead'
      : may('draw')
        ? 'line.mustDraw'
        : 'line.mustKnock';
    return `${drawn} ${say(task, onTurn(scene))}`.trim();
  },

  aloud: readEnds,

  describe(scene, index) {
    const { say, view, players } = scene;
    const played = view.history[index];
    const { move } = played;
    const player = players[played.seat];
    switch (move.type) {
      case 'play':
        return `${say(move.end ? 'line.played' : 'line.led', { ...player, tile: nameTile(say, move.tile), end: move.end && say(`on.${move.end}`) })} ${scored(scene, played)}`.trim();
      case 'draw':
        return say('line.drew', player);
      case 'pass':
        return say('line.knocked', player);
      case 'claim':
        return `${say(move.points ? 'line.claimed' : 'line.claimedNothing', { ...player, n: move.points })} ${scored(scene, played) || (move.points ? say('line.tooMuch') : '')}`.trim();
      case 'announce':
        return say('line.announced', { ...player, n: move.points });
      case 'call':
        return describeCall(scene, played, move.call).trim();
      default:
        return '';
    }
  },

  outcome(scene) {
    const { say, view, players } = scene;
    const { how, winner, award } = view.ending!;
    if (winner === null) return say(how === 'target' ? 'ending.target' : 'ending.tie');
    const count = countOf(scene);
    return [
      say(`ending.${how}`, players[winner]),
      count && say('ending.count', { sum: count }),
      award?.points ? say('line.scores', { ...players[award.seat], n: award.points }) : '',
    ]
      .filter(Boolean)
      .join(' ');
  },

  summary: (scene) =>
    [readEnds(scene), readHand(scene.say, scene.view.hand), scene.say('stock', { n: scene.view.stock })].join(
      ' ',
    ),

  nameMove({ say }, move) {
    if (move.type === 'play')
      return `${nameTile(say, move.tile)} ${move.end ? say(`on.${move.end}`) : ''}`.trim();
    if (move.type === 'call') return say(`call.${move.call}`);
    if (move.type === 'continue') return say('hand.next');
    return `${say(`line.do.${move.type}`)} ${'points' in move ? move.points : ''}`.trim();
  },
};
