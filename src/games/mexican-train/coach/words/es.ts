/** Spanish, model-translated from the English. */
export const messages = {
  'lesson:train-first': 'Tu primer tren',
  'lesson:train-first.1':
    'Quédate sin fichas antes que nadie. Cada tren parte del doble de salida, aquí 6–6.',
  'lesson:train-first.2': 'Las mitades que se tocan deben coincidir. Elige 6–4 y ponla en tu tren.',
  'lesson:train-first.3': 'Tu tren pide ahora un cuatro. Pon 4–4: tras un doble vuelves a jugar.',
  'lesson:train-first.4': 'Hay que cubrir un doble antes de jugar otra cosa. Cúbrelo con 4–1.',
  'lesson:train-first.5': 'El tren de tu rival está cerrado para ti, y nada más encaja. Pulsa Robar.',
  'lesson:train-first.6': 'El tren mexicano es de todos. Empiézalo con 6–3.',
  'lesson:train-first.7': 'Tu rival ha pasado, y un marcador abre su tren a todos. Pon ahí 5–0.',
  'lesson:train-first.8':
    '¡Has terminado! Tu rival suma los 9 puntos que le quedan, y gana quien menos tenga.',
  'lesson:train-chain': 'Conserva tu cadena',
  'lesson:train-chain.1': 'Dos fichas pueden empezar tu tren. Pon la que más fichas puedan seguir.',
  'lesson:train-chain.2':
    'Seis fichas seguidas: 9–2, 5–2, 5–3, 6–3, 6–4 y 7–4. El otro camino acaba enseguida.',
  'lesson:train-chain.3': 'Guarda esa cadena para tu tren. 9–8 sobra y puede ir a otro tren abierto.',
  'lesson:train-marker': 'Fichas sobrantes y el marcador',
  'lesson:train-marker.1': 'Tu tren te espera. El de tu rival solo está abierto mientras tenga el marcador.',
  'lesson:train-marker.2': 'Busca la cadena de tu tren y suelta una ficha que no forme parte de ella.',
  'lesson:train-marker.3': 'Una sobrante menos, y tu cadena sigue entera: 9–7, 7–6 y 6–6.',
  'lesson:train-marker.4':
    'Si tu tren recibe el marcador, juega pronto en él, antes de que te rompan la cadena.',
  'lesson:train-doubles': 'Dos fichas en un turno',
  'lesson:train-doubles.1':
    'Tras un doble repites, pero debes cubrirlo. ¿Con cuál sueltas dos fichas seguro?',
  'lesson:train-doubles.2': 'Eso es. Ahora cúbrelo.',
  'lesson:train-doubles.3':
    'Dos menos, y puede seguir 7–4 o 6–4. Sin nada para cubrir 1–1, habrías tenido que robar.',
  'fault:train.bare': 'Ninguna ficha de la mano podía cubrir {tiles}.',
  'fault:train.twice': 'Se podía poner {tiles} y cubrirlo: dos fichas en un turno.',
  'fault:train.marker': 'El marcador se quedó. Poner {tiles} en el propio tren lo habría retirado.',
  'fault:train.chain': 'El propio tren podía llevar una cadena de {n} fichas. Esa jugada la dejó en {other}.',
  'fault:train.spare': 'La cadena podía esperar: {tiles} sobraba y encajaba en otro tren.',
  'fault:train.stopped': 'El turno terminó cuando {tiles} aún encajaba.',
  'fault:train.blank': 'Se podía soltar la blanca doble. Si se queda en la mano, cuesta {n}.',
  'fault:train.lacked': {
    you: 'No tenías {suits}, justo lo que {tiles} habría dejado abierto.',
    other: '{name} no tenía {suits}, justo lo que {tiles} habría dejado abierto.',
  },
  'fault:train.heavy': '{tiles} habría soltado {n} puntos en vez de {other}.',
  'fault:train.follow': 'En la mano no quedaban {suits} para seguir; tras {tiles} sí se podía.',
};
