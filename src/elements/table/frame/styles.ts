import { css } from 'lit';

/** Every row has a height that follows from the table's width alone, so a game never moves the page. */
export const frameStyles = css`
  .rim {
    padding: clamp(0.35em, 1.3cqi, 0.85em);
    border: 1px solid #0004;
    border-radius: var(--radius);
    background: var(--_grain), var(--pipworks-rim, var(--_rim));
    box-shadow: 0 0.3em 1em var(--_vignette);
  }
  .table {
    position: relative;
    border-radius: calc(var(--radius) * 0.6);
    background:
      radial-gradient(ellipse at 45% 42%, transparent 35%, var(--_vignette) 130%), var(--_weave),
      var(--surface);
    box-shadow:
      0 0 0 1px var(--_vignette),
      inset 0 0.15em 0.7em var(--_vignette);
    overflow: clip;
  }
  .probes i {
    position: absolute;
    top: 0;
    left: 0;
  }
  .probes i:nth-child(2) {
    left: 100px;
  }
  .probes i:nth-child(3) {
    top: 100px;
  }
  .play {
    display: grid;
    grid-template:
      'head' 2.75em
      'seats' auto
      'board' auto
      'status' 3em
      'controls' 2.75em
      'side' var(--notes, 4.4em) / minmax(0, 1fr);
    gap: 0.4em 1.25em;
    min-height: 22em;
    padding: 0.3em clamp(0.45em, 2cqi, 1.25em) clamp(0.45em, 2cqi, 1.25em);
  }
  [data-hints] {
    --notes: 7em;
  }
  .head {
    grid-area: head;
    display: flex;
    align-items: center;
  }
  .title {
    flex: 1;
    min-width: 0;
    padding-inline-start: 0.25em;
    line-height: 1.2;
  }
  .title > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .title b {
    font-family: var(--serif);
  }
  .title span {
    font-size: 0.8em;
  }
  .tools {
    display: flex;
  }
  .board {
    grid-area: board;
    container: board / inline-size;
    position: relative;
    user-select: none;
    -webkit-user-select: none;
  }
  .status {
    grid-area: status;
    display: grid;
    place-items: center;
    overflow: hidden;
    font-size: 0.9em;
    line-height: 1.1;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
    outline-offset: -2px;
    outline-width: 1px;
    border-radius: 0.5em;
  }
  .status.yours {
    font-weight: 600;
  }
  .controls {
    grid-area: controls;
    position: relative;
    display: flex;
    gap: 0.4em;
    justify-content: center;
  }
  /* How long a chance to challenge has left. */
  .countdown {
    position: absolute;
    inset: calc(100% + 0.2em) 30% auto;
    border-top: 3px solid var(--accent);
    animation: run-down calc(var(--ms) * 1ms) linear forwards;
  }
  @keyframes run-down {
    to {
      scale: 0 1;
    }
  }
  .side {
    grid-area: side;
    position: relative;
    margin-top: 0.2em;
  }
  .notes {
    position: absolute;
    inset: 0;
    contain: strict;
    padding: 0.45em 0.8em;
    overflow: hidden auto;
    border: 1px solid transparent;
    border-radius: 0.7em;
    background: var(--panel);
    color: var(--soft);
    font-size: 0.84em;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
    scrollbar-color: var(--faint) transparent;
  }
  /* The log grows upwards and is slid down, so a new line adds nothing to the page's layout shift score. */
  .feed {
    position: relative;
  }
  .feed ol {
    position: absolute;
    inset: auto 0 0;
    translate: 0 100%;
  }
  .notes h3 {
    display: none;
    margin: 0.35em 0 0.5em;
    font: 700 1.1em var(--serif);
  }
  .notes li,
  .notes p {
    padding: 0.1em 0;
  }
  .notes li:first-child,
  .notes b {
    color: var(--text);
    font-weight: 600;
  }
  mark,
  .badge {
    padding: 0.1em 0.55em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--accent-text);
    font-weight: 700;
    white-space: nowrap;
  }
  @container table (width < 22.5em) {
    .head .tool {
      min-width: 2.25em;
      height: 2.25em;
    }
    .controls .button {
      padding: 0 0.6em;
    }
  }
  @container table (width < 28em) {
    .controls:has(> .button:nth-child(3)) .button {
      padding: 0 0.6em;
      font-size: 0.85em;
    }
  }
  @container table (width >= 34em) {
    .status {
      font-size: 1.05em;
    }
    .title b {
      font-size: 1.2em;
    }
  }
  @container table (width >= 52em) {
    .play {
      grid-template:
        'head head' 3.25em
        'seats seats' auto
        'board side' auto
        'status side' 2.75em
        'controls side' 2.75em / minmax(0, 1fr) clamp(13em, 22cqi, 18em);
    }
    .side {
      margin-top: 0.6em;
    }
    /* A few seats fit over the board, and leave the log the whole height. */
    .play[data-few-seats] {
      grid-template-areas: 'head head' 'seats side' 'board side' 'status side' 'controls side';
    }
    .play[data-few-seats] .side {
      margin-top: 0;
    }
    .notes h3 {
      display: block;
    }
    .notes li,
    .notes p {
      padding: 0.35em 0;
      border-top: 1px solid color-mix(in srgb, var(--text) 9%, transparent);
    }
    .head .tool {
      padding: 0 0.75em;
    }
    .head .tool span {
      position: static;
      width: auto;
      clip-path: none;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes pop {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
`;
