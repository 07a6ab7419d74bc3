import { css } from 'lit';

export const styles = css`
  .cards {
    --across: 5;
    --gap: 2.4cqi;
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--gap) + 0.45em) var(--gap);
    justify-content: center;
    max-width: 52em;
    margin: auto;
    padding: 0.9em 0.2em clamp(1em, 3cqi, 1.8em);
  }
  .slot {
    position: relative;
    width: calc((100% + var(--gap)) / var(--across) - var(--gap) - 0.1px);
    aspect-ratio: 5 / 7;
    border-radius: 8% / 5.7%;
    transition: translate calc(var(--tempo) * 0.2);
    outline-offset: 5px;
  }
  .slot.empty {
    border: 1px dashed var(--faint);
  }
  .slot.empty::before {
    content: attr(data-rank);
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: var(--faint);
    font: 700 1.5em var(--serif);
  }
  .slot pipworks-card {
    position: absolute;
    inset: 0;
    width: 100%;
    transition:
      filter calc(var(--tempo) * 0.25),
      box-shadow calc(var(--tempo) * 0.25);
  }
  .slot pipworks-card:nth-last-of-type(2) {
    transform: translate(-4%, -3%) rotate(-4deg);
  }
  .slot pipworks-card:nth-last-of-type(3) {
    transform: translate(4%, -4%) rotate(4deg);
  }
  .slot pipworks-card:nth-last-of-type(4) {
    transform: translate(0, -7%);
  }
  /* The cards answer once the dice have come to rest. */
  .choosing .slot,
  .choosing pipworks-card {
    transition-delay: calc(var(--tempo) * 0.5);
  }
  .choosing .slot:not(.lit) pipworks-card {
    filter: brightness(0.82) sepia(0.15);
  }
  .slot.lit {
    translate: 0 -0.3em;
  }
  .slot.lit pipworks-card:last-of-type {
    box-shadow:
      0 0 0 3px var(--accent),
      0 0.4em 0.8em #0007;
  }
  .slot:enabled:hover pipworks-card {
    scale: 1.04;
  }
  .why,
  .chance,
  .bonus {
    position: absolute;
    z-index: 2;
    left: 50%;
    translate: -50%;
    font-size: clamp(0.72em, 2.2cqi, 0.95em);
    font-weight: 700;
    white-space: nowrap;
  }
  .why {
    bottom: -0.75em;
    box-shadow: 0 0.1em 0.3em #0007;
    animation: pop calc(var(--tempo) * 0.2) calc(var(--tempo) * 0.55) backwards;
  }
  .why.said,
  .chance,
  .bonus {
    padding: 0.1em 0.45em;
    border-radius: 1em;
    background: var(--panel);
    animation-delay: 0s;
  }
  .chance {
    top: calc(50% - 0.75em);
  }
  .bonus {
    inset: 1em -0.3em auto auto;
    translate: none;
  }
  .tray {
    display: grid;
    gap: 0.6em;
    justify-items: center;
  }
  .dice {
    display: flex;
    gap: clamp(0.6em, 2cqi, 1em);
  }
  .die {
    position: relative;
    border-radius: 19%;
    transition: translate calc(var(--tempo) * 0.15);
    outline-offset: 5px;
  }
  .die pipworks-die {
    width: clamp(2.9em, 9cqi, 4em);
    rotate: -5deg;
  }
  .die:nth-child(even) pipworks-die {
    rotate: 6deg;
  }
  .die:nth-child(3) pipworks-die {
    rotate: -2deg;
  }
  .die.idle {
    filter: brightness(0.8) sepia(0.25);
  }
  .die:enabled pipworks-die {
    border-radius: 19%;
    outline: 2px dashed var(--accent);
    outline-offset: 2px;
  }
  .die[aria-pressed='true'] {
    translate: 0 -0.5em;
  }
  .die[aria-pressed='true'] pipworks-die {
    outline: 4px solid var(--accent);
  }
  .dry {
    display: flex;
    gap: 0.6em;
    align-items: center;
    height: 1.3em;
    font-size: 0.8em;
    white-space: nowrap;
  }
  .dry.last {
    font-weight: 700;
  }
  .pegs {
    display: flex;
    gap: 2px;
  }
  .pegs i {
    width: 0.65em;
    height: 0.65em;
    border: 1px solid var(--soft);
    border-radius: 50%;
  }
  .pegs:has(:nth-child(11)) i {
    width: 0.4em;
    border-radius: 0.2em;
  }
  .pegs .left {
    border-color: var(--accent);
    background: var(--accent);
    forced-color-adjust: none;
  }
  .pile {
    display: flex;
    flex: 1;
    min-width: 0;
    padding-inline-end: 1.3em;
  }
  .pile span {
    flex: 0 1 0.85em;
    min-width: 0;
  }
  .pile pipworks-card {
    position: relative;
    z-index: 3;
    width: 1.3em;
  }
  @container board (width >= 27em) {
    .cards {
      --across: 7;
      --gap: min(1.6cqi, 0.8em);
    }
  }
  @media (forced-colors: active) {
    .why {
      border: 1px solid;
    }
  }
`;
