import { css } from 'lit';

/** A notice is at the top, where it hides nothing that a move needs. A sheet is made of the same stuff. */
export const noticeStyles = css`
  .sheet,
  .notice {
    border: 1px solid var(--faint);
    border-radius: calc(var(--radius) * 0.7);
    background: var(--panel);
    box-shadow: 0 0.6em 2em #0007;
    overflow-wrap: anywhere;
  }
  .error .sheet,
  .notice {
    border-top: 0.3em solid #e8604c;
  }
  .notice {
    position: absolute;
    z-index: 11;
    inset: 0.3em 0.3em auto;
    display: flex;
    align-items: center;
    padding: 0.3em 0.3em 0.3em 0.9em;
    font-size: 0.9em;
  }
  .notice p {
    flex: 1;
  }
`;
