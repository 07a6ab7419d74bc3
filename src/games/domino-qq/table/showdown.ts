import { nameTile, type Scene } from 'pipworks/kit/table';
import { levelsOf, stillIn } from '../rules/betting.js';
import { bestTileOf } from '../rules/ranks.js';
import type { QqView } from '../rules/view.js';
import { nameValue } from './value.js';

/** Who won each pot, with what, and by which tile where hands were equal. */
export function describePots({ say, view, players }: Scene<QqView>): string[] {
  const { pots, hands, staked } = view;
  const seats = stillIn(view);
  if (seats.length < 2) return [say('qq.survived', { ...players[seats[0]], n: pots[0].chips })];
  const levels = levelsOf(staked, seats);
  const hasSidePots = pots.filter(({ contested }) => contested).length > 1;
  const valueOf = (seat: number): string => nameValue(say, hands![seat]!);
  return pots.map(({ chips, winner, contested }, index) => {
    if (!contested) return say('qq.returned', { ...players[winner], n: chips });
    const won = say('qq.won', { ...players[winner], n: chips, value: valueOf(winner) });
    const equals = seats.filter(
      (seat) => seat !== winner && staked[seat] >= levels[index] && valueOf(seat) === valueOf(winner),
    );
    const theirs = equals.length ? bestTileOf(equals.flatMap((seat) => hands![seat]!)) : undefined;
    const rival = equals.find((seat) => hands![seat]!.includes(theirs!));
    const tie =
      theirs &&
      say('qq.tie', {
        ...players[rival!],
        tile: nameTile(say, bestTileOf(hands![winner]!)),
        other: nameTile(say, theirs),
      });
    return [hasSidePots ? say(index ? 'qq.sidePot' : 'qq.mainPot') : '', won, tie].filter(Boolean).join(' ');
  });
}
