import type { TemplateResult } from 'lit';
import type { Plan } from '../../model/places.js';

/** The places that features may fill. Each has its own in the drawing, so that filling one builds nothing else anew. */
export interface Slots {
  /** What stands over and under the table. */
  above?: unknown;
  below?: unknown;
  /** For the toolbar, in the place that Undo has. */
  tool?: unknown;
  /** These take the place of the board's own. */
  status?: string;
  controls?: unknown;
  drawer?: unknown;
  /** A round's sum, on the field; and a list beside it. */
  sum?: unknown;
  notes?: unknown;
  /** What lies on the play area. */
  badges?: unknown;
  /** It covers the play area, and puts it out of reach. `null` keeps an earlier feature's away. */
  sheet?: TemplateResult | null;
  /** What lies over both. */
  overlay?: unknown;
  /** Takes the place of the game, as a lobby does. */
  instead?: { plan: Plan; play: unknown; chairs?: unknown };
}

/** Where two features fill one slot, the later has it. */
export function mergeSlots(all: Slots[]): Slots {
  return Object.fromEntries(all.flatMap(Object.entries).filter(([, value]) => value !== undefined));
}
