/** German, model-translated from the English. */
export const messages = {
  'lesson:train-first': 'Dein erster Zug',
  'lesson:train-first.1': 'Werde zuerst alle Steine los. Jeder Zug beginnt am Startstein, hier 6–6.',
  'lesson:train-first.2':
    'Hälften, die sich berühren, müssen gleich sein. Wähle 6–4 und leg ihn an deinen Zug.',
  'lesson:train-first.3':
    'Dein Zug braucht jetzt eine Vier. Leg 4–4: Nach einem Pasch bist du noch einmal dran.',
  'lesson:train-first.4': 'Ein Pasch muss bedient werden, bevor es weitergeht. Bediene ihn mit 4–1.',
  'lesson:train-first.5':
    'Der Zug deines Gegners ist für dich gesperrt, und sonst passt nichts. Drück Ziehen.',
  'lesson:train-first.6': 'Der mexikanische Zug ist für alle offen. Beginne ihn mit 6–3.',
  'lesson:train-first.7':
    'Dein Gegner hat gepasst, also öffnet eine Lok seinen Zug für alle. Leg 5–0 dort an.',
  'lesson:train-first.8':
    'Du bist fertig! Dein Gegner schreibt seine 9 Augen auf, und die wenigsten gewinnen.',
  'lesson:train-chain': 'Halte deine Kette',
  'lesson:train-chain.1':
    'Zwei Steine könnten deinen Zug beginnen. Leg den, dem die meisten anderen folgen können.',
  'lesson:train-chain.2':
    'Sechs Steine am Stück: 9–2, 5–2, 5–3, 6–3, 6–4 und 7–4. Der andere Weg endet sofort.',
  'lesson:train-chain.3':
    'Heb die Kette für deinen Zug auf. 9–8 ist übrig und kann an einen anderen offenen Zug.',
  'lesson:train-marker': 'Übrige Steine und die Lok',
  'lesson:train-marker.1':
    'Dein Zug wartet auf dich. Der deines Gegners ist nur offen, solange die Lok darauf steht.',
  'lesson:train-marker.2': 'Such die Kette für deinen Zug und werde einen Stein los, der nicht dazugehört.',
  'lesson:train-marker.3': 'Ein übriger Stein ist weg, und deine Kette ist noch ganz: 9–7, 7–6 und 6–6.',
  'lesson:train-marker.4':
    'Steht die Lok auf deinem Zug, leg bald dort an, bevor andere deine Kette verderben.',
  'lesson:train-doubles': 'Zwei Steine auf einmal',
  'lesson:train-doubles.1':
    'Nach einem Pasch legst du noch einmal, musst ihn aber bedienen. Womit wirst du sicher zwei Steine los?',
  'lesson:train-doubles.2': 'Genau. Jetzt bediene ihn.',
  'lesson:train-doubles.3': 'Zwei sind weg, und 7–4 oder 6–4 kann folgen. Für 1–1 hättest du ziehen müssen.',
  'fault:train.bare': 'Kein Stein der Hand konnte {tiles} bedienen.',
  'fault:train.twice': 'Die Hand konnte {tiles} legen und bedienen: zwei Steine auf einmal.',
  'fault:train.marker': 'Die Lok blieb stehen. {tiles} am eigenen Zug hätte sie entfernt.',
  'fault:train.chain': 'Der eigene Zug konnte eine Kette von {n} Steinen bekommen. So waren es {other}.',
  'fault:train.spare': 'Die Kette konnte warten: {tiles} war übrig und passte an einen anderen Zug.',
  'fault:train.stopped': 'Es wurde aufgehört, obwohl {tiles} noch passte.',
  'fault:train.blank': 'Die Doppel-Null konnte weg. Auf der Hand kostet sie {n}.',
  'fault:train.lacked': {
    you: 'Du hattest keine {suits}, und genau die hätte {tiles} offen gelassen.',
    other: '{name} hatte keine {suits}, und genau die hätte {tiles} offen gelassen.',
  },
  'fault:train.heavy': 'Mit {tiles} wären {n} Punkte weg gewesen statt {other}.',
  'fault:train.follow': 'Die Hand hatte keine {suits} zum Weiterlegen. An {tiles} hätte sie anlegen können.',
};
