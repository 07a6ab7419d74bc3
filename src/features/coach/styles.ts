import { css } from 'lit';

/** The rings round pieces, and the tracker. */
export const coachStyles = css`
  /* Not gold, which means "act here". A wrong piece's ring is broken, so that colour is not the only cue. */
  .frame .play [data-mark] {
    outline: 3px solid var(--ring);
    outline-offset: 0;
    filter: drop-shadow(0 0 5px var(--ring));
  }
  .frame {
    --ring: #2fd4ff;
  }
  .frame[data-theme='paper'] {
    --ring: #0a62c9;
  }
  .frame .play [data-mark='wrong'] {
    outline-style: dashed;
    --ring: #ff4d3d;
  }
  .field [data-mark] {
    z-index: 2;
  }
  .unbroken {
    white-space: nowrap;
  }
  .drawer.tracker {
    inset: 0;
    width: auto;
    max-height: none;
    padding: 0 0.6em 0.4em;
    font-size: 0.88em;
  }
  .tracker .sheet-head {
    min-height: 0;
  }
  .tracker .tool {
    height: 32px;
  }
  .tracker h2 {
    font-size: 1.1em;
  }
  .tracker h3 {
    margin-top: 0.2em;
    font-size: 1em;
  }
  .tracker .tiles {
    --tile: 1.9em;
    margin: 0.2em 0 0.4em;
  }
  /* Under the cloth it has no height to spare for a title. */
  .tall .tracker .sheet-head {
    float: inline-end;
  }
  .tall .tracker h2 {
    display: none;
  }
  .tall .tracker {
    padding-top: 0.4em;
  }
  .tall .tracker .tiles {
    clear: both;
  }
`;
