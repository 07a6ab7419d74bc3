import { css } from 'lit';

export const learningStyles = css`
  .on-top {
    position: absolute;
    z-index: 10;
    inset: 0;
    background: var(--room);
  }
  .on-top > * {
    height: 100%;
  }
  .learn .sheet {
    padding-bottom: 0;
    background: var(--panel);
    scroll-padding-bottom: 6em;
  }
  .wide .learn .sheet {
    width: 46em;
  }
  .path {
    padding: 0.4em 0.6em;
    border-radius: 0.6em;
    background: var(--surface);
    box-shadow: inset 0 0.15em 0.5em var(--_shadow);
    color: var(--pipworks-text, var(--_text));
  }
  .path li {
    break-inside: avoid;
  }
  .stop {
    display: flex;
    gap: 0.8em;
    align-items: center;
    width: 100%;
    min-height: 50px;
    text-align: start;
    outline-color: currentColor;
    outline-offset: -2px;
  }
  .stop b {
    flex: 1;
  }
  .stop pipworks-tile {
    display: block;
    width: 24px;
  }
  .stop pipworks-die {
    display: block;
    width: 34px;
  }
  .stop small {
    flex: none;
    padding: 0.25em 0.7em;
    border-radius: 1em;
    font-weight: 700;
  }
  .stop.next small {
    background: var(--accent);
    color: var(--accent-text);
  }
  .stop.done small::before {
    content: '✓ ' / '';
  }
  .wide .path {
    columns: 2;
  }
  .further {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
    padding: 0.6em 0;
    background: var(--panel);
  }
  .sheet .further > * {
    flex: 1 1 14em;
    margin: 0;
  }
  .sheet .further p {
    color: var(--soft);
    font-size: 0.88em;
    line-height: 1.25;
  }
`;
