import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import '../src/index.ts';

setCustomElementsManifest(manifest);

export default {
  parameters: {
    options: { storySort: { order: ['Lab', 'Games', 'Home', 'Club night', 'Pieces', 'Themes'] } },
  },
};
