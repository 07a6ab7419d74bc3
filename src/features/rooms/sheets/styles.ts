import { css } from 'lit';

/** A room’s panels. */
export const sheetStyles = css`
  .link {
    display: flex;
    width: 100%;
    min-width: 0;
    height: 46px;
    border: 1px solid var(--faint);
    border-radius: 23px;
    background: #0000002b;
  }
  .paper .link {
    background: #0000000a;
  }
  .link input {
    flex: 1;
    width: 0;
    padding: 0 0 0 1.1em;
    border: 0;
    border-radius: 23px 0 0 23px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.9em;
    text-overflow: ellipsis;
  }
  .link button {
    flex: none;
    padding: 0 1em 0 0.7em;
    border-radius: 23px;
    font-weight: 700;
  }
  .room .sheet {
    width: 24em;
  }
  .wide .room .sheet {
    width: 32em;
  }
  .wide .room.form .sheet {
    width: 38em;
  }
  .form .sheet {
    display: flex;
    flex-direction: column;
  }
  .phrases {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.2em, 1fr));
    gap: 0.35em;
    margin-bottom: 0.6em;
  }
  .phrases .button {
    padding: 0 0.4em;
  }
  .people li {
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0.25em 0;
  }
  .people li > span:not([class]) {
    flex: 1;
  }
  .people small {
    color: var(--soft);
  }
  .sheet .room-code {
    margin: 0.5em 0 0.3em;
  }
`;
