import { STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';

addons.setConfig({
  layoutCustomisations: { showPanel: ({ storyId }, asUsual) => storyId !== 'lab--lab' && asUsual },
});

// A story replaces the 0 of "Set number", but a control takes no new value while it has the focus.
addons.register('pipworks/numbers', (api) =>
  api.on(STORY_ARGS_UPDATED, ({ args }) => {
    const field = document.activeElement;
    if (field.type !== 'number' || field.value !== '0' || !args[field.name]) return;
    field.blur();
    const refocus = new MutationObserver(() => {
      if (!Number(field.value)) return;
      refocus.disconnect();
      field.select();
    });
    refocus.observe(field, { attributeFilter: ['value'] });
  }),
);
