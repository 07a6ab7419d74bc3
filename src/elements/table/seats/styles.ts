import { css } from 'lit';

export const scoreboardStyles = css`
  pipworks-scoreboard {
    grid-area: seats;
  }
  .seats {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    justify-content: center;
    --across: 4;
  }
  .seats[data-count='5'],
  .seats[data-count='6'],
  .seats[data-count='9'] {
    --across: 3;
  }
  .seat {
    position: relative;
    display: grid;
    grid-template: 'who who' 1.2em 'detail score' 1.65em / minmax(0, 1fr) auto;
    gap: 0 0.3em;
    flex: 1 1 calc(100% / var(--across) - 0.36em);
    align-items: center;
    min-width: 0;
    max-width: 19em;
    padding: 0.2em 0.45em;
    border: 2px solid transparent;
    border-radius: 0.7em;
    background: var(--panel);
    transition: border-color calc(var(--tempo) * 0.25);
  }
  .seat[data-team] {
    box-shadow: inset 0.2em 0 #e8833a;
  }
  .seat[data-team='1'] {
    box-shadow: inset 0 -0.2em #58a9ee;
  }
  .seat.lit {
    border-color: var(--accent);
  }
  /* A pointer as well as a colour. */
  .seat[aria-current]::after {
    content: '';
    position: absolute;
    top: 100%;
    left: calc(50% - 0.45em);
    width: 0.9em;
    height: 0.45em;
    background: var(--accent);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    forced-color-adjust: none;
  }
  .who {
    grid-area: who;
    display: flex;
    gap: 0 0.4em;
    flex-wrap: wrap;
    align-items: baseline;
    height: 1.3em;
    overflow: hidden;
    font-size: 0.875em;
  }
  .name {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .who small {
    color: var(--soft);
    font-size: 0.85em;
  }
  .score {
    grid-area: score;
    font-size: 1.25em;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  .seats[data-count] .seat .score:is([data-digits='5'], [data-digits='6'], [data-digits='7']) {
    font-size: 0.7em;
  }
  .detail {
    grid-area: detail;
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-width: 0;
    font-size: 0.8em;
    white-space: nowrap;
  }
  .detail > i {
    overflow: hidden;
    font-size: 0.9em;
    line-height: 1.05;
    text-overflow: ellipsis;
    white-space: normal;
  }
  /* What a seat has just said or done. */
  .bubble {
    position: absolute;
    z-index: 4;
    top: calc(100% - 0.45em);
    left: 50%;
    translate: -50%;
    padding: 0.15em 0.7em;
    border: 1px solid #0003;
    border-radius: 0.8em;
    background: #fffdf5;
    color: #211d1a;
    font-size: 0.85em;
    font-weight: 700;
    white-space: nowrap;
    box-shadow: 0 0.15em 0.5em #0006;
    pointer-events: none;
    animation: pop calc(var(--tempo) * 0.2);
  }
  .bubble::before {
    content: '';
    position: absolute;
    bottom: calc(100% - 1px);
    left: calc(50% - 0.4em);
    width: 0.8em;
    height: 0.45em;
    background: inherit;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  @container table (width < 28em) {
    .play:not([data-few-seats]) .seat {
      gap: 0 0.15em;
      padding-inline: 0.3em;
    }
    .play:not([data-few-seats]) .score:is([data-digits='3'], [data-digits='4']) {
      font-size: 0.95em;
    }
  }
  @container table (width >= 40em) {
    .seats[data-count] {
      --across: 5;
    }
    .seats[data-count='6'] {
      --across: 6;
    }
    .seats[data-count='7'],
    .seats[data-count='8'] {
      --across: 4;
    }
  }
  @container table (width >= 52em) {
    .seats[data-count] {
      --across: 10;
    }
    .seats:is([data-count='1'], [data-count='2'], [data-count='3'], [data-count='4']) .seat {
      grid-template-areas: 'who score' 'detail score';
      padding: 0.3em 0.8em;
    }
    .seats:is([data-count='1'], [data-count='2'], [data-count='3'], [data-count='4']) .score {
      font-size: 1.9em;
    }
  }
  @media (forced-colors: active) {
    .seat.lit {
      border-color: Highlight;
    }
  }
`;
