import { css } from 'lit';

/** A challenge's outcome, and a text that has been copied. */
export const shareStyles = css`
  .dare {
    font-weight: 700;
  }
  .standings slot::slotted(*) {
    margin-block: 0.5em;
  }
  .paper .clipping p {
    margin: 0;
    font-weight: 700;
  }
  .clipping textarea {
    width: 100%;
    padding: 0.4em;
    border: 1px solid var(--soft);
    border-radius: 0.4em;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.85em;
    resize: none;
  }
`;
