import { css, unsafeCSS } from 'lit';

/** A hue for each side. None is the gold that means "act here". */
const HUES = [207, 12, 265, 150, 325, 182, 85, 28, 235, 350];

export const seatStyles = css`
  ${unsafeCSS(HUES.map((hue, side) => `[data-side="${side}"]{--hue:${hue}}`).join(''))}
  [data-side] {
    --deep: hsl(var(--hue) 46% 40%);
    --_own: color-mix(in srgb, var(--_inked) 65%, var(--deep));
    --colour: var(--_own, hsl(var(--hue) 90% var(--_tint)));
  }
  .seats {
    position: absolute;
    inset: 0 0 auto;
  }
  .chair,
  .figure {
    position: absolute;
    width: 1em;
    height: 1.16em;
    margin: -1em 0 0 -0.5em;
    transform-origin: 50% 1em;
  }
  .chair::before {
    content: '';
    position: absolute;
    inset: 0.29em 0.04em -0.25em;
    border: 0.05em solid var(--rim);
    border-radius: 0.3em 0.3em 0 0;
    background: var(--deep);
    outline: 1px solid #fff3;
    outline-offset: -0.11em;
  }
  .chair.lit::before {
    border-color: var(--accent);
    box-shadow: 0 0 0.3em 0.06em color-mix(in srgb, var(--accent) 60%, transparent);
  }
  .figure {
    forced-color-adjust: none;
  }
  .figure > svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    animation: appear calc(var(--tempo) * 0.3);
  }
  .head {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    overflow: clip;
    border-radius: 50%;
    background: var(--deep);
    color: #fff;
    font-weight: 800;
  }
  .head > :not(.icon) {
    width: 100%;
  }
  .figure .head {
    margin: 1.05em auto 0;
    font-size: 0.33em;
    box-shadow: 0 0 0 0.12em var(--colour);
  }
  .near {
    position: absolute;
    z-index: 1;
    left: calc(0.45em + 2px);
    border-radius: 50%;
    pointer-events: none;
  }
  .near .head {
    font-size: calc(var(--row) / 2 - 6px);
  }
  .place {
    position: absolute;
    z-index: 1;
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    align-items: center;
    contain: size layout style;
  }
  .place > * {
    flex: none;
  }
  .plate {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
    max-width: 100%;
    min-width: min(100%, 4em);
    min-height: 1.65em;
    padding: 0 0.35em;
    border: 1.5px solid var(--colour);
    border-radius: 0.85em;
    background: var(--panel);
  }
  .plate.lit {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--accent-text);
  }
  .name {
    font-size: 0.9em;
    font-weight: 700;
    white-space: nowrap;
  }
  .marks {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
  }
  .marks .icon {
    width: 0.95em;
    height: 0.95em;
  }
  .score {
    color: var(--colour);
    font-weight: 800;
    line-height: 1;
  }
  .lit .score {
    color: inherit;
  }
  .score.long {
    font-size: 0.8em;
  }
  .score.longest {
    font-size: 10px;
    word-break: break-all;
  }
  .compact .plate {
    flex-direction: column;
    gap: 0;
    min-width: min(100%, 4.2em);
    height: auto;
    min-height: 2.5em;
    padding: 0 2px;
    border-radius: 0.6em;
    line-height: 1.1;
  }
  .compact .name {
    font-size: 0.8em;
  }
  .compact .marks {
    flex-wrap: wrap;
    gap: 0 0.25em;
    font-size: 0.82em;
  }
  .compact .few + .score {
    padding-left: 0.3em;
    border-left: 1px solid var(--faint);
  }
  .pieces {
    display: flex;
    justify-content: center;
    max-width: 100%;
  }
  .beside .plate {
    position: absolute;
    top: -1.7em;
    left: calc(50% + 2.5em);
  }
  :is(.apart, .beside) .pieces {
    margin-top: 0.4em;
  }
  .bubble {
    position: absolute;
    z-index: 1;
    bottom: 0.1em;
    width: max-content;
    padding: 0.15em 0.6em;
    border-radius: 0.9em;
    background: #fbf5e6;
    color: #22180f;
    font-size: 0.86em;
    font-weight: 700;
    white-space: nowrap;
    box-shadow: 0 1px 4px #0008;
    pointer-events: none;
    animation: appear calc(var(--tempo) * 0.12);
  }
  .bubble::after {
    content: '';
    position: absolute;
    z-index: -1;
    top: -0.2em;
    left: calc(50% - 0.35em);
    width: 0.7em;
    height: 0.7em;
    background: inherit;
    rotate: 45deg;
  }
  .compact .bubble {
    max-width: 100%;
    padding-inline: 0.3em;
    font-size: 0.75em;
    line-height: 1;
    text-align: center;
    white-space: normal;
  }
  /* Under the face, unless that would take it off the table. */
  .at-left .bubble {
    left: 50%;
    translate: max(-50%, -1 * var(--half));
  }
  .at-right .bubble {
    right: 50%;
    translate: min(50%, var(--half));
  }
  .beside .bubble {
    right: calc(50% + 2.5em);
  }
  .apart .bubble {
    --from: calc(50% + var(--head) * 0.42 + 0.6em);
    inset: auto auto calc(var(--head) * 0.6 + 0.25em) var(--from);
    translate: none;
  }
  .apart.at-right .bubble {
    right: var(--from);
    left: auto;
  }
  :is(.apart, .beside) .bubble::after {
    top: calc(50% - 0.35em);
    left: calc(100% - 0.5em);
  }
  .apart.at-left .bubble::after {
    left: -0.2em;
  }
  .totals {
    position: absolute;
    top: 0.35em;
    left: 0.8em;
    display: flex;
    gap: 5px;
    direction: ltr;
  }
  .total {
    flex: none;
  }
  .total > * {
    display: block;
  }
  .total .name {
    color: var(--colour);
    height: 1.2em;
  }
  .total .score {
    color: var(--text);
    font-size: 1.55em;
    letter-spacing: -0.03em;
  }
  .total .long {
    font-size: 0.8em;
  }
  .total .longest {
    font-size: 10px;
  }
  .total i {
    display: block;
    height: 0.22em;
    border-radius: 1em;
    background: var(--faint);
  }
  .total i i {
    background: var(--colour);
    transform-origin: 0;
    transition: scale calc(var(--tempo) * 0.3) calc(var(--tempo) * 1.2);
  }
  @media (forced-colors: active) {
    .plate.lit {
      border: 3px solid Highlight;
    }
  }
`;
