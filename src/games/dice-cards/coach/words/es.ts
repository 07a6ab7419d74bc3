/** Spanish, model-translated from the English. */
export const messages = {
  'lesson:cards-first': 'Tu primera ronda',
  'lesson:cards-first.1': 'Cada carta vale un punto, y los dados dicen cuál puedes tomar. Pulsa Tirar.',
  'lesson:cards-first.2': 'Suma dos dados y toma esa carta. 5 y 6 son 11, así que toma la jota.',
  'lesson:cards-first.3': 'Tu rival ha tomado el 7. Es una carta por turno: tira otra vez.',
  'lesson:cards-first.4': '¡Qué suerte! Tres seises se llevan el rey, y tres unos, el as. Toma el rey.',
  'lesson:cards-first.5': 'Dos cartas cada uno. Tira.',
  'lesson:cards-first.6': '2 y 5 son 7, pero esa carta ya no está. Toma el 4.',
  'lesson:cards-first.7':
    'Tu rival ha fallado. En esta partida corta, dos fallos seguidos acaban la ronda. Tira.',
  'lesson:cards-first.8':
    'Tampoco hay carta para ti: ¡ganas 3 a 2! Una partida entera tiene una ronda por palo.',
  'lesson:cards-rare': 'Primero la carta rara',
  'lesson:cards-rare.1': 'Juegas a solas, por todas las cartas que puedas. Toma la que menos vuelva a salir.',
  'lesson:cards-rare.2': 'De 216 tiradas, solo 16 dan la reina, y 90 el 7. Ese puede esperar: tira.',
  'lesson:cards-rare.3': 'Hay tres cartas para elegir. ¿Cuál costará más conseguir después?',
  'lesson:cards-rare.4': '30 tiradas dan el 3, y 76 el 6. Cuanto más lejos del 7, más rara es la carta.',
  'lesson:cards-rare.5':
    'Contra un rival importa mucho menos, porque también puede tomar las cartas fáciles.',
  'lesson:cards-reroll': 'Cuándo repetir',
  'lesson:cards-reroll.1':
    'Aquí el rey vale 3, y una vez por turno puedes elegir uno o dos dados y pulsar Repetir.',
  'lesson:cards-reroll.2': 'Podrías tomar ya una carta. ¿Puedes aspirar a más sin arriesgar nada?',
  'lesson:cards-reroll.3':
    'Dos seises aseguraban la reina, y el tercer dado tenía una opción entre seis de dar el rey.',
  'lesson:cards-reroll.4': '¡Y ha salido! Toma la carta que más vale.',
  'lesson:cards-reroll.5': '3 puntos en vez de 1. Guarda los dados que dan una carta y repite el que sobra.',
  'fault:cards.points': 'La mejor carta valía {n} puntos; esta, solo {other}.',
  'fault:cards.costly': 'Gana quien menos suma. Esta carta costó {other}; la mejor, solo {n}.',
  'fault:cards.rare': 'Esta carta sale en el {otherChance} de las tiradas; la mejor, solo en el {chance}.',
  'fault:cards.left':
    'Eso dejó a la siguiente tirada un {otherChance} de dar carta, cuando podía ser un {chance}.',
  'fault:cards.dodge':
    'Gana quien menos suma. El riesgo de carta era del {otherChance}, y podía ser del {chance}.',
  'fault:cards.sure': 'Había una carta segura. Repetir solo da una el {chance} de las veces.',
  'fault:cards.free': 'Repetir era gratis, y da una carta el {chance} de las veces.',
  'fault:cards.dice': 'Esos dados dan carta el {otherChance} de las veces; la mejor elección, el {chance}.',
  'fault:cards.rich':
    'La opción de una carta de {n} puntos o más era del {otherChance}, y podía ser del {chance}.',
};
