import { html, nothing } from 'lit';
import { SaveError } from '../../engine/errors.js';
import type { Setup } from '../../engine/setup.js';
import type { View } from '../../engine/view.js';
import type { Speed } from './attributes.js';
import { button } from './controls.js';
import type { Sheet } from './sheet.js';
import { headline } from './status.js';
import type { Table } from './table.js';

function problemSheet<V extends View>({ say, session }: Table<V>, problem: Error): Sheet {
  const damaged = problem instanceof SaveError;
  return {
    name: 'error',
    title: say(session.game ? 'problem.paused' : 'problem'),
    body: html`<p role="alert">
        <span lang="en">${problem.message}</span> ${damaged ? say('problem.kept') : nothing}
      </p>
      ${damaged ? button(say('newGame'), () => session.rematch(), { primary: true }) : nothing}`,
  };
}

/** The sheet that lies over the table now, if any. */
export function sheetOf<V extends View>(table: Table<V>): Sheet | undefined {
  const { say, session, state, definition, panel } = table;
  if (session.problem) return problemSheet(table, session.problem);
  if (!state || !panel) return undefined;
  const sheet = (title: string, body: unknown): Sheet => ({
    name: panel,
    title,
    body,
    onClose: () => void table.open(),
  });

  switch (panel) {
    case 'help': {
      const lines = [...definition.narrator.howToPlay(say, state.view.options), say('help.keys')].filter(
        Boolean,
      );
      return sheet(
        say('help'),
        lines.map((line) => html`<p>${line}</p>`),
      );
    }
    case 'settings':
      return sheet(
        say('settings'),
        html`<pipworks-settings
          data-part
          exportparts="button"
          .seats=${session.seats}
          .speed=${table.speed}
          @settings-speed=${(event: CustomEvent<Speed>) => table.prefer({ speed: event.detail })}
          @settings-start=${(event: CustomEvent<Setup<V['options']>>) => session.rematch(event.detail)}
        ></pipworks-settings>`,
      );
    case 'result':
      return sheet(
        headline(state, definition),
        html`<pipworks-result data-part .seed=${session.game!.seed}></pipworks-result>`,
      );
  }
}
