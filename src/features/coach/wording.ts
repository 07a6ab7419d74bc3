import { html } from 'lit';
import type { Coach, Facts, Fault, Mark, Mistake } from '../../engine/review/coach.js';
import type { Analysis, Move, MoveOf, View } from '../../engine/view.js';
import { nameSuit } from '../../kit/table/tiles/words.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Say } from '../../locales/speaker.js';
import type { Scene } from '../../table/model/scene.js';
import type { TableState } from '../../table/model/table-state.js';

/** A coach's facts in words. */

export function nameSuits(say: Say, suits: readonly (number | 'doubles')[]): string {
  return say.list(suits.map((suit) => (suit === 'doubles' ? say('coach:doubles') : nameSuit(say, suit))));
}

export function sayFacts({ say, players }: Scene, key: string, facts: Facts = {}): string {
  const { seat, suits, tiles, chance, otherChance } = facts;
  const percent = (share: unknown): string | undefined =>
    typeof share === 'number' ? say.percent(share) : undefined;
  const text = say(key as MessageKey, {
    ...(facts as Record<string, string | number>),
    ...(seat !== undefined && players[seat]),
    suits: suits && nameSuits(say, suits),
    tiles: tiles && say.list(tiles.map((tile) => tile.replace('-', '–'))),
    chance: percent(chance),
    otherChance: percent(otherChance),
  });
  // A sentence may begin with a suit.
  return key.startsWith('fault:') && !text.startsWith(players[seat ?? 0].name)
    ? text[0].toLocaleUpperCase(say.lang) + text.slice(1)
    : text;
}

/** A line may break after a dash, but not within a tile such as 5–2. */
export function withTilesWhole(text = ''): unknown[] {
  return text
    .split(/(\d+[–-]\d+)/)
    .map((part, place) => (place % 2 ? html`<span class="unbroken">${part}</span>` : part));
}

export interface Reason {
  text: string;
  marks: Mark[];
  lesson: string;
}

/** A list of mistakes is drawn again after each choice that is judged. */
const faults = new WeakMap<object, Fault | undefined>();

export function reasonFor<V extends View>(
  scene: Scene<V>,
  coach: Coach<V>,
  mistake: Mistake<V>,
): Reason | undefined {
  if (!faults.has(mistake)) faults.set(mistake, coach.faultOf?.(mistake));
  const fault = faults.get(mistake);
  return (
    fault && { text: sayFacts(scene, fault.key, fault.facts), marks: fault.marks ?? [], lesson: fault.lesson }
  );
}

/** A move as it was a choice in `view`. */
export function nameMove<V extends View>(state: TableState<V>, view: V, move: MoveOf<V>): string {
  return state.definition.narrator.nameMove({ ...state, view }, move);
}

export function nameLoss<V extends View>(
  { say, guide }: TableState<V>,
  unit: Analysis['unit'],
  loss: number,
): string {
  if (unit === 'win-chance') return say('review.chance', { chance: say.percent(loss) });
  const rounded = Number(loss.toFixed(loss < 1 ? 2 : 1));
  const digits = String(rounded).split('.')[1]?.length ?? 0;
  return guide?.nameLoss?.(say, loss) ?? say('points', { n: say.decimal(loss, digits) });
}

/** The pieces that a move is made with. */
export function piecesOf(move: Move): Mark[] {
  const { tile, tiles, card } = move as { tile?: string; tiles?: number[]; card?: string };
  return [tile ?? card ?? tiles ?? []].flat().map(String);
}
