import type { GameOdds } from 'pipworks/kit/dice';
import { filled, range } from 'pipworks/kit/rules';
import { rollsByTotal } from './rules/odds.js';
import type { BoxOptions } from './rules/options.js';
import { setsMaking } from './rules/rules.js';

/** For each tile from the 1 up: how many rolls let it go down, alone or with others, while all are standing. */
export const odds: GameOdds<BoxOptions> = {
  id: 'shut-the-box',
  pieces: 'tiles',
  // eslint-disable-next-line require-yield -- It takes less than one slice.
  *count({ tiles, dice, sides }) {
    const counts = filled(tiles, 0);
    rollsByTotal(dice, sides).forEach((rolls, total) => {
      for (const tile of new Set(setsMaking(total, range(tiles, 1)).flat())) counts[tile - 1] += rolls;
    });
    return { rolls: sides ** dice, counts };
  },
};
