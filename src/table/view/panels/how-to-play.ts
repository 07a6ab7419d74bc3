import { html, type TemplateResult } from 'lit';
import { TablePart } from '../parts/table-part.js';
import type { TableState } from '../../model/table-state.js';

/** The rules that are in play, and the keys. */
export class HowToPlay extends TablePart {
  protected draw({ say, view, guide, displayOptions }: TableState): TemplateResult[] {
    const lines = [
      ...(guide?.howToPlay(say, view.options, displayOptions) ?? []),
      ...(guide?.tips ?? []).map((key) => say(key)),
      say('help.keys'),
    ];
    return lines.filter(Boolean).map((line) => html`<p>${line}</p>`);
  }
}
