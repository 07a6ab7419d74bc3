import { css } from 'lit';

/** The daily record, on the result. Only a daily table has one, and that is an article. */
export const dailyStyles = css`
  .record {
    margin: 0.4em 0;
    padding-top: 0.5em;
    border-top: 1px solid var(--faint);
    text-align: center;
  }
  .record :is(dl, ol) {
    display: flex;
    gap: 3px;
    justify-content: center;
    margin: 0 0 0.5em;
  }
  .record dl div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
  }
  .record dd {
    margin: 0;
    font: 700 1.5em/1.1 var(--serif);
  }
  .record :is(dt, p) {
    color: var(--soft);
    font-size: 0.8em;
  }
  .record li {
    position: relative;
    display: grid;
    flex: 0 1 3.4em;
    align-content: space-between;
    padding: 0.2em 0;
    border: 1px solid var(--faint);
    border-radius: 0.4em;
  }
  .record li.won {
    border-color: #1d7a55;
    box-shadow: inset 0 -3px #1d7a55;
  }
  .record small {
    font-size: 0.68em;
  }
  @container result (max-height: 44em) {
    .standings:has(.record) .winners .head {
      display: none;
    }
  }
  .wide .standings:has(.record) {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 1.2em;
    align-content: start;
  }
  .wide .standings > :is(.winners, .cheer, .verdict, .clipping) {
    grid-column: 1 / -1;
  }
  .wide .record {
    grid-area: span 2 / 2;
    margin: 0;
  }
  .wide .result .sheet:has(.record) {
    width: 48em;
  }
`;
