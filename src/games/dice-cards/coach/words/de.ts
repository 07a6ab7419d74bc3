/** German, model-translated from the English. */
export const messages = {
  'lesson:cards-first': 'Deine erste Runde',
  'lesson:cards-first.1':
    'Jede Karte ist ein Punkt, und die Würfel sagen, welche du nehmen darfst. Drück Würfeln.',
  'lesson:cards-first.2':
    'Zähl zwei Würfel zusammen und nimm diese Karte. 5 und 6 sind 11, also nimm den Buben.',
  'lesson:cards-first.3': 'Dein Gegner hat die 7 genommen. Pro Zug gibt es eine Karte. Würfle wieder.',
  'lesson:cards-first.4': 'Glück gehabt! Drei Sechsen holen den König, drei Einsen das Ass. Nimm den König.',
  'lesson:cards-first.5': 'Zwei zu zwei. Würfle.',
  'lesson:cards-first.6': '2 und 5 sind 7, doch die Karte ist weg. Nimm die 4.',
  'lesson:cards-first.7':
    'Dein Gegner ging leer aus. In diesem kurzen Spiel beenden zwei Fehlwürfe in Folge die Runde. Würfle.',
  'lesson:cards-first.8':
    'Auch für dich passt nichts, also gewinnst du 3 zu 2! Ein ganzes Spiel hat eine Runde je Farbe.',
  'lesson:cards-rare': 'Die seltene Karte zuerst',
  'lesson:cards-rare.1':
    'Du spielst allein um möglichst viele Karten. Nimm die, die am seltensten wiederkommt.',
  'lesson:cards-rare.2':
    'Von 216 Würfen bieten nur 16 die Dame, aber 90 die 7. Die kann warten, also würfle.',
  'lesson:cards-rare.3': 'Drei Karten zur Wahl. Welche ist später am schwersten zu bekommen?',
  'lesson:cards-rare.4': '30 Würfe bieten die 3, aber 76 die 6. Je weiter weg von der 7, desto seltener.',
  'lesson:cards-rare.5':
    'Mit einem Gegner zählt das viel weniger, denn auch er kann die leichten Karten nehmen.',
  'lesson:cards-reroll': 'Wann nachwerfen?',
  'lesson:cards-reroll.1':
    'Hier zählt der König 3, und einmal pro Zug darfst du bis zu zwei Würfel wählen und Nachwerfen drücken.',
  'lesson:cards-reroll.2': 'Du könntest jetzt eine Karte nehmen. Geht auch mehr, ganz ohne Risiko?',
  'lesson:cards-reroll.3':
    'Zwei Sechsen sicherten die Dame, und der dritte Würfel bringt in einem von sechs Fällen den König.',
  'lesson:cards-reroll.4': 'Und es hat geklappt! Nimm die wertvollste Karte.',
  'lesson:cards-reroll.5':
    '3 Punkte statt 1. Behalte die Würfel, die eine Karte ergeben, und wirf den übrigen nach.',
  'fault:cards.points': 'Die bessere Karte zählte {n} Punkte, diese nur {other}.',
  'fault:cards.costly': 'Die wenigsten Punkte gewinnen. Diese Karte kostete {other}, die bessere nur {n}.',
  'fault:cards.rare': 'Diese Karte kommt in {otherChance} der Würfe, die bessere nur in {chance}.',
  'fault:cards.left': 'So traf der nächste Wurf zu {otherChance} eine Karte. Es hätten {chance} sein können.',
  'fault:cards.dodge':
    'Die wenigsten Punkte gewinnen. Eine Karte drohte zu {otherChance}, möglich waren {chance}.',
  'fault:cards.sure': 'Eine Karte lag bereit. Das Nachwerfen trifft nur zu {chance} eine.',
  'fault:cards.free': 'Nachwerfen kostete nichts und trifft zu {chance} eine Karte.',
  'fault:cards.dice': 'Diese Würfel treffen zu {otherChance} eine Karte, die bessere Wahl zu {chance}.',
  'fault:cards.rich':
    'Die Chance auf eine Karte ab {n} Punkten lag bei {otherChance}, möglich waren {chance}.',
};
