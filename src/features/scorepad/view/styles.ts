import { css } from 'lit';

/** Paper on the cloth, over a wooden edge. */
export const padStyles = css`
  :host {
    height: clamp(320px, 100svh, 640px);
  }
  .outer,
  .outer .frame {
    height: 100%;
  }
  .outer .frame {
    container-type: size;
    overflow: clip;
  }
  .pad {
    display: grid;
    grid-template: 'head' auto 'cloth' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
    height: 100%;
  }
  header {
    display: flex;
    grid-area: head;
    align-items: center;
    padding: 2px 4px 2px 0.9em;
  }
  header div {
    flex: 1;
    min-width: 0;
  }
  header :is(h2, p) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h2 {
    font-size: 1.2em;
    line-height: 1.25;
  }
  header p {
    font-size: 0.85em;
  }
  .cloth {
    display: flex;
    flex-direction: column;
    grid-area: cloth;
    min-height: 0;
    padding: 0.6em clamp(8px, 2.5cqi, 28px) 0;
    overflow: clip;
    border-top: 0.4em solid var(--rim);
    background: radial-gradient(transparent 40%, #0004) var(--surface);
  }
  [data-theme='paper'] .cloth {
    background: var(--surface);
  }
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
    .entering .many thead bdi {
      max-height: 1.9em;
      text-overflow: clip;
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
  .hints {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.9em;
    align-items: center;
    justify-content: center;
    min-height: 2.6em;
    padding: 0.3em 0;
    font-weight: 700;
    text-align: center;
  }
  .hints pipworks-tile {
    display: inline-block;
    width: 3.8em;
    margin-inline-start: 0.4em;
    vertical-align: middle;
  }
  .winner {
    font: 700 1.45em/1.15 var(--serif);
  }
  .dock {
    display: flex;
    flex-direction: column;
    grid-area: dock;
    justify-content: end;
    max-height: calc(100cqb - 8.9em);
    padding: 0.5em 8px 8px;
    border-top: 2px solid color-mix(in srgb, var(--rim) 60%, #e6c672);
    background: repeating-linear-gradient(#0000 0 2.9em, #00000012 2.9em 3em, #ffffff08 3em 3.05em)
      color-mix(in srgb, var(--rim) 62%, var(--panel));
  }
  .question {
    margin-bottom: 0.4em;
    font-weight: 700;
    text-align: center;
  }
  .owners,
  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .owners .button {
    flex: 1 1 40%;
    min-height: 48px;
    padding: 0 0.6em;
  }
  .owners:has(:nth-child(5)) .button {
    flex-basis: 22%;
    min-height: 44px;
  }
  .kinds {
    margin-top: 6px;
  }
  .kinds .button {
    flex: 1 1 auto;
    padding: 0 0.7em;
    font-size: 0.88em;
  }
  .entry {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .entry-head {
    display: flex;
    align-items: center;
    margin-top: -0.3em;
  }
  .entry-head > :first-child {
    flex: 1;
    width: 0;
    height: auto;
    padding: 0.5em 0.3em;
    border: 0;
    background: none;
    font-weight: 700;
    text-overflow: ellipsis;
  }
  option {
    background: var(--panel);
  }
  .questions {
    flex: 0 1 auto;
    min-height: 3.4em;
    padding: 3px;
    overflow: auto;
    scrollbar-width: thin;
  }
  .numbers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.4em, 1fr));
    gap: 6px;
  }
  .number {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    padding: 0.2em 0.4em 0;
    border-radius: 0.5em;
    background: var(--_paper, #fbf5e6);
    color: #22180f;
    text-align: center;
  }
  .number span {
    font-size: 0.8em;
    line-height: 1.15;
  }
  .number input {
    width: 100%;
    height: 1.25em;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    font-size: 1.6em;
    font-weight: 800;
    text-align: center;
  }
  .number ::placeholder {
    color: #6f6457;
    font-style: normal;
    font-weight: 400;
  }
  .number.active {
    outline: 3px solid var(--accent);
  }
  .choice {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    margin-top: 6px;
    font-size: 0.88em;
  }
  .choice span {
    margin-inline-end: 0.3em;
  }
  .choice .button {
    flex: 1 1 auto;
    padding: 0 0.6em;
  }
  .outcome {
    flex: none;
    min-height: 1.7em;
    padding: 0.2em 0;
    font-weight: 700;
    text-align: center;
  }
  .outcome:not(.wrong) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .wrong {
    margin: 2px 0;
    border-radius: 0.4em;
    background: #a3301d;
    color: #fff;
  }
  .keys {
    display: flex;
    flex: none;
    gap: 5px;
  }
  .digits {
    display: grid;
    grid-template: repeat(4, 44px) / repeat(4, 1fr);
    direction: ltr;
  }
  .key {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    line-height: 1;
    min-height: 44px;
    border-radius: 0.4em;
    background: var(--_piece, #fbf5e6);
    color: #22180f;
    font-size: 1.35em;
    font-weight: 700;
    box-shadow:
      0 0 0 1px #2b1d0860,
      0 2px #a99a78;
  }
  .key:active {
    translate: 0 2px;
  }
  .key:has(small) .icon {
    height: 0.85em;
  }
  .key small {
    color: inherit;
    font-size: 0.62em;
  }
  .key .icon {
    width: 1.1em;
    height: 1.1em;
  }
  .key.main {
    background: var(--accent);
    color: var(--accent-text);
  }
  .digits [data-name='erase'] {
    grid-area: 1 / 4;
  }
  .digits [data-name='pieces'] {
    grid-area: 4 / 1;
  }
  .digits [data-name='key-0'] {
    grid-area: 4 / 2;
  }
  .digits :is([data-name='next'], [data-name='ok']) {
    grid-area: 4 / 3;
  }
  .digits .key.main {
    grid-area: 2 / 4 / 5;
  }
  .pieces {
    display: grid;
    flex: 0 1000 auto;
    grid-template-columns: repeat(auto-fill, minmax(40px, 1fr));
    min-height: 5em;
    margin-bottom: 6px;
    padding: 3px;
    overflow: auto;
    border-radius: 0.5em;
    background: var(--surface);
    scrollbar-width: thin;
  }
  .pieces button {
    padding: 4px 6px 7px;
    border-radius: 0.4em;
    outline-offset: -2px;
  }
  .pieces button > * {
    display: block;
    width: 100%;
    max-width: 2.1em;
    margin: auto;
  }
  .pieces b {
    padding: 0.8em 0;
    border-radius: 0.3em;
    background: #e2bd84;
    color: #22180f;
  }
  .pieces [aria-pressed='true'] {
    background: var(--accent);
  }
  .pieces :disabled {
    opacity: 0.25;
  }
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4em;
  }
  .names input {
    width: 100%;
    border-inline-start: 0.35em solid var(--side, var(--soft));
  }
  .menu {
    display: grid;
    gap: 0.5em;
  }
  .menu textarea {
    width: 100%;
    font-family: inherit;
  }
  @container (min-width: 600px) {
    .pad {
      grid-template: 'head dock' auto 'cloth dock' minmax(0, 1fr) / minmax(0, 1fr) clamp(19em, 34cqi, 24em);
    }
    .dock {
      justify-content: center;
      max-height: 100cqb;
      border-top: 0;
    }
  }
  @container (min-width: 600px) and (max-height: 420px) {
    .digits {
      grid-template-rows: repeat(4, 38px);
    }
    .digits .key {
      min-height: 0;
    }
  }
  @media (forced-colors: active) {
    .key,
    .number,
    .pieces [aria-pressed='true'] {
      border: 2px solid;
    }
  }
`;
