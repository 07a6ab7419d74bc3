export const review = {
  'review.first': 'Primera jugada',
  'review.back': 'Atrás',
  'review.forward': 'Adelante',
  'review.last': 'Última jugada',
  'review.done': 'Listo',
  'review.start': 'El comienzo de la partida.',
  'review.step': 'Jugada {n} de {total}.',
  'review.costly': 'Jugadas más caras',
  'review.judging': 'Evaluando la jugada {n} de {total}…',
  'review.flawless': 'Ninguna jugada costó gran cosa.',
  'review.mistake': 'Jugada {n}: {move}. Mejor: {better}, por {loss}.',
  'review.chance': '{chance} de probabilidad de ganar',
};
