/** Spanish, model-translated from the English. */
export const messages = {
  'option.toes': 'Fichas en el doble de salida',
  'chicken-foot': 'Pata de gallina',
  'cf.table': { one: 'La mesa: {n} ficha', other: 'La mesa: {n} fichas' },
  'cf.needs': { one: 'Al {pips} doble le falta {n} dedo', other: 'Al {pips} doble le faltan {n} dedos' },
  'cf.toes': { one: 'Falta {n} dedo', other: 'Faltan {n} dedos' },
  'cf.fill': { you: 'Juega en el {pips}.', other: '{name}, juega en el {pips}.' },
  'cf.call': '¡Pata de gallina!',
  'cf.toGo': { one: 'Falta {n}.', other: 'Faltan {n}.' },
  'cf.filled': 'La pata está completa.',
  'cf.made': { you: 'Abres una pata de {pips}.', other: '{name} abre una pata de {pips}.' },
  'cf.help.engine': 'El doble de salida necesita {n} fichas antes de que se juegue otra cosa.',
  'cf.help.foot':
    'Cada doble posterior es una pata de gallina. Necesita tres dedos antes de que se juegue otra cosa, y cada uno es un nuevo extremo.',
  'cf.help.ends': 'Por lo demás, cualquiera puede jugar en cualquier extremo.',
  'cf.help.discs': 'Cada extremo muestra su número en un círculo.',
};
