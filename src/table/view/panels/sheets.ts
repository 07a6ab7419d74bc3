import { html, nothing, type TemplateResult } from 'lit';
import type { Problem } from '../../../connect/connection.js';
import type { View } from '../../../engine/view.js';
import type { Say } from '../../../locales/speaker.js';
import { headline } from '../../model/status.js';
import type { MenuItem } from '../board.js';
import { button } from '../parts/controls.js';
import type { Actions } from '../../model/actions.js';
import type { Mode, Panel } from '../../model/mode.js';
import type { TableState } from '../../model/table-state.js';
import { renderMenu } from './menu.js';
import { wordProblem } from '../frame/notices.js';
import { renderSheet } from '../parts/render-sheet.js';

type Menu<V extends View> = (state: TableState<V>) => MenuItem[];

function problemSheet(
  problem: Problem,
  hasGame: boolean,
  say: Say,
  actions: Pick<Actions, 'rematch'>,
): TemplateResult {
  const isOfSave = problem.kind === 'save';
  const sheet = {
    name: 'error',
    title: say(hasGame ? 'problem.paused' : 'problem'),
    body: html`<p role="alert">${wordProblem(say, problem)} ${isOfSave ? say('problem.kept') : nothing}</p>
      ${isOfSave ? button(say('newGame'), () => actions.rematch(), { primary: true }) : nothing}`,
  };
  return renderSheet(sheet, say);
}

function panelSheet<V extends View>(
  panel: Panel,
  state: TableState<V>,
  actions: Actions<V>,
  menu: Menu<V>,
  lingers: boolean,
): TemplateResult | undefined {
  const { say, definition } = state;
  const sheet = (title: string, body: unknown): TemplateResult =>
    renderSheet({ name: panel, title, body, onClose: actions.closePanel, lingers }, say);
  switch (panel) {
    case 'menu':
      return sheet(
        say(definition.narrator.title(state.view.options)),
        renderMenu(state, actions, menu(state)),
      );
    case 'help':
      return sheet(say('help'), html`<pipworks-help data-part></pipworks-help>`);
    case 'settings':
      return sheet(
        say('settings'),
        html`<pipworks-settings data-part exportparts="button"></pipworks-settings>`,
      );
    case 'result':
      return sheet(headline(state, definition), html`<pipworks-result data-part></pipworks-result>`);
  }
}

/** What lies over the table, if anything. A problem comes before any panel. */
export function sheetFor<V extends View>(
  { problem, mode }: { problem?: Problem; mode: Mode },
  say: Say,
  state: TableState<V> | undefined,
  actions: Actions<V>,
  menu: Menu<V>,
  lingers: boolean,
): TemplateResult | undefined {
  if (problem) return problemSheet(problem, !!state, say, actions);
  return state && mode.panel !== 'none' ? panelSheet(mode.panel, state, actions, menu, lingers) : undefined;
}
