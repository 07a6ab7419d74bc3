export const trainsGuide = {
  'train.engine': 'Engine',
  'train.total': 'Total',
  'train.verdict': { one: 'The lowest score wins.', other: 'The lowest total after {n} rounds wins.' },
  'train.marginIs':
    'A margin is how many points fewer than the others you can expect to be left with in this round.',
  'train.help.deal':
    'Everyone is dealt {n} from a double-{set} set, and one double, the engine, lies in the middle. In turn, lay a tile so that the touching halves match. Tap it or drag it.',
  'train.help.draw': 'If you can play, you must. If not, draw one tile, and play it or pass.',
  'train.help.end':
    'A round ends when someone is out, or nobody can go on. Everyone then adds the pips that they still hold.',
  'train.help.blank': 'The double blank costs {n}.',
  'train.help.rounds': {
    one: 'There is one round, and the lowest score wins.',
    other: 'There are {n} rounds, each with the next lower engine. The lowest total wins.',
  },
  'mt.help.trains': 'You may play on your own train, on the Mexican train, or on any train with a marker.',
  'mt.help.chain': 'Your first turn is on your own train only, and you lay as many tiles as you like.',
  'mt.help.marker':
    'Passing puts the marker, a little locomotive, on your train. Playing on your train takes it off.',
  'mt.help.double': 'After a double you go again. Until a tile covers it, nobody may play anywhere else.',
  'mt.help.plan':
    'The plan is a private row for lining up your own train. Drag tiles into it, or press Plan and tap them, or hold Shift and press Up or Down. A red mark shows where the chain breaks. Tiles are played from either row.',
  'cf.help.engine': 'The engine needs {n} tiles before anything else is played.',
  'cf.help.foot':
    'Every later double is a chicken foot. It needs three toes before anything else is played, and each is a new end.',
  'cf.help.ends': 'Otherwise anyone may play on any end. Each end shows its number in a disc.',
} as const;
