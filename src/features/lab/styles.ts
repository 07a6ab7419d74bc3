import { css } from 'lit';

export const styles = css`
  .frame {
    container: table / inline-size;
    --tempo: 1s;
  }
  .lab {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9em;
    align-items: start;
    padding: clamp(0.3em, 1.3cqi, 1em);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .wide {
    grid-column: 1 / -1;
  }
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9em;
  }
  /* The table has a theme of its own, in which the lab's colours for pieces have no part. */
  .stage > :first-child {
    --_piece: initial;
    --_piece-back: initial;
    --_pip: initial;
    --_weave: initial;
    --_paper: initial;
  }
  .stage > [inert] {
    opacity: 0.3;
  }
  section {
    position: relative;
    padding: 0.9em 1em;
    border: 1px solid var(--faint);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 0.94em;
  }
  h2 {
    margin-bottom: 0.5em;
    font: 700 1.35em var(--serif);
  }
  h3 {
    font: 700 1.25em var(--serif);
  }
  .form select {
    width: 55%;
  }
  .soft {
    margin: 0.5em 0;
    color: var(--soft);
    font-size: 0.9em;
  }
  .button:not(.primary) {
    border-color: color-mix(in srgb, var(--text) 50%, transparent);
  }
  .buttons,
  .plan {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
    margin: 0.4em 0;
  }
  .plan {
    gap: 0.4em 1.5em;
  }
  .plan select {
    width: 8em;
  }
  .aside > div {
    display: grid;
    gap: 0.3em;
    max-height: 12em;
    margin: -0.3em -0.4em 0.3em;
    padding: 0.4em;
    overflow-y: auto;
    grid-auto-rows: max-content;
  }
  .aside .button {
    padding: 0.4em 0.8em;
    border-radius: 0.6em;
    line-height: 1.2;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .aside small {
    display: block;
    white-space: normal;
    font-weight: 400;
  }
  .code {
    display: flex;
    gap: 0.6em;
    align-items: end;
    margin-bottom: 0.6em;
  }
  .code label {
    flex: 1;
    min-width: 0;
  }
  textarea {
    display: block;
    width: 100%;
    margin-top: 0.2em;
    padding: 0.5em;
    border: 1px solid var(--faint);
    border-radius: 0.5em;
    background: var(--surface);
    color: inherit;
    font:
      0.85em/1.4 ui-monospace,
      monospace;
    field-sizing: content;
    max-height: 7.5em;
    resize: vertical;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .findings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
    gap: 1em 2.5em;
  }
  article {
    max-width: 44em;
    margin-top: 0.8em;
  }
  figure {
    position: relative;
    margin: 1.1em 0 0;
  }
  figcaption {
    margin-bottom: 0.45em;
  }
  figcaption b {
    display: block;
    font: 700 1.1em var(--serif);
  }
  .bars {
    display: grid;
    grid-template-columns: 4.6em 1fr 3em;
    gap: 0.3em 0.5em;
    align-items: center;
    font-variant-numeric: tabular-nums;
  }
  .bars b {
    text-align: end;
  }
  .bar {
    position: relative;
    height: 1.25em;
    border-radius: 0.2em;
    background: linear-gradient(color-mix(in srgb, var(--accent) 65%, var(--panel)) 0 0) 0 /
      calc(var(--share) * 100%) no-repeat var(--surface);
    forced-color-adjust: none;
  }
  /* The 95% interval. */
  .bar i {
    position: absolute;
    inset: 20% calc(100% - var(--high) * 100%) 20% calc(var(--low) * 100%);
    border-inline: 2px solid var(--text);
    background: linear-gradient(var(--text) 0 0) center / 100% 2px no-repeat;
  }
  .columns {
    display: flex;
    gap: 2px;
    align-items: end;
    height: 5em;
    border-bottom: 1px solid var(--soft);
    direction: ltr;
  }
  .columns i {
    flex: 1;
    height: calc(var(--share) * 100%);
    border-radius: 0.2em 0.2em 0 0;
    background: color-mix(in srgb, var(--accent) 65%, var(--panel));
    forced-color-adjust: none;
  }
  .axis {
    display: flex;
    justify-content: space-between;
    font-size: 0.85em;
    direction: ltr;
  }
  .warning {
    margin: 0.5em 0;
    padding: 0.4em 0.7em;
    border-inline-start: 0.3em solid #e8604c;
    background: #e8604c1f;
  }
  [aria-busy='true'] table {
    opacity: 0.5;
  }
  @media print {
    .prints-as-sheet {
      display: none;
    }
  }
  @container table (width >= 48em) {
    .lab {
      grid-template-columns: 20em minmax(0, 1fr);
    }
  }
`;
