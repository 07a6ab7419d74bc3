import { css } from 'lit';

/** Buttons, and the resets that they and all else rely on. */
export const controlStyles = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  h2,
  h3,
  p,
  ol,
  ul {
    margin: 0;
    padding: 0;
  }
  ol,
  ul {
    list-style: none;
  }
  button {
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    touch-action: manipulation;
  }
  button:enabled {
    cursor: pointer;
  }
  :focus-visible {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .button {
    position: relative;
    min-width: 2.75em;
    min-height: 2.75em;
    padding: 0 1em;
    border: 1px solid var(--faint);
    border-radius: 1.4em;
    background: var(--panel);
    font-weight: 600;
    line-height: 1.05;
    transition: translate calc(var(--tempo) * 0.08);
  }
  .button.primary,
  .button[aria-pressed='true'] {
    border-color: transparent;
    background: linear-gradient(#fff3, transparent) var(--accent);
    color: var(--accent-text);
    box-shadow: 0 0.15em 0.35em #0005;
  }
  .controls > .primary:only-child {
    min-width: 9em;
  }
  .button:enabled:active {
    translate: 0 1px;
  }
  .button:disabled,
  .tool:disabled {
    opacity: 0.4;
    box-shadow: none;
  }
  .button.primary:disabled {
    background: var(--panel);
    color: inherit;
    opacity: 0.55;
  }
  .tool {
    display: inline-flex;
    flex: none;
    gap: 0.35em;
    align-items: center;
    justify-content: center;
    position: relative;
    min-width: 2.75em;
    height: 2.75em;
    border-radius: 1.4em;
  }
  .tool[aria-pressed='true'] {
    background: var(--panel);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .tool span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    font-size: 0.875em;
    white-space: nowrap;
  }
  .icon {
    width: 1.4em;
    height: 1.4em;
    vertical-align: middle;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  /* A star marks the hint's choice, so that colour is not the only cue. */
  .best::before {
    content: '';
    position: absolute;
    z-index: 3;
    top: -0.7em;
    right: -0.55em;
    width: 1.6em;
    height: 1.6em;
    background: radial-gradient(#fff3b0, #f08c00 70%);
    clip-path: polygon(50% 0, 65% 31%, 98% 36%, 74% 60%, 80% 94%, 50% 78%, 20% 94%, 26% 60%, 2% 36%, 35% 31%);
    forced-color-adjust: none;
  }
  @media (hover: hover) {
    .button:enabled:hover {
      filter: brightness(1.12);
    }
    .tool:enabled:hover {
      background: var(--panel);
    }
  }
  @media (forced-colors: active) {
    .button[aria-pressed='true'],
    .tool[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
