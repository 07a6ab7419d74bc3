import { css } from 'lit';

/** The form for a new evening, and the dialogs. */
export const formStyles = css`
  .presets {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4em;
  }
  .preset {
    display: grid;
    align-content: start;
    gap: 0.45em;
    padding: 0.5em 0.15em 0.35em;
    font-size: 0.88em;
    line-height: 1.1;
    overflow-wrap: break-word;
  }
  .preset pipworks-tile {
    display: inline-block;
    width: 1.7em;
    margin: 0 0.15em;
    rotate: -4deg;
  }
  .preset pipworks-tile + pipworks-tile {
    rotate: 5deg;
  }
  .list textarea {
    display: block;
    width: 100%;
    margin-top: 0.3em;
    padding: 0 0.5em;
    border: 1px solid color-mix(in srgb, var(--text) 50%, transparent);
    border-radius: 0.4em;
    background: repeating-linear-gradient(transparent 0 calc(1.6em - 1px), #3f7fc040 0 1.6em) local #fffdf7;
    color: inherit;
    font-family: inherit;
    line-height: 1.6;
    resize: vertical;
  }
  .count {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: space-between;
    margin-top: 0.4em;
  }
  .file {
    display: inline-grid;
    place-items: center;
    text-align: center;
  }
  .file input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .file:has(:focus-visible) {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }
  .read {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    max-height: 13em;
    margin-top: 0.5em;
    overflow: auto;
    font-size: 0.85em;
  }
  .panel .read li {
    padding: 0.15em 0.5em;
    border: 0;
    border-radius: 0.4em;
    background: var(--faint);
  }
  .rules > summary {
    padding-bottom: 0.2em;
  }
  .rules > summary small {
    display: block;
    white-space: normal;
  }
  .score {
    margin-bottom: 0.3em;
    font-weight: 700;
  }
  .score input {
    width: 4.2em;
    height: 2em;
    font-size: 1.5em;
    text-align: center;
  }
  dialog fieldset .buttons {
    margin: 0;
    font-size: 0.88em;
  }
  .share {
    display: grid;
    gap: 0.5em;
    text-align: center;
  }
  .share .buttons {
    margin: 0;
  }
  .qr {
    width: min(100%, 15em, 46dvh);
    margin: auto;
    background: #fff;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
  .code {
    font:
      700 1.5em ui-monospace,
      monospace;
  }
`;
