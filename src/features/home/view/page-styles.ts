import { css } from 'lit';

/** The room, its header, and what every screen has. */
export const pageStyles = css`
  .outer,
  .outer .frame {
    min-height: inherit;
  }
  .outer .frame {
    container-type: inline-size;
    border-radius: var(--radius);
    background: radial-gradient(70% 18em at 50% 0, #8fa6e024, transparent) var(--room);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
  }
  .outer .frame[data-theme='paper'] {
    background: var(--room);
    outline: 1px solid var(--rim);
    outline-offset: -1px;
  }
  /* The app has the room and the heading. */
  :host([data-app]) .outer .frame {
    background: none;
  }
  :host([data-app]) header {
    padding-top: 4px;
  }
  header,
  .screen {
    padding: 0 max(clamp(10px, 3cqi, 28px), 50cqi - 33em);
  }
  .screen {
    position: relative;
    min-height: 16em;
    padding-bottom: 1.6em;
  }
  header,
  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 1.5em;
    align-items: center;
    justify-content: space-between;
  }
  header {
    padding-top: 0.9em;
  }
  h2,
  h3,
  .name {
    font-family: var(--serif);
    line-height: 1.1;
  }
  h2 {
    font-size: clamp(1.35em, 4cqi, 1.9em);
  }
  h3 {
    margin-bottom: 0.45em;
    font-size: 1.25em;
  }
  section {
    margin-top: 1.2em;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  nav {
    display: flex;
    flex: 1 1 18em;
    min-width: 0;
    max-width: 100%;
    border-bottom: 1px solid var(--faint);
  }
  @container (min-width: 640px) {
    nav {
      flex: 0 1 auto;
      max-width: 60%;
    }
  }
  .tab {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    min-height: 46px;
    padding: 0 clamp(0.3em, 2cqi, 0.9em);
    color: var(--soft);
    font-weight: 700;
    white-space: nowrap;
  }
  .tab[data-name='player'] {
    flex-shrink: 1;
    min-width: 0;
  }
  .tab bdi,
  .plate bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .tab[aria-current='true'] {
    border-bottom: 3px solid;
    padding-top: 3px;
    color: var(--text);
  }
  .count {
    min-width: 1.5em;
    padding: 0.1em 0.4em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--accent-text);
    font-size: 0.85em;
  }
  .face {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    overflow: clip;
    border-radius: 50%;
    background: #2b669b;
    color: #fff;
    font-weight: 800;
  }
  .face > svg:not(.icon) {
    width: 100%;
  }
  .side-1 {
    background: #9b3f2f;
  }
  .side-2 {
    background: #6b4a9b;
  }
  .side-3 {
    background: #7c6018;
  }
  bdi + .icon {
    width: 1em;
    height: 1em;
    margin-inline-start: 0.15em;
  }
  .heading {
    align-items: end;
    margin-bottom: 0.7em;
  }
  .heading h3 {
    margin-bottom: 0.1em;
  }
  .heading p,
  .aside,
  small {
    color: var(--soft);
  }
  .aside {
    margin-top: 1em;
  }
  .join {
    flex: 1 1 16em;
    max-width: 26em;
  }
  .line,
  .buttons {
    display: flex;
    gap: 0.5em;
  }
  .buttons {
    flex-wrap: wrap;
    margin-top: 0.8em;
  }
  .line .button {
    flex: none;
  }
  input,
  textarea {
    border: 1px solid color-mix(in srgb, var(--text) 55%, transparent);
    background: var(--panel);
    color: var(--text);
  }
  input {
    flex: 1;
    width: 0;
    height: 44px;
    padding: 0 0.9em;
    border-radius: 2em;
    font: inherit;
    font-size: max(16px, 1em);
  }
  ::placeholder {
    color: var(--soft);
  }
  .message,
  .warning,
  .advice {
    margin-top: 0.8em;
    padding: 0.55em 0.8em;
    border-radius: 0.6em;
    background: color-mix(in srgb, var(--text) 9%, transparent);
  }
  .problem,
  .warning {
    border-inline-start: 0.3em solid #e8604c;
  }
  .advice {
    display: flex;
    gap: 0.8em;
    align-items: center;
    justify-content: space-between;
    margin-top: 1em;
    font-size: 0.94em;
  }
  .advice .button {
    flex: none;
    max-width: 48%;
    overflow-wrap: normal;
  }
  .over-table {
    flex-wrap: nowrap;
    justify-content: start;
    gap: 0.8em;
    padding: 4px 6px;
  }
  .over-table h2 {
    font-size: 1.1em;
  }
  .over-table .button {
    flex: none;
  }
  .table > * {
    height: clamp(320px, 100svh - 52px, max(62cqi, 640px));
  }
`;
