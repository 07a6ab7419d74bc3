import { css } from 'lit';

const lobbyStyles = css`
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

const markStyles = css`
  .play:has(.offer) .last {
    visibility: hidden;
  }
  .offer {
    position: absolute;
    right: 0.45em;
    bottom: 0;
    display: flex;
    align-items: center;
    max-width: 44%;
    height: var(--bar);
  }
  .tall .play:has(.offer) .status {
    max-width: 53%;
  }
  .wide .offer {
    max-width: calc(var(--flank) - 0.6em);
  }
  .offer .button {
    min-height: calc(var(--row) - 6px);
    padding: 0 0.7em;
    font-size: 0.86em;
  }
  .figure.away {
    filter: grayscale(1) brightness(0.7);
  }
  .absent,
  .clock,
  .speech {
    position: absolute;
    z-index: 3;
    font-weight: 700;
    white-space: nowrap;
    pointer-events: none;
  }
  .absent {
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: #fbf5e6;
    color: #22180f;
    font-size: 0.75em;
    translate: -50% calc(-100% - 2px);
  }
  .clock {
    --ring: var(--accent);
    display: grid;
    place-items: center;
    width: 2.4em;
    height: 2.4em;
    border: 3px solid transparent;
    border-radius: 50%;
    background:
      linear-gradient(var(--panel) 0 0) padding-box,
      conic-gradient(var(--ring) calc(var(--share) * 1turn), var(--panel) 0) border-box;
    font-size: 0.85em;
    translate: -50% -92%;
    box-shadow: 0 0 0 1.5px var(--panel);
  }
  .clock.own {
    font-size: calc((var(--row) - 12px) / 2.4);
    translate: -50% 0;
  }
  .clock.urgent {
    --ring: #ff6a55;
  }
  /* Over the result, where the seats cannot be seen, speech says whose it is. */
  .speech bdi {
    display: none;
  }
  .backdrop.result ~ .speech {
    z-index: 12;
  }
  .backdrop.result ~ .speech bdi {
    display: inline;
  }
  .speech {
    z-index: 9;
    padding: 0.3em 0.75em;
    border-radius: 1em;
    background: #fbf5e6;
    color: #22180f;
    filter: drop-shadow(0 1px 3px #000a);
    translate: calc(-1 * var(--share)) 2.1em;
  }
  .speech::after {
    content: '';
    position: absolute;
    z-index: -1;
    top: -0.25em;
    left: clamp(0.7em, var(--share) - 0.35em, 100% - 1.4em);
    width: 0.7em;
    height: 0.7em;
    background: inherit;
    rotate: 45deg;
  }
  .speech.own {
    translate: -1.05em calc(-100% - 0.5em);
  }
  .speech.own::after {
    top: calc(100% - 0.45em);
    left: 0.7em;
  }
  .banner {
    position: absolute;
    z-index: 8;
    left: 50%;
    display: flex;
    gap: 0.7em;
    align-items: center;
    width: max-content;
    max-width: calc(100% - 16px);
    min-height: var(--row);
    padding: 4px 4px 4px 1em;
    border: 1px solid var(--faint);
    border-radius: 1.8em;
    background: var(--panel);
    font-weight: 600;
    translate: -50%;
    box-shadow: 0 0.2em 0.8em var(--_shadow);
  }
  /* It hides no piece: it takes the bar's place, or lies in the header where the rack is beside the bar. */
  .tall .banner {
    bottom: 0;
    justify-content: space-between;
    width: 100%;
    max-width: none;
    min-height: var(--bar);
    padding-block: 1px;
    border-radius: 0 0 var(--radius) var(--radius);
  }
  .tall .banner .button {
    min-height: calc(var(--row) - 4px);
  }
  .wide .banner {
    top: 2px;
    max-width: 62%;
  }
  .banner p:only-child {
    padding: 0.3em 0.75em 0.3em 0;
  }
  .banner .button {
    flex: none;
    max-width: 60%;
  }
  /* A gap that mends itself at once is not worth a word. */
  .banner.offline {
    z-index: 12;
    border: 2px solid #e8604c;
    animation: appear 0.1s 0.6s backwards;
  }
`;

const sheetStyles = css`
  .link {
    display: flex;
    width: 100%;
    min-width: 0;
    height: 46px;
    border: 1px solid var(--faint);
    border-radius: 23px;
    background: #0000002b;
  }
  .paper .link {
    background: #0000000a;
  }
  .link input {
    flex: 1;
    width: 0;
    padding: 0 0 0 1.1em;
    border: 0;
    border-radius: 23px 0 0 23px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.9em;
    text-overflow: ellipsis;
  }
  .link button {
    flex: none;
    padding: 0 1em 0 0.7em;
    border-radius: 23px;
    font-weight: 700;
  }
  .room .sheet {
    width: 24em;
  }
  .wide .room .sheet {
    width: 32em;
  }
  .wide .room.form .sheet {
    width: 38em;
  }
  .form .sheet {
    display: flex;
    flex-direction: column;
  }
  .phrases {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.2em, 1fr));
    gap: 0.35em;
    margin-bottom: 0.6em;
  }
  .phrases .button {
    padding: 0 0.4em;
  }
  .people li {
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0.25em 0;
  }
  .people li > span:not([class]) {
    flex: 1;
  }
  .people small {
    color: var(--soft);
  }
  .sheet .room-code {
    margin: 0.5em 0 0.3em;
  }
`;

export const roomStyles = [lobbyStyles, markStyles, sheetStyles];
