import { css } from 'lit';

export const styles = css`
  .stock {
    display: flex;
    flex: none;
    gap: 0.5em;
    align-items: center;
    min-height: var(--row);
    min-width: 44px;
    padding: 0 0.4em;
  }
  .tall .deep .stock {
    min-height: calc(var(--row) - 6px);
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
  .stock i:nth-child(2) {
    rotate: 5deg;
  }
  .stock i:last-of-type {
    margin-right: 0.4em;
  }
  .ends-total {
    font-size: 0.93em;
    line-height: 1.05;
  }
  .wide .facts {
    flex: none;
    width: calc(var(--flank) - 8px);
    margin-right: auto;
  }
  .ends-total span {
    white-space: nowrap;
    word-spacing: -0.08em;
  }
  .lens {
    position: absolute;
    inset: 0;
    border-radius: 0.7em;
    touch-action: pan-x pan-y;
  }
  .lens.partial {
    overflow: clip;
    background: #0000001a;
    touch-action: none;
    cursor: grab;
  }
  .world {
    position: absolute;
    top: 50%;
    left: 50%;
    font-size: 20px;
    pointer-events: none;
    transition: transform calc(var(--tempo) * 0.28) ease-out;
  }
  .world.pinned {
    transition: none;
  }
  .group {
    position: absolute;
    width: 0;
    height: 0;
    contain: size layout style;
  }
  .world pipworks-tile,
  .lead {
    position: absolute;
    width: 77px;
    margin: 0.75px 1.5px;
  }
  .world [upright] {
    width: 38.5px;
    margin: 1.5px 0.75px;
  }
  /* Where the first tile goes. */
  .lead {
    height: 39px;
    margin: -20px -39px;
    border: 2px dashed var(--faint);
    border-radius: 6px;
  }
  /* Cheaper than to hide it, which restyles all that it is drawn with. */
  .far {
    display: none;
  }
  .world .latest {
    z-index: 3;
    outline: 2.5px solid color-mix(in srgb, var(--text) 70%, transparent);
    outline-offset: 1.5px;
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
    outline: 2px dashed var(--accent);
  }
  .ghost [upright] {
    width: calc(var(--unit) - 2px);
  }
  .ghost .badge {
    position: absolute;
    top: calc(50% - var(--unit) / 2 - 1.35em);
    font-size: 0.9em;
    pointer-events: none;
  }
  .ghost [upright] + .badge {
    top: -1.2em;
  }
  .ghost.high .badge {
    top: calc(100% - 0.3em);
  }
  .sign b {
    position: relative;
    color: var(--panel);
  }
  /* A drop whose point is towards the end. */
  .sign::before {
    content: '';
    position: absolute;
    inset: 7px;
    border-radius: 50% 50% 0;
    background: var(--text);
    box-shadow: 0 0 0 1.5px var(--panel);
    rotate: calc(var(--angle) * 1rad - 45deg);
  }
  .zoom {
    position: absolute;
    right: 0;
    bottom: 0;
    display: flex;
    border-radius: 22px;
    background: var(--panel);
  }
  .zoom .tool {
    width: 38px;
    height: 36px;
  }
  .button.bluff {
    border-style: dashed;
    font-style: italic;
    font-weight: 500;
  }
  .count {
    width: 3.6em;
    height: var(--row);
    border: 1px solid var(--soft);
    border-radius: 0.6em;
    background: var(--panel);
    color: inherit;
    font: inherit;
    font-size: max(1em, 16px);
    font-weight: 700;
    text-align: center;
  }
  .count[aria-invalid='true'] {
    border: 2px dashed #e8604c;
  }
  .controls .tool {
    background: var(--panel);
  }
`;
