import { html, nothing, type TemplateResult } from 'lit';
import type { Say } from '../../../locales/speaker.js';
import { ICONS, tool } from '../frame/controls.js';

interface Sheet {
  /** Its part name. */
  name: string;
  title: string;
  body: unknown;
  /** Without it, the sheet cannot be put away. */
  onClose?: () => void;
}

/** A panel over the table. It is modal to the table alone, and leaves the page around it usable. */
export function renderSheet({ name, title, body, onClose }: Sheet, say: Say): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !onClose) return;
    // The host's own dialog, if the table is in one, stays open.
    event.preventDefault();
    event.stopPropagation();
    onClose();
  };
  return html`<div class="backdrop ${name}" @keydown=${onKey}>
    <div
      class="sheet"
      part="panel ${name}"
      role="dialog"
      aria-labelledby="sheet-title"
      tabindex="0"
      data-focus="0"
    >
      <div class="sheet-head">
        <h2 id="sheet-title">${title}</h2>
        ${onClose ? tool(ICONS.close, say('close'), onClose, { name: 'close' }) : nothing}
      </div>
      ${body}
    </div>
  </div>`;
}
