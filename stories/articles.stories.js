import { ARTICLE } from './all-fives-article.js';
import { renderer } from './story.js';

export default { title: 'Articles', parameters: { layout: 'fullscreen' } };

export const HowToPlayAllFives = { render: () => document.createRange().createContextualFragment(ARTICLE) };

export const Diagram = {
  render: renderer('domino-diagram'),
  args: {
    variant: 'all-fives',
    line: '5-5, 5-0 right, 5-3 left, 5-2 up {The spinner has a third arm.}',
    hand: '6-3, 2-2, 4-0',
  },
};

export const Replay = {
  render: renderer('shut-the-box'),
  args: {
    mode: 'replay',
    tiles: 9,
    script: '{"rolls":[[4,5],[3,4],[6,6],[1,1],[5,6]]}',
    moves:
      'roll, shut 9 {High tiles first.} roll, shut 7, roll, shut 4 8 {The 8 goes while it can.} roll, shut 2, roll, shut 5 6',
  },
};

export const PuzzleThatTheEngineJudges = {
  render: renderer('shut-the-box'),
  args: {
    mode: 'puzzle',
    tiles: 9,
    script: '{"rolls":[[3,5]]}',
    moves: 'roll {Which tiles leave the lowest score, on average?}',
  },
};
