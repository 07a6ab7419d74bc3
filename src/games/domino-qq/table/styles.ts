import { css } from 'lit';

export const styles = css`
  .field {
    display: grid;
    grid-template-rows: 1fr 1.6em;
    place-items: center;
  }
  .pot {
    display: grid;
    gap: 0.4em;
    place-content: center;
    justify-items: center;
    width: min(88%, 26em);
    height: min(92%, 13em);
    border: 1.5px solid var(--faint);
    border-radius: 50%;
    outline: 1px solid var(--faint);
    outline-offset: -0.45em;
  }
  .pot p,
  .worth {
    font: 700 1.15em var(--serif);
    font-variant-numeric: lining-nums;
  }
  .chips {
    position: relative;
    width: 2.2em;
    height: 3em;
    font-size: calc(1.1em * var(--scale));
  }
  .chips i {
    --colour: hsl(calc(355 + var(--stack) * 215) 62% 44%);
    position: absolute;
    bottom: calc(var(--level) * 0.28em + 0.3em);
    left: calc(var(--place) * 2.3em);
    width: 2.2em;
    height: 1.2em;
    border: 0.16em dashed #fff;
    border-radius: 50%;
    background: var(--colour);
    box-shadow: 0 0.22em color-mix(in srgb, var(--colour) 55%, #000);
    forced-color-adjust: none;
  }
  .button.ranks-button {
    position: absolute;
    top: 0.2em;
    right: 0;
    min-height: 36px;
    padding: 0 0.8em;
    font-size: 0.86em;
  }
  .held:nth-child(3) {
    margin-left: 0.6em;
  }
  .folded pipworks-tile {
    background-color: color-mix(in srgb, var(--_face) 60%, #6b4e1a);
  }
  .tall .strip .controls:has(> :nth-child(3)) {
    max-width: 30em;
  }
  .strip .controls:has(> :nth-child(3)) > * {
    flex: 1 1 0;
    padding: 0 0.4em;
    font-size: 0.93em;
  }
`;
