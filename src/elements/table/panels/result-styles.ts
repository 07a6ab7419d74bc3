import { css } from 'lit';

/** For the result and the review. */
export const resultStyles = css`
  .rounds {
    max-height: 15.8em;
    overflow: auto;
    scrollbar-width: thin;
  }
  .rounds:not(:has(tfoot)) {
    max-height: none;
  }
  .rounds:not(:has(tfoot)) td {
    padding-block: 0.1em;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }
  th,
  td {
    max-width: 7em;
    padding: 0.3em 0.45em;
    overflow: hidden;
    border-bottom: 1px solid var(--faint);
    text-overflow: ellipsis;
  }
  tr > :first-child {
    color: var(--soft);
    font-weight: 400;
    text-align: start;
  }
  thead,
  tfoot {
    position: sticky;
    inset-block: 0;
    background: var(--panel);
  }
  .final {
    font-size: 1.25em;
    font-weight: 700;
  }
  tfoot tr > * {
    border: 0;
  }
  .final.won {
    color: var(--accent);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    margin: 0.9em 0;
  }
  .actions > * {
    flex: auto;
  }
  .sheet .seed {
    margin: 0;
    color: var(--soft);
    font-size: 0.8em;
    text-align: center;
  }
  code {
    user-select: all;
    -webkit-user-select: all;
  }
  .controls.stepper .button {
    padding: 0 0.6em;
  }
  .costly {
    width: 100%;
    min-height: 1.9em;
    text-align: start;
    text-decoration: underline var(--faint);
  }
`;
