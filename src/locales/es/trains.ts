export const trains = {
  'train.mustPass': 'No encaja ninguna: pasas.',
  'train.pass': 'Pasar',
  'train.passed': { you: 'Pasas.', other: '{name} pasa.' },
  'train.lastTile': '¡Me queda una!',
  'train.blocked': 'Cierre: nadie puede seguir.',
  'train.severalOut': 'Sin fichas: {names}.',
  'train.sheet': 'Hoja de puntos',
  'train.skip': 'Adelantar',
  'train.skips': 'Adelantar siempre a los bots',
  'mt.stopped': { you: 'Terminas tu turno.', other: '{name} termina su turno.' },
  'train.engine': 'Salida',
  'train.total': 'Total',
  'train.verdict': {
    one: 'Gana quien menos puntos tiene.',
    other: 'Gana el total más bajo tras {n} rondas.',
  },
  'train.marginIs':
    'El margen es cuántos puntos menos que los demás cabe esperar que te queden en esta ronda.',
  'train.help.deal':
    'Cada cual recibe {n} de un juego de doble {set}, y un doble, el de salida, queda en el centro. Por turnos, pon una ficha de modo que coincidan las mitades que se tocan. Tócala o arrástrala.',
  'train.help.draw': 'Si puedes jugar, debes hacerlo. Si no, roba una ficha, y juégala o pasa.',
  'train.help.end':
    'La ronda acaba cuando alguien se queda sin fichas o nadie puede seguir. Cada cual suma los puntos que le quedan.',
  'train.help.blank': 'La blanca doble cuesta {n}.',
  'train.help.rounds': {
    one: 'Hay una sola ronda, y gana quien menos puntos tiene.',
    other: 'Hay {n} rondas, cada una con el siguiente doble más bajo. Gana el total más bajo.',
  },
};
