import { addons } from 'storybook/manager-api';

addons.setConfig({
  layoutCustomisations: { showPanel: ({ storyId }, asUsual) => storyId !== 'lab--lab' && asUsual },
});
