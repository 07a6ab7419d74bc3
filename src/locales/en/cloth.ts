/** What the games say whose tiles lie freely on a cloth that pans and zooms. */
export const cloth = {
  'ends.summary': 'Open ends: {ends}.',
  'line.zoomed': 'The line of play, zoomed in. The arrow keys move the view.',
  'line.in': 'Zoom in',
  'line.out': 'Zoom out',
  'line.whichEnd': 'Which end?',
  'line.on': 'on {tile}',
  'line.look': 'Look at the end with {end}',
} as const;
