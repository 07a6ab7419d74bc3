import { GAME_TAGS } from '../src/features/catalogue.ts';
import { displaySpecs } from '../src/table/model/display-options.ts';
import { renderer } from './story.js';

export default {
  title: 'Lab',
  component: 'pipworks-lab',
  render: renderer('pipworks-lab'),
  argTypes: {
    game: { control: 'select', options: GAME_TAGS },
    theme: { control: 'select', options: displaySpecs.theme.values },
    base: { control: 'text' },
  },
  // The lab is its own set of controls, and needs the height.
  parameters: { layout: 'fullscreen', controls: { include: ['game', 'theme', 'base'] } },
};

export const Lab = {};
