import type { PadHint, PadQuestion } from '../../../engine/pad.js';
import type { Say } from '../../../locales/speaker.js';
import { titleOf } from '../../home/lists/catalogue.js';
import { listingOf } from '../model/games.js';
import type { Line, Row, Scored } from '../model/sheet.js';
import { sayAny } from './parts.js';

/** A sheet in words. */

/** Partners who have given no names are told apart only where the score depends on it. */
export const hasOnlySides = ({ sheet, sides }: Scored): boolean =>
  sides.length < sheet.names.length && !sheet.names.some(Boolean);

export function nameSide(say: Say, scored: Scored, side: number): string {
  const { sheet, sides } = scored;
  if (sides[side].length === 1) return nameSeat(say, scored, side);
  const names = sides[side].map((seat) => sheet.names[seat]);
  return (
    sheet.teamNames[side] || (names.every(Boolean) ? names.join(' & ') : say(side ? 'side.them' : 'side.us'))
  );
}

export function nameSeat(say: Say, scored: Scored, seat: number): string {
  if (hasOnlySides(scored)) return `${nameSide(say, scored, seat % 2)} ${Math.floor(seat / 2) + 1}`;
  return scored.sheet.names[seat] || say('player', { n: seat + 1 });
}

/** Whole sides go by their own names. */
export function nameSeats(say: Say, scored: Scored, seats: number[]): string {
  const whole = scored.sides.filter((side) => side.every((seat) => seats.includes(seat)));
  const rest = seats.filter((seat) => !whole.flat().includes(seat));
  return say.list([
    ...whole.map(([side]) => nameSide(say, scored, side)),
    ...rest.map((seat) => nameSeat(say, scored, seat)),
  ]);
}

/** Those whose row of this kind can be, each with a seat that stands for them. It is empty for a kind that is nobody's. */
export function ownersOf(say: Say, scored: Scored, kind: string): { seat: number; name: string }[] {
  const { pad, options, sides, sheet } = scored;
  const by = pad.kinds(options).find(({ id }) => id === kind)?.by;
  if (!by) return [];
  return by === 'side' || hasOnlySides(scored)
    ? sides.map((_, seat) => ({ seat, name: nameSide(say, scored, seat) }))
    : sheet.names.map((_, seat) => ({ seat, name: nameSeat(say, scored, seat) }));
}

export function nameRow(say: Say, scored: Scored, { kind, seat }: Omit<Row, 'answers'>): string {
  const owners = ownersOf(say, scored, kind);
  const what = say(`pad:kind.${kind}`);
  return owners.length ? `${what}: ${owners[seat % owners.length].name}` : what;
}

export function nameQuestion(say: Say, scored: Scored, { label, seats = [] }: PadQuestion): string {
  return sayAny(say, label, { name: nameSeats(say, scored, seats) });
}

export function wordHint(say: Say, scored: Scored, { label, seat }: PadHint): string {
  if (seat === undefined) return sayAny(say, label);
  return sayAny(say, label, {
    name: hasOnlySides(scored) ? nameSide(say, scored, seat % 2) : nameSeat(say, scored, seat),
  });
}

/** What each column gained by a row. */
export function gainsOf({ sides }: Scored, { before, after = before }: Omit<Line, 'row'>): number[] {
  return sides.map(([seat]) => after.scores[seat] - before.scores[seat]);
}

export function wordGains(say: Say, scored: Scored, line: Omit<Line, 'row'>): string {
  const gains = gainsOf(scored, line).flatMap((gain, side) =>
    gain ? `${nameSide(say, scored, side)} ${say.signed(gain, 0)}` : [],
  );
  const notes = (line.after?.notes ?? []).map((note) => sayAny(say, note));
  return [gains.join(', ') || say('pad:nothing'), ...notes].join(' · ');
}

export function wordWinners(say: Say, scored: Scored): string {
  const names = scored.sides
    .filter(([seat]) => scored.state.winners.includes(seat))
    .map(([side]) => nameSide(say, scored, side));
  return names.length > 1
    ? say('result.shared', { names: say.list(names) })
    : say('pad:winner', { name: names[0] });
}

export function wordTotals(say: Say, scored: Scored): string {
  return scored.sides
    .map(([seat], side) => `${nameSide(say, scored, side)} ${scored.state.scores[seat]}`)
    .join(', ');
}

export const nameGame = (say: Say, { sheet }: Scored): string => titleOf(say, listingOf(sheet.game));

/** "Hand 3 · to 200". */
export function wordProgress(say: Say, { options, state }: Scored): string {
  const { target, rounds } = options as { target?: number; rounds?: number };
  const n = state.round + Number(!state.winners.length);
  if (!target) return say('pad:handOf', { n, total: rounds });
  return `${say('pad:hand', { n: Math.max(1, n) })} · ${say('room.target', { n: target })}`;
}

/** The result, or the score so far, as a message. */
export function asText(say: Say, scored: Scored, title: string): string {
  const result = scored.state.winners.length ? [wordWinners(say, scored)] : [];
  return [`${title} · ${wordProgress(say, scored)}`, wordTotals(say, scored), ...result].join('\n');
}
