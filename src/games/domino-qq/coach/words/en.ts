export const english = {
  'lesson:qq-first': 'Your first hand of QQ',
  'lesson:qq-first.1': 'You bet play chips on who has the best hand. Each of you has put one in the pot.',
  'lesson:qq-first.2':
    'A pair of tiles is worth the last digit of its pips. 5–4 and 6–4 have 19, which makes 9.',
  'lesson:qq-first.3': 'No pair beats a 9. Press Bet 2, and your opponent must pay to stay in, or fold.',
  'lesson:qq-first.4': 'Your opponent called, and a fourth tile makes your second pair: 3–2 and 2–1 are 8.',
  'lesson:qq-first.5': 'A 9 and an 8 beat 92% of all hands. Bets are doubled now, so press Bet 4.',
  'lesson:qq-first.6':
    'The higher pairs are compared first. Your 9 beats their 8, and the pot of 14 is yours!',
  'lesson:qq-first.7': 'Four rare hands beat any two pairs. You will find them under Ranks.',
  'lesson:qq-price': 'Raise, call or fold',
  'lesson:qq-price.1': 'There is a bet, and you already hold a pair of 9. How do you make the most of it?',
  'lesson:qq-price.2': 'These three go on to beat 79% of all hands, on average. Make the others pay.',
  'lesson:qq-price.3':
    'Your second pair is a middling 5, and they bet into your raise. The pot is 31: what now?',
  'lesson:qq-price.4': 'Paying 4 for a pot of 31, you need to win only about one time in nine.',
  'lesson:qq-price.5': 'A raise, and another! Think what they must hold to do that, and decide.',
  'lesson:qq-price.6':
    'Both had you beaten. Two raises mean strong hands, and chips in the pot are no longer yours.',
  'fault:qq.cheap':
    'These tiles could expect to beat {chance} of hands, and a call had to win only {otherChance} of the time.',
  'fault:qq.dear':
    'These tiles could expect to beat only {chance} of hands, and a call had to win {otherChance} of the time.',
  'fault:qq.strong': 'These tiles could expect to beat {chance} of hands, so they were worth more chips.',
  'fault:qq.weak': 'These tiles could expect to beat only {chance} of hands.',
  'fault:qq.crowd': 'These tiles could expect to beat {chance} of hands, but had {n} opponents to beat.',
  'fault:qq.raised': {
    you: 'You had raised, which is a sign of a strong hand.',
    other: '{name} had raised, which is a sign of a strong hand.',
  },
  'fault:qq.bet': {
    you: 'You had bet, which is a sign of a good hand.',
    other: '{name} had bet, which is a sign of a good hand.',
  },
};
