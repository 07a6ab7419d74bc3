import { renderer } from './story.js';

export default {
  title: 'Lab',
  component: 'pipworks-lab',
  render: renderer('pipworks-lab'),
  parameters: { controls: { include: ['game', 'theme', 'base'] } },
};

export const Lab = {};
