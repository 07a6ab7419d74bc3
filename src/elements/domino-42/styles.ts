import { css } from 'lit';

export const styles = css`
  .frame {
    --linger: 2.6;
  }
  .felt {
    --height: clamp(24.5em, 57cqi, 29.5em);
    padding-top: 0.6em;
  }
  .contract {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(34%, auto) minmax(0, 1fr);
    gap: 0.3em;
    width: min(100%, 38em);
    margin: 0 auto;
    text-align: center;
  }
  .contract .fact {
    padding: 0.3em 0.35em;
    border-radius: 0.7em;
    font-size: clamp(0.75em, 3cqi, 0.95em);
  }
  .contract .fact > * {
    display: block;
    height: 1.3em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .contract bdi {
    contain: inline-size;
    color: var(--soft);
  }
  .contract b {
    font-size: 1.15em;
  }
  .side-0 {
    box-shadow: inset 0.25em 0 #e8833a;
  }
  .side-1 {
    box-shadow: inset 0 -0.25em #58a9ee;
  }
  .field {
    display: grid;
    place-items: center;
  }
  .trick {
    --size: clamp(4.9em, 13cqi, 6.2em);
    position: relative;
    width: calc(var(--size) * 3.4);
    height: min(100% - 0.6em, var(--size) * 2.3);
    direction: ltr;
  }
  .trick li {
    position: absolute;
    left: calc(50% - var(--size) / 2);
    width: var(--size);
    text-align: center;
  }
  [data-place='0'] {
    bottom: 0;
  }
  .trick :is([data-place='1'], [data-place='3']) {
    top: calc(50% - var(--size) / 4 - 0.55em);
    left: 0;
  }
  .trick li[data-place='3'] {
    left: calc(100% - var(--size));
  }
  .trick bdi {
    display: block;
    overflow: hidden;
    font-size: 0.8em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .place {
    position: relative;
    display: grid;
    place-items: center;
    height: calc(var(--size) / 2);
    border-radius: 0.4em;
    outline: 1px dashed var(--faint);
  }
  .place [data-tile],
  .place pipworks-tile {
    display: block;
    width: var(--size);
  }
  .won .place {
    outline: 3px solid var(--accent);
  }
  .place .badge {
    position: absolute;
    z-index: 6;
    right: -0.6em;
    bottom: calc(100% - 0.35em);
    font-size: 0.85em;
    animation: pop calc(var(--tempo) * 0.2) calc(var(--tempo) * 0.5) backwards;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    justify-content: center;
    max-width: 25em;
  }
  .choices .button {
    padding: 0 0.75em;
  }
  .shown {
    min-height: clamp(5.9em, 14cqi, 7.3em);
  }
`;
