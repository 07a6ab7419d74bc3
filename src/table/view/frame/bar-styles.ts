import { css } from 'lit';

/** The status and the log's line, along the foot of the table. */
export const barStyles = css`
  .bar {
    inset: auto 0 0;
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: space-between;
    height: var(--bar);
    padding-left: 0.45em;
    direction: ltr;
    contain: size layout style;
  }
  .tall .bar {
    background: var(--panel);
    box-shadow:
      0 -5px color-mix(in srgb, var(--rim) 88%, #ffd9a0),
      0 -6.5px color-mix(in srgb, var(--rim) 55%, #ffd9a0);
  }
  .status {
    display: grid;
    align-items: center;
    flex: 0 1 auto;
    max-width: calc(100% - 44px);
    min-height: calc(var(--row) - 8px);
    padding: 1px 0.9em 1px calc(var(--row) - 2px);
    border-radius: calc(var(--row) / 2);
    background: var(--panel);
    box-shadow: inset 0 0 0 1.5px var(--faint);
    font-weight: 700;
    line-height: 1.05;
    unicode-bidi: plaintext;
    outline-width: 1px;
  }
  .status.yours {
    background: var(--accent);
    color: var(--accent-text);
    box-shadow: none;
  }
  .status.long {
    max-width: 58%;
    font-size: 0.86em;
  }
  .status.longest {
    font-size: 0.8em;
  }
  .wide .status {
    max-width: calc(var(--flank) - 0.6em);
  }
  .bar > .button {
    padding-left: calc(var(--row) - 2px);
  }
  .wide .bar > .button {
    max-width: calc(var(--flank) - 0.6em);
  }
  /* It is laid out from its right edge, which stays put whatever the status's length. */
  .last {
    display: flex;
    flex-direction: row-reverse;
    direction: rtl;
    flex: 1 0 44px;
    gap: 0.2em;
    align-items: center;
    min-width: 0;
    height: 100%;
    padding-right: 0.6em;
    outline-offset: -4px;
  }
  .wide .last {
    flex: 0 0 calc(var(--flank) - 0.4em);
  }
  .offer {
    height: 100%;
    margin-left: auto;
    font-size: 0.86em;
    line-height: 1.1;
    text-decoration: underline;
  }
  .bar .offer + .last {
    flex: 0 0 44px;
  }
  /* The words are shown whole or not at all: where they are too tall, they wrap to a column that is out of sight. */
  .whole {
    display: flex;
    flex: 1;
    flex-flow: column wrap-reverse;
    justify-content: center;
    min-width: 0;
    height: 100%;
    overflow: clip;
    font-size: 0.86em;
    line-height: 1.1;
    text-align: right;
  }
  .whole::before {
    content: '';
    width: 100%;
    margin-top: 1px;
  }
  .whole bdi {
    white-space: nowrap;
  }
  .whole span {
    width: 100%;
    overflow-wrap: anywhere;
    unicode-bidi: plaintext;
  }
`;
