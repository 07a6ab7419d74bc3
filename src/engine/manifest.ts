import type { Ruleset } from './ruleset.js';

/** A tile such as `6-4`, or the face of a die. */
export type Piece = string | number;

/** A way to play a game that a page of games offers. */
export interface Listing {
  /** Its address on the server. Invite links have it, so it never changes. */
  path: string;
  variant?: string;
  /** In English. A translation has it as `variant.<variant>`, or under the ruleset's id. */
  title: string;
  about: string;
  /** Its picture. */
  pieces: readonly Piece[];
}

/** All that is known of a game before any of its table has loaded. */
export interface Manifest {
  tag: string;
  /** Its tags that are no tables. */
  otherTags?: readonly string[];
  ruleset: Ruleset;
  listings: readonly Listing[];
  /** The pieces on the table that stand for a position, in a row. Without this, they are the view's `dice`. */
  glimpse?(view: never): Piece[];
  /** Its translations, by the language's two letters. */
  languages?: Readonly<Record<string, () => Promise<{ messages: object }>>>;
  /** Registers the tag. */
  loadTable(): Promise<unknown>;
}
