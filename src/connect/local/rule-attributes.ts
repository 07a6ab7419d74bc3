/** A tag's rule attributes, as they were given. */
export interface RuleAttributes {
  options: Record<string, unknown>;
  seed?: unknown;
  script?: unknown;
  storageKey?: unknown;
}
