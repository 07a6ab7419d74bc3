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
  .frame {
    /* Nothing is inherited from the page but whether the table is shown and can be used. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    interactivity: inherit;
    display: block;
    container: table / inline-size;
    isolation: isolate;
    font: medium/1.3 var(--pipworks-font, system-ui, sans-serif);
    color: var(--text);
    color-scheme: dark;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;

    --surface: var(--pipworks-surface, var(--_surface));
    --text: var(--pipworks-text, var(--_text));
    --accent: var(--pipworks-accent, var(--_accent));
    --accent-text: var(--pipworks-accent-text, var(--_accent-text));
    --panel: var(--pipworks-panel, color-mix(in srgb, var(--surface) var(--_depth), var(--_shade)));
    --radius: var(--pipworks-radius, var(--_radius));
    --faint: color-mix(in srgb, var(--text) 22%, transparent);
    --soft: color-mix(in srgb, var(--text) 82%, var(--panel));
    --serif: var(--pipworks-font, Georgia, 'Times New Roman', serif);
    --tempo: 1s;

    --_surface: #17603f;
    --_text: #f7f3e4;
    --_accent: #f5c85b;
    --_accent-text: #2b1f05;
    --_rim: #5f371b;
    --_radius: 1.25em;
    --_depth: 62%;
    --_shade: #000;
    --_vignette: #0007;
    --_weave:
      repeating-linear-gradient(45deg, #ffffff06 0 1px, transparent 1px 3px),
      repeating-linear-gradient(-45deg, #0000000d 0 1px, transparent 1px 3px);
    --_grain:
      linear-gradient(#ffffff30, transparent 0.5em, transparent calc(100% - 0.5em), #0005),
      repeating-linear-gradient(
        92deg,
        #0000 0 7px,
        #0000001c 9px,
        #0000 12px 19px,
        #ffffff0f 23px,
        #0000 29px
      );
  }
  .frame[dir='rtl'] {
    direction: rtl;
  }
  .frame[dir='ltr'] {
    direction: ltr;
  }
  .frame[data-speed='slow'] {
    --tempo: 1.3s;
  }
  .frame[data-speed='fast'] {
    --tempo: 0.45s;
  }
  .frame[data-speed='instant'] {
    --tempo: 0s;
  }
  .frame[data-theme='wood'] {
    --_surface: #77441f;
    --_text: #fff6e6;
    --_accent: #ffd98a;
    --_rim: #2f1a0d;
    --_radius: 0.6em;
    --_depth: 55%;
    --_piece-back: #23493c;
    --_weave:
      repeating-linear-gradient(#0000 0 5.9em, #0005 5.9em 6em),
      repeating-linear-gradient(
        179deg,
        #0000 0 3px,
        #00000014 5px,
        #0000 8px 13px,
        #ffffff08 15px,
        #0000 19px
      );
  }
  .frame[data-theme='paper'] {
    color-scheme: light;
    --_surface: #f1ead9;
    --_text: #29241d;
    --_accent: #a3301d;
    --_accent-text: #fff;
    --_rim: #d9ceb4;
    --_radius: 0.4em;
    --_depth: 30%;
    --_shade: #fff;
    --_vignette: #6b55240f;
    --_piece: #fffefa;
    --_piece-back: #2d4668;
    --_weave: repeating-linear-gradient(#0000 0 2px, #6b552408 2px 3px);
    --_grain: none;
  }
  .frame[data-theme='midnight'] {
    --_surface: #18203f;
    --_text: #e9edff;
    --_accent: #6fe0e8;
    --_accent-text: #06222a;
    --_rim: #080b1a;
    --_radius: 1.75em;
    --_depth: 78%;
    --_shade: #5c6cc0;
    --_piece: #e4e9f7;
    --_pip: #141a35;
    --_piece-back: #4a43a8;
    --_weave: radial-gradient(#ffffff14 1px, transparent 1.5px) 0 0 / 1.4em 1.4em;
    --_grain: linear-gradient(140deg, #6fe0e838, transparent 35% 65%, #8f7bff38);
  }
`;
