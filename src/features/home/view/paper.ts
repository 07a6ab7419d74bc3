import { css } from 'lit';

/** A sheet of paper, which is light in every theme. */
export const paper = css`
  .paper {
    --panel: var(--_paper, #fbf5e6);
    --text: #22180f;
    --faint: #22180f24;
    --soft: #5a4f43;
    border: 1px solid #0002;
    border-radius: 0.7em;
    background: var(--panel);
    color: var(--text);
    color-scheme: only light;
    box-shadow: 0 0.2em 0.6em var(--_shadow);
  }
`;
