import { css } from 'lit';

/** What a room adds to a table in play. */
export const overlayStyles = css`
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
  .absent.own {
    translate: -1.4em calc(-100% - 2px);
  }
  .time-to-play {
    translate: calc(-100% - 0.5em) calc(-100% - 2em);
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
  .banner.next-game {
    z-index: 12;
  }
  /* It takes the status's place, and leaves the line that tells each move. */
  .play:has(.missed) .status {
    visibility: hidden;
  }
  .missed {
    position: absolute;
    z-index: 8;
    bottom: 0;
    left: 0.45em;
    display: flex;
    align-items: center;
    max-width: 50%;
    height: var(--bar);
  }
  .missed .button {
    display: flex;
    align-items: center;
    min-height: calc(var(--row) - 4px);
    padding: 0 0.4em 0 0.8em;
    font-size: 0.86em;
  }
  .wide .missed {
    max-width: 11em;
  }
  /* A gap that mends itself at once is not worth a word. */
  .banner.offline {
    z-index: 12;
    border: 2px solid #e8604c;
    animation: appear 0.1s 0.6s backwards;
  }
`;
