import { css } from 'lit';

/** A table's theme sets the `--_` colours; a page's `--pipworks-` colours win over them. */
export const pieceStyles = css`
  :host {
    --_face: var(--pipworks-piece, var(--_piece, #fbf6e7));
    --_ink: var(--pipworks-pip, var(--_pip, #211d1a));
    --_back: var(--pipworks-piece-back, var(--_piece-back, #8c2431));
    /* Not with the gradient in one shorthand: what holds a var() is parsed anew each time that a piece is restyled. */
    background-color: var(--_face);
    display: inline-block;
    flex: none;
    vertical-align: middle;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
    /* Pieces are pictures: they keep their own colours in a high-contrast theme, under automatic dark mode, and in print. */
    forced-color-adjust: none;
    color-scheme: only light;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  :host([hidden]) {
    display: none;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  text {
    font-family: Georgia, 'Times New Roman', serif;
    font-weight: 700;
    text-anchor: middle;
  }
`;
