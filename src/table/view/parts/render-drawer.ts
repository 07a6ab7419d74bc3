import { html, type TemplateResult } from 'lit';
import type { Say } from '../../../locales/speaker.js';
import { ICONS, tool } from './controls.js';

/** A list that slides up over a corner of the table. Play goes on behind it. */
export function renderDrawer(
  name: string,
  title: string,
  body: unknown,
  onClose: () => void,
  say: Say,
): TemplateResult {
  return html`<div
    class="drawer paper ${name}"
    part=${name === 'log' ? name : 'panel'}
    role="group"
    aria-label=${title}
    tabindex="0"
  >
    <div class="sheet-head">
      <h2>${title}</h2>
      ${tool(ICONS.close, say('close'), onClose)}
    </div>
    ${body}
  </div>`;
}
