import { css } from 'lit';

/** The columns, their totals and their rows. */
export const sheetStyles = css`
  .sheet {
    container-type: inline-size;
    flex: 1;
    min-height: 0;
    overflow: auto;
    scrollbar-width: thin;
  }
  .scores {
    --column: calc((100cqi - 2.4rem) / var(--sides));
    table-layout: fixed;
    border-collapse: separate;
    border-spacing: 0;
    text-align: center;
  }
  thead :is(th, td) {
    position: sticky;
    top: 0;
    padding: 0.4em 0.3em;
    border-bottom: 2px solid;
    border-color: var(--text);
    background: var(--panel);
    vertical-align: bottom;
  }
  thead td {
    width: 2.4em;
  }
  thead bdi {
    display: -webkit-box;
    overflow: hidden;
    font-size: clamp(0.8em, 14cqi / var(--sides), 1.15em);
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .side-0 {
    --side: #235c92;
  }
  .side-1 {
    --side: #a23a28;
  }
  .side-2 {
    --side: #6b4a9b;
  }
  .side-3 {
    --side: #6f5510;
  }
  thead th {
    color: var(--side);
  }
  .total {
    display: block;
    font-size: min(var(--column) * 1.25 / var(--digits), 17dvh, 6.5em);
    font-weight: 800;
    line-height: 1.05;
    white-space: nowrap;
  }
  .entering .total {
    font-size: min(var(--column) * 1.25 / var(--digits), 2em);
  }
  .entering thead bdi {
    -webkit-line-clamp: 1;
  }
  .entering .progress {
    display: none;
  }
  .entering .cloth {
    padding-bottom: 0.4em;
  }
  .many thead th {
    padding-inline: 0;
  }
  .many .sum {
    display: block;
  }
  .many :is(tbody b, .sum) {
    font-size: min(var(--column) / 3.2, 1em);
  }
  /* Every column stays in sight, so names stand on end. */
  @container (max-width: 32em) {
    .many thead bdi {
      display: block;
      max-height: 5.6em;
      margin: 0 auto 0.2em;
      text-overflow: ellipsis;
      white-space: nowrap;
      writing-mode: vertical-rl;
      rotate: 180deg;
    }
  }
  thead th.won {
    background: color-mix(in srgb, #ffcf5a 45%, var(--panel));
  }
  .progress {
    display: block;
    height: 0.35em;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--side) calc(var(--share) * 100%), var(--faint) 0);
  }
  tbody tr {
    cursor: pointer;
  }
  tbody :is(th, td) {
    padding: 0;
    border-bottom: 1px solid #3f7fc026;
  }
  tbody .hand > * {
    border-bottom-color: #3f7fc070;
  }
  tbody td {
    border-inline-start: 1px solid #c8503c66;
  }
  tbody td + td {
    border-inline-start-color: var(--faint);
  }
  tbody b {
    font-size: 1.15em;
    white-space: nowrap;
  }
  tbody button {
    width: 100%;
    min-height: 44px;
    color: var(--soft);
    outline-offset: -3px;
  }
  .open {
    background: color-mix(in srgb, #ffcf5a 40%, transparent);
  }
  .sum {
    color: var(--soft);
    font-size: 0.85em;
    white-space: nowrap;
  }
  tbody small {
    display: block;
    font-size: 0.75em;
    white-space: normal;
  }
  .blank {
    padding: 1.2em 1em;
    color: var(--soft);
    text-align: center;
  }
  .blank pipworks-tile {
    display: inline-block;
    width: 3.6em;
    margin: 0 0.15em 0.6em;
    rotate: -4deg;
  }
  .blank pipworks-tile + pipworks-tile {
    rotate: 5deg;
  }
`;
