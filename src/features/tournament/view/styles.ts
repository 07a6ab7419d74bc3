import { css } from 'lit';

/** The club's room: a cloth for each table, and paper for what is written down. */
export const clubStyles = css`
  .outer,
  .outer .frame {
    min-height: inherit;
  }
  .outer .frame {
    display: flex;
    flex-direction: column;
    --wide: 66em;
    --gutter: max(10px, 2.5%, 50% - var(--wide) / 2);
    --cloth: radial-gradient(transparent 40%, #0003) var(--surface);
  }
  .outer .frame[data-theme='paper'] {
    --cloth: var(--surface);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 1.5em;
    align-items: center;
    padding: 0.8em var(--gutter) 0;
  }
  header h2 {
    flex: 100 1 auto;
    font-size: 1.45em;
  }
  nav {
    container-type: inline-size;
    display: flex;
    flex: 1 1 24em;
    border-bottom: 1px solid var(--faint);
  }
  .tab {
    flex: 1 1 auto;
    min-height: 46px;
    color: var(--soft);
    font-size: min(1em, 4.6cqi);
    font-weight: 700;
    white-space: nowrap;
  }
  .tab[aria-current='true'] {
    padding-top: 3px;
    border-bottom: 3px solid;
    color: var(--text);
  }
  .screen {
    position: relative;
    flex: 1;
    min-height: 16em;
    padding: 0.6em var(--gutter) 0.8em;
  }
  .screen:has(.bar) {
    padding-bottom: 0;
  }
  .column {
    max-width: 40em;
    margin: auto;
  }
  .column > * + *,
  .seat + * {
    margin-top: 0.7em;
  }
  .about {
    font-size: 0.88em;
  }
  .empty {
    padding: 2.4em 1.2em;
    font: 1.15em/1.3 var(--serif);
    text-align: center;
  }
  .tools {
    justify-content: center;
    font-size: 0.9em;
  }
  .switch {
    margin: 0;
  }
  .switch .button {
    flex: 1;
  }
  .button.grave {
    border-color: transparent;
    background: #a3301d;
    color: #fff;
  }
  .bar {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: 0.8em;
    align-items: center;
    justify-content: center;
    margin-top: 0.8em;
    padding: 0.5em 0.7em;
    border-top: 2px solid color-mix(in srgb, var(--rim) 60%, #e6c672);
    border-radius: 0.7em 0.7em 0 0;
    background: color-mix(in srgb, var(--rim) 62%, var(--panel));
    font-weight: 700;
  }
  .bar p {
    font-size: 0.9em;
  }
  .bar .primary {
    flex: 0 1 16em;
  }
  .bar .primary:disabled {
    flex: none;
    font-size: 0.9em;
  }
  :is(button, input, select, textarea, summary) {
    scroll-margin: 4.5em;
  }
  /* It takes no room, so that nothing moves under a finger when it comes or goes. */
  .toasts {
    position: sticky;
    bottom: 0;
    height: 0;
    pointer-events: none;
  }
  .toast {
    position: absolute;
    inset: auto 0 4.4em;
    width: fit-content;
    max-width: min(100%, 36em);
    margin: auto;
    padding: 0.5em 0.9em;
    border-radius: 0.6em;
    background: var(--text);
    color: var(--room);
    box-shadow: 0 0.2em 0.8em #0008;
    animation: leave 0.3s calc(2s + var(--length) * 50ms) forwards;
  }
  @keyframes leave {
    to {
      opacity: 0;
      visibility: hidden;
    }
  }
  .toast.wrong {
    background: #a3301d;
    color: #fff;
    animation: none;
  }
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
  .seat {
    display: grid;
    gap: 0.35em;
    padding: 0.8em;
    border-width: 0.45em;
    border-radius: 1.6em;
    text-align: center;
  }
  .seat h3 {
    font: inherit;
  }
  .where {
    display: block;
    font: 700 2.9em/1.1 var(--serif);
  }
  .where.small {
    padding: 0.6em 0;
    font-size: 1.5em;
  }
  .company {
    font-size: 1.2em;
  }
  .said {
    padding: 0.5em 0.7em;
    border-radius: 0.6em;
    background: var(--panel);
  }
  .seat .buttons {
    margin-top: 0.2em;
  }
  .seat .button {
    flex: 1 1 auto;
  }
  .ask {
    font-size: 1.5em;
    text-align: center;
  }
  .people {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr));
    gap: 0.4em;
  }
  .people .button {
    padding: 0 0.5em;
  }
  .presets {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4em;
  }
  .preset {
    display: grid;
    align-content: start;
    gap: 0.45em;
    padding: 0.5em 0.15em 0.35em;
    font-size: 0.88em;
    line-height: 1.1;
    overflow-wrap: break-word;
  }
  .preset pipworks-tile {
    display: inline-block;
    width: 1.7em;
    margin: 0 0.15em;
    rotate: -4deg;
  }
  .preset pipworks-tile + pipworks-tile {
    rotate: 5deg;
  }
  .list textarea {
    display: block;
    width: 100%;
    margin-top: 0.3em;
    padding: 0 0.5em;
    border: 1px solid color-mix(in srgb, var(--text) 50%, transparent);
    border-radius: 0.4em;
    background: repeating-linear-gradient(transparent 0 calc(1.6em - 1px), #3f7fc040 0 1.6em) local #fffdf7;
    color: inherit;
    font-family: inherit;
    line-height: 1.6;
    resize: vertical;
  }
  .count {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: space-between;
    margin-top: 0.4em;
  }
  .file {
    display: inline-grid;
    place-items: center;
    text-align: center;
  }
  .file input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .file:has(:focus-visible) {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }
  .read {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    max-height: 13em;
    margin-top: 0.5em;
    overflow: auto;
    font-size: 0.85em;
  }
  .panel .read li {
    padding: 0.15em 0.5em;
    border: 0;
    border-radius: 0.4em;
    background: var(--faint);
  }
  .rules > summary {
    padding-bottom: 0.2em;
  }
  .rules > summary small {
    display: block;
    white-space: normal;
  }
  .score {
    margin-bottom: 0.3em;
    font-weight: 700;
  }
  .score input {
    width: 4.2em;
    height: 2em;
    font-size: 1.5em;
    text-align: center;
  }
  dialog fieldset .buttons {
    margin: 0;
    font-size: 0.88em;
  }
  .share {
    display: grid;
    gap: 0.5em;
    text-align: center;
  }
  .share .buttons {
    margin: 0;
  }
  .qr {
    width: min(100%, 15em, 46dvh);
    margin: auto;
    background: #fff;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
  .code {
    font:
      700 1.5em ui-monospace,
      monospace;
  }
  .inner header {
    flex-wrap: nowrap;
    gap: 0.6em;
    padding: 4px 0.8em 4px 6px;
  }
  .inner header h2 {
    font-size: 1em;
  }
  .inner header :is(.button, .time) {
    flex: none;
    white-space: nowrap;
  }
  .inner > :last-child {
    height: clamp(300px, 100svh - 52px, 720px);
  }
  @media (forced-colors: active) {
    .match.missing,
    .preset[aria-pressed='true'] {
      border-color: Highlight;
    }
  }
`;
