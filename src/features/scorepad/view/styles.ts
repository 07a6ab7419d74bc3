import { css } from 'lit';

/** Paper on the cloth, over a wooden edge. */
export const padStyles = css`
  :host {
    height: clamp(320px, 100svh, 640px);
  }
  .outer,
  .outer .frame {
    height: 100%;
  }
  .outer .frame {
    container-type: size;
    overflow: clip;
  }
  .pad {
    display: grid;
    grid-template: 'head' auto 'cloth' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
    height: 100%;
  }
  header {
    display: flex;
    grid-area: head;
    align-items: center;
    padding: 2px 4px 2px 0.9em;
  }
  header div {
    flex: 1;
    min-width: 0;
  }
  header :is(h2, p) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h2 {
    font-size: 1.2em;
    line-height: 1.25;
  }
  header p {
    font-size: 0.85em;
  }
  .cloth {
    display: flex;
    flex-direction: column;
    grid-area: cloth;
    min-height: 0;
    padding: 0.6em clamp(8px, 2.5cqi, 28px) 0;
    overflow: clip;
    border-top: 0.4em solid var(--rim);
    background: radial-gradient(transparent 40%, #0004) var(--surface);
  }
  [data-theme='paper'] .cloth {
    background: var(--surface);
  }
  .hints {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.9em;
    align-items: center;
    justify-content: center;
    min-height: 2.6em;
    padding: 0.3em 0;
    font-weight: 700;
    text-align: center;
  }
  .hints pipworks-tile {
    display: inline-block;
    width: 3.8em;
    margin-inline-start: 0.4em;
    vertical-align: middle;
  }
  .winner {
    font: 700 1.45em/1.15 var(--serif);
  }
  .dock {
    display: flex;
    flex-direction: column;
    grid-area: dock;
    justify-content: end;
    max-height: calc(100cqb - 8.9em);
    padding: 0.5em 8px 8px;
    border-top: 2px solid color-mix(in srgb, var(--rim) 60%, #e6c672);
    background: repeating-linear-gradient(#0000 0 2.9em, #00000012 2.9em 3em, #ffffff08 3em 3.05em)
      color-mix(in srgb, var(--rim) 62%, var(--panel));
  }
  .question {
    margin-bottom: 0.4em;
    font-weight: 700;
    text-align: center;
  }
  .owners,
  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .owners .button {
    flex: 1 1 40%;
    min-height: 48px;
    padding: 0 0.6em;
  }
  .owners:has(:nth-child(5)) .button {
    flex-basis: 22%;
    min-height: 44px;
  }
  .kinds {
    margin-top: 6px;
  }
  .kinds .button {
    flex: 1 1 auto;
    padding: 0 0.7em;
    font-size: 0.88em;
  }
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4em;
  }
  .names input {
    width: 100%;
    border-inline-start: 0.35em solid var(--side, var(--soft));
  }
  .menu {
    display: grid;
    gap: 0.5em;
  }
  .menu textarea {
    width: 100%;
    font-family: inherit;
  }
  /* So many fields need the totals' room. */
  @container (max-width: 599px) {
    .entering:has(.many) {
      grid-template-rows: auto 0 minmax(0, 1fr);
    }
    .entering:has(.many) .cloth {
      visibility: hidden;
    }
    .entering:has(.many) .dock {
      max-height: none;
    }
  }
  @container (min-width: 600px) {
    .pad {
      grid-template: 'head dock' auto 'cloth dock' minmax(0, 1fr) / minmax(0, 1fr) clamp(19em, 34cqi, 24em);
    }
    .dock {
      justify-content: center;
      max-height: 100cqb;
      border-top: 0;
    }
  }
  @container (min-width: 600px) and (max-height: 420px) {
    .digits {
      grid-template-rows: repeat(4, 38px);
    }
    .digits .key {
      min-height: 0;
    }
  }
  @media (forced-colors: active) {
    .key,
    .number,
    .pieces [aria-pressed='true'] {
      border: 2px solid;
    }
  }
`;
