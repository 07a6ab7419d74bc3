import { html, nothing, type TemplateResult } from 'lit';

/** Line icons on a grid of 24. */
export const ICONS = {
  undo: 'M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H10',
  hint: 'M9 18h6m-5 3h4M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0C18 12 15 13 15 15Z',
  menu: 'M4 7h16M4 12h16M4 17h16',
  up: 'm6 15 6-6 6 6',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  bot: 'M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M9 13v2M15 13v2',
  close: 'm6 6 12 12M18 6 6 18',
} as const;

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

interface ButtonOptions {
  /** The thing to do next: it stands out, and takes focus that has lost its place. */
  primary?: boolean;
  disabled?: boolean;
  /** The hint's choice. */
  best?: boolean;
  /** Lower numbers take lost focus first; `null` never does. */
  focus?: number | null;
  pressed?: boolean;
  /** What pressing it means, for one whose label changes while that stays the same. */
  means?: string;
  /** A class for a button that must not be taken for another. */
  look?: string;
  /** Marks the button, so that focus can be sent to it. */
  name?: string;
}

export function button(label: unknown, onClick: () => void, options: ButtonOptions = {}): TemplateResult {
  const { primary, disabled, best, pressed, name, look = '', focus = primary ? 2 : 3 } = options;
  return html`<button
    type="button"
    part="button"
    class="button ${primary ? 'primary' : ''} ${best ? 'best' : ''} ${look}"
    data-focus=${focus ?? nothing}
    data-name=${name ?? nothing}
    data-means=${options.means ?? nothing}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${onClick}
  >
    ${label}
  </button>`;
}

/** A button that is an icon. Its label is its tooltip, and what a screen reader says. */
export function tool(
  path: string,
  label: string,
  onClick: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class="tool"
    title=${label}
    data-name=${options.name ?? nothing}
    aria-pressed=${options.pressed ?? nothing}
    ?disabled=${options.disabled}
    @click=${onClick}
  >
    ${icon(path)}<span class="unseen">${label}</span>
  </button>`;
}
