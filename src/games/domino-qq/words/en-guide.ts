export const english = {
  'qq.gain': '{chips} chips on average',
  'qq.help.deal':
    'Everyone puts in {ante}, gets three tiles, and bets in steps of {bet}. Then comes a fourth tile, and betting in steps of {double}. Each round has three raises at most.',
  'qq.help.betting':
    'In turn, check or bet. Against a bet, call, raise or fold. The first to speak moves on with each hand. The best hand shown takes the pot, or else the last player who has not folded.',
  'qq.help.pairs':
    'Four tiles make two pairs, each worth the last digit of its pips. The higher pair counts first, so 9–0 beats 8–8. Four special hands beat even 9–9. Best first:',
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
  'qq.takesMain': { you: 'You take the main pot!', other: '{name} takes the main pot' },
  'qq.row.pot': 'Pot',
  'qq.row.main': 'Main pot',
  'qq.row.side': 'Side pot',
  'qq.row.back': 'Returned',
  'qq.row.folded': '(others folded)',
  'qq.row.unmatched': '(not matched)',
  'qq.special': 'That beats any two pairs.',
  'qq.tie.double': 'In a tie, a double is the best tile.',
  'qq.tie.pips': 'In a tie, the best tile decides.',
  'qq.tie.half': 'In a tie, the best tile decides: here by its larger half.',
  'qq.capped': {
    you: 'You were all in: the rest is for those who staked more.',
    other: '{name} was all in: the rest is for those who staked more.',
  },
  'qq.broke.several': '{names} are out of chips.',
  'qq.allChips': 'Nobody else has any chips left.',
  'option.chips': 'Chips each',
  'option.ante': 'Ante',
  'option.bet': 'Step of bets',
  'option.bigOverSmall': 'Big beats small',
} as const;
