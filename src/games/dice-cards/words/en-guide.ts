export const diceCardsGuide = {
  'cards.chances': 'Each card shows its chance of coming up on a roll.',
  'cards.help.roll':
    'Roll {n} dice, and take one card whose number is the sum of any two. The Jack is 11 and the Queen 12. If you can take a card, you must.',
  'cards.help.ace':
    'Three 1s take the Ace, and so do two once no Two is left. Three {sides}s take the King, and so do two once no Queen is left.',
  'cards.help.reroll': {
    one: 'Once a turn you may roll one die again, match or no match.',
    other: 'Once a turn you may roll up to {n} dice again, match or no match.',
  },
  'cards.help.round': 'A round is one suit. It ends when the table is empty, or after {n} misses in a row.',
  'cards.help.misses':
    'A miss is a turn with no card. Everybody’s misses count together: {n} for each player.',
  'cards.help.cleared': 'Cards that nobody took are cleared away.',
  'cards.help.next': 'Turns go on in order from one round to the next.',
  'cards.help.leftovers': 'Cards that nobody took stay for the next round.',
  'cards.help.points': 'Each card is a point.',
  'cards.help.bonus': 'An Ace or a King is {n} points, and any other card is one.',
  'cards.help.most': { one: 'The most points win.', other: 'After {n} rounds, the most points win.' },
  'cards.help.fewest': { one: 'The fewest points win.', other: 'After {n} rounds, the fewest points win.' },
  'cards.stay': { one: '{n} card stays for the next round.', other: '{n} cards stay for the next round.' },
  'cards.go': { one: '{n} card was not taken.', other: '{n} cards were not taken.' },
  'cards.way.sum': 'the sum',
  'cards.way.difference': 'the difference',
  'cards.way.product': 'the product',
  'cards.help.match':
    'Roll {n} dice, and take one card whose number is {ways} of any {sizes} of them. The Ace is 1, the Jack 11, the Queen 12 and the King 13. If you can take a card, you must.',
  'cards.help.difference': 'A difference is the highest die less the others.',
  'cards.help.ace.two':
    'Two 1s take the Ace once no Two is left. Two {sides}s take the King once no Queen is left.',
  'cards.help.number': 'Each card scores its number.',
  'cards.help.numberBonus': 'An Ace or a King is {n} points, and any other card scores its number.',
  'cards.help.most.alone': 'Score as many points as you can.',
  'cards.help.fewest.alone': 'Score as few points as you can.',
  'cards.toCome': '{n} points still to come this round',
} as const;
