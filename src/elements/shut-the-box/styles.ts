import { css } from 'lit';

export const styles = css`
  .frame:has(.cheer) {
    --linger: 2.6;
  }
  .box {
    --across: var(--half);
    --grain: repeating-linear-gradient(
      88deg,
      #0000 0 5px,
      #5a2f0c1c 7px,
      #0000 10px 15px,
      #fff1 18px,
      #0000 23px
    );
    position: relative;
    max-width: 50em;
    margin: 0.7em auto 0.3em;
    padding: clamp(0.45em, 2cqi, 1em);
    border: 1px solid #2c1606;
    border-radius: 0.7em;
    background: linear-gradient(#fff2, #0002), var(--grain), #99602c;
    box-shadow:
      inset 0 1px #fff6,
      0 0.3em 0 #55300f,
      0 0.6em 0.9em #0007;
  }
  .flaps {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding: 0.2em;
    border-radius: 0.35em 0.35em 0 0;
    background: #2e1909;
    box-shadow: inset 0 0.2em 0.5em #000a;
    direction: ltr;
  }
  .flap {
    position: relative;
    width: calc(100% / var(--across) - 0.02px);
    height: clamp(4.6em, 13cqi, 6.6em);
    perspective: 24em;
    outline-color: #fff;
    outline-offset: -2px;
  }
  .flap:focus-visible {
    z-index: 1;
  }
  .flap.best::before {
    top: -0.3em;
    right: -0.1em;
  }
  .leaf {
    position: absolute;
    inset: 0.25em 2px 24%;
    transform-origin: 50% 100%;
    transform-style: preserve-3d;
    transition: transform calc(var(--tempo) * 0.45) cubic-bezier(0.5, 0, 0.6, 1.25);
  }
  .leaf > * {
    position: absolute;
    inset: 0;
    width: 100%;
    backface-visibility: hidden;
  }
  /* The brass rod that the flaps turn on. */
  .tiles .flap::after {
    content: '';
    position: absolute;
    inset: calc(76% - 0.15em) -1px auto;
    height: 0.3em;
    background: linear-gradient(#f7e3a1, #b8892c 55%, #6d4c10);
  }
  .tiles .leaf > * {
    display: grid;
    place-items: center;
    border: 1px solid #0006;
    border-radius: 0.3em 0.3em 0.08em 0.08em;
    background: linear-gradient(#fff5, #6b3d1030), var(--grain), var(--pipworks-piece, #f0d9a8);
    color: var(--pipworks-pip, #33190a);
    font:
      700 clamp(1.6em, 4.4cqi, 2.2em) / 1 'Times New Roman',
      Times,
      serif;
  }
  .tiles .leaf > :last-child {
    background: var(--grain), #8a5626;
    transform: rotateX(180deg);
  }
  .tiles [aria-pressed='true'] .leaf {
    transform: rotateX(-32deg) scaleX(0.92);
  }
  .tiles .down .leaf {
    transform: rotateX(-112deg) scaleX(0.84);
  }
  .tiles .flap {
    perspective-origin: 50% 76%;
  }
  .flap:enabled .leaf > :first-child {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .tiles [aria-pressed='true'] .leaf > :first-child {
    background: var(--accent);
    color: var(--accent-text);
  }
  .dimmed .leaf > :first-child {
    filter: brightness(0.68) sepia(0.5);
  }
  .leaf > * {
    transition: filter calc(var(--tempo) * 0.2);
  }
  .cards {
    --across: 4;
  }
  .cards .flap {
    height: auto;
    max-width: 6.2em;
    aspect-ratio: 5 / 6.7;
  }
  .cards .leaf {
    inset: 4% 7%;
    transform-origin: 50%;
  }
  .cards .leaf > :last-child {
    transform: rotateY(180deg);
  }
  .cards [aria-pressed='true'] .leaf {
    transform: translateY(-6%) rotate(-5deg);
  }
  .cards [aria-pressed='true'] .leaf > :first-child {
    outline-width: 5px;
  }
  .cards .down .leaf {
    transform: rotateY(180deg) scale(0.88);
  }
  .worth {
    position: absolute;
    bottom: 0;
    left: calc(50% - 1em);
    width: 2em;
    border-radius: 1em;
    background: var(--panel);
    font-size: 0.85em;
  }
  .tray {
    display: grid;
    grid-template-rows: 1fr 2.2em;
    place-items: center;
    height: clamp(8em, 26cqi, 13em);
    padding: 0.6em 0 0.3em;
    border-top: 0.35em solid #7c4a1e;
    border-radius: 0 0 0.35em 0.35em;
    background: var(--_weave), var(--surface);
    box-shadow: inset 0 0.3em 0.9em var(--_vignette);
  }
  .dice {
    display: flex;
    gap: 1.1em;
    transition: filter calc(var(--tempo) * 0.3);
  }
  .dice.idle {
    filter: brightness(0.8) sepia(0.25);
  }
  pipworks-die {
    width: clamp(3.2em, 10cqi, 4.6em);
    rotate: -7deg;
  }
  pipworks-die + pipworks-die {
    rotate: 9deg;
  }
  .tally b {
    display: block;
    padding: 0.1em 0.8em;
    border-radius: 1em;
    background: var(--panel);
    font-size: 1.15em;
    animation: pop calc(var(--tempo) * 0.2) calc(var(--tempo) * 0.6) backwards;
  }
  .left {
    overflow: hidden;
    color: var(--soft);
    text-overflow: ellipsis;
  }
  .cheer {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: inherit;
    background: linear-gradient(#fff2, #0003), var(--grain), #99602c;
    box-shadow: inset 0 0 0 0.6em #0002;
    transform-origin: 50% 0;
    pointer-events: none;
    animation: lid calc(var(--tempo) * 0.5) calc(var(--tempo) * 0.4) ease-in backwards;
  }
  /* In company the box is opened again for the next player. */
  .cheer.brief {
    visibility: hidden;
    animation:
      lid calc(var(--tempo) * 0.5) ease-in,
      linger calc(var(--tempo) * 2);
  }
  .cheer b {
    padding: 0.15em 0.7em;
    border: 0.08em double #6d4c10;
    border-radius: 0.2em;
    background: linear-gradient(#fbeab0, #d9ab45);
    color: #33190a;
    font: 700 clamp(2em, 8cqi, 3.5em) var(--serif);
    box-shadow: 0 0.08em 0.2em #0008;
  }
  .cheer i {
    position: absolute;
    width: 0.5em;
    height: 0.9em;
    background: hsl(calc(var(--piece) * 47) 90% 65%);
    opacity: 0;
    rotate: calc(var(--piece) * 137deg);
    animation: burst calc(var(--tempo) * 1.4) calc(var(--tempo) * 0.8) cubic-bezier(0.1, 0.8, 0.3, 1);
  }
  @keyframes lid {
    from {
      scale: 1 0;
    }
  }
  @keyframes linger {
    from,
    to {
      visibility: visible;
    }
  }
  @keyframes burst {
    from,
    70% {
      opacity: 1;
    }
    to {
      transform: translateY(calc(var(--reach) * 1.3em)) rotate(540deg);
    }
  }
  @container board (width >= 24em) {
    .cards {
      --across: var(--half);
    }
  }
  @container board (width >= 37em) {
    .tiles {
      --across: var(--tiles);
    }
    .cards .flaps {
      padding-inline: calc(50% - var(--half) * 3.1em);
    }
  }
  @media (forced-colors: active) {
    .tiles .down .leaf {
      visibility: hidden;
    }
    .flap[aria-pressed='true'] .leaf > :first-child {
      outline: 4px solid Highlight;
    }
  }
`;
