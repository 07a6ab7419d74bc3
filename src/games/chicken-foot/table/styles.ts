import { css } from 'lit';

export const styles = css`
  .bone {
    position: absolute;
    width: 78px;
    height: 39px;
    margin: -19.5px -39px;
  }
  .bone.upright {
    width: 39px;
    height: 78px;
    margin: -39px -19.5px;
  }
  .bone pipworks-tile {
    display: block;
    width: 100%;
    rotate: var(--tilt);
  }
  .bone:is(.new, .foot) {
    z-index: 3;
  }
  .new pipworks-tile {
    outline: 2.5px solid color-mix(in srgb, var(--text) 70%, transparent);
    outline-offset: 1.5px;
  }
  .foot pipworks-tile {
    outline: 3px solid var(--accent);
    box-shadow: 0 0 0.8em 0.2em var(--accent);
  }
  .under {
    position: absolute;
    width: 40px;
    height: 40px;
    overflow: visible;
    fill: none;
    stroke: var(--text);
    stroke-width: 0.06;
    stroke-dasharray: 0.16 0.12;
  }
  .under rect {
    fill: color-mix(in srgb, var(--accent) 14%, transparent);
    stroke: var(--accent);
  }
  .tip,
  .needs {
    position: absolute;
    z-index: 2;
    display: grid;
    place-content: center;
    pointer-events: none;
  }
  .tip {
    border-radius: 50%;
    background: var(--panel);
    box-shadow: inset 0 0 0 1px var(--faint);
    font-size: 0.95em;
    letter-spacing: -0.05em;
  }
  .sign::before {
    inset: 8px;
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--soft);
  }
  .sign b {
    color: var(--text);
    font-size: 0.95em;
  }
  .tip.fits,
  .fits::before {
    background: var(--accent);
  }
  .tip.fits,
  .fits b {
    color: var(--accent-text);
  }
`;
