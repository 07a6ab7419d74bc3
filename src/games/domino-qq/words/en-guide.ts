export const english = {
  'qq.gain': '{chips} chips on average',
  'qq.help.deal':
    'Everyone puts in {ante}, gets three tiles, and bets in steps of {bet}. Then comes a fourth tile, and betting in steps of {double}. Each round has three raises at most.',
  'qq.help.pairs':
    'Four tiles make two pairs, each worth the last digit of its pips. The higher pair counts first, so 9–0 beats 8–8. Four special hands beat even 9–9: see Ranks.',
  'qq.help.tie':
    'Equal hands go to the best single tile: a double first, then more pips, then the larger half.',
  'qq.help.allIn': 'If you run short you go all in, and can win from each player only as much as you put in.',
  'qq.help.end': {
    one: 'The most chips after one hand win. They are play chips only.',
    other: 'The most chips after {n} hands win. They are play chips only.',
  },
  'qq.rank.six-gods': 'All four tiles of six pips.',
  'qq.rank.four-doubles': 'Any four doubles.',
  'qq.rank.small': '9 pips or fewer. Fewer is better.',
  'qq.rank.big': '39 pips or more. More is better.',
  'qq.rank.pairs': 'From 9–9 down. The higher pair counts first.',
  'qq.takes': { you: 'You take the pot!', other: '{name} takes the pot' },
  'qq.allChips': 'Nobody else has any chips left.',
  'option.chips': 'Chips each',
  'option.ante': 'Ante',
  'option.bet': 'Step of bets',
  'option.bigOverSmall': 'Big beats small',
} as const;
