import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { MessageKey } from '../../../locales/messages.js';
import type { Params, Say } from '../../../locales/speaker.js';
import { ICONS, tool } from '../../../table/view/parts/controls.js';
import { paper } from '../../home/view/paper.js';

/** What the score pad and the tournament both draw. */

/** For a key that a game has named. */
export const sayAny = (say: Say, key: string, params?: Params): string => say(key as MessageKey, params);

export interface Dialog {
  /** Another one starts with fresh fields. */
  key: unknown;
  title: string;
  body: unknown;
  onClose(): void;
}

/** The tag shows it, as a modal, once it is drawn. */
export function renderDialog(say: Say, { key, title, body, onClose }: Dialog): unknown {
  return keyed(
    key,
    html`<dialog class="paper" part="panel" aria-labelledby="dialog-title" @close=${onClose}>
      <div class="dialog-head">
        <h3 id="dialog-title">${title}</h3>
        ${tool(ICONS.close, say('close'), onClose, { name: 'close' })}
      </div>
      ${body}
    </dialog>`,
  );
}

export function renderSubmit(label: string): TemplateResult {
  return html`<button class="button primary" part="button" data-name="submit">${label}</button>`;
}

export function renderProblem(text: string | false | undefined): unknown {
  return text ? html`<p class="problem" role="alert">${text}</p>` : nothing;
}

const own = css`
  .outer .frame {
    position: relative;
    border-radius: var(--radius);
    background: var(--room);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
  }
  .outer .frame[data-theme='paper'] {
    outline: 1px solid var(--rim);
    outline-offset: -1px;
  }
  h2,
  h3 {
    font-family: var(--serif);
    line-height: 1.1;
  }
  h2:focus {
    outline: none;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
  }
  dialog {
    width: min(26em, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - min(8dvh, 4em) - 8px);
    margin: min(8dvh, 4em) auto auto;
    padding: 0.3em 0.9em 0.9em;
    overscroll-behavior: contain;
  }
  ::backdrop {
    background: #000a;
  }
  .dialog-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-inline-end: -0.6em;
  }
  .dialog-head h3 {
    font-size: 1.3em;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    margin-top: 0.8em;
  }
  dialog .buttons > * {
    flex: 1 1 auto;
  }
  .button {
    overflow-wrap: break-word;
  }
  select,
  input,
  textarea {
    font-size: max(16px, 1em);
  }
  .problem {
    margin: 0.6em 0;
    padding: 0.55em 0.8em;
    border-inline-start: 0.3em solid #e8604c;
    border-radius: 0.4em;
    background: color-mix(in srgb, var(--text) 10%, var(--panel));
  }
  .soft {
    color: var(--soft);
  }
`;

export const sharedStyles = [paper, own];
