import { css } from 'lit';

/** A round: its clock, and a cloth for each table. */
export const roundStyles = css`
  .round,
  .pager,
  .clock-row {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .round {
    flex-wrap: wrap;
    gap: 0 2em;
    margin-bottom: 0.6em;
  }
  .pager h3 {
    font-size: 1.3em;
    text-align: center;
  }
  .clock {
    font-variant-numeric: lining-nums tabular-nums;
  }
  .time {
    font-size: 1.8em;
    line-height: 1.1;
  }
  .standing .time {
    color: var(--soft);
    font-weight: 400;
  }
  .time-up {
    display: inline-block;
    padding: 0.2em 0.6em;
    border-radius: 0.4em;
    background: #a3301d;
    color: #fff;
    line-height: 1.1;
    text-align: center;
  }
  .clock-row .button {
    flex: none;
    padding: 0 0.8em;
    font-size: 0.9em;
  }
  .search,
  .whole {
    width: 100%;
  }
  .search {
    margin-bottom: 0.6em;
  }
  .matches {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18em), 1fr));
    gap: 0.55em;
  }
  .match,
  .seat,
  .preset {
    border: 0.25em solid var(--rim);
    border-radius: 1em;
    background: var(--cloth);
  }
  .match {
    display: flex;
    flex-direction: column;
  }
  .match.missing,
  .preset[aria-pressed='true'] {
    border-color: var(--accent);
  }
  .match.own {
    outline: 2px solid var(--text);
  }
  .match > .button {
    margin: 0 0.6em 0.5em;
  }
  .seats {
    position: relative;
    display: flex;
    flex: 1;
    gap: 0.7em;
    align-items: center;
    padding: 0.4em 0.7em 0.4em 0.55em;
    border-radius: 0.8em;
    text-align: start;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 1.7em;
    height: 1.7em;
    padding: 0 0.15em;
    border-radius: 0.25em;
    background: linear-gradient(160deg, #fff9, transparent 45%, #6b4e1a24) var(--_piece, #fbf5e6);
    color: #22180f;
    font-size: 1.35em;
    font-weight: 800;
    box-shadow:
      0 0 0 1px #2b1d0890,
      0 0.1em #a99a78,
      0 0.2em #0003;
  }
  .sides {
    flex: 1;
    min-width: 0;
  }
  .side {
    display: flex;
    gap: 0.6em;
    align-items: baseline;
    justify-content: space-between;
  }
  .side + .side {
    border-top: 1px solid var(--faint);
  }
  .side b {
    flex: none;
    font-size: 1.1em;
    font-weight: 400;
  }
  .side.won,
  .side.won b {
    font-weight: 800;
  }
  .match small {
    color: inherit;
  }
  :is(.side, .aside p) .button {
    margin: 2px 2px 2px 0;
  }
  .note {
    display: inline-block;
    margin-top: 0.15em;
    font-size: 0.8em;
    font-weight: 700;
  }
  .missing .note {
    padding: 0 0.6em;
    border-radius: 0.7em;
    background: var(--accent);
    color: var(--accent-text);
  }
  .aside {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 0.8em;
    align-items: center;
    justify-content: space-between;
    margin: 0.55em 0;
    padding: 0.55em 0.8em;
    border-radius: 0.8em;
    background: color-mix(in srgb, var(--text) 9%, transparent);
  }
  .winner {
    padding: 0.3em 0;
    font: 700 1.55em/1.15 var(--serif);
    text-align: center;
  }
`;
