// The build writes this file from src/games/list.json.
import type { Manifest } from '../engine/manifest.js';

export const ALL_MANIFESTS: Manifest[] = [];
