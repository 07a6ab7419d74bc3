import { css } from 'lit';

/** A notice takes the top of the table's box, so that the hand stays where it is. */
export const noticeStyles = css`
  .notice {
    --row: 40px;
    position: absolute;
    inset: 0 0 auto;
    /* The table's place, where it shares its box with an article's bands. */
    grid-area: 2 / 1 / 3 / 2;
    display: flex;
    gap: 0.3em;
    align-items: center;
    box-sizing: border-box;
    max-height: 40%;
    padding: 2px 0.6em;
    border: 2px solid #e8604c;
    border-radius: min(var(--radius), 0.8em);
    background: var(--panel);
    font-size: 14px;
    line-height: 1.15;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
  .notice p {
    flex: 1;
    align-self: safe center;
  }
  .notice .button {
    padding: 0 0.7em;
    overflow-wrap: normal;
  }
  .notice .tool {
    order: 1;
    margin-inline-end: -0.5em;
  }
`;
