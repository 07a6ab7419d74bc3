import { css } from 'lit';

export const styles = css`
  .spread,
  .cards,
  .tray {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
  }
  .spread {
    height: 100%;
    direction: ltr;
  }
  .spread.across {
    flex-direction: row;
  }
  .cards {
    gap: calc(var(--gap) * 1.5);
    padding: 0.3em 0 0.5em;
  }
  .cards > div {
    display: flex;
    gap: var(--gap);
  }
  .slot {
    position: relative;
    width: var(--card);
    aspect-ratio: 5 / 7;
    border-radius: 8% / 5.7%;
    outline-offset: 5px;
  }
  .slot.empty {
    background: #0000001f;
  }
  .slot.empty::before {
    content: attr(data-rank);
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: var(--faint);
    font: 700 1.3em var(--serif);
  }
  .slot pipworks-card {
    position: absolute;
    inset: 0;
    width: 100%;
  }
  .slot pipworks-card:nth-last-of-type(2) {
    rotate: -5deg;
  }
  .slot pipworks-card:nth-last-of-type(3) {
    rotate: 5deg;
  }
  .slot pipworks-card:nth-last-of-type(4) {
    translate: 0 -7%;
  }
  /* The cards answer once the dice have come to rest. */
  .slot.lit {
    z-index: 1;
    translate: 0 -0.3em;
    animation: rise-late calc(var(--tempo) * 0.5);
  }
  /* Not a pseudo-element, which Chromium would animate on the main thread. */
  .glow {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    outline: 3px solid var(--accent);
  }
  .glow,
  .lit .why {
    animation: appear-late calc(var(--tempo) * 0.5);
  }
  @keyframes rise-late {
    0%,
    76% {
      translate: 0 0;
    }
  }
  .why,
  .chance,
  .bonus {
    position: absolute;
    z-index: 2;
    left: 50%;
    translate: -50%;
    font-size: clamp(11px, var(--card) / 4.6, 1em);
    font-weight: 800;
    white-space: nowrap;
  }
  .why {
    bottom: -0.6em;
    width: max-content;
  }
  .why.long {
    max-width: 100%;
    padding-inline: 0.2em;
    border-radius: 0.8em;
    line-height: 1.15;
    text-align: center;
    white-space: normal;
    text-wrap: balance;
  }
  .why.said {
    max-width: 140%;
  }
  .why.said,
  .chance,
  .bonus {
    padding: 0.1em 0.4em;
    border-radius: 1em;
    background: var(--panel);
  }
  .chance {
    top: calc(50% - 0.75em);
  }
  .bonus {
    inset: 0.2em 0 auto auto;
    translate: none;
  }
  .best .bonus {
    top: 1em;
  }
  .tray {
    gap: 0.6em;
  }
  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--die) * 0.28);
    justify-content: center;
  }
  .across .tray {
    width: var(--tray);
  }
  .die {
    position: relative;
    border-radius: 19%;
    transition: translate calc(var(--tempo) * 0.12);
    outline-offset: 5px;
  }
  .die pipworks-die {
    display: block;
    width: var(--die);
    rotate: -8deg;
  }
  .die:nth-child(even) pipworks-die {
    rotate: 7deg;
  }
  .die:nth-child(3) pipworks-die {
    rotate: -3deg;
  }
  .die.idle pipworks-die {
    background-color: color-mix(in srgb, var(--_face) 80%, #6b4e1a);
  }
  .die:enabled pipworks-die {
    outline: 2px dashed var(--accent);
    outline-offset: 2px;
  }
  .die[aria-pressed='true'] {
    translate: 0 -0.5em;
  }
  .die[aria-pressed='true'] pipworks-die {
    outline: 4px solid var(--accent);
  }
  .dry,
  .pegs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.6em;
    align-items: center;
    justify-content: center;
  }
  .dry {
    font-size: 0.82em;
    line-height: 1.1;
    text-align: center;
  }
  .pegs {
    gap: 2px;
  }
  .pegs i {
    width: 0.55em;
    height: 0.55em;
    border-radius: 50%;
    background: var(--faint);
    forced-color-adjust: none;
  }
  .pegs:has(:nth-child(9)) i {
    width: 0.25em;
  }
  .pegs .left {
    background: var(--text);
  }
  .pile {
    display: flex;
    padding-right: 0.9em;
    font-size: calc(1em * var(--scale));
    direction: ltr;
  }
  .pile pipworks-card {
    width: 1.5em;
    margin-right: -0.9em;
    rotate: -6deg;
  }
  .pile pipworks-card:nth-child(even) {
    rotate: 5deg;
  }
  /* It has just flown here, and a turn would bend its way. */
  .pile pipworks-card:last-child {
    rotate: 0deg;
  }
  .rack .pile {
    position: absolute;
    top: calc(50% - 1.05em);
    left: 0.6em;
  }
  .rack .controls {
    padding: 0 4.2em;
  }
  .rack .controls:has(> .button + .button) {
    padding-right: 0.3em;
  }
  .rack .controls > .button:first-of-type {
    flex: 0 1 9em;
  }
  .controls > [data-name='pass'] {
    flex: none;
  }
`;
