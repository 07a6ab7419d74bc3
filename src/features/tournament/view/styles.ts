import { css } from 'lit';

/** The club's room, its tabs and its bottom bar, and a player's own table. */
export const clubStyles = css`
  .outer,
  .outer .frame {
    min-height: inherit;
  }
  .outer .frame {
    display: flex;
    flex-direction: column;
    --wide: 66em;
    --gutter: max(10px, 2.5%, 50% - var(--wide) / 2);
    --cloth: radial-gradient(transparent 40%, #0003) var(--surface);
  }
  .outer .frame[data-theme='paper'] {
    --cloth: var(--surface);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 1.5em;
    align-items: center;
    padding: 0.8em var(--gutter) 0;
  }
  header h2 {
    flex: 100 1 auto;
    font-size: 1.45em;
  }
  nav {
    container-type: inline-size;
    display: flex;
    flex: 1 1 24em;
    border-bottom: 1px solid var(--faint);
  }
  .tab {
    flex: 1 1 auto;
    min-height: 46px;
    color: var(--soft);
    font-size: min(1em, 4.6cqi);
    font-weight: 700;
    white-space: nowrap;
  }
  .tab[aria-current='true'] {
    padding-top: 3px;
    border-bottom: 3px solid;
    color: var(--text);
  }
  .screen {
    position: relative;
    flex: 1;
    min-height: 16em;
    padding: 0.6em var(--gutter) 0.8em;
  }
  .screen:has(.bar) {
    padding-bottom: 0;
  }
  .column {
    max-width: 40em;
    margin: auto;
  }
  .column > * + *,
  .seat + * {
    margin-top: 0.7em;
  }
  .about {
    font-size: 0.88em;
  }
  .empty {
    padding: 2.4em 1.2em;
    font: 1.15em/1.3 var(--serif);
    text-align: center;
  }
  .tools {
    justify-content: center;
    font-size: 0.9em;
  }
  .switch {
    margin: 0;
  }
  .switch .button {
    flex: 1;
  }
  .button.grave {
    border-color: transparent;
    background: #a3301d;
    color: #fff;
  }
  .bar {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: 0.8em;
    align-items: center;
    justify-content: center;
    margin-top: 0.8em;
    padding: 0.5em 0.7em;
    border-top: 2px solid color-mix(in srgb, var(--rim) 60%, #e6c672);
    border-radius: 0.7em 0.7em 0 0;
    background: color-mix(in srgb, var(--rim) 62%, var(--panel));
    font-weight: 700;
  }
  .bar p {
    font-size: 0.9em;
  }
  .bar .primary {
    flex: 0 1 16em;
  }
  .bar .primary:disabled {
    flex: none;
    font-size: 0.9em;
  }
  :is(button, input, select, textarea, summary) {
    scroll-margin: 4.5em;
  }
  /* It takes no room, so that nothing moves under a finger when it comes or goes. */
  .toasts {
    position: sticky;
    bottom: 0;
    height: 0;
    pointer-events: none;
  }
  .toast {
    position: absolute;
    inset: auto 0 4.4em;
    width: fit-content;
    max-width: min(100%, 36em);
    margin: auto;
    padding: 0.5em 0.9em;
    border-radius: 0.6em;
    background: var(--text);
    color: var(--room);
    box-shadow: 0 0.2em 0.8em #0008;
    animation: leave 0.3s calc(2s + var(--length) * 50ms) forwards;
  }
  @keyframes leave {
    to {
      opacity: 0;
      visibility: hidden;
    }
  }
  .toast.wrong {
    background: #a3301d;
    color: #fff;
    animation: none;
  }
  .seat {
    display: grid;
    gap: 0.35em;
    padding: 0.8em;
    border-width: 0.45em;
    border-radius: 1.6em;
    text-align: center;
  }
  .seat h3 {
    font: inherit;
  }
  .where {
    display: block;
    font: 700 2.9em/1.1 var(--serif);
  }
  .where.small {
    padding: 0.6em 0;
    font-size: 1.5em;
  }
  .company {
    font-size: 1.2em;
  }
  .said {
    padding: 0.5em 0.7em;
    border-radius: 0.6em;
    background: var(--panel);
  }
  .seat .buttons {
    margin-top: 0.2em;
  }
  .seat .button {
    flex: 1 1 auto;
  }
  .ask {
    font-size: 1.5em;
    text-align: center;
  }
  .people {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr));
    gap: 0.4em;
  }
  .people .button {
    padding: 0 0.5em;
  }
  .inner header {
    flex-wrap: nowrap;
    gap: 0.6em;
    padding: 4px 0.8em 4px 6px;
  }
  .inner header h2 {
    font-size: 1em;
  }
  .inner header :is(.button, .time) {
    flex: none;
    white-space: nowrap;
  }
  .inner > :last-child {
    height: clamp(300px, 100svh - 52px, 720px);
  }
  @media (forced-colors: active) {
    .match.missing,
    .preset[aria-pressed='true'] {
      border-color: Highlight;
    }
  }
`;
