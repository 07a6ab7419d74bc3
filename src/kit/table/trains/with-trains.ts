import { css } from 'lit';
import { trains } from '../../../locales/en/trains.js';
import type { PieceSet } from '../../../table/view/piece-set.js';
import { tileDisplaySpecs } from '../tiles/display-specs.js';

const styles = css`
  .strip .tool {
    background: var(--panel);
  }
  .wide .facts {
    flex: none;
    margin-right: auto;
  }
  .listed .plate {
    min-height: 2.15em;
  }
`;

/** For `uses`, after `withLaying`: what a `TrainBoard` needs. */
export const withTrains: PieceSet = {
  messages: trains,
  displaySpecs: {
    faces: { ...tileDisplaySpecs.faces, default: null, derived: 'numbers from double-twelve up' },
  },
  styles,
};
