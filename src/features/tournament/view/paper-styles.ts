import { css } from 'lit';

/** Lists and standings, on paper. */
export const paperStyles = css`
  .panels {
    columns: 21em;
    column-gap: 0.8em;
  }
  .panel {
    padding: 0.7em 0.8em;
  }
  .panels .panel {
    margin-bottom: 0.7em;
    break-inside: avoid;
  }
  .panel h3 {
    margin-bottom: 0.3em;
    font-size: 1.2em;
  }
  .panel .buttons {
    font-size: 0.92em;
  }
  .panel li + li {
    border-top: 1px solid var(--faint);
  }
  .entry {
    display: flex;
    gap: 0.7em;
    align-items: center;
    width: 100%;
    min-height: 46px;
    text-align: start;
  }
  .entry > span {
    flex: 1;
  }
  .entry > :is(b, .button) {
    flex: none;
  }
  .entry[aria-current='true'] {
    font-weight: 800;
  }
  .outcome {
    min-width: 4.6em;
    padding: 0.3em;
    border-radius: 0.4em;
    background: var(--faint);
    font-size: 0.8em;
    text-align: center;
  }
  .outcome.won {
    background: #17694b;
    color: #fff;
  }
  .column .ranking {
    font-size: min(1em, 4.1vw);
  }
  .ranking caption {
    padding: 0.5em 0.7em 0;
    font: 700 1.15em var(--serif);
    text-align: start;
  }
  .ranking :is(th, td) {
    padding: 0.45em 0.3em;
    border-top: 1px solid var(--faint);
    text-align: end;
    vertical-align: baseline;
    white-space: nowrap;
  }
  .ranking :is(th, td):last-child {
    padding-inline-end: 0.6em;
  }
  .ranking :is(th, td):nth-child(2) {
    width: 100%;
    text-align: start;
    white-space: normal;
  }
  .ranking td:nth-child(3),
  .ranking .rank {
    font-weight: 800;
  }
  .ranking .rank {
    padding-inline-start: 0.55em;
  }
  .ranking thead th {
    border: 0;
    color: var(--soft);
    font-size: 0.75em;
  }
  .ranking .own {
    background: color-mix(in srgb, #ffcf5a 40%, transparent);
  }
  .explained:not(.why) > * {
    padding-bottom: 0;
  }
  .ranking .why td {
    padding-top: 0;
    border: 0;
    color: var(--soft);
    font-size: 0.78em;
  }
`;
