import { css } from 'lit';

const rows = css`
  .yard {
    position: absolute;
    inset: 0;
    direction: ltr;
    --colour: color-mix(in srgb, var(--text) 80%, #d9a441);
    --deep: #6b4423;
  }
  .yard.scrolls {
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .tracks {
    display: block;
    fill: none;
    mask-image: linear-gradient(90deg, transparent, #000 2%, #000 94%, transparent);
  }
  .sleepers {
    stroke: #0003;
  }
  .rails {
    stroke: var(--colour);
    stroke-opacity: 0.5;
  }
  .bed {
    stroke: color-mix(in srgb, var(--surface) 86%, #000);
  }
  .hub,
  .track > * {
    position: absolute;
  }
  .hub {
    display: grid;
    place-content: center;
    width: 2em;
    height: 2em;
    margin: -1em;
    border: 2px solid #d9a441;
    border-radius: 50%;
    background: color-mix(in srgb, var(--rim) 55%, var(--panel));
    box-shadow: 0 2px 5px #0006;
  }
  .hub pipworks-tile {
    width: 2em;
    font-size: 0.4em;
  }
  .owner .head {
    font-size: calc(var(--unit) / 2);
    box-shadow: 0 0 0 1.5px var(--colour);
  }
  .owner svg[aria-hidden] {
    color: #fff;
    width: 76%;
  }
  .track svg[viewBox='0 0 48 32'] {
    fill: currentColor;
  }
  .track :is(circle, .dark) {
    fill: #22180f;
  }
  .track circle {
    stroke: currentColor;
    stroke-width: 2;
  }
  .track p {
    display: flex;
    gap: 0.4em;
    align-items: center;
    font-size: 0.86em;
    line-height: 1;
    white-space: nowrap;
  }
  .leftward p {
    flex-direction: row-reverse;
  }
  .track .aside {
    justify-content: center;
    border-radius: 0.5em;
    background: var(--surface);
    font-size: 0.8em;
  }
  .track bdi {
    font-weight: 700;
  }
  .track p span {
    overflow-x: clip;
    text-overflow: ellipsis;
    min-width: 0;
  }
  .car {
    display: grid;
    padding: 0.5px 1px;
    border-radius: calc(var(--unit) * 0.16);
    font-size: calc(var(--unit) * 0.45);
  }
  .car pipworks-tile {
    width: 100%;
  }
  .car.fresh {
    z-index: 1;
    outline: 2px solid color-mix(in srgb, var(--text) 70%, transparent);
  }
  .uncovered {
    z-index: 2;
    outline: 2px solid var(--accent);
    box-shadow: 0 0 0.9em 0.2em var(--accent);
  }
  .halted .track:not(.due) pipworks-tile {
    background-color: color-mix(in srgb, var(--_face) 80%, #6b4e1a);
  }
  .halted .marker {
    opacity: 0.6;
  }
  .fold {
    z-index: 3;
    display: grid;
    place-content: center;
  }
  .fold b {
    display: grid;
    place-content: center;
    width: calc(var(--unit) * 0.86);
    height: calc(var(--unit) - 1px);
    border-radius: 14%;
    background: #e2d6b8;
    color: #3b2f1c;
    font-size: calc(var(--unit) * 0.46);
    letter-spacing: -0.05em;
    box-shadow:
      0 0 0 1px #2b1d0890,
      calc(var(--unit) * -0.09) 0 #c9bb97,
      calc(var(--unit) * 0.09) 0 #c9bb97;
    forced-color-adjust: none;
  }
  .marker {
    color: var(--colour);
    filter: drop-shadow(0 1px 1px #0008);
    animation: appear calc(var(--tempo) * 0.28);
  }
  .leftward .marker {
    scale: -1 1;
  }
  .to-cover {
    display: grid;
    grid-template-columns: 1fr 1px 1fr;
    place-items: center;
    border: 1.5px dashed;
    border-radius: calc(var(--unit) * 0.16);
    background: var(--surface);
    font-size: calc(var(--unit) * 0.55);
    font-weight: 700;
    line-height: 1;
  }
  .leftward .to-cover {
    direction: rtl;
  }
  .to-cover i {
    height: 70%;
    border-left: 1px solid var(--faint);
  }
`;

const plan = css`
  .rack.gives-way {
    visibility: hidden;
  }
  .wide .in-bar {
    z-index: 2;
    align-items: center;
    justify-content: space-between;
  }
  .wide .in-bar :is(.controls, .facts) {
    flex: 0 1 auto;
    width: auto;
    margin: 0;
  }
  /* Draw and its opposite each keep to their own end. */
  .wide .in-bar .controls {
    margin-left: auto;
  }
  .rack .hand {
    column-gap: 3px;
  }
  .rows {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding-top: 4px;
  }
  .rows .hand {
    height: auto;
  }
  .rows .rest {
    flex-grow: 1;
    align-content: safe center;
    padding: calc(var(--tile) * 0.14 + 2px) max(4px, var(--margin)) 0;
  }
  .rows .rest.scrolls {
    min-height: calc(var(--tile) * 2.14 + 2px);
  }
  .rows .hand:not(.scrolls) .held {
    touch-action: none;
  }
  .rows .planned {
    gap: 3px 1px;
    place-content: start;
    min-height: 30px;
    padding: 2px;
    border: 1px solid color-mix(in srgb, var(--text) 35%, transparent);
    border-radius: 0.5em;
    background: color-mix(in srgb, var(--panel) 72%, transparent);
  }
  .rows .planned:has(.alone) {
    align-content: stretch;
  }
  .sorting .planned {
    border-color: var(--accent);
  }
  .planned .held,
  .plan-label {
    width: calc(var(--tile) * 2);
    height: var(--tile);
  }
  .planned .held {
    border-radius: 7% / 14%;
    font-size: calc(var(--tile) * 0.4);
  }
  .planned .held:is(.playable, [aria-pressed='true']) {
    z-index: 1;
    translate: 0 -2px;
  }
  .rows .choosing .held:not(.playable) pipworks-tile {
    background-color: color-mix(in srgb, var(--_face) 80%, #6b4e1a);
  }
  .plan-label {
    display: grid;
    place-content: center;
    font-size: calc(var(--tile) * 0.25 + 4.5px);
    line-height: 1.05;
    white-space: nowrap;
  }
  .plan-label.alone {
    display: flex;
    gap: 0.5em;
    align-items: center;
    width: 100%;
    height: auto;
    font-size: 0.9em;
  }
  .plan-label.faulty {
    font-size: calc(var(--tile) * 0.25 + 3.5px);
  }
  .plan-label b {
    text-decoration: underline var(--faint);
  }
  .loose pipworks-tile {
    rotate: -4deg;
  }
  .broken::after {
    content: '!';
    position: absolute;
    z-index: 2;
    top: 8%;
    bottom: 8%;
    left: -4px;
    display: grid;
    place-content: center;
    width: 6px;
    border-radius: 3px;
    background: #c62828;
    color: #fff;
    font-weight: 900;
    box-shadow: 0 0 0 1px #fff;
    forced-color-adjust: none;
  }
  .follows {
    translate: 0 calc(var(--tile) * -0.14);
  }
  .follows pipworks-tile {
    outline: 2px dashed var(--accent);
  }
`;

export const styles = [rows, plan];
