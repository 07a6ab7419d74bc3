import { css } from 'lit';

/** The record and the player, on paper. */
export const paperStyles = css`
  .paper li + li {
    border-top: 1px solid var(--faint);
  }
  .result,
  .rival,
  .entry {
    position: relative;
    display: flex;
    gap: 0.65em;
    align-items: center;
    width: 100%;
    padding: 0.55em 0.7em;
    text-align: start;
  }
  .result:focus-visible {
    outline-offset: -3px;
  }
  .about {
    display: grid;
    flex: 1;
    gap: 0.1em;
    min-width: 0;
  }
  .about > span,
  .when {
    color: var(--soft);
    font-size: 0.88em;
  }
  .scores {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
  }
  .scores b {
    color: var(--text);
  }
  .when {
    display: grid;
    flex: none;
    text-align: end;
  }
  .outcome {
    flex: none;
    width: 5.4em;
    padding: 0.35em 0.1em;
    border-radius: 0.4em;
    background: var(--faint);
    font-size: 0.8em;
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
  }
  .outcome.won {
    background: #17694b;
    color: #fff;
  }
  .share {
    flex: 0 0 4em;
    height: 0.55em;
    border-radius: 1em;
    background: linear-gradient(90deg, #17694b calc(var(--share) * 100%), #b5503d 0);
  }
  .totals {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 0;
    align-items: center;
    margin-top: 1em;
    padding: 0.8em;
    text-align: center;
  }
  .totals p {
    flex: 1 1 4.5em;
  }
  .totals b {
    display: block;
    font: 700 2.1em/1.1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .accuracy h3 {
    flex-basis: 100%;
    margin: 0;
    text-align: start;
  }
  .accuracy > p {
    flex-basis: 11em;
  }
  .weakness {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    gap: 0.5em 1em;
    align-items: center;
    padding-top: 0.6em;
    border-top: 1px solid var(--faint);
    text-align: start;
  }
  .totals .weakness p {
    flex-basis: 12em;
  }
  .weakness :is(strong, small) {
    display: block;
  }
  .weakness strong {
    font: 700 1.25em/1.25 var(--serif);
  }
  figure {
    flex: 3 1 17em;
    margin: 0;
    font-size: 0.85em;
  }
  figure svg {
    display: block;
    width: 100%;
    height: 4.2em;
    overflow: visible;
    fill: none;
    stroke: var(--text);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  figure svg * {
    vector-effect: non-scaling-stroke;
  }
  .level {
    stroke-width: 1;
    stroke-dasharray: 3 4;
  }
  .empty {
    margin-top: 1em;
    padding: 2.4em 1.2em;
    text-align: center;
  }
  .empty p {
    margin-bottom: 1em;
    font: 1.15em/1.3 var(--serif);
  }
  .record {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }
  .record > * {
    flex: 1 1 17em;
  }
  .record > .wide {
    flex: 2 1 22em;
  }
  .panels {
    margin-top: 1em;
    columns: 21em;
    column-gap: 0.8em;
  }
  .panel {
    position: relative;
    margin: 0 0 0.8em;
    padding: 0.9em;
    break-inside: avoid;
  }
  .panel p + .line {
    margin-top: 0.7em;
  }
  .entry {
    flex-wrap: wrap;
    gap: 0.4em 0.5em;
    padding-inline: 0;
  }
  .entry .about {
    flex-basis: 5em;
  }
  .warning {
    flex: 0 0 100%;
    margin-top: 0;
  }
  .button.grave {
    margin-top: 0.5em;
    border-color: transparent;
    background: #a3301d;
    color: #fff;
  }
  fieldset {
    min-width: 0;
    margin: 0.7em 0 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    color: var(--soft);
  }
  .link {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 0.9em;
    align-items: center;
    justify-content: center;
    margin-top: 0.8em;
  }
  .link div {
    flex: 1 1 9em;
  }
  .qr {
    width: 10em;
    background: #fff;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
  .code {
    font:
      700 1.5em/1.3 ui-monospace,
      monospace;
    letter-spacing: 0.04em;
  }
  .key {
    width: 100%;
    margin-top: 0.5em;
    padding: 0.4em;
    border-radius: 0.4em;
    font-size: 1.05em;
    text-align: center;
    resize: none;
  }
`;
