import { css } from 'lit';

export const sheetStyles = css`
  .backdrop {
    position: absolute;
    z-index: 10;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: clamp(0.5em, 3cqi, 1.5em);
    background: #0007;
    animation: appear calc(var(--tempo) * 0.2) backwards;
  }
  /* The last move is seen to land before the result covers it. */
  .backdrop.result {
    animation: arrive calc(var(--tempo) * 0.35) calc(var(--tempo) * var(--linger, 1.1)) backwards;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      pointer-events: none;
    }
  }
  .sheet,
  .notice {
    border: 1px solid var(--faint);
    border-radius: calc(var(--radius) * 0.7);
    background: var(--panel);
    box-shadow: 0 0.6em 2em #0007;
    overflow-wrap: anywhere;
  }
  .sheet {
    width: 32em;
    max-width: 100%;
    max-height: 100%;
    padding: 0.6em clamp(0.8em, 3cqi, 1.5em) 1.1em;
    overflow: auto;
    outline-width: 1px;
    outline-offset: -1px;
    scrollbar-width: thin;
  }
  .settings .sheet {
    display: flex;
    flex-direction: column;
  }
  .sheet p {
    margin-bottom: 0.7em;
    line-height: 1.45;
  }
  .sheet-head {
    display: flex;
    align-items: center;
    flex: none;
    min-height: 3.25em;
    margin-inline-end: -0.6em;
  }
  h2 {
    flex: 1;
    font: 700 1.35em/1.15 var(--serif);
  }
  .result h2 {
    color: var(--accent);
    margin: 0.4em 0;
    font-size: 1.7em;
  }
  .error .sheet,
  .notice {
    border-top: 0.3em solid #e8604c;
  }
  /* At the top, where it hides nothing that a move needs. */
  .notice {
    position: absolute;
    z-index: 11;
    inset: 0.3em 0.3em auto;
    display: flex;
    align-items: center;
    padding: 0.3em 0.3em 0.3em 0.9em;
    font-size: 0.9em;
  }
  .notice p {
    flex: 1;
  }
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
