import { createContext } from '@lit/context';
import type { Level } from '../../engine/seats.js';
import type { Analysis, MoveOf, View } from '../../engine/view.js';
import type { Say } from '../../locales/speaker.js';
import type { Looks } from './attributes.js';
import type { Definition } from './definition.js';

/** A seat as the table speaks of it. It can be spread into a message's parameters. */
export type Player = { name: string; you: boolean; bot?: Level };

/** All that is needed to put a position into words or pictures. It holds a view, never the game. */
export interface Scene<V extends View = View> {
  view: V;
  players: Player[];
  say: Say;
}

/** What comes down to the parts of a table. */
export interface TableState<V extends View = View> extends Scene<V> {
  definition: Definition<V>;
  /** The moves that the person at the table may make now. */
  moves: MoveOf<V>[];
  /** Whether the device has to be handed on before play continues. */
  curtain: boolean;
  looks: Looks & Record<string, unknown>;
  /** The hint on show. */
  hint?: Analysis<MoveOf<V>>[];
  /** What the lengths of animations are multiplied by: 0 for none. */
  tempo: number;
}

export const tableContext = createContext<TableState | undefined>(Symbol.for('pipworks.table'));
