import { same } from '../../engine/data.js';
import { SetupError } from '../../engine/errors.js';
import type { GameInfo } from '../../engine/game-info.js';
import { kebabCase } from '../../engine/options.js';
import { fillSeats, type Seat } from '../../engine/seats.js';
import { reader, setupAtHand } from '../../text/plain.js';
import type { Options } from '../../engine/view.js';
import { draftOf } from './fewest-options.js';

/** A table's set-up as attributes, and as HTML. */

export type Attributes = [name: string, value: string][];

/** The plainest way to write these seats that reads back as them. */
function writeSeats({ leastNamed = 1 }: GameInfo, seats: Seat[]): string {
  if (seats.length < leastNamed || same(seats, fillSeats([{}], seats.length))) return String(seats.length);
  const list = seats
    .map(({ name, bot }) => (bot ? `bot:${bot}`.replace(':medium', '') : (name ?? 'You')))
    .join(', ');
  if (seats.every(({ name }) => !name)) return list;
  try {
    if (same(reader.module?.readPlayers(list), seats)) return list;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
  }
  return JSON.stringify(seats);
}

function writeValue(value: unknown): string {
  return value === true ? '' : Array.isArray(value) ? value.join(' ') : String(value);
}

export function asAttributes(values: [string, unknown][]): Attributes {
  return values.map(([name, value]) => [kebabCase(name), writeValue(value)]);
}

/** Only those that differ from the defaults. */
export function ruleAttributes(info: GameInfo, options: Options, seats: Seat[]): Attributes {
  const rules = draftOf(info, options, seats);
  const usualSeats = fillSeats([{}], setupAtHand(info, rules).options.players);
  const players: Attributes = same(seats, usualSeats) ? [] : [['players', writeSeats(info, seats)]];
  return [...players, ...asAttributes(Object.entries(rules))];
}

export function escapeHtml(text: string): string {
  const entities: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
  return text.replace(/[&"<>]/g, (sign) => entities[sign]);
}

export function writeTag(tag: string, attributes: Attributes): string {
  return `<${tag}${attributes.map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`)).join('')}></${tag}>`;
}
