import { css } from 'lit';

export const styles = css`
  .frame {
    --linger: 2.6;
  }
  .stock {
    display: flex;
    flex: none;
    align-items: center;
    height: 100%;
    padding-inline-end: 0.9em;
    border-radius: 0.5em;
  }
  .stock b {
    width: 2.7em;
    padding-inline: 0;
    margin-inline-end: 0.4em;
  }
  .stock pipworks-tile {
    width: 1.05em;
    margin-inline-end: calc(clamp(0.25em, 3cqi - 0.35em, 1.2em) - 1.05em);
  }
  .stock pipworks-tile:nth-child(3n) {
    rotate: 4deg;
  }
  .stock pipworks-tile:nth-child(3n + 1) {
    rotate: -3deg;
  }
  .stock i {
    width: 1.05em;
    height: 2.1em;
    border: 1px dashed var(--faint);
    border-radius: 0.2em;
  }
  .stock:enabled b {
    background: var(--accent);
    color: var(--accent-text);
  }
  .total {
    position: relative;
    display: flex;
    gap: 0.3em;
    font-weight: 700;
  }
  /* Where there is no room for the whole sum, the terms give way and the total stays. */
  .terms {
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    word-spacing: -0.12em;
  }
  .line,
  .lens {
    position: absolute;
    inset: 0;
    direction: ltr;
    border-radius: 0.7em;
  }
  .zoomed .lens {
    overflow: clip;
    background: #0002;
    touch-action: none;
    cursor: grab;
  }
  /* Where the first tile goes. */
  .lead {
    position: absolute;
    inset: 0;
    width: 80px;
    height: 40px;
    margin: auto;
    border: 2px dashed var(--faint);
    border-radius: 6px;
  }
  .world {
    position: absolute;
    top: 50%;
    left: 50%;
    font-size: 30px;
    transition: transform calc(var(--tempo) * 0.5);
  }
  [data-dragged] .world {
    transition: none;
  }
  .world > * {
    position: absolute;
    top: calc(var(--y) * 40px - 20px);
    left: calc(var(--x) * 40px - 40px);
    width: 80px;
  }
  .world > [upright] {
    top: calc(var(--y) * 40px - 40px);
    left: calc(var(--x) * 40px - 20px);
    width: 40px;
  }
  .world .latest {
    z-index: 1;
    border-radius: 6px;
    outline: 3px solid color-mix(in srgb, var(--accent) 75%, transparent);
  }
  .world > .marker {
    top: 0;
    left: 0;
    width: 56px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--accent-text);
    font:
      700 36px/56px system-ui,
      sans-serif;
    text-align: center;
    transform: translate(calc(var(--x) * 40px - 28px), calc(var(--y) * 40px - 28px));
  }
  /* The ring keeps to the marker's size; the button around it is always large enough to hit. */
  .end {
    position: absolute;
    z-index: 2;
    top: 50%;
    left: 50%;
    display: grid;
    place-items: center;
    width: max(2.75em, var(--unit) * 1.3px);
    aspect-ratio: 1;
    border-radius: 50%;
    transform: translate(
      calc((var(--x) - var(--cx)) * var(--unit) * 1px - 50%),
      calc((var(--y) - var(--cy)) * var(--unit) * 1px - 50%)
    );
    transition: transform calc(var(--tempo) * 0.5);
  }
  .end:disabled {
    pointer-events: none;
  }
  .end span {
    display: grid;
    place-items: center;
    width: calc(var(--unit) * 1.05px);
    aspect-ratio: 1;
    border: 1px dashed var(--soft);
    border-radius: 50%;
    font-size: calc(var(--figure) * 1px);
    font-weight: 700;
    line-height: 0;
  }
  .end.offered span {
    width: calc(var(--unit) * 1.35px);
    border: 2px solid var(--text);
    background: var(--accent);
    color: var(--accent-text);
    box-shadow: 0 0 0.7em var(--accent);
  }
  .end.best::before {
    top: -0.3em;
    right: -0.3em;
  }
  .crowded .ends,
  .zoom {
    position: absolute;
    bottom: 2px;
    display: flex;
    gap: 3px;
  }
  .zoom {
    right: 0;
  }
  .zoom .tool {
    background: var(--panel);
  }
  .crowded .end {
    position: relative;
    inset: 0;
    width: 2.75em;
    transform: none;
    transition: none;
    background: var(--panel);
  }
  .crowded .end span {
    width: 100%;
    font-size: 1.15em;
  }
  .figure {
    width: 3.6em;
    border: 1px solid var(--soft);
    border-radius: 0.6em;
    background: var(--panel);
    color: inherit;
    font: inherit;
    font-weight: 700;
    text-align: center;
  }
  .figure[aria-invalid='true'] {
    border: 2px dashed #e8604c;
  }
  @media (forced-colors: active) {
    .end.offered span {
      border: 4px solid Highlight;
    }
  }
`;
