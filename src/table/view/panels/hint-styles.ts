import { css } from 'lit';

export const hintStyles = css`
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
`;
