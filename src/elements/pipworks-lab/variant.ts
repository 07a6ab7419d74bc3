import { SetupError } from '../../engine/errors.js';
import { kebabCase } from '../../engine/options.js';
import { fillSeats, readPlayers, type Seat } from '../../engine/seats.js';
import { readSetup, type Setup } from '../../engine/setup.js';
import type { Options } from '../../engine/view.js';
import { displaySpecsOf, GAMES } from '../catalogue.js';
import type { GameTag } from '../properties.js';
import { draftOf, tryDraft, type Draft } from '../table/settings/draft.js';

/** A table as it stands in the lab's form. */
export interface Variant {
  tag: GameTag;
  rules: Draft;
  displayOptions: Draft;
  seats: Seat[];
}

export type Attributes = [name: string, value: string][];

export function usual(tag: GameTag): Variant {
  return {
    tag,
    rules: {},
    displayOptions: {},
    seats: fillSeats([{}], readSetup(GAMES[tag].ruleset, {}).options.players),
  };
}

export function setupOf({ tag, rules, seats }: Variant): Setup<Options> | SetupError {
  return tryDraft(GAMES[tag].ruleset, rules, seats);
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The plainest way to write these seats that reads back as them. */
function writeSeats(seats: Seat[]): string {
  if (same(seats, fillSeats([{}], seats.length))) return String(seats.length);
  const list = seats
    .map(({ name, bot }) => (bot ? `bot:${bot}`.replace(':medium', '') : (name ?? 'You')))
    .join(', ');
  try {
    if (same(readPlayers(list), seats)) return list;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
  }
  return JSON.stringify(seats);
}

function writeValue(value: unknown): string {
  return value === true ? '' : Array.isArray(value) ? value.join(' ') : String(value);
}

/** Only the attributes that differ from the defaults. */
export function attributesOf(
  { tag, displayOptions }: Variant,
  { options, seats }: Setup<Options>,
): Attributes {
  const { ruleset } = GAMES[tag];
  const rules = draftOf(ruleset, options, seats!);
  const usualSeats = fillSeats([{}], readSetup(ruleset, rules).options.players);
  const changedDisplay = Object.entries(displayOptions).filter(
    ([name, value]) => value !== null && value !== displaySpecsOf(tag)[name].default,
  );
  return [
    ...(same(seats, usualSeats) ? [] : [['players', writeSeats(seats!)]]),
    ...[...Object.entries(rules), ...changedDisplay].map(([name, value]) => [
      kebabCase(name),
      writeValue(value),
    ]),
  ] as Attributes;
}

function escapeHtml(text: string): string {
  const entities: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
  return text.replace(/[&"<>]/g, (sign) => entities[sign]);
}

export function writeTag(tag: GameTag, attributes: Attributes): string {
  return `<${tag}${attributes.map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`)).join('')}></${tag}>`;
}

/** `base` is where the page's owner keeps the built files. */
export function scriptForm(tag: GameTag, attributes: Attributes, base: string): string {
  return `<script src="${escapeHtml(base)}pipworks.js"></script>\n${writeTag(tag, attributes)}`;
}

/** The table fills the frame. This suits a phone and a blog’s column alike. */
const FRAME_HEIGHT = 640;

export function iframeForm(tag: GameTag, attributes: Attributes, base: string, title: string): string {
  const address = `${base}embed.html?${new URLSearchParams([['game', tag], ...attributes])}`;
  return `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" width="100%" height="${FRAME_HEIGHT}" allow="fullscreen" frameborder="0"></iframe>`;
}
