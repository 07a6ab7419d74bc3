export const trainsGuide = {
  'train.engine': 'Engine',
  'train.total': 'Total',
  'train.verdict': { one: 'The lowest score wins.', other: 'The lowest total after {n} rounds wins.' },
  'train.marginIs':
    'A margin is how many points fewer than the others you can expect to be left with in this round.',
  'train.help.deal':
    'One double, the engine, lies in the middle: at first the double-{set}. Everyone is dealt {n}, and the rest are the stock. In turn, lay a tile so that the touching halves match. The next player starts each new round.',
  'train.help.draw': 'If you can play, you must. If not, draw one tile, and play it or pass.',
  'train.help.end':
    'A round ends when someone is out, or nobody can go on. Everyone then adds the pips that they still hold.',
  'train.help.blank': 'The double blank costs {n}.',
  'train.help.rounds': {
    one: 'There is one round, and the lowest score wins.',
    other: 'There are {n} rounds, each with the next lower engine. The lowest total wins.',
  },
} as const;
