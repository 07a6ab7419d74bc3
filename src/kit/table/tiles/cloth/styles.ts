import { css } from 'lit';

export const clothStyles = css`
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
  .group > pipworks-tile {
    position: absolute;
    width: 77px;
    margin: 0.75px 1.5px;
  }
  .group > [upright] {
    width: 38.5px;
    margin: 1.5px 0.75px;
  }
  /* Cheaper than to hide it, which restyles all that it is drawn with. */
  .far {
    display: none;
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
`;
