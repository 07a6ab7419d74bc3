export const english = {
  'option.toes': 'Tiles on the engine',
  'cf.help.engine': 'The engine needs {n} tiles before anything else is played.',
  'cf.help.foot':
    'Every later double is a chicken foot. It needs three toes before anything else is played, and each is a new end.',
  'cf.help.ends': 'Otherwise anyone may play on any end.',
  'cf.help.discs': 'Each end shows its number in a disc.',
} as const;
