import { css } from 'lit';

export const styles = css`
  .field {
    display: grid;
    place-content: center;
  }
  .box {
    --grain: repeating-linear-gradient(
      88deg,
      #0000 0 5px,
      #5a2f0c14 7px,
      #0000 10px 15px,
      #fff1 18px,
      #0000 23px
    );
    position: relative;
    padding: 0.65em;
    border-radius: 0.7em;
    background: linear-gradient(#fff2, #0002), var(--grain), #a3682f;
    box-shadow:
      inset 0 1px #fff6,
      0 0.3em #55300f,
      0 0.6em 0.1em #0004;
  }
  .flaps {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    box-sizing: content-box;
    width: var(--rank);
    padding: 0.15em;
    border-radius: 0.35em 0.35em 0 0;
    background: #2e1909;
    direction: ltr;
  }
  .flap {
    position: relative;
    width: var(--flap);
    height: var(--tall);
    outline-color: #fff;
    outline-offset: -2px;
  }
  .flap.best::before {
    top: -0.3em;
    right: -0.1em;
  }
  .leaf {
    position: absolute;
    inset: 8% 2px 18%;
    transform-origin: 50% 100%;
    transition-property: transform;
    transition-duration: calc(var(--tempo) * 0.12);
  }
  .down .leaf {
    transition-duration: calc(var(--tempo) * 0.28);
  }
  .tiles .flaps {
    font-family: var(--serif);
    font-weight: 700;
    line-height: 1;
  }
  /* The brass rod that the flaps turn on. */
  .tiles .flap::after {
    content: '';
    position: absolute;
    inset: calc(82% - 0.12em) -1px auto;
    height: 0.24em;
    background: linear-gradient(#f7e3a1, #b8892c 55%, #6d4c10);
  }
  .tiles .leaf {
    display: grid;
    place-items: center;
    border: 1px solid #0006;
    border-radius: 0.22em 0.22em 0 0;
    background-color: var(--pipworks-piece, #f3dfb2);
    background-image: linear-gradient(#fff5, #6b3d1024);
    color: var(--pipworks-pip, #33190a);
    font-size: var(--figure);
  }
  .flap:enabled .leaf {
    outline: 2px solid;
    outline-color: var(--accent);
    outline-offset: -1px;
    transform: translateY(-6%);
  }
  .tiles [aria-pressed='true']:enabled .leaf {
    background: var(--accent);
    color: var(--accent-text);
    transform: scale(1.03, 0.82);
  }
  .tiles .dimmed .leaf {
    background: #c4ad82;
  }
  .tiles .down .leaf {
    background: #8a5626;
    transform: scaleY(-0.22);
  }
  .cards .leaf {
    inset: 4% 7%;
    width: 86%;
    transform-origin: 50%;
  }
  .cards .dimmed .leaf {
    background-color: color-mix(in srgb, var(--_face) 60%, #6b4e1a);
  }
  .cards [aria-pressed='true']:enabled .leaf {
    outline-width: 5px;
    transform: translateY(-8%) rotate(-5deg);
  }
  .cards .down .leaf {
    transform: scale(-0.88, 0.88);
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
    position: relative;
    display: grid;
    place-items: center;
    height: var(--tray);
    margin-top: 0.3em;
    border-radius: 0 0 0.35em 0.35em;
    background: linear-gradient(var(--_shadow), transparent 1em) var(--surface);
  }
  .dice {
    display: flex;
    gap: 1.1em;
    margin-bottom: 1.5em;
  }
  .idle pipworks-die {
    background-color: color-mix(in srgb, var(--_face) 80%, #6b4e1a);
  }
  pipworks-die {
    width: var(--die);
    rotate: -7deg;
  }
  pipworks-die + pipworks-die {
    rotate: 9deg;
  }
  .tally {
    position: absolute;
    bottom: 6%;
  }
  .tally b {
    display: block;
    padding: 0 0.8em;
    border-radius: 1em;
    background: var(--panel);
    font-size: 1.1em;
    animation: appear-late calc(var(--tempo) * 0.5);
    white-space: nowrap;
  }
  .left {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    justify-content: center;
  }
  .left i {
    min-width: 1.2em;
    border-radius: 2px;
    background: #f3dfb2;
    color: #33190a;
    font: 700 0.75em/1.15 var(--serif);
    text-align: center;
  }
  .rack .controls {
    padding: 0 6px;
  }
  .cheer {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: inherit;
    background: inherit;
    box-shadow: inset 0 0 0 0.6em #0002;
    transform-origin: 50% 0;
    pointer-events: none;
    animation: lid calc(var(--tempo) * 0.4) calc(var(--tempo) * 0.3) ease-in backwards;
  }
  /* In company the box is opened again for the next player. */
  .cheer.brief {
    visibility: hidden;
    animation:
      lid calc(var(--tempo) * 0.4) ease-in,
      linger calc(var(--tempo) * 1.7);
  }
  .cheer b {
    padding: 0.15em 0.7em;
    border: 0.08em double #6d4c10;
    border-radius: 0.2em;
    background: linear-gradient(#fbeab0, #d9ab45);
    color: #33190a;
    font: 700 2.2em var(--serif);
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
  @media (forced-colors: active) {
    .flap[aria-pressed='true'] .leaf {
      outline: 4px solid Highlight;
    }
  }
`;
