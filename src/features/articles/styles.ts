import { css } from 'lit';

/** The table shares its box with a band over it, and a commentary under or beside it. */
export const articleStyles = css`
  .outer:has(> .annex) {
    --taken: calc(var(--above, 0px) + var(--below, 0px));
    display: grid;
    grid-template: auto minmax(min(300px, 50%), 1fr) auto / minmax(0, 1fr) auto;
  }
  /* WebKit keeps an "auto" row at the height that it first had. */
  .outer:has(> .below.puzzle) {
    grid-template-rows: auto minmax(min(300px, 50%), 1fr) minmax(0, max-content);
  }
  .outer:has(> .above) {
    --above: max(48px, var(--band, 0px));
  }
  .outer:has(> .below) {
    --below: max(168px, var(--foot, 0px));
  }
  .outer:has(> .remark) {
    --below: 56px;
  }
  .outer:has(> .annex)::before,
  .outer:has(> .annex) > :is(.sizer, .frame) {
    grid-area: 2 / 1 / 3 / 2;
  }
  /* A table that the page gives no height leaves them room on the screen. */
  .outer:has(> .annex) > .sizer > div {
    max-height: max(clamp(280px, 900px - 120cqi, 400px), 100svh - var(--taken));
  }
  .outer:has(> .above) > .frame {
    border-top-left-radius: 0;
    border-top-right-radius: 0;
  }
  .outer:has(> .below) > .frame {
    border-bottom-left-radius: 0;
    border-bottom-right-radius: 0;
  }
  .outer:has(> .beside) > .frame {
    border-top-right-radius: 0;
    border-bottom-right-radius: 0;
  }
  [part='heading']:not(.annex) {
    display: none;
  }
  .annex {
    position: relative;
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    min-width: 0;
    contain: inline-size;
    background: var(--room);
    font-size: 15px;
    overflow-wrap: anywhere;
  }
  .annex[dir='rtl'] {
    direction: rtl;
  }
  .annex[data-theme='paper'] {
    border: 1px solid var(--rim);
  }
  .above {
    flex-flow: row wrap;
    grid-area: 1 / 1 / 2 / 3;
    gap: 0.15em 0.7em;
    align-items: center;
    justify-content: center;
    min-height: 44px;
    padding: 0.35em 0.8em;
    border-bottom: 1px solid var(--faint);
    border-radius: var(--radius) var(--radius) 0 0;
    text-align: center;
  }
  .above slot {
    font: 700 1.25em/1.2 var(--serif);
  }
  .above ::slotted(*) {
    max-width: 100%;
    margin: 0;
  }
  .above p {
    font-weight: 700;
  }
  .below {
    grid-area: 3 / 1;
    height: 168px;
    border-radius: 0 0 var(--radius) var(--radius);
  }
  .below.remark {
    height: auto;
  }
  /* It grows to hold its question. Only a box that the page has fixed can make that scroll. */
  .below.puzzle {
    height: auto;
    min-height: 168px;
  }
  .beside.replay {
    contain: size;
  }
  .beside.remark {
    overflow: hidden auto;
  }
  .annex.beside {
    grid-area: 2 / 2;
    width: var(--beside, 200px);
    border-radius: 0 var(--radius) var(--radius) 0;
  }
  .above ~ .annex.beside {
    border-top-right-radius: 0;
  }
  :host(:fullscreen) .annex {
    border-radius: 0;
  }
  @media print {
    .outer:has(> .annex) {
      display: block;
      aspect-ratio: auto;
    }
    .outer:has(> .annex) > .sizer {
      display: block;
      aspect-ratio: var(--planned-width) / var(--planned-height);
    }
    .outer:has(> .annex) > .frame {
      top: auto;
      bottom: auto;
      translate: 0 calc(-100cqi * var(--planned-height) / var(--planned-width));
    }
    .annex:is(.below, .beside) {
      width: auto;
      height: auto;
      contain: none;
    }
    .annex .news {
      contain: none;
    }
    .annex :is(.transport, .helps) {
      display: none;
    }
  }
  .remark > p {
    padding: 0.8em 1em;
  }
  .transport {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    padding: 2px 4px;
    border-bottom: 1px solid var(--faint);
    direction: ltr;
  }
  .transport .tool {
    width: 40px;
    outline-offset: -3px;
  }
  .transport [aria-disabled='true'] {
    opacity: 0.35;
  }
  .transport [data-name='forward']:not([aria-disabled='true']) {
    height: 40px;
    background: var(--accent);
    color: var(--accent-text);
  }
  .transport [data-name='play'] .icon {
    fill: currentColor;
  }
  .transport input {
    flex: 1 1 70px;
    min-width: 0;
    height: 32px;
    margin: 0 8px;
    accent-color: var(--accent);
  }
  .lines {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    scrollbar-width: thin;
    outline-offset: -3px;
  }
  .lines button {
    display: flex;
    gap: 0.5em;
    width: 100%;
    min-height: 30px;
    padding: 0.3em 0.7em 0.3em 0;
    border-inline-start: 4px solid transparent;
    color: var(--soft);
    text-align: start;
    outline-offset: -3px;
  }
  .lines i {
    flex: none;
    min-width: 1.7em;
    font-style: normal;
    text-align: end;
  }
  .lines [aria-current='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--text) 10%, transparent);
    color: var(--text);
  }
  .told {
    flex: auto;
    padding: 0.55em 1em 0;
  }
  .told p:not(:empty) {
    margin-bottom: 0.35em;
  }
  .question {
    font: 700 1.1em/1.25 var(--serif);
  }
  .question.long {
    font: inherit;
    line-height: 1.25;
  }
  /* It has the same room whatever it says, so the table keeps its size. */
  .news {
    min-height: 2.9em;
    contain: size layout;
  }
  /* Under the table there is room for a short question or the outcome. */
  .below .asked:has(+ * [data-verdict='solved'], + * [data-verdict='shown']) {
    display: none;
  }
  .asked {
    color: var(--soft);
    font: inherit;
  }
  .told .verdict {
    font-weight: 700;
    text-align: start;
  }
  :is([data-verdict='right'], [data-verdict='solved'], [data-verdict='wrong'])::before {
    content: '✓' / '';
    display: inline-block;
    width: 1.3em;
    margin-inline-end: 0.4em;
    border-radius: 50%;
    background: #1d7a55;
    color: #fff;
    text-align: center;
  }
  .verdict[data-verdict='wrong']::before {
    content: '✕' / '';
    background: #c62828;
  }
  .helps {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
    padding: 4px 8px 8px;
  }
  /* On a phone held sideways the words and the buttons share one low row. */
  @media screen and (max-height: 479px) and (orientation: landscape) {
    .below:not(.remark) {
      flex-direction: row;
      height: 76px;
    }
    .annex.below.puzzle {
      height: auto;
      min-height: 76px;
    }
    .below .news {
      min-height: 1.6em;
    }
    .told {
      padding-inline: 0.6em;
    }
    .beside .question.long {
      font-size: 0.93em;
      line-height: 1.2;
    }
    .beside .helps {
      flex-wrap: nowrap;
      font-size: 0.87em;
    }
    .beside .helps .button {
      padding: 0 0.7em;
      overflow-wrap: normal;
    }
    .below .transport {
      flex-basis: 14em;
      border: 0;
    }
    .below .transport input {
      flex-basis: 100%;
      height: 24px;
    }
    .below .helps {
      align-content: center;
    }
  }
`;
