import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

const LINES_KEPT = 12;

/** The table's one live region. Each line is a new node, so a screen reader speaks it once, and in order. */
export class Announcer {
  readonly #host: ReactiveControllerHost;
  #lines: { id: number; text: string }[] = [];
  #count = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  say(text: string): void {
    if (!text) return;
    this.#lines = [...this.#lines.slice(1 - LINES_KEPT), { id: this.#count++, text }];
    this.#host.requestUpdate();
  }

  clear(): void {
    this.#lines = [];
  }

  render(): TemplateResult {
    const lines = repeat(
      this.#lines,
      ({ id }) => id,
      ({ text }) => html`<p>${text}</p>`,
    );
    return html`<div class="unseen" aria-live="polite">${lines}</div>`;
  }
}
