export const english = {
  'lesson:train-first': 'Your first train',
  'lesson:train-first.1':
    'Be the first to lay all your tiles. Every train starts from the engine, here the 6–6.',
  'lesson:train-first.2': 'Touching halves must match. Pick the 6–4, and lay it on your own train.',
  'lesson:train-first.3': 'Your train now needs a four. Lay the 4–4: after a double, you go again.',
  'lesson:train-first.4': 'A double must be covered before anything else is played. Cover it with the 4–1.',
  'lesson:train-first.5': 'Your opponent’s train is closed to you, and nothing else fits. Press Draw.',
  'lesson:train-first.6': 'The Mexican train is open to everyone. Start it with the 6–3.',
  'lesson:train-first.7': 'Your opponent passed, so a marker opens their train to all. Lay the 5–0 there.',
  'lesson:train-first.8':
    'You are out! Your opponent scores the 9 pips left in hand, and the lowest score wins.',
  'lesson:train-chain': 'Keep your chain',
  'lesson:train-chain.1': 'Two tiles could start your train. Lay the one that the most others can follow.',
  'lesson:train-chain.2': 'Six tiles in a row: 9–2, 5–2, 5–3, 6–3, 6–4 and 7–4. The other way ends at once.',
  'lesson:train-chain.3':
    'Save that chain for your own train. The 9–8 is spare, and can go on any other that is open.',
  'lesson:train-marker': 'Spare tiles and the marker',
  'lesson:train-marker.1':
    'Your own train will wait for you. Your opponent’s is open only while it has the marker.',
  'lesson:train-marker.2': 'Find the chain for your own train, and shed a tile that is no part of it.',
  'lesson:train-marker.3': 'One spare gone, and your chain is still whole: 9–7, 7–6 and 6–6.',
  'lesson:train-marker.4':
    'If your own train gets the marker, play there soon, before others spoil your chain.',
  'lesson:train-doubles': 'Two tiles in one turn',
  'lesson:train-doubles.1':
    'After a double you go again, but must cover it. Which start sheds two tiles for sure?',
  'lesson:train-doubles.2': 'Yes. Now cover it.',
  'lesson:train-doubles.3':
    'Two gone, and 7–4 or 6–4 can follow. With no cover for the 1–1, you would have had to draw.',
  'fault:train.bare': 'Nothing in the hand could cover {tiles}.',
  'fault:train.twice': 'The hand could lay {tiles} and cover it: two tiles in one turn.',
  'fault:train.marker': 'The marker stayed on. Laying {tiles} on that train would have taken it off.',
  'fault:train.chain':
    'The player’s own train could have had a chain of {n} tiles. That move made it {other}.',
  'fault:train.spare': 'The chain could wait: {tiles} was spare, and fitted another train.',
  'fault:train.stopped': 'The turn ended while {tiles} still fitted.',
  'fault:train.blank': 'The double blank could have gone. Left in the hand, it costs {n}.',
  'fault:train.lacked': {
    you: 'You had no {suits}, and {tiles} would have left that number open.',
    other: '{name} had no {suits}, and {tiles} would have left that number open.',
  },
  'fault:train.heavy': 'The {tiles} would have shed {n} points, against {other}.',
  'fault:train.follow': 'The hand had no {suits} left to go on with, but could have followed {tiles}.',
};
