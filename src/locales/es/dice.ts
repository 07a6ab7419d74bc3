export const dice = {
  dice: 'Dados',
  'dice.roll': 'Tirar',
  'dice.summary': 'Dados: {dice}.',
  'dice.rolled': { you: 'Sacas {dice}.', other: '{name} saca {dice}.' },
  'dice.sides': 'Cada dado tiene {n} caras.',
};
