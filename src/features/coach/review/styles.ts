import { css } from 'lit';

export const reviewStyles = css`
  .stepper {
    display: flex;
    gap: 3px;
  }
  .stepper .button {
    min-width: 29px;
    padding: 0 0.3em;
    font-size: 0.86em;
  }
  .tall .stepper .button {
    min-width: 48px;
    padding: 0 0.8em;
  }
  .summary {
    position: absolute;
    z-index: 3;
    display: flex;
    flex-direction: column;
    font-size: max(0.88em, 13px);
    container: summary / size;
  }
  .play:has(.summary) .title {
    visibility: hidden;
  }
  .summary h3 {
    font: 700 1.15em/1.4 var(--serif);
  }
  .pages {
    flex: 1;
    min-height: 0;
    padding: 0.4em 0.8em;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .overview {
    display: flex;
    flex-direction: column;
    gap: 0.35em;
  }
  .caption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    justify-content: space-between;
    margin-bottom: -0.4em;
    color: var(--soft);
    font-size: 0.9em;
  }
  .lapses {
    margin-top: 0.5em;
  }
  .wide .summary {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / 11fr 9fr;
  }
  .wide .pages {
    display: contents;
    overflow: visible;
  }
  .wide :is(.overview, .lapses) {
    margin: 0;
    padding: 0.4em 0.8em;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .wide .overview {
    grid-row: span 3;
  }
  .wide .overview .graph {
    flex: 1 0 3em;
  }
  .accuracies {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 4px;
  }
  .accuracy {
    position: relative;
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    padding: 0.2em;
    border: 2px solid transparent;
    border-radius: 0.7em;
    background: color-mix(in srgb, var(--text) 6%, transparent);
    outline-offset: -2px;
  }
  .accuracy[aria-pressed='true'] {
    border-color: var(--colour);
  }
  .accuracy .head {
    font-size: 1.3em;
  }
  .accuracy .name {
    display: block;
    font-size: 1em;
  }
  .accuracy b {
    color: var(--colour);
    font-size: 1.9em;
    font-weight: 800;
    line-height: 1;
  }
  .graph {
    position: relative;
    flex: none;
    height: 6.5em;
    margin: 0.55em 0.6em;
    direction: ltr;
    cursor: pointer;
  }
  @container summary (max-height: 28em) {
    .graph {
      height: 4em;
    }
  }
  .graph svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    background: color-mix(in srgb, var(--text) 5%, transparent);
    fill: none;
    stroke: var(--soft);
    stroke-linejoin: round;
  }
  .graph svg * {
    vector-effect: non-scaling-stroke;
  }
  .graph path {
    stroke-dasharray: 3 4;
  }
  .graph .now {
    stroke: var(--text);
    stroke-width: 2;
    stroke-dasharray: none;
  }
  .graph polygon {
    fill: hsl(var(--hue) 70% 55% / 0.25);
    stroke: none;
  }
  .graph polyline {
    stroke: var(--colour);
    stroke-width: 2.5;
  }
  .graph small {
    position: absolute;
    left: 0.3em;
    color: var(--soft);
    font-size: 0.8em;
  }
  .graph small + small {
    bottom: 0;
  }
  /* A grade is told by its sign as well as by its colour. */
  .blot {
    display: inline-grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    background: var(--grade);
    color: #fff;
    font:
      800 0.85em/1 system-ui,
      sans-serif;
    letter-spacing: -0.08em;
    forced-color-adjust: none;
  }
  .blot::before {
    content: var(--sign) / '';
  }
  [data-grade='best'] {
    --grade: #1d7a55;
    --sign: '!';
  }
  [data-grade='good'] {
    --grade: #56705f;
    --sign: '✓';
  }
  [data-grade='inaccuracy'] {
    --grade: #8a6a00;
    --sign: '?!';
  }
  [data-grade='mistake'] {
    --grade: #c2500a;
    --sign: '?';
  }
  [data-grade='blunder'] {
    --grade: #b71c1c;
    --sign: '??';
  }
  .graph .blot {
    position: absolute;
    z-index: 1;
    translate: -50% -50%;
    box-shadow: 0 0 0 1.5px var(--panel);
  }
  .blot.blot.theirs {
    --sign: '';
    z-index: 0;
    width: 0.8em;
    height: 0.8em;
    border: 2px solid var(--grade);
    background: var(--panel);
  }
  .reason {
    display: block;
  }
  .reason .blot {
    margin-inline-end: 0.35em;
  }
  .costly {
    width: 100%;
    min-height: 32px;
    padding: 0.4em 0;
    border-top: 1px solid var(--faint);
    line-height: 1.3;
    text-align: start;
    outline-offset: -2px;
  }
  .judging {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
  .judging label {
    flex: 1;
  }
  .judging progress {
    display: block;
    width: 100%;
    accent-color: #1d7a55;
  }
  .ways {
    display: flex;
    flex: none;
    gap: 4px;
    justify-content: center;
    overflow-wrap: normal;
  }
  .summary .ways:has(button) {
    padding: 4px 0.8em;
    border-top: 1px solid var(--faint);
  }
  :is(.ways, .judging) .button {
    min-height: 34px;
    padding: 0 0.8em;
  }
  .summary .clipping {
    padding: 0 0.8em;
  }
  :is(.summary, .remarks) textarea {
    height: 2.2em;
  }
  .remarks {
    display: flex;
    flex-direction: column;
    padding: 0.2em 0.6em 0.4em;
    container: remarks / size;
  }
  .remarks .graph {
    height: 4.5em;
  }
  .remarks .graph small {
    display: none;
  }
  @container remarks (max-height: 15em) {
    .remarks .graph {
      display: none;
    }
  }
  .remarks .told {
    flex: 1;
    min-height: 0;
    padding: 0;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .remarks .graded {
    color: var(--text);
  }
  .remarks .ways .button {
    min-height: 32px;
    padding: 0 0.55em;
    font-size: 0.93em;
  }
  .wide .remarks .ways .button {
    min-width: 0;
    padding: 0 0.45em;
    font-size: 0.82em;
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }
  .links .button {
    min-height: 28px;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: start;
    text-decoration: underline;
    outline-offset: -2px;
  }
  .play:has(.remarks) .ghost {
    pointer-events: none;
  }
`;
