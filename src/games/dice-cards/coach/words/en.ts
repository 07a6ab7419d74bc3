export const english = {
  'lesson:cards-first': 'Your first round',
  'lesson:cards-first.1': 'Each card is a point, and the dice say which you may take. Press Roll.',
  'lesson:cards-first.2': 'Add any two dice, and take that card. 5 and 6 make 11, so take the Jack.',
  'lesson:cards-first.3': 'Your opponent took the 7. It is one card a turn, so roll again.',
  'lesson:cards-first.4': 'Lucky! Three 6s take the King, as three 1s would the Ace. Take the King.',
  'lesson:cards-first.5': 'Two cards each. Roll.',
  'lesson:cards-first.6': '2 and 5 make 7, but that card has gone. Take the 4.',
  'lesson:cards-first.7':
    'Your opponent missed. In this short game, two misses in a row end the round. Roll.',
  'lesson:cards-first.8': 'No card for you either, so you win 3 to 2! A full game has a round for each suit.',
  'lesson:cards-rare': 'The rare card first',
  'lesson:cards-rare.1':
    'You are playing alone, for as many cards as you can get. Take the one least likely to return.',
  'lesson:cards-rare.2': 'Of 216 rolls, only 16 offer the Queen, and 90 the 7. That one can wait, so roll.',
  'lesson:cards-rare.3': 'Three cards to choose from. Which will be the hardest to get later?',
  'lesson:cards-rare.4':
    '30 rolls offer the 3, against 76 for the 6. The further from 7, the rarer the card.',
  'lesson:cards-rare.5': 'Against an opponent this matters far less, as they can take the easy cards too.',
  'lesson:cards-reroll': 'When to roll again',
  'lesson:cards-reroll.1':
    'Here the King is worth 3, and once a turn you may pick one or two dice and press Roll again.',
  'lesson:cards-reroll.2': 'You could take a card now. Can you try for more, at no risk?',
  'lesson:cards-reroll.3': 'Two 6s kept the Queen safe, and the third die had one chance in six of the King.',
  'lesson:cards-reroll.4': 'And it came! Take the card that is worth the most.',
  'lesson:cards-reroll.5': '3 points in place of 1. Keep the dice that make a card, and roll the spare one.',
  'fault:cards.points': 'The better card was worth {n} points, and this one only {other}.',
  'fault:cards.costly': 'The fewest points win. This card cost {other}, and the better one only {n}.',
  'fault:cards.rare': 'This card comes up on {otherChance} of rolls, and the better one on only {chance}.',
  'fault:cards.left':
    'The next roll would find a card {otherChance} of the time, against {chance} after the better move.',
  'fault:cards.dodge':
    'The fewest points win. The chance of a card was {otherChance}, and could have been {chance}.',
  'fault:cards.sure': 'A card was there to take. Rolling again finds one only {chance} of the time.',
  'fault:cards.free': 'Rolling again was free, and finds a card {chance} of the time.',
  'fault:cards.dice': 'Those dice find a card {otherChance} of the time, and the better choice {chance}.',
  'fault:cards.rich':
    'The chance of a card worth {n} or more was {otherChance}, and could have been {chance}.',
};
