export const review = {
  'review.first': 'Erster Zug',
  'review.back': 'Zurück',
  'review.forward': 'Weiter',
  'review.last': 'Letzter Zug',
  'review.done': 'Fertig',
  'review.start': 'Der Anfang des Spiels.',
  'review.step': 'Zug {n} von {total}.',
  'review.costly': 'Teuerste Züge',
  'review.judging': 'Zug {n} von {total} wird geprüft…',
  'review.flawless': 'Kein Zug hat nennenswert gekostet.',
  'review.mistake': 'Zug {n}: {move}. Besser: {better}, um {loss}.',
  'review.chance': '{chance} Siegchance',
};
