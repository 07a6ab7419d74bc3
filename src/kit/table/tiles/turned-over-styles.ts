import { css } from 'lit';

/** Hands that lie open before their seats. None does before a round's end, so these come with the guide. */
export const turnedOverStyles = css`
  .over {
    position: relative;
    display: grid;
    justify-items: center;
  }
  .over pipworks-tile {
    animation: turn-over calc(var(--tempo) * 0.28) calc(var(--tempo) * 0.4) backwards;
  }
  .over b {
    margin-top: 0.1em;
    padding: 0 0.55em;
    border-radius: 1em;
    background: var(--panel);
    font-size: 0.9em;
    white-space: nowrap;
    animation: appear calc(var(--tempo) * 0.28) calc(var(--tempo) * 0.4) backwards;
  }
  .over .marked {
    background: var(--colour);
    color: var(--panel);
  }
  @keyframes turn-over {
    from {
      scale: 0 1;
    }
  }
`;
