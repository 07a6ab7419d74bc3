/** What both dice games say. */
export const dice = {
  dice: 'Dice',
  'dice.roll': 'Roll',
  'dice.summary': 'Dice: {dice}.',
  'dice.rolled': { you: 'You roll {dice}.', other: '{name} rolls {dice}.' },
} as const;
