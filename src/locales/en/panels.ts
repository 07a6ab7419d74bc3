/** What the panels and hints say in every game. */
export const panels = {
  'hint.thinking': 'Thinking…',
  'hint.best': 'Best',
  'hint.win': '{chance} to win',
  'hint.margin': 'margin {margin}',
  'hint.marginIs':
    'A margin is the points that you can expect to gain on the others in the rest of this round.',
  'hint.estimate': 'These figures are estimates.',
  'hint.exact': 'These figures are exact.',
  'help.keys': 'Keys: Tab and the arrows move, Enter or Space plays, Escape goes back.',
  'result.round': 'Round',
  'result.total': 'Total',
  'result.seed': 'Seed',
  replay: 'Replay this deal',
  review: 'Review',
  newGame: 'New game',
  problem: 'This table cannot start',
  'problem.paused': 'The game is on hold',
  'problem.kept': 'It has been left as it is.',
} as const;
