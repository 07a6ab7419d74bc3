/** German, model-translated from the English. */
export const messages = {
  'lesson:foot-first': 'Dein erster Hühnerfuß',
  'lesson:foot-first.1': 'Werde zuerst alle Steine los. Hälften, die sich berühren, müssen gleich sein.',
  'lesson:foot-first.2': 'Der Pasch in der Mitte braucht zuerst vier Steine. Leg 6–5.',
  'lesson:foot-first.3': 'Noch zwei. Leg 6–2.',
  'lesson:foot-first.4': 'Jetzt dürfen alle überall anlegen. Leg 5–5: Ein Pasch macht einen Hühnerfuß.',
  'lesson:foot-first.5': 'Ein Fuß braucht drei Zehen, bevor es woanders weitergeht. Leg 5–4 an.',
  'lesson:foot-first.6':
    'Dein Gegner hatte keine Fünf, zog und passte. Du hast auch keine, also drück Ziehen.',
  'lesson:foot-first.7': 'Eine Fünf! Mach den Fuß mit 5–1 voll.',
  'lesson:foot-first.8': 'Jede Zehe ist ein neues Ende. Leg deinen letzten Stein, 4–3.',
  'lesson:foot-first.9':
    'Du bist fertig! Dein Gegner schreibt seine 8 Augen auf, und die wenigsten gewinnen.',
  'lesson:foot-doubles': 'Ein Fuß, der dir passt',
  'lesson:foot-doubles.1':
    'Ein Fuß hält alle auf, die keine Zehe dafür haben. Leg einen, der dich nicht aufhält.',
  'lesson:foot-doubles.2': 'Dein Gegner musste ziehen, und du hast zwei Zehen: 7–6 und 7–4.',
  'lesson:foot-doubles.3':
    'Für 2–2 hast du keine Zehe. Bei diesem Fuß hättest du vielleicht selbst ziehen müssen.',
  'lesson:foot-heavy': 'Das Teuerste zuerst',
  'lesson:foot-heavy.1':
    'Dein Gegner hat nur noch zwei Steine. Sorg dafür, dass dich die Runde weniger kostet.',
  'lesson:foot-heavy.2': 'Das sind 15 Punkte weniger. Mit 4–2 wären es nur 6 gewesen.',
  'lesson:foot-heavy.3':
    'Nur noch ein Stein! Welcher von deinen wäre am teuersten? Es geht nicht nach Augen.',
  'lesson:foot-heavy.4': 'Bleibt 0–0 auf der Hand, kostet das 50. Leg den Stein, sobald es geht.',
  'fault:foot.bare': 'Die Hand hatte keine Zehe für den Fuß von {tiles}.',
  'fault:foot.toes': {
    one: '{tiles} hätte einen Fuß gemacht, mit einer Zehe dafür auf der Hand.',
    other: '{tiles} hätte einen Fuß gemacht, mit {n} Steinen dafür auf der Hand.',
  },
  'fault:foot.double': 'Ein Pasch passt nur an eine Zahl, und hier konnte {tiles} weg.',
  'fault:foot.way': 'Kein Ende passte zu {tiles}, und der bessere Zug hätte eines geöffnet.',
  'fault:foot.blank': 'Die Doppel-Null konnte weg. Auf der Hand kostet sie {n}.',
  'fault:foot.lacked': {
    you: 'Du hattest keine {suits}, und genau die hätte {tiles} offen gelassen.',
    other: '{name} hatte keine {suits}, und genau die hätte {tiles} offen gelassen.',
  },
  'fault:foot.heavy': 'Mit {tiles} wären {n} Punkte weg gewesen statt {other}.',
  'fault:foot.follow': 'Die Hand hatte keine {suits} zum Weiterlegen. An {tiles} hätte sie anlegen können.',
};
