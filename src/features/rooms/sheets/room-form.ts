import { css } from 'lit';
import { CrossDocumentElement } from '../../../page/cross-document-element.js';
import { keepUpWithTranslators } from '../../../page/translator.js';
import { controlStyles } from '../../../table/view/parts/control-styles.js';
import { fieldStyles } from '../../../table/view/settings/fields.js';
import { looksStyles } from '../../../table/view/settings/looks.js';

/** Holds a form, so that the styles of fields stay out of the table. */
export class RoomForm extends CrossDocumentElement {
  static override properties = { content: { attribute: false } };

  static override styles = [
    controlStyles,
    fieldStyles,
    looksStyles,
    css`
      :host,
      form {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
      .person {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 14em), auto));
        gap: 0.7em 1em;
      }
      .person > fieldset,
      .fields > fieldset:first-child {
        margin-top: 0;
      }
      .whole {
        display: grid;
        gap: 0.3em;
        font: 700 1.05em var(--serif);
      }
      .whole input {
        width: 100%;
        font: 400 max(16px, 1em) var(--pipworks-font, system-ui, sans-serif);
      }
      .paces {
        display: grid;
        grid-column: 1 / -1;
        grid-template-columns: 1fr 1fr;
        gap: 0.4em;
      }
      .paces label {
        display: flex;
        gap: 0.5em;
        align-items: center;
        min-height: 44px;
        padding: 0.3em 0.6em;
        border: 1.5px solid var(--faint);
        border-radius: 0.8em;
        line-height: 1.15;
        cursor: pointer;
      }
      .paces label:has(:checked) {
        border-color: currentColor;
      }
      .paces input {
        flex: none;
        width: 1.1em;
        height: 1.1em;
        min-height: 0;
        margin: 0;
      }
      .paces small {
        display: block;
        white-space: normal;
      }
      fieldset .paces {
        margin: 0.3em 0;
      }
      .actions {
        display: flex;
        flex: none;
        gap: 0.4em;
        padding-top: 0.7em;
      }
      .actions > * {
        flex: 1 1 auto;
      }
      .back {
        padding: 0 0 0.7em;
      }
      .join {
        flex: none;
        margin-top: 0.8em;
        border-top: 1px solid var(--faint);
      }
      .join input {
        flex: 1;
        height: auto;
        font-size: max(16px, 1em);
      }
      .join .button {
        flex: none;
      }
      .refusal {
        flex: none;
        margin: 0.4em 0 0;
      }
    `,
  ];

  declare content: unknown;

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    keepUpWithTranslators(root);
    return root;
  }

  protected override render(): unknown {
    return this.content;
  }
}
