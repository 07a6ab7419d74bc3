/** What the games say in which tiles are laid end to end. */
export const laying = {
  'hand.sort': 'Sort',
  stock: { one: 'Stock: {n} tile.', other: 'Stock: {n} tiles.' },
  ends: 'Open ends',
  'line.play': { you: 'Your turn.', other: '{name}, your turn.' },
  'line.mustDraw': 'No tile fits: draw one.',
  'line.drawn': 'You drew {tile}.',
  'line.do.draw': 'Draw',
  'line.played': { you: 'You play {tile} {end}.', other: '{name} plays {tile} {end}.' },
  'line.drew': { you: 'You draw a tile.', other: '{name} draws a tile.' },
  'ending.out': { you: 'You went out!', other: '{name} went out.' },
  'line.laid': { you: 'You play {tile}.', other: '{name} plays {tile}.' },
} as const;
