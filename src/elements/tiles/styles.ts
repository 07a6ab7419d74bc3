import { css } from 'lit';

/** A board of fixed height: a strip of facts, the field, and under it the hand. */
export const tileStyles = css`
  .felt {
    display: flex;
    flex-direction: column;
    height: var(--height, clamp(24em, 58cqi, 30em));
    padding-top: 0.3em;
  }
  .strip {
    display: flex;
    flex: none;
    gap: 0.4em;
    align-items: center;
    height: 2.75em;
    white-space: nowrap;
  }
  .strip .end-of-strip {
    margin-inline-start: auto;
  }
  .fact {
    padding: 0.3em 0.7em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--panel);
    font-size: 0.85em;
    font-variant-numeric: tabular-nums;
    text-overflow: ellipsis;
  }
  .field {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .drawer {
    position: absolute;
    z-index: 3;
    inset: 0.2em 0 auto;
    max-height: calc(100% - 0.4em);
    padding: 0.6em 0.8em;
    overflow: auto;
    border: 1px solid var(--faint);
    border-radius: 0.7em;
    background: var(--panel);
    font-size: 0.9em;
    scrollbar-width: thin;
    animation: appear calc(var(--tempo) * 0.15);
  }
  .drawer h3 {
    margin: 0.2em 0 0.4em;
    font: 700 1.05em var(--serif);
  }
  .hand {
    position: relative;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.4em clamp(3px, 0.9cqi, 0.5em);
    place-content: safe center;
    min-height: clamp(5.9em, 14cqi, 7.3em);
    max-height: 11.4em;
    padding: 0.75em 0.3em 0.35em;
    border-radius: 0.7em;
  }
  .hand:has(:nth-child(21)):not(:has([data-dragged])) {
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .curtain {
    margin-top: 0.2em;
    background: var(--panel);
    font-family: var(--serif);
    overflow-wrap: anywhere;
  }
  .curtain b {
    font-size: 1.4em;
  }
  .held {
    position: relative;
    width: clamp(
      1.55em,
      96cqi / max(7, var(--count)) - clamp(3px, 0.9cqi, 0.5em),
      clamp(2.4em, 6.4cqi, 3.1em)
    );
    border-radius: 14% / 7%;
    transition: translate calc(var(--tempo) * 0.15);
    outline-offset: 4px;
  }
  .held pipworks-tile {
    display: block;
    width: 100%;
    border-radius: inherit;
  }
  .choosing .held:disabled pipworks-tile {
    filter: brightness(0.84) sepia(0.25);
  }
  .held:enabled {
    translate: 0 -0.3em;
    touch-action: none;
    cursor: grab;
  }
  .held:enabled pipworks-tile {
    outline: 2px solid var(--accent);
    outline-offset: 0.5px;
  }
  .held[aria-pressed='true'] {
    translate: 0 -0.75em;
  }
  .held[aria-pressed='true'] pipworks-tile {
    outline-width: 4px;
  }
  .held[data-dragged] {
    z-index: 6;
    cursor: grabbing;
  }
  .tag {
    position: absolute;
    inset: calc(100% + 0.2em) 20% auto;
    border-top: 0.22em solid var(--accent);
    border-radius: 0.2em;
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .tiles pipworks-tile {
    width: var(--tile, clamp(1.3em, 3.4cqi, 1.7em));
  }
  .shown {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.35em;
    place-content: safe center;
    max-height: 52%;
    overflow: hidden auto;
    border-radius: 0.7em;
    scrollbar-width: thin;
  }
  .row {
    min-width: 4em;
    max-width: 100%;
    padding: 0.2em 0.5em 0.45em;
    border: 2px solid transparent;
    border-radius: 0.7em;
    background: var(--panel);
  }
  .row.won {
    border-color: var(--accent);
  }
  .row p {
    display: flex;
    gap: 0.8em;
    justify-content: space-between;
    margin-bottom: 0.25em;
    font-size: 0.8em;
    white-space: nowrap;
  }
  .row bdi {
    max-width: 9em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .row pipworks-tile {
    animation: turn-over calc(var(--tempo) * 0.45) calc(var(--tempo) * 0.3) backwards;
  }
  /* On a phone, three or more hands lie two abreast. */
  @container board (width < 26em) {
    .shown:has(> :nth-child(3)) {
      --tile: 1em;
    }
    .shown:has(> :nth-child(3)) .row {
      padding-inline: 0.25em;
    }
    .shown:has(> :nth-child(3)) .tiles {
      gap: 2px;
    }
    .shown:has(> :nth-child(3)) bdi {
      max-width: 6.5em;
    }
  }
  @keyframes turn-over {
    from {
      rotate: y 90deg;
    }
  }
  .backs {
    display: flex;
    flex-wrap: wrap;
    gap: 1em 2px;
    align-items: center;
    height: 1.3em;
    overflow: hidden;
  }
  .backs b {
    min-width: 0.9em;
  }
  .backs i {
    width: 0.6em;
    height: 1.2em;
    border: 1px solid #fff5;
    border-radius: 0.15em;
    background: var(--pipworks-piece-back, var(--_piece-back, #8c2431));
  }
`;
