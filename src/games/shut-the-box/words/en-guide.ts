export const shutTheBoxGuide = {
  'box.mean': 'a mean score of {score}',
  'box.chance': '{chance} to shut the box',
  'box.par': 'Perfect play averages {score}.',
  'box.help.roll':
    'Roll {dice} dice, and lay down any standing tiles that add up to the roll. Go on until no tiles fit, or all {n} are down and the box is shut.',
  'box.help.roll.cards':
    'Roll {dice} dice, and lay down any standing cards that add up to the roll. Go on until no cards fit, or all {n} are down and the box is shut.',
  'box.help.high-down': 'Once all tiles above {sides} are down, you may roll one die.',
  'box.help.high-down.cards': 'Once all cards above {sides} are down, you may roll one die.',
  'box.help.low-total': 'Once the standing tiles total {sides} or less, you may roll one die.',
  'box.help.low-total.cards': 'Once the standing cards total {sides} or less, you may roll one die.',
  'box.help.sum': 'Your score is the total of the tiles left standing.',
  'box.help.sum.cards': 'Your score is the total of the cards left standing.',
  'box.help.count': 'Your score is the number of tiles left standing.',
  'box.help.count.cards': 'Your score is the number of cards left standing.',
  'box.help.digits': 'Your score is the standing tiles read as one number: 1, 2 and 5 make 125.',
  'box.help.digits.cards': 'Your score is the standing cards read as one number: 1, 2 and 5 make 125.',
  'box.help.lowest': {
    one: 'The lowest score is best.',
    other: 'Scores add up over {n} rounds, and the lowest is best.',
  },
  'box.help.turns': 'Each player has one such turn in a round, and starts it with the whole box standing.',
  'box.help.instant': 'Shutting the box wins the game at once.',
} as const;
