import { css } from 'lit';

/** Games, as tables in small. */
export const cardStyles = css`
  .cards,
  .listings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18em), 1fr));
    gap: 0.7em;
  }
  .card,
  .listing,
  .totals,
  .empty {
    border: 4px solid var(--rim);
    border-radius: 1.1em;
    background: radial-gradient(
      110% 130% at 40% 30%,
      var(--surface),
      color-mix(in srgb, var(--surface) 72%, var(--_shade))
    );
    box-shadow: 0 0.2em 0.6em var(--_shadow);
  }
  .card,
  .listing {
    position: relative;
    display: flex;
    width: 100%;
    height: 100%;
    text-align: start;
  }
  .card {
    flex-direction: column;
    overflow: clip;
  }
  .card.yours {
    border-color: var(--accent);
  }
  .cloth {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.3em 0.6em;
    align-content: space-between;
    width: 100%;
    padding: 0.55em 0.6em 0.3em 0.75em;
  }
  .cloth .name {
    padding-top: 0.3em;
    font-size: 1.1em;
  }
  .sitters {
    display: flex;
    flex: 1 1 auto;
    min-width: 0;
    flex-wrap: wrap;
    gap: 0.25em 0.4em;
    align-items: start;
    justify-content: end;
  }
  .sitter {
    position: relative;
    display: flex;
    align-items: center;
    max-width: 100%;
    border-radius: 1em;
    background: var(--panel);
  }
  .sitter.on-turn {
    box-shadow: 0 0 0 2px var(--text);
  }
  .plate {
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-width: 0;
    padding: 0.25em 0.65em 0.25em 0.5em;
    border-radius: 1em;
    background: var(--panel);
    font-size: 0.88em;
    white-space: nowrap;
  }
  .plate bdi {
    flex: 1 1 0;
    max-width: max-content;
  }
  .plate > bdi ~ bdi::before {
    content: '& ';
  }
  .plate .icon {
    margin: 0;
  }
  .pieces {
    display: flex;
    flex: 0 0 100%;
    gap: 2px;
    align-items: center;
    justify-content: center;
    height: 3.9em;
    direction: ltr;
  }
  .pieces > pipworks-tile {
    font-size: 0.62em;
  }
  .pieces > pipworks-die {
    width: 2.2em;
    margin: 0 0.15em;
  }
  .pieces i {
    padding: 0 0.25em;
    font-style: normal;
    font-weight: 800;
  }
  .rack {
    display: flex;
    gap: 0.45em;
    align-items: center;
    width: 100%;
    min-height: 2.9em;
    padding: 0.3em 0.5em;
    background: linear-gradient(var(--_shadow), transparent 0.8em), var(--rim);
  }
  .rack .sitter {
    flex: none;
  }
  .face + .face {
    margin-inline-start: -0.5em;
  }
  .hand {
    display: flex;
    flex: 1 1 0;
    gap: 1px;
    min-width: 0;
    align-items: center;
  }
  .hand > * {
    flex: 0 1 auto;
    min-width: 0;
    font-size: 0.42em;
  }
  .status {
    max-width: 44%;
    margin-inline-start: auto;
    padding: 0.3em 0.7em;
    border-radius: 1em;
    font-size: 0.85em;
    font-weight: 700;
    line-height: 1.1;
    text-align: end;
  }
  .status:only-child {
    max-width: none;
  }
  .yours .status {
    background: var(--accent);
    color: var(--accent-text);
    text-align: center;
  }
  .listings {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
  }
  .listing {
    gap: 0.7em;
    align-items: center;
    min-height: 5.2em;
    padding: 0.5em 0.7em;
  }
  .listing .name,
  .listing small {
    display: block;
    color: inherit;
  }
  .listing .name {
    margin-bottom: 0.15em;
    font-size: 1.1em;
  }
  .picture {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    width: 3.9em;
  }
  .picture > * {
    width: 1.65em;
    rotate: -7deg;
  }
  .picture > :nth-child(2) {
    rotate: 9deg;
  }
  .dailies {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(45%, 15em), 1fr));
    gap: 0.5em 0.7em;
  }
  .daily {
    display: flex;
    gap: 0.4em;
    align-items: center;
    height: 100%;
    min-height: 52px;
    padding: 0 0.6em;
    border: 2px solid var(--rim);
    border-radius: 1.1em;
    background: color-mix(in srgb, var(--surface) 80%, var(--_shade));
    line-height: 1.1;
  }
  .daily .picture {
    font-size: 0.55em;
  }
  .shortcuts {
    display: flex;
    flex: 1 1 20em;
    flex-wrap: wrap;
    gap: 0.3em;
    max-width: 38em;
    font-size: clamp(0.78em, 2cqi, 0.9em);
    overflow-wrap: normal;
  }
  .shortcuts > * {
    display: grid;
    flex: 1 1 min-content;
    place-items: center;
    min-height: 44px;
    padding: 0 0.4em;
    border-radius: 0.8em;
    background: color-mix(in srgb, var(--text) 9%, transparent);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }
  .shortcuts > [aria-current='true'] {
    box-shadow: inset 0 0 0 2px;
  }
  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 31em), 1fr));
    gap: 0 0.7em;
  }
  @container (max-width: 330px) {
    .rack:has(.face) .hand {
      display: none;
    }
  }
  @container (max-width: 520px) {
    .listings {
      grid-template-columns: 1fr 1fr;
      gap: 0.5em;
    }
    .listing {
      flex-direction: column;
      gap: 0.5em;
      padding: 0.6em 0.4em;
      text-align: center;
    }
    .listing .picture {
      width: auto;
      height: 3.4em;
    }
    .listing .name {
      font-size: 1em;
    }
    .listing small {
      font-size: 0.78em;
      line-height: 1.15;
    }
  }
  @media (hover: hover) {
    :is(a, button):is(.card, .listing, .daily):hover {
      border-color: var(--accent);
    }
    :is(a, button).result:hover {
      background: var(--faint);
    }
  }
`;
