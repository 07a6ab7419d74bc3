import { css } from 'lit';

export const styles = css`
  .frame {
    --linger: 2.6;
  }
  .felt {
    --height: clamp(21em, 46cqi, 24em);
  }
  .strip .button {
    font-size: 0.9em;
    min-height: 2.9em;
  }
  .field {
    display: flex;
    flex-direction: column;
    justify-content: center;
  }
  .pot {
    display: grid;
    flex: 1;
    gap: 0.5em;
    place-content: center;
    justify-items: center;
    width: min(100%, 26em);
    margin: 0 auto 0.4em;
    border: 1px solid var(--faint);
    border-radius: 50%;
    box-shadow: inset 0 0 0 0.4em color-mix(in srgb, var(--text) 5%, transparent);
  }
  .pot .fact {
    min-width: 6em;
    font-size: 1em;
    font-weight: 700;
    text-align: center;
  }
  .chips {
    position: relative;
    width: 2em;
    height: 3em;
    font-size: clamp(1em, 3cqi, 1.3em);
    transition: opacity calc(var(--tempo) * 0.6);
  }
  .paid .chips {
    opacity: 0.3;
  }
  .chips i {
    --colour: hsl(calc(355 + var(--stack) * 215) 62% 44%);
    position: absolute;
    bottom: calc(var(--level) * 0.28em + 0.3em);
    left: calc(var(--place) * 2.1em);
    width: 2em;
    height: 1.1em;
    border: 0.16em dashed #fff;
    border-radius: 50%;
    background: var(--colour);
    box-shadow:
      inset 0 0 0 0.14em #0003,
      0 0.22em color-mix(in srgb, var(--colour) 65%, #000),
      0 0.3em 0.2em #0006;
    forced-color-adjust: none;
  }
  .held {
    width: clamp(2.9em, 8cqi, 3.6em);
  }
  .held:nth-child(3) {
    margin-inline-start: 0.7em;
  }
  .hand {
    height: clamp(6.9em, 18.5cqi, 8.3em);
  }
  .folded .held {
    opacity: 0.5;
  }
  .worth {
    height: 1.4em;
    font: 700 1.05em var(--serif);
    text-align: center;
  }
  .state {
    color: var(--soft);
  }
  .shown {
    max-height: 100%;
  }
  .row {
    --tile: clamp(1.45em, 4.6cqi, 2.3em);
  }
  .pairs {
    display: flex;
    gap: 0.6em;
    line-height: 1.1;
    text-align: center;
  }
  .ranks li {
    display: flex;
    gap: 0.8em;
    align-items: center;
    padding: 0.3em 0;
  }
  .ranks .tiles {
    flex: none;
  }
  .ranks b {
    display: block;
  }
`;
