import { css } from 'lit';

export const sheetStyles = css`
  .backdrop {
    position: absolute;
    z-index: 10;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: clamp(0.5em, 3cqi, 1.5em);
    background: #0007;
    animation: appear calc(var(--tempo) * 0.2) backwards;
  }
  /* The last move is seen to land before the result covers it. */
  .backdrop.result {
    animation: arrive calc(var(--tempo) * 0.35) calc(var(--tempo) * var(--linger, 1.1)) backwards;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      pointer-events: none;
    }
  }
  .sheet {
    width: 32em;
    max-width: 100%;
    max-height: 100%;
    padding: 0.6em clamp(0.8em, 3cqi, 1.5em) 1.1em;
    overflow: auto;
    outline-width: 1px;
    outline-offset: -1px;
    scrollbar-width: thin;
  }
  .settings .sheet {
    display: flex;
    flex-direction: column;
  }
  .sheet p {
    margin-bottom: 0.7em;
    line-height: 1.45;
  }
  .sheet-head {
    display: flex;
    align-items: center;
    flex: none;
    min-height: 3.25em;
    margin-inline-end: -0.6em;
  }
  h2 {
    flex: 1;
    font: 700 1.35em/1.15 var(--serif);
  }
  .result h2 {
    color: var(--accent);
    margin: 0.4em 0;
    font-size: 1.7em;
  }
`;
