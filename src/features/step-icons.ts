/** For the buttons that move through a game. */
export const STEP_ICONS = {
  first: 'M6 6v12M18 6l-7 6 7 6',
  back: 'm15 6-7 6 7 6',
  forward: 'm9 6 7 6-7 6',
  last: 'M18 6v12M6 6l7 6-7 6',
};
