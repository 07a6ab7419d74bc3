export const review = {
  'review.first': 'First move',
  'review.back': 'Back',
  'review.forward': 'Forward',
  'review.last': 'Last move',
  'review.done': 'Done',
  'review.start': 'The start of the game.',
  'review.step': 'Move {n} of {total}.',
  'review.costly': 'Costliest moves',
  'review.judging': 'Judging move {n} of {total}…',
  'review.flawless': 'No move cost anything to speak of.',
  'review.mistake': 'Move {n}: {move}. Better: {better}, by {loss}.',
  'review.chance': '{chance} of a win',
} as const;
