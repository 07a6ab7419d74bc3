import { css } from 'lit';

/** The room, the table and its near edge. Where each lies comes from the plan. */
export const frameStyles = css`
  /* Not "auto", which a flex row would stretch to the length of the text beside it. */
  :host {
    height: fit-content;
  }
  .outer {
    position: relative;
    height: 100%;
  }
  /* The height of a table that the page gives none: it suits the width, and fits the screen. */
  .sizer {
    container-type: inline-size;
    max-height: 100%;
    overflow: clip;
  }
  .sizer > div {
    height: clamp(320px, max(62cqi, clamp(540px, 190cqi, 620px)), 100svh);
  }
  @media (orientation: portrait) {
    .sizer > div {
      height: clamp(320px, clamp(540px, 190cqi, 100cqi + 300px), 100svh);
    }
  }
  .frame {
    position: absolute;
    inset: 0;
    contain: strict;
    border-radius: var(--radius);
    background: radial-gradient(62% 36% at 50% 17%, #8fa6e02e, transparent) var(--room);
    line-height: 1.2;
    font-variant-numeric: lining-nums;
  }
  .frame[data-theme='paper'] {
    background: var(--room);
    outline: 1px solid var(--rim);
    outline-offset: -1px;
  }
  :host(:fullscreen) .frame {
    border-radius: 0;
  }
  /* No script runs for the width of the paper, so the table is printed as it was planned, and shrunk to fit. */
  @media print {
    .outer {
      container-type: inline-size;
      width: calc(var(--planned-width) * 1px);
      max-width: 100%;
      height: auto;
      aspect-ratio: var(--planned-width) / var(--planned-height);
      break-inside: avoid;
    }
    .sizer {
      display: none;
    }
    .frame {
      right: auto;
      width: calc(var(--planned-width) * 1px);
      height: calc(var(--planned-height) * 1px);
      transform-origin: 0 0;
      scale: calc(100cqi / (var(--planned-width) * 1px));
    }
  }
  .probes i,
  .rim,
  .title,
  .tools,
  .wood,
  .field,
  .rack,
  .strip,
  .side,
  .bar,
  .awards {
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
  .rim {
    padding: var(--rail) var(--rail) 0;
    border-radius: 50% 50% 0 0 / var(--arch) var(--arch) 0 0;
    background: var(--rim);
    box-shadow:
      inset 0 1.5px #fff5,
      inset 0 calc(var(--rail) * 0.2) #0000000d,
      inset 0 calc(var(--rail) * 0.36) #ffc58a2b,
      inset 0 calc(var(--rail) * 0.7) #ffb0661a,
      0 -2px 6px var(--_shadow);
    will-change: transform;
  }
  .table {
    --inner: calc(var(--arch) - var(--rail));
    height: 100%;
    border-radius: 50% 50% 0 0 / var(--inner) var(--inner) 0 0;
    background:
      radial-gradient(60% 65% at 50% 38%, transparent 25%, var(--_shadow) 135%), var(--_weave, none),
      var(--surface);
    box-shadow:
      0 -2px var(--_shadow),
      inset 0 0.3em 0.7em var(--_shadow);
  }
  .chairs {
    position: absolute;
    inset: 0;
    contain: strict;
  }
  .play {
    user-select: none;
    -webkit-user-select: none;
  }
  .title,
  .tools {
    z-index: 1;
  }
  .title {
    display: grid;
    align-content: center;
    line-height: 1.1;
  }
  .title b {
    font: 700 1.05em/1.15 var(--serif);
  }
  .title span {
    color: var(--soft);
    font-size: 0.78em;
  }
  .tools {
    inset: 0.15em 0.25em auto auto;
    display: flex;
    color: var(--soft);
  }
  .tools .tool {
    width: 40px;
    height: var(--row);
  }
  .wood {
    inset: auto 0 0;
    background: linear-gradient(var(--_shadow), transparent 3em), var(--rim);
    box-shadow:
      inset 0 2px color-mix(in srgb, var(--rim) 65%, #ffd9a0),
      inset 0 6px var(--rim);
  }
  .wood::before {
    content: '';
    position: absolute;
    inset: -1.4em 0 auto;
    height: 1.4em;
    border-bottom: 3px solid var(--accent);
    background: linear-gradient(transparent, color-mix(in srgb, var(--accent) 20%, transparent));
    opacity: 0;
  }
  .wood.yours::before {
    opacity: 1;
  }
  .field,
  .rack,
  .strip,
  .title,
  .wood {
    contain: size layout style;
  }
  .rack {
    z-index: 2;
  }
  .curtain,
  .rack .controls {
    height: 100%;
  }
  .curtain,
  .controls,
  .facts,
  .strip {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
  }
  .curtain {
    align-items: end;
  }
  .curtain b {
    padding-bottom: 0.5em;
    font: 700 1.3em var(--serif);
    white-space: nowrap;
  }
  .wide .curtain b {
    font-size: 1.1em;
  }
  .holds .controls {
    position: absolute;
    inset: 0;
    align-items: end;
    padding-bottom: 0.2em;
  }
  .strip {
    padding: 0 6px;
    direction: ltr;
    pointer-events: none;
  }
  .strip button,
  .strip input {
    pointer-events: auto;
  }
  .facts {
    flex: 1 0 auto;
    justify-content: start;
  }
  .controls {
    position: relative;
    min-width: 0;
  }
  .controls > .button {
    flex: 0 1 auto;
    padding: 0 0.8em;
  }
  .controls:has(> .button:nth-of-type(3)) > .button {
    padding: 0 0.6em;
    font-size: 0.86em;
  }
  .rack .button.primary,
  .tall .strip > :only-child .primary {
    flex: 0 1 9em;
  }
  .tall .strip > :only-child {
    flex: 1;
  }
  .tall .deep {
    flex-wrap: wrap;
    gap: 2px 4px;
    align-content: start;
  }
  /* Only the longest rows of buttons begin beside the facts. */
  .tall .deep .facts {
    flex-basis: 100%;
    min-height: calc(var(--row) - 6px);
  }
  .tall .deep:has(.bluff + * + *) .facts {
    flex-basis: auto;
  }
  /* A box round the buttons would move each time that they change. */
  .tall .deep .controls,
  .tall .facts + .controls {
    display: contents;
  }
  .tall .deep:not(:has(.facts)) {
    align-content: end;
  }
  .tall .deep :is(.button, .tool, input) {
    height: calc(var(--row) - 6px);
    min-height: calc(var(--row) - 6px);
  }
  .wide .strip {
    align-items: end;
    justify-content: end;
  }
  .wide .strip .controls {
    width: calc(var(--flank) - 8px);
    justify-content: end;
  }
  .wide .deep .controls {
    flex-wrap: wrap-reverse;
    gap: 2px 4px;
  }
  .wide .facts {
    height: var(--row);
  }
  /* How long a chance to challenge has left. */
  .countdown {
    position: absolute;
    inset: auto 20% -3px;
    border-top: 3px solid var(--accent);
    animation: run-down calc(var(--ms) * 1ms) linear forwards;
  }
  .badge {
    padding: 0.15em 0.55em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--accent-text);
    font-weight: 800;
    white-space: nowrap;
  }
  .awards b {
    position: absolute;
    z-index: 6;
    translate: -50% -50%;
    color: var(--colour);
    font-size: 2.1em;
    font-weight: 900;
    -webkit-text-stroke: 0.18em var(--panel);
    paint-order: stroke;
    pointer-events: none;
  }
  @keyframes run-down {
    to {
      scale: 0 1;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  /* It ends with a throw of the dice. A delay would cost frames of its own. */
  @keyframes appear-late {
    0%,
    76% {
      opacity: 0;
    }
  }
  @media (forced-colors: active) {
    .status.yours,
    .badge {
      border: 2px solid Highlight;
    }
  }
`;
