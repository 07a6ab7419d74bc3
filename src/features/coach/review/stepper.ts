import { html, type TemplateResult } from 'lit';
import type { MessageKey } from '../../../locales/messages.js';
import type { Say } from '../../../locales/speaker.js';
import { moveWithArrows } from '../../../table/view/access/focus.js';
import { button, icon } from '../../../table/view/parts/controls.js';
import { STEP_ICONS } from '../../step-icons.js';

/** The buttons that move through a game. */
export function renderStepper(
  say: Say,
  { step, total }: { step: number; total: number },
  go: (step: number) => void,
  onDone: () => void,
): TemplateResult {
  const stepTo = (to: number, label: MessageKey, path: string, focus = 3): TemplateResult =>
    button(html`${icon(path)}<span class="unseen">${say(label)}</span>`, () => go(to), {
      disabled: to === step || to < 0 || to > total,
      focus,
      look: 'step',
    });
  return html`<div class="stepper" @keydown=${moveWithArrows}>
    ${stepTo(0, 'review.first', STEP_ICONS.first)} ${stepTo(step - 1, 'review.back', STEP_ICONS.back, 2)}
    ${stepTo(step + 1, 'review.forward', STEP_ICONS.forward, 1)}
    ${stepTo(total, 'review.last', STEP_ICONS.last)} ${button(say('review.done'), onDone)}
  </div>`;
}
