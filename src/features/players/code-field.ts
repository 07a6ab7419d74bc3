import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../table/view/settings/fields.js';

interface CodeField {
  name: string;
  label: string;
  hint?: string;
  value: string;
  onInput(value: string): void;
}

/** For a room's code, a link code or a recovery key. A phone must not correct any of them. */
export function renderCodeField({ name, label, hint = label, value, onInput }: CodeField): TemplateResult {
  return html`<input
    name=${name}
    aria-label=${label}
    placeholder=${hint}
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    enterkeyhint="go"
    required
    .value=${live(value)}
    @input=${(event: Event) => onInput(valueOf(event))}
  />`;
}
