import { html, nothing, type TemplateResult } from 'lit';

/** A die on the cloth. `throwNumber` tells one throw from the next, so that a new one tumbles in; an idle die has none. */
export function renderDie(value: number, throwNumber: number | undefined): TemplateResult {
  return html`<pipworks-die
    part="die"
    value=${value}
    aria-hidden="true"
    data-thrown=${throwNumber ?? nothing}
  ></pipworks-die>`;
}
