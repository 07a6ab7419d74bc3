/** Spanish, model-translated from the English. */
export const messages = {
  'lesson:qq-first': 'Tu primera mano de QQ',
  'lesson:qq-first.1':
    'Se apuesta, sin dinero, a quién tiene la mejor mano. Cada cual ya ha puesto 1 en el bote.',
  'lesson:qq-first.2': 'Una pareja vale la última cifra de sus puntos. 5–4 y 6–4 suman 19, así que valen 9.',
  'lesson:qq-first.3': 'Ninguna pareja supera un 9. Pulsa Apostar 2: tu rival tendrá que pagar o retirarse.',
  'lesson:qq-first.4': 'Tu rival ha visto, y la cuarta ficha forma tu segunda pareja: 3–2 y 2–1 valen 8.',
  'lesson:qq-first.5': 'Un 9 y un 8 ganan al 92 % de las manos. Ahora se apuesta el doble: pulsa Apostar 4.',
  'lesson:qq-first.6': 'Primero se compara la pareja más alta. Tu 9 gana a su 8, ¡y el bote de 14 es tuyo!',
  'lesson:qq-first.7': 'Cuatro manos raras ganan a dos parejas cualesquiera. Las verás en Valores.',
  'lesson:qq-price': 'Subir, ver o retirarse',
  'lesson:qq-price.1': 'Hay una apuesta y ya tienes una pareja de 9. ¿Cómo le sacas más partido?',
  'lesson:qq-price.2': 'Estas tres acaban ganando, de media, al 79 % de las manos. Que paguen los demás.',
  'lesson:qq-price.3':
    'Tu segunda pareja es un 5 discreto, y apuestan pese a tu subida. El bote es de 31: ¿qué haces?',
  'lesson:qq-price.4': 'Si pagas 4 por un bote de 31, basta con ganar más o menos una de cada nueve veces.',
  'lesson:qq-price.5': '¡Una subida, y otra! Piensa qué deben de tener para hacerlo, y decide.',
  'lesson:qq-price.6':
    'Los dos te ganaban. Dos subidas indican manos fuertes, y lo que está en el bote ya no es tuyo.',
  'fault:qq.cheap':
    'Estas fichas ganan de media al {chance} de las manos, y para ver bastaba ganar el {otherChance} de las veces.',
  'fault:qq.dear':
    'Estas fichas solo ganan de media al {chance} de las manos, y ver exigía ganar el {otherChance} de las veces.',
  'fault:qq.strong': 'Estas fichas ganan de media al {chance} de las manos: merecían apostar más.',
  'fault:qq.weak': 'Estas fichas solo ganan de media al {chance} de las manos.',
  'fault:qq.crowd':
    'Estas fichas ganan de media al {chance} de las manos, pero debían ganar a {n} rivales a la vez.',
  'fault:qq.raised': {
    you: 'Habías subido, señal de una mano fuerte.',
    other: '{name} había subido, señal de una mano fuerte.',
  },
  'fault:qq.bet': {
    you: 'Habías apostado, señal de una buena mano.',
    other: '{name} había apostado, señal de una buena mano.',
  },
};
