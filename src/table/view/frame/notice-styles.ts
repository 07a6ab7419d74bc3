import { css } from 'lit';

/** A notice is at the top, where it hides nothing that a move needs. */
export const noticeStyles = css`
  .notice {
    position: absolute;
    z-index: 11;
    inset: var(--bar) 6px auto;
    display: grid;
    grid-template-columns: 1fr auto;
    place-items: center start;
    padding: 0.3em 0.3em 0.3em 0.9em;
    border: 2px solid #e8604c;
    border-radius: 0.8em;
    background: var(--panel);
    overflow-wrap: anywhere;
  }
`;
