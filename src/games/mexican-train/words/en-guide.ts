export const english = {
  'option.opening': 'First turn',
  'value.single': 'One tile',
  'value.chain': 'A whole chain',
  'mt.help.hub':
    'Each player has a train, a line of tiles out from the engine. One more, the Mexican train, belongs to nobody.',
  'mt.help.trains': 'You may play on your own train, on the Mexican train, or on any train with a marker.',
  'mt.help.chain': 'Your first turn is on your own train only, and you lay as many tiles as you like.',
  'mt.help.marker':
    'Passing puts the marker, a little locomotive, on your train. Playing on your train takes it off.',
  'mt.help.double': 'After a double you go again. Until a tile covers it, nobody may play anywhere else.',
  'mt.help.plan':
    'The plan is a private row for lining up your own train. Drag tiles into it, or press Plan and tap them, or hold Shift and press Up or Down. A red mark shows where the chain breaks. Tiles are played from either row.',
} as const;
