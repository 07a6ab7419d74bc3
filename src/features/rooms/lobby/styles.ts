import { css } from 'lit';

/** The table before a game: its chairs and the invitation. */
export const lobbyStyles = css`
  .lobby .title b {
    overflow-wrap: anywhere;
  }
  .spot {
    position: absolute;
    display: flex;
    flex-direction: column;
    gap: 0.1em;
    align-items: center;
    border-radius: 0.8em;
  }
  .spot > * {
    flex: none;
  }
  .spot small {
    font-size: 0.78em;
    line-height: 1;
    text-shadow: 0 0 3px var(--surface);
  }
  .plate.free {
    border-color: var(--soft);
  }
  .vacant {
    position: absolute;
    top: 0.42em;
    left: 0.29em;
    display: grid;
    place-items: center;
    width: 0.42em;
    height: 0.42em;
    border-radius: 50%;
    background: #0004;
    color: #fff;
  }
  .vacant .icon {
    width: 0.28em;
    height: 0.28em;
    stroke-width: 3;
  }
  .middle {
    position: absolute;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    text-align: center;
  }
  .middle h2 {
    max-width: 100%;
    font: 700 1.65em/1.1 var(--serif);
    overflow-wrap: anywhere;
  }
  .middle.low h2 {
    font-size: 1.2em;
  }
  .club {
    max-width: 22em;
  }
  .code p {
    margin-bottom: 0.45em;
    font-size: 0.9em;
  }
  .low .code p {
    display: none;
  }
  .code > div {
    display: flex;
    gap: 0.3em;
    font-size: min(1.9em, var(--across) / 17.5);
  }
  .low .code > div {
    font-size: min(1.4em, var(--across) / 17.5);
  }
  .high .code > div {
    flex-direction: column;
    font-size: min(1.9em, var(--across) / 9);
  }
  .code span {
    display: flex;
    gap: 0.12em;
    padding: 0 0.12em;
  }
  .code b {
    display: grid;
    place-items: center;
    width: 1.42em;
    height: 1.8em;
    padding-bottom: 0.1em;
    border: 1px solid #0002;
    border-radius: 0.26em;
    background: var(--pipworks-piece, var(--_piece, #fbf6e7));
    color: var(--pipworks-pip, var(--_pip, #211d1a));
    font-weight: 800;
    box-shadow:
      inset 0 -0.13em #0003,
      0 0.08em 0.2em var(--_shadow);
  }
  .row {
    display: flex;
    flex-direction: column;
    gap: 0.2em 0.6em;
    align-items: center;
    justify-content: center;
    width: min(100% - 1em, 24em);
  }
  .low .row {
    flex-direction: row;
    width: min(100%, 34em);
  }
  .rules small {
    display: block;
    font-weight: 400;
  }
  .rules {
    display: flex;
    flex: none;
    gap: 0.5em;
    align-items: center;
    text-align: start;
    min-height: 44px;
    padding: 0 0.6em;
    font-weight: 600;
  }
  .lobby .controls {
    padding: 0 6px;
  }
  .lobby .controls > .button.button,
  .offer .button {
    display: flex;
    flex: 0 1 12em;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
  }
  .wide .lobby .controls {
    padding: 0;
    font-size: 0.86em;
  }
  .connecting {
    position: absolute;
    inset: 0;
    display: grid;
    gap: 0.8em;
    place-content: center;
    animation: appear 0.2s 0.5s backwards;
  }
  .connecting p {
    font: 700 1.4em var(--serif);
  }
`;
