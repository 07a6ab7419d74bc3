export type DiagramWords = Record<'line' | 'up' | 'down' | 'ends' | 'scores' | 'hand', string>;

/** A diagram is one small file, so it has all its languages with it. All but English are model-translated. */
export const DIAGRAM_WORDS: Record<string, DiagramWords> = {
  en: {
    line: 'Dominoes, from the left',
    up: 'Up from the spinner',
    down: 'Down from the spinner',
    ends: 'Ends',
    scores: 'Scores',
    hand: 'Hand',
  },
  de: {
    line: 'Dominosteine, von links',
    up: 'Vom Spinner nach oben',
    down: 'Vom Spinner nach unten',
    ends: 'Enden',
    scores: 'Punkte:',
    hand: 'Hand',
  },
  es: {
    line: 'Fichas, desde la izquierda',
    up: 'Hacia arriba desde el doble',
    down: 'Hacia abajo desde el doble',
    ends: 'Extremos',
    scores: 'Puntos:',
    hand: 'Mano',
  },
  id: {
    line: 'Kartu domino, dari kiri',
    up: 'Ke atas dari balak',
    down: 'Ke bawah dari balak',
    ends: 'Ujung',
    scores: 'Poin:',
    hand: 'Di tangan',
  },
};
