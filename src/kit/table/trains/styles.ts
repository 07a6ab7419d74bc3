import { css } from 'lit';
import { layingStyles } from '../tiles/laying-styles.js';
import { tileStyles } from '../tiles/styles.js';

const own = css`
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
  .fresh {
    outline: 2px solid color-mix(in srgb, var(--text) 70%, transparent);
    outline-offset: 1.5px;
    z-index: 1;
  }
`;

export const trainStyles = [tileStyles, layingStyles, own];
