import { css } from 'lit';

/** Its type is as large as lets a page's lines fill the screen. */
export const wallStyles = css`
  .wall {
    container-type: size;
    height: 100svh;
    overflow: clip;
    background: var(--room);
  }
  .wall.over {
    position: fixed;
    z-index: 10;
    inset: 0;
    height: auto;
  }
  .wall-grid {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.3em 0.8em;
    height: 100%;
    padding: 0.3em 0.7em 0.6em;
    font-size: min(3.7cqh, 2.4cqw);
    line-height: 1.2;
  }
  .wall-head {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.6em;
    align-items: center;
  }
  .wall-head > :first-child {
    flex: 1;
    min-width: 0;
  }
  .wall h2 {
    font-size: 1.8em;
  }
  .wall .time {
    font-size: 3.6em;
    line-height: 1;
  }
  .wall .time-up {
    font-size: 1.6em;
  }
  .wall .qr {
    width: 4.2em;
    margin: 0;
  }
  .wall-tools {
    display: flex;
    flex-direction: row-reverse;
    align-self: start;
    font-size: medium;
  }
  .wall-tables,
  .wall-ranking {
    position: relative;
    overflow: clip;
  }
  .wall .matches {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.18em;
  }
  .wall .match {
    border-width: 0.1em;
    border-radius: 0.5em;
  }
  .wall .seats {
    padding: 0.05em 0.5em 0.05em 0.3em;
  }
  .wall .side,
  .wall .side b {
    font-size: 1em;
    font-weight: 700;
  }
  .wall :is(.side bdi, tbody th) {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .wall :is(.side bdi, .ranking tbody th) {
    white-space: nowrap;
  }
  .wall .side + .side {
    border: 0;
  }
  .wall .aside {
    margin: 0;
    padding: 0.2em 0.5em;
  }
  .wall .ranking :is(th, td) {
    padding-block: 0.1em;
  }
  .wall .ranking tbody th {
    max-width: 0;
  }
  .page {
    position: absolute;
    right: 0.4em;
    bottom: 0.1em;
    color: var(--soft);
    font-size: 0.6em;
  }
  @container (orientation: portrait) {
    .wall-grid {
      grid-template: auto minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
      font-size: min(1.85cqh, 4.4cqw);
    }
    .wall h2 {
      font-size: 1.2em;
    }
    .wall .time {
      font-size: 2em;
    }
  }
`;
