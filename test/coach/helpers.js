import { existsSync } from 'node:fs';
import { GAMES } from '../../scripts/games.mjs';

const inGame = (folder, path) => new URL(`../../src/games/${folder}/${path}.ts`, import.meta.url);

/** Each game's manifest, with its coach. */
export const COACHED = await Promise.all(
  GAMES.filter((folder) => existsSync(inGame(folder, 'coach/index'))).map(async (folder) => ({
    folder,
    ...(await import(inGame(folder, 'manifest'))).manifest,
    ...(await import(inGame(folder, 'coach/index'))),
  })),
);
