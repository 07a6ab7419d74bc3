import { css } from 'lit';

/** The rack, and the tiles before the other seats. */
export const tileStyles = css`
  .hand {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    place-content: end center;
    height: 100%;
    padding: 0 max(4px, var(--spare, 0px));
    direction: ltr;
  }
  .hand.scrolls {
    align-content: start;
    padding-top: 0.7em;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .hand.scrolls:has([data-dragged]) {
    overflow: visible;
  }
  .held {
    position: relative;
    width: var(--tile);
    border-radius: 14% / 7%;
    touch-action: pan-y;
    outline-offset: 4px;
  }
  .held pipworks-tile {
    display: block;
    width: 100%;
  }
  .choosing .held:not(.playable) pipworks-tile {
    background-color: color-mix(in srgb, var(--_face) 86%, #6b4e1a);
  }
  button.held {
    cursor: grab;
  }
  /* It rises and comes down by a flight, with the rest of the move. */
  .held.playable {
    translate: 0 calc(var(--tile) * -0.14);
    touch-action: none;
  }
  .playable pipworks-tile {
    outline: 2.5px solid var(--accent);
  }
  .held[aria-pressed='true'] {
    transition: translate calc(var(--tempo) * 0.12);
    z-index: 1;
    translate: 0 calc(var(--tile) * -0.3);
    rotate: -3deg;
    box-shadow: 0 0 1em 0.25em var(--accent);
  }
  .held.best,
  .held[data-dragged] {
    z-index: 2;
  }
  .held[data-dragged] {
    rotate: none;
    cursor: grabbing;
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 2px;
    justify-content: center;
    font-size: 0.7em;
  }
  .tiles pipworks-tile {
    width: var(--tile, 19px);
  }
  .backs {
    display: flex;
    gap: 1.5px;
    align-items: center;
    font-weight: 700;
  }
  .pieces .backs {
    min-width: 0;
    font-size: calc(1em * var(--scale));
    transform: rotate(var(--lean));
  }
  .backs i {
    flex: 0 1 0.85em;
    width: 0.85em;
    height: 1.65em;
    border-top: 0.2em solid #f1e7cf;
    border-radius: 0.17em;
    background: var(--pipworks-piece-back-image, radial-gradient(circle, #e8c16a 0.1em, transparent 0.13em))
      center / contain no-repeat var(--back);
    box-shadow: 0 0.12em #0004;
    forced-color-adjust: none;
  }
  .backs b {
    margin-left: 2px;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--panel);
    font-size: 0.85em;
  }
  .backs.few i {
    flex: none;
    font-size: 0.55em;
  }
  .aside {
    padding: 0.15em 0.6em;
    border-radius: 1em;
    background: var(--panel);
    font-size: 0.85em;
  }
  .marks .aside {
    padding: 0;
    background: none;
  }
`;
