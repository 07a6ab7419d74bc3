import { html, type TemplateResult } from 'lit';
import type { MessageKey } from '../../../locales/messages.js';
import type { Say } from '../../../locales/speaker.js';
import { moveWithArrows } from '../access/focus.js';
import { button, icon } from '../parts/controls.js';

export const STEP_ICONS = {
  first: 'M6 6v12M18 6l-7 6 7 6',
  back: 'm15 6-7 6 7 6',
  forward: 'm9 6 7 6-7 6',
  last: 'M18 6v12M6 6l7 6-7 6',
};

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
