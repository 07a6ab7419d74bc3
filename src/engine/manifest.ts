import type { Ruleset } from './ruleset.js';

/** A way to play a game that a page of games offers. */
export interface Listing {
  /** Its address on the server. Invite links have it, so it never changes. */
  path: string;
  variant?: string;
  title: string;
  about: string;
  /** Its picture: tiles such as `6-4`, and the faces of dice. */
  pieces: readonly (string | number)[];
}

/** All that is known of a game before any of its table has loaded. */
export interface Manifest {
  tag: string;
  /** Its tags that are no tables. */
  otherTags?: readonly string[];
  ruleset: Ruleset;
  listings: readonly Listing[];
  /** Its translations, by the language's two letters. */
  languages?: Readonly<Record<string, () => Promise<{ messages: object }>>>;
  /** Registers the tag. */
  loadTable(): Promise<unknown>;
}
