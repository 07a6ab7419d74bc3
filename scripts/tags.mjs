import { existsSync, readdirSync } from 'node:fs';

const elements = new URL('../src/elements/', import.meta.url);

/** Every tag with an entry point of its own: a folder named for it, with an index. */
export const TAGS = readdirSync(elements).filter(
  (name) => name.includes('-') && existsSync(new URL(`${name}/index.ts`, elements)),
);
