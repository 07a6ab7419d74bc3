import { html, nothing, type TemplateResult } from 'lit';

/** Line icons on a grid of 24. */
export const ICONS = {
  undo: 'M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H10',
  hint: 'M9 18h6m-5 3h4M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0C18 12 15 13 15 15Z',
  help: 'M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 2M12 17v.1M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19',
  settings: 'M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0',
  sound: 'M4 9.5v5h3.5L12 19V5L7.5 9.5ZM16 9a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12',
  muted: 'M4 9.5v5h3.5L12 19V5L7.5 9.5ZM16 9.5l5 5m0-5-5 5',
  sort: 'M4 6h16M4 12h11M4 18h6',
  eye: 'M2.5 12q9.5-13 19 0-9.5 13-19 0ZM12 9.3a2.7 2.7 0 1 0 .01 0',
  clock: 'M7 3h10M7 21h10M8 3c0 8 8 10 8 18M16 3c0 8-8 10-8 18',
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
  /** Marks the button, so that focus can be sent to it. */
  name?: string;
}

export function button(label: unknown, onClick: () => void, options: ButtonOptions = {}): TemplateResult {
  const { primary, disabled, best, pressed, name, focus = primary ? 2 : 3 } = options;
  return html`<button
    type="button"
    part="button"
    class="button ${primary ? 'primary' : ''} ${best ? 'best' : ''}"
    data-focus=${focus ?? nothing}
    data-name=${name ?? nothing}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${onClick}
  >
    ${label}
  </button>`;
}

/** A button that is an icon, with its label beside it where there is room. */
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
    ${icon(path)}<span>${label}</span>
  </button>`;
}
