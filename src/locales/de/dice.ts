export const dice = {
  dice: 'Würfel',
  'dice.roll': 'Würfeln',
  'dice.summary': 'Würfel: {dice}.',
  'dice.rolled': { you: 'Du würfelst {dice}.', other: '{name} würfelt {dice}.' },
  'dice.sides': 'Jeder Würfel hat {n} Seiten.',
};
