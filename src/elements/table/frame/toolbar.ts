import { nothing } from 'lit';
import type { View } from '../../../engine/view.js';
import type { Actions } from '../state/actions.js';
import type { TableState } from '../state/table-state.js';
import { ICONS, tool } from './controls.js';

export function renderToolbar<V extends View>(
  state: TableState<V>,
  actions: Actions<V>,
  isHintAsked: boolean,
): unknown[] {
  const { say, displayOptions, preferences, can } = state;
  const { noUndo, hints, sound, noSettings } = displayOptions;
  const { muted = false } = preferences;
  const offersUndo = !noUndo && can.undo !== undefined;
  const toggleMute = (): void => actions.prefer({ muted: !muted });
  return [
    offersUndo && tool(ICONS.undo, say('undo'), actions.undo, { disabled: !can.undo }),
    hints && tool(ICONS.hint, say('hint'), actions.toggleHint, { disabled: !can.hint, pressed: isHintAsked }),
    sound && tool(muted ? ICONS.muted : ICONS.sound, say('mute'), toggleMute, { pressed: muted }),
    tool(ICONS.help, say('help'), () => actions.open('help'), { name: 'help' }),
    !noSettings &&
      tool(ICONS.settings, say('settings'), () => actions.open('settings'), { name: 'settings' }),
  ].map((each) => each || nothing);
}
