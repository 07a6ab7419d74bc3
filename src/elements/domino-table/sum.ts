import { sum } from '../../engine/data.js';
import { isSettled } from '../../engine/view.js';
import { rounded, termsOfCount } from '../../games/dominoes/scoring.js';
import type { DominoView } from '../../games/dominoes/view.js';
import { pipsIn } from '../../games/tiles/tiles.js';
import type { Sum, Term } from '../table/panels/guide.js';
import { sideAt } from '../table/seats/sides.js';
import type { Setting } from '../table/state/scene.js';
import { renderRows } from '../tiles/rows.js';
import { fitAtSeats } from '../tiles/seat-tiles.js';
import { howItEnded, whyItScored } from './ending.js';
import { arePipsShown, countedIn } from './hands.js';
import { narrator } from './narrator.js';

type State = Setting<DominoView>;

function termsOf(state: State): Term[] {
  const { view, say, players } = state;
  const { options, hands, stockTiles, ending } = view;
  const { added, taken, hasStock } = countedIn(view);
  const ofSeat = (sign: string) => (seat: number) => ({
    sign,
    figure: pipsIn(hands![seat]),
    label: players[seat].name,
    side: sideAt(state, seat),
  });
  const counted = [
    ...added.map(ofSeat('+')),
    ...taken.map(ofSeat('−')),
    ...(hasStock ? [{ sign: '+', figure: pipsIn(stockTiles!), label: say('stock.name') }] : []),
  ];
  const award = ending!.award;
  const side = award && sideAt(state, award.seat);
  if (!counted.length)
    return award?.points ? [{ figure: `+${award.points}`, label: players[award.seat].name, side }] : [];
  const pips = sum(termsOfCount(options, ending!, hands!, stockTiles ?? []));
  const worth = rounded(options, pips);
  const isAwarded = award?.points === worth;
  const scored = { figure: isAwarded ? `+${worth}` : worth, side: isAwarded ? side : undefined };
  const total = { sign: '=', figure: String(pips).replace('-', '−'), label: say('sum.pips') };
  const terms = counted.map((term, index) => (index ? term : { ...term, sign: '' }));
  if (worth === pips) return [...terms, { ...total, ...scored }];
  return [
    ...terms,
    ...(terms.length > 1 ? [total] : []),
    { sign: '→', label: say(pips < 0 ? 'sum.least' : 'sum.rounded'), ...scored },
  ];
}

/** A hand's end. While it is still to be counted, only what has no room at the seats: the hands, or a stock that counts. */
export function sumOf(state: State): Sum | undefined {
  const { view, say, players, near } = state;
  const { hands, ending, stockTiles } = view;
  if (!ending || !hands) return undefined;
  const areHandsAtSeats = fitAtSeats(state, hands);
  const { added, taken, hasStock } = countedIn(view);
  const counts = (seat: number): boolean => isSettled(view) || added.includes(seat) || taken.includes(seat);
  const rows = [
    ...hands.flatMap((tiles, seat) =>
      areHandsAtSeats || !tiles.length || !counts(seat) ? [] : [{ name: players[seat].name, tiles }],
    ),
    ...(hasStock ? [{ name: say('stock.name'), tiles: stockTiles! }] : []),
  ].map((row) => ({ ...row, note: arePipsShown(view) ? String(pipsIn(row.tiles)) : '' }));
  const shown = {
    title: howItEnded(state),
    pieces: renderRows(state, rows),
  };
  // The other seats have their pips under their tiles, and a block is won by comparing them.
  const lacksOwn = areHandsAtSeats && ending.how === 'blocked' && ![...added, ...taken].includes(near);
  const own = lacksOwn ? [say('sum.held', { name: players[near].name, n: pipsIn(hands[near]) })] : [];
  if (isSettled(view))
    return { ...shown, terms: termsOf(state), notes: [[...own, ...whyItScored(state)].join(' ')] };
  const names = [...added.map((seat) => players[seat].name), ...(hasStock ? [say('stock.name')] : [])];
  const announced = view.phase === 'rocksChance' ? narrator.describe(state, view.history.length - 1) : '';
  return {
    ...shown,
    notes: [
      say('sum.toCount', {
        names: [names.join(' + '), ...taken.map((seat) => players[seat].name)].join(' − '),
      }),
      announced,
    ],
  };
}
