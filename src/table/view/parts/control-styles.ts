import { css } from 'lit';

/** Buttons, and the resets that they and all else rely on. */
export const controlStyles = css`
  /* Not for ::before and ::after: a rule for them all has both worked out for every element that is restyled. */
  * {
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
    min-width: 44px;
    min-height: var(--row, 44px);
    padding: 0 1.1em;
    border: 1.5px solid;
    border-color: color-mix(in srgb, var(--text) 45%, var(--panel));
    border-radius: 2em;
    background-color: var(--panel);
    color: var(--text);
    font-weight: 700;
    line-height: 1.05;
  }
  .button.primary,
  .button[aria-pressed='true'] {
    border-color: transparent;
    background: linear-gradient(#fff3, transparent) border-box;
    background-color: var(--accent);
    color: var(--accent-text);
    box-shadow: inset 0 -2px #0003;
  }
  .button:enabled:active {
    translate: 0 1px;
  }
  .button:disabled {
    border-color: transparent;
    background: none;
    background-color: color-mix(in srgb, var(--panel) 55%, transparent);
    color: color-mix(in srgb, var(--text) 55%, transparent);
    box-shadow: none;
  }
  .tool {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
  }
  .tool:disabled {
    opacity: 0.35;
  }
  .tool[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .icon {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    vertical-align: middle;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (hover: hover) {
    .button:enabled:hover {
      filter: brightness(1.12);
    }
    .tool:enabled:hover {
      background: var(--faint);
    }
  }
  @media (forced-colors: active) {
    .button[aria-pressed='true'],
    .tool[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
