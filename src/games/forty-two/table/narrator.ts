import { sideOf } from 'pipworks/kit/rules';
import {
  nameSuit,
  nameTile,
  nameTiles,
  onTurn,
  readHand,
  type Narrator,
  type Say,
  type Scene,
} from 'pipworks/kit/table';
import { ALL_POINTS, bidOf, type Bid } from '../rules/bids.js';
import { suitLed, type Trump } from '../rules/tricks.js';
import type { FortyTwoView } from '../rules/view.js';

type FortyTwoScene = Scene<FortyTwoView>;

export function nameTrump(say: Say, trump: Trump): string {
  return typeof trump === 'number' ? nameSuit(say, trump) : say(`ft.${trump}`);
}

export function nameBid(say: Say, { points, marks }: Bid): string {
  return points === ALL_POINTS ? say('ft.marks', { n: marks }) : String(points);
}

function nameSide({ say, players }: FortyTwoScene, seat: number): string {
  return say.list(sideOf({ teams: true }, seat).map((member) => players[member].name));
}

/** The points that a side still needs, to make the bid or to set it; `undefined` where points do not decide. */
export function neededBy({ bid, taken, trump, made }: FortyTwoView, side: number): number | undefined {
  if (!bid || trump === 'nello' || made !== null) return undefined;
  return Math.max(0, (bid.seat % 2 === side ? bid.points : ALL_POINTS + 1 - bid.points) - taken[side]);
}

/** Who sits out in nello, and what the bidder has to do. */
export function describeNello({ say, view, players }: FortyTwoScene): string {
  if (view.trump !== 'nello') return '';
  const { seat } = view.bid!;
  return `${say('ft.sitsOut', players[(seat + 2) % 4])}\n${say('ft.aim', players[seat])}`;
}

function readTrick({ say, view }: FortyTwoScene): string {
  return view.trick.length
    ? say('ft.trickSoFar', {
        tiles: nameTiles(
          say,
          view.trick.map(({ tile }) => tile),
        ),
      })
    : '';
}

export const narrator: Narrator<FortyTwoView> = {
  title: () => 'forty-two',

  progress: ({ say, view }) => say('hand.to', { n: view.round, target: view.options.target }),

  prompt(scene) {
    const { say, view } = scene;
    const { phase, legalMoves, trick } = view;
    if (phase === 'following')
      return say('ft.following', { ...onTurn(scene), suit: nameTrump(say, suitLed(trick[0].tile, view)) });
    if (phase === 'bidding')
      return say(legalMoves[0].type === 'pass' ? 'ft.bidding' : 'ft.forced', onTurn(scene));
    return say(phase === 'naming' ? 'ft.naming' : 'ft.leading', onTurn(scene));
  },

  aloud: ({ say, view }) => (view.trump === null ? readHand(say, view.hand) : ''),

  describe(scene, index) {
    const { say, view, players } = scene;
    const { seat, move, took } = view.history[index];
    const player = players[seat];
    if (move.type === 'bid') return say('ft.did.bid', { ...player, bid: nameBid(say, bidOf(seat, move)) });
    if (move.type === 'trump') return `${narrator.brief!(scene, index)} ${describeNello(scene)}`.trim();
    if (move.type !== 'play') return say('ft.did.pass', player);
    const played = say('ft.did.play', { ...player, tile: nameTile(say, move.tile) });
    return took ? `${played} ${say('ft.took', { ...players[took.seat], n: took.points })}` : played;
  },

  brief(scene, index) {
    const { say, view, players } = scene;
    const { seat, move, took } = view.history[index];
    if (took) return say('ft.took', { ...players[took.seat], n: took.points });
    if (move.type === 'trump')
      return say('ft.did.trump', { ...players[seat], suit: nameTrump(say, move.suit) });
    return move.type === 'play'
      ? say('ft.did.play', { ...players[seat], tile: move.tile.replace('-', '–') })
      : narrator.describe(scene, index);
  },

  outcome(scene) {
    const { say, view } = scene;
    const { bid, made } = view;
    if (!bid) return say('ft.passedOut');
    return say(made ? 'ft.made' : 'ft.set', {
      bid: nameBid(say, bid),
      marks: say('ft.marks', { n: bid.marks }),
      names: nameSide(scene, bid.seat + Number(!made)),
    });
  },

  summary: (scene) => `${describeNello(scene)} ${readTrick(scene)} ${readHand(scene.say, scene.view.hand)}`,

  nameMove({ say }, move) {
    if (move.type === 'play') return nameTile(say, move.tile);
    if (move.type === 'bid') return say('ft.bid', { bid: nameBid(say, bidOf(0, move)) });
    return move.type === 'trump' ? nameTrump(say, move.suit) : say('ft.pass');
  },
};
