import { css } from 'lit';

/** Whatever lies over the table is a sheet of paper, unless the page has chosen the text or the panels' colour. */
export const sheetStyles = css`
  .frame {
    --_backing: color-mix(in srgb, var(--_inked) 0%, var(--panel));
  }
  .paper {
    --panel: var(--_backing, var(--_paper, #fbf5e6));
    --text: var(--_inked, #22180f);
    --faint: color-mix(in srgb, var(--text) 16%, transparent);
    --soft: color-mix(in srgb, var(--text) 74%, var(--panel));
    --_tint: 23%;
    border: 1px solid #0002;
    border-radius: min(var(--radius), 0.9em);
    color: var(--text);
    color-scheme: only light;
    box-shadow: 0 0.4em 1.2em var(--_shadow);
    overflow: hidden auto;
    overflow-wrap: anywhere;
    outline-width: 1px;
    outline-offset: -1px;
    scrollbar-width: thin;
    user-select: text;
    -webkit-user-select: text;
  }
  /* A shade at the foot shows that there is more to scroll to. The paper covers it at the end. */
  .paper,
  .standings {
    background:
      linear-gradient(transparent, var(--panel) 40%) bottom / 100% 2.5em no-repeat local,
      linear-gradient(transparent, #0005) bottom / 100% 0.9em no-repeat,
      var(--panel);
  }
  .backdrop {
    position: absolute;
    z-index: 10;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 8px;
    background: #0008;
    font-size: max(1em, 15px);
    animation: appear calc(var(--tempo) * 0.12) backwards;
  }
  /* The last move is seen to land before the result covers it. */
  .backdrop.lingers {
    animation: arrive calc(var(--tempo) * 0.3) calc(var(--tempo) * 1.8) backwards;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      pointer-events: none;
    }
  }
  .sheet {
    position: relative;
    width: 30em;
    max-width: 100%;
    max-height: 100%;
    padding: 0.3em 1em 1em;
  }
  .settings .sheet,
  .result .sheet {
    display: flex;
    flex-direction: column;
  }
  .error .sheet {
    border-top: 0.3em solid #e8604c;
  }
  .sheet p {
    margin-bottom: 0.7em;
    line-height: 1.45;
  }
  .sheet-head {
    display: flex;
    align-items: center;
    flex: none;
    min-height: 48px;
    margin-inline-end: -0.7em;
  }
  .paper h2 {
    flex: 1;
    font: 700 1.3em/1.15 var(--serif);
  }
  .backdrop.menu {
    align-items: start;
    justify-content: end;
    padding: 2px;
    background: #0004;
  }
  .menu .sheet {
    width: 19em;
    padding-bottom: 0.4em;
  }
  .wide .menu .sheet {
    width: 32em;
  }
  .wide .items {
    columns: 2;
  }
  .menu .sheet p {
    margin: -0.5em 0 0.3em;
    color: var(--soft);
  }
  .item {
    display: flex;
    gap: 0.7em;
    align-items: center;
    width: 100%;
    min-height: 46px;
    border-top: 1px solid var(--faint);
    font-weight: 600;
    text-align: start;
    outline-offset: -3px;
  }
  .item[aria-pressed]::after {
    content: '';
    flex: none;
    width: 2.2em;
    height: 1.3em;
    margin-inline-start: auto;
    border: 1px solid transparent;
    border-radius: 1em;
    background: radial-gradient(circle at 0.6em, var(--panel) 0.45em, transparent 0.5em) var(--soft);
    forced-color-adjust: none;
  }
  .item[aria-pressed='true']::after {
    background-color: #1d7a55;
    scale: -1 1;
  }
  .notes {
    position: absolute;
    inset: 0;
    padding: 0.4em 0.8em;
    font-size: 0.88em;
  }
  .side {
    z-index: 3;
  }
  /* A hint's star reaches up from its button. */
  .strip:has(~ .side) {
    z-index: 4;
  }
  .notes h3 {
    font: 700 1.1em var(--serif);
  }
  .tall [part='hint'] {
    bottom: auto;
    max-height: 100%;
  }
  .tall .notes h3 {
    display: none;
  }
  .notes li,
  .notes p {
    padding: 0.2em 0;
  }
  .notes p {
    color: var(--soft);
  }
  mark {
    padding: 0.1em 0.55em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--accent-text);
    font-weight: 700;
  }
  /* These need all the height that there is, and no hand to be read against. */
  .drawer:is(.log, .scores) {
    --foot: var(--bar);
  }
  .drawer {
    position: absolute;
    z-index: 7;
    right: 6px;
    bottom: var(--foot);
    width: min(100% - 12px, 23em);
    max-height: min(100% - var(--bar) - var(--foot), 24em);
    padding: 0 0.9em 0.5em;
    animation: slide calc(var(--tempo) * 0.2);
  }
  .drawer .sheet-head {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--panel);
  }
  .drawer li {
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0.35em 0;
    border-top: 1px solid var(--faint);
  }
  .drawer li > span:not([class]) {
    flex: 1;
    font-size: 0.92em;
  }
  @keyframes slide {
    from {
      opacity: 0;
      translate: 0 2em;
    }
  }
`;
