import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../../../engine/view.js';
import { moveWithArrows } from '../access/focus.js';
import type { MenuItem } from '../board.js';
import { icon, ICONS } from '../parts/controls.js';
import type { Actions } from '../../model/actions.js';
import type { TableState } from '../../model/table-state.js';

const HELP =
  'M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 2M12 17v.1M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19';
const SETTINGS = 'M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0';
const MUTED = 'M4 9.5v5h3.5L12 19V5L7.5 9.5ZM16 9.5l5 5m0-5-5 5';

type Items = (false | (MenuItem & { name?: string }))[];

export function renderItems(items: Items): TemplateResult {
  return html`<div class="items" @keydown=${moveWithArrows}>
    ${items.map((item) =>
      item
        ? html`<button
            type="button"
            part="button"
            class="item"
            data-name=${item.name ?? nothing}
            aria-pressed=${item.pressed ?? nothing}
            @click=${item.run}
          >
            ${icon(item.icon)}${item.label}
          </button>`
        : nothing,
    )}
  </div>`;
}

/** All that is not needed for every move. `own` are the game's own items. */
export function renderMenu<V extends View>(
  state: TableState<V>,
  actions: Actions<V>,
  own: MenuItem[],
): TemplateResult {
  const { say, displayOptions, preferences, isFullScreen, definition } = state;
  const { muted = false } = preferences;
  const closing = (item: MenuItem): MenuItem => ({
    ...item,
    run() {
      actions.closePanel();
      item.run();
    },
  });
  const items: Items = [
    { name: 'help', label: say('help'), icon: HELP, run: () => actions.open('help') },
    ...own.map((item) => (item.pressed === undefined ? closing(item) : item)),
    displayOptions.sound && {
      label: say('mute'),
      icon: MUTED,
      pressed: muted,
      run: () => actions.prefer({ muted: !muted }),
    },
    isFullScreen !== undefined &&
      closing({
        label: say('fullScreen'),
        icon: ICONS.expand,
        pressed: isFullScreen,
        run: actions.toggleFullScreen,
      }),
    !displayOptions.noSettings && {
      name: 'settings',
      label: say('settings'),
      icon: SETTINGS,
      run: () => actions.open('settings'),
    },
  ];
  return html`<p>${definition.narrator.progress(state)}</p>
    ${renderItems(items)}`;
}
