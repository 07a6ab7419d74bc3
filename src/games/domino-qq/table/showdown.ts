import { nameTile, type Scene } from 'pipworks/kit/table';
import { levelsOf, stillIn, type Pot } from '../rules/betting.js';
import { bestTileOf } from '../rules/ranks.js';
import type { QqView } from '../rules/view.js';
import { nameValue } from './value.js';

type QqScene = Scene<QqView>;

/** The best tiles of two equal hands: the winner's, and the `other` of the losing `seat`. */
export interface Tie {
  seat: number;
  tile: string;
  other: string;
}

export interface Payout extends Pot {
  /** The hand that won it, if it had any to beat. */
  value?: string;
  tie?: Tie;
}

export function payoutsOf({ say, view }: QqScene): Payout[] {
  const { pots, hands, staked } = view;
  const levels = levelsOf(view);
  const valueOf = (seat: number): string => nameValue(say, hands![seat]!);
  return pots.map((pot, index) => {
    const losers = stillIn(view).filter((seat) => seat !== pot.winner && staked[seat] >= levels[index]);
    if (!losers.length) return pot;
    const value = valueOf(pot.winner);
    const equals = losers.filter((seat) => valueOf(seat) === value);
    if (!equals.length) return { ...pot, value };
    const other = bestTileOf(equals.flatMap((seat) => hands![seat]!));
    const seat = equals.find((equal) => hands![equal]!.includes(other))!;
    return { ...pot, value, tie: { seat, tile: bestTileOf(hands![pot.winner]!), other } };
  });
}

export function describeTie({ say, players }: QqScene, { seat, tile, other }: Tie): string {
  return say('qq.tie', { ...players[seat], tile: nameTile(say, tile), other: nameTile(say, other) });
}

export function hasSidePots({ pots }: QqView): boolean {
  return !!pots[1]?.contested;
}

/** Who won each pot, with what, and by which tile where hands were equal. */
export function describePots(scene: QqScene): string[] {
  const { say, view, players } = scene;
  return payoutsOf(scene).map(({ chips, winner, contested, value, tie }, index) => {
    const params = { ...players[winner], n: chips, value };
    if (index && !contested) return say('qq.returned', params);
    const label = hasSidePots(view) && say(index ? 'qq.sidePot' : 'qq.mainPot');
    const won = say(value ? 'qq.won' : 'qq.survived', params);
    return [label, won, tie && describeTie(scene, tie)].filter(Boolean).join(' ');
  });
}

/** A line for each seat that has lost its last chip in this hand. */
export function describeLosers({ say, view, players }: QqScene): string[] {
  return players
    .filter((_, seat) => view.staked[seat] && !view.scores[seat])
    .map((player) => say('qq.broke', player));
}
