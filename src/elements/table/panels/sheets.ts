import { html, nothing } from 'lit';
import type { Problem } from '../../../connect/connection.js';
import type { View } from '../../../engine/view.js';
import type { Say } from '../../../locales/speaker.js';
import { define } from '../../define.js';
import { headline } from '../access/status.js';
import { button } from '../frame/controls.js';
import type { Actions } from '../state/actions.js';
import type { Panel } from '../state/mode.js';
import type { TableState } from '../state/table-state.js';
import { GameResult } from './game-result.js';
import type { Sheet } from './render-sheet.js';

define('pipworks-result', GameResult);

export function problemSheet(
  problem: Problem,
  hasGame: boolean,
  say: Say,
  actions: Pick<Actions, 'rematch'>,
): Sheet {
  const isOfSave = problem.kind === 'save';
  return {
    name: 'error',
    title: say(hasGame ? 'problem.paused' : 'problem'),
    body: html`<p role="alert">
        <span lang="en">${problem.message}</span> ${isOfSave ? say('problem.kept') : nothing}
      </p>
      ${isOfSave ? button(say('newGame'), () => actions.rematch(), { primary: true }) : nothing}`,
  };
}

export function panelSheet<V extends View>(panel: Panel, state: TableState<V>, onClose: () => void): Sheet {
  const { say, view, definition } = state;
  const sheet = (title: string, body: unknown): Sheet => ({ name: panel, title, body, onClose });
  switch (panel) {
    case 'help': {
      const lines = [...definition.narrator.howToPlay(say, view.options), say('help.keys')];
      const paragraphs = lines.filter(Boolean).map((line) => html`<p>${line}</p>`);
      return sheet(say('help'), paragraphs);
    }
    case 'settings':
      return sheet(
        say('settings'),
        html`<pipworks-settings data-part exportparts="button"></pipworks-settings>`,
      );
    case 'result':
      return sheet(headline(state, definition), html`<pipworks-result data-part></pipworks-result>`);
  }
}
