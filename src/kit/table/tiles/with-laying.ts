import { css } from 'lit';
import { laying } from '../../../locales/en/laying.js';
import type { PieceSet } from '../../../table/view/piece-set.js';

/** For the games in which tiles are laid end to end: the stock, and the ghosts. */
const styles = css`
  .stock {
    display: flex;
    flex: none;
    gap: 0.5em;
    align-items: center;
    min-height: var(--row);
    min-width: 44px;
    padding: 0 0.4em;
  }
  .stock.button {
    padding: 0 0.9em;
  }
  .stock .backs {
    gap: 0;
  }
  .stock i {
    flex: none;
    margin-right: -0.3em;
    outline: 0.5px solid #0006;
    rotate: -4deg;
  }
  .stock .backs:not(:has(i))::before {
    content: '';
    width: 0.7em;
    height: 1.45em;
    margin-right: 0.4em;
    border: 1px dashed var(--soft);
    border-radius: 0.17em;
  }
  .stock i:nth-child(2) {
    rotate: 5deg;
  }
  .stock i:last-of-type {
    margin-right: 0.4em;
  }
  .ends {
    direction: ltr;
  }
  .ghost,
  .sign {
    position: absolute;
    z-index: 3;
    display: grid;
    place-items: center;
    border-radius: 0.4em;
  }
  .ghost {
    --pipworks-piece: color-mix(in srgb, var(--accent) 14%, var(--surface));
    --pipworks-pip: var(--text);
    animation: appear calc(var(--tempo) * 0.12);
  }
  .ghost pipworks-tile {
    width: calc(var(--unit) * 2 - 4px);
    background: var(--pipworks-piece);
    box-shadow: none;
    rotate: var(--tilt);
    outline: 2px dashed var(--accent);
  }
  .ghost [upright] {
    width: calc(var(--unit) - 2px);
  }
`;

/** For `uses`, after `withTiles`: what a `LayingBoard` and its ghosts need. */
export const withLaying: PieceSet = { messages: laying, styles };
