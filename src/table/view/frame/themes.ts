import { css } from 'lit';

/** Each theme sets `--_` defaults, which the page's `--pipworks-` properties override. */
export const themeStyles = css`
  :host {
    display: block;
    min-width: min(100%, 240px);
    max-width: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  .outer {
    white-space: normal;
  }
  /*
   * A size container has no width of its own, so it would vanish in a parent that fits its content. This empty row
   * gives the tag one: as much room as there is, up to 704 px. Text beside it can squeeze it down to the least, and a
   * column narrower than that overflows, so the least is a sidebar's width, and less on a phone.
   */
  .outer::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(clamp(240px, 45vw, 300px), 704px);
    overflow: clip;
  }
  .frame,
  .notice,
  .annex {
    /* Nothing is inherited from the page but whether the table is shown and can be used. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    interactivity: inherit;
    display: block;
    isolation: isolate;
    font: medium/1.3 var(--pipworks-font, system-ui, sans-serif);
    color: var(--text);
    /* With "only", a browser's automatic dark mode leaves the colours alone. */
    color-scheme: only dark;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;

    --surface: var(--pipworks-surface, var(--_surface));
    --text: var(--pipworks-text, var(--_text));
    --accent: var(--pipworks-accent, var(--_accent));
    --accent-text: var(--pipworks-accent-text, var(--_accent-text));
    --rim: var(--pipworks-rim, var(--_rim));
    --back: var(--pipworks-piece-back, var(--_piece-back, #93283a));
    --radius: var(--pipworks-radius, var(--_radius));
    --serif: var(--pipworks-font, ui-serif, Georgia, 'Noto Serif', P052, serif);
    /* These two have a value only where the page has set the colour that they name. The rest then follow from its own. */
    --_dyed: color-mix(in srgb, var(--pipworks-surface) var(--_depth), var(--_shade));
    --_inked: var(--pipworks-text, color-mix(in srgb, var(--pipworks-panel) 0%, var(--_text)));
    --panel: var(--pipworks-panel, var(--_dyed, var(--_panel)));
    --room: var(--_dyed, var(--_room));
    --faint: color-mix(in srgb, var(--text) 26%, transparent);
    --soft: color-mix(in srgb, var(--text) 82%, var(--panel));

    --_surface: #1a7654;
    --_text: #fbf5e6;
    --_accent: #ffcf5a;
    --_accent-text: #22180f;
    --_rim: #724323;
    --_panel: #1b120c;
    --_room: #161e2e;
    --_radius: 18px;
    --_depth: 62%;
    --_shade: #000;
    --_shadow: #0007;
    --_tint: 78%;
  }
  :is(.frame, .notice)[dir='rtl'] {
    direction: rtl;
  }
  :is(.frame, .notice)[dir='ltr'] {
    direction: ltr;
  }
  [data-theme='wood'] {
    --_surface: #85502a;
    --_rim: #43240f;
    --_room: #251a15;
    --_radius: 10px;
    --_piece-back: #235a47;
    --_weave: repeating-linear-gradient(90deg, #0000 0 5.9em, #0003 5.9em 6em);
  }
  [data-theme='paper'] {
    color-scheme: only light;
    --_surface: #f1ead9;
    --_text: #29241d;
    --_accent: #a3301d;
    --_accent-text: #fff;
    --_rim: #d9ceb4;
    --_panel: #fffdf7;
    --_room: #faf7ef;
    --_radius: 6px;
    --_depth: 30%;
    --_shade: #fff;
    --_shadow: #6b552414;
    --_tint: 23%;
    --_piece: #fffefa;
    --_piece-back: #2d4668;
  }
  [data-theme='midnight'] {
    --_surface: #25306a;
    --_text: #e9edff;
    --_accent: #6fe0e8;
    --_accent-text: #06222a;
    --_rim: #2b2f4d;
    --_panel: #0b0e20;
    --_room: #080b1a;
    --_radius: 24px;
    --_piece: #e4e9f7;
    --_pip: #141a35;
    --_piece-back: #6a5fd6;
    --_paper: #eef1fb;
  }
`;
