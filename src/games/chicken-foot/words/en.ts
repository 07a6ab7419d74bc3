export const english = {
  'chicken-foot': 'Chicken Foot',
  'cf.table': { one: 'The table: {n} tile', other: 'The table: {n} tiles' },
  'cf.needs': { one: 'Double {pips} needs {n} more toe', other: 'Double {pips} needs {n} more toes' },
  'cf.toes': { one: '{n} more toe', other: '{n} more toes' },
  'cf.fill': { you: 'Play on the {pips}.', other: '{name}, play on the {pips}.' },
  'cf.call': 'Chicken foot!',
  'cf.toGo': '{n} to go.',
  'cf.filled': 'The foot is full.',
  'cf.made': { you: 'You make a foot of {pips}.', other: '{name} makes a foot of {pips}.' },
} as const;
