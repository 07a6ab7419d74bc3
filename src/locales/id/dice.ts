export const dice = {
  dice: 'Dadu',
  'dice.roll': 'Lempar',
  'dice.summary': 'Dadu: {dice}.',
  'dice.rolled': '{name} melempar {dice}.',
  'dice.sides': 'Setiap dadu punya {n} sisi.',
};
