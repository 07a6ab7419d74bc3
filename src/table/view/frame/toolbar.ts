import { html, nothing } from 'lit';
import type { View } from '../../../engine/view.js';
import type { PlayActions } from '../../model/actions.js';
import type { TableState } from '../../model/table-state.js';
import { whenChanged } from '../parts/regions.js';
import { ICONS, tool } from '../parts/controls.js';
import { placeAt } from '../parts/vars.js';

/** In ems: the width of a letter of the game's name. */
const LETTER = 0.6;

/** As much as there is room for. The menu has it all. */
export function renderTitle<V extends View>(state: TableState<V>): unknown {
  const { say, view, plan, definition } = state;
  const { narrator } = definition;
  const room = plan.title.width / plan.em;
  const progress = narrator.progress(state);
  const name = say(narrator.title(view.options));
  const hasName = room >= LETTER * Math.max(name.length, progress.length * 0.78);
  return whenChanged(
    state,
    [name, progress, plan.title, plan.em],
    () =>
      html`<p class="title ${room ? '' : 'unseen'}" ${placeAt(plan.title)}>
        <b class=${hasName ? '' : 'unseen'}>${name}</b> <span>${progress}</span>
      </p>`,
  );
}

/** Three tools at most. Full screen is in the menu too, and gives way to the others. */
export function renderToolbar<V extends View>(
  { say, displayOptions, can, isFullScreen, mode }: TableState<V>,
  actions: PlayActions<V>,
  extra: unknown,
): unknown[] {
  const { noUndo, hints } = displayOptions;
  const offersUndo = !noUndo && can.undo !== undefined;
  const offersFullScreen = isFullScreen !== undefined && !(hints && (offersUndo || extra));
  return [
    hints &&
      tool(ICONS.hint, say('hint'), actions.toggleHint, {
        disabled: !can.hint,
        pressed: mode.hint === 'asked',
      }),
    offersUndo && tool(ICONS.undo, say('undo'), actions.undo, { disabled: !can.undo }),
    extra,
    offersFullScreen &&
      tool(isFullScreen ? ICONS.shrink : ICONS.expand, say('fullScreen'), actions.toggleFullScreen, {
        pressed: isFullScreen,
      }),
    tool(ICONS.menu, say('menu'), () => actions.open('menu'), { name: 'menu' }),
  ].map((each) => each || nothing);
}
