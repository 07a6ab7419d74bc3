/** German, model-translated from the English. */
export const messages = {
  'lesson:qq-first': 'Deine erste Runde QQ',
  'lesson:qq-first.1': 'Ihr setzt Spielchips darauf, wer die beste Hand hat. Je einer liegt schon im Topf.',
  'lesson:qq-first.2': 'Ein Paar zählt die letzte Ziffer seiner Augen. 5–4 und 6–4 haben 19, das macht 9.',
  'lesson:qq-first.3': 'Kein Paar schlägt eine 9. Drück „2 setzen“: Dein Gegner muss mitgehen oder passen.',
  'lesson:qq-first.4':
    'Dein Gegner geht mit, und ein vierter Stein bildet dein zweites Paar: 3–2 und 2–1 sind 8.',
  'lesson:qq-first.5':
    'Eine 9 und eine 8 schlagen 92 % aller Hände. Jetzt zählt der Einsatz doppelt: Drück „4 setzen“.',
  'lesson:qq-first.6': 'Zuerst zählt das höhere Paar. Deine 9 schlägt die 8, und der Topf mit 14 gehört dir!',
  'lesson:qq-first.7': 'Vier seltene Hände schlagen alle Paare. Du findest sie unter Rangfolge.',
  'lesson:qq-price': 'Erhöhen, mitgehen oder passen',
  'lesson:qq-price.1': 'Es wurde gesetzt, und du hast schon ein Paar mit 9. Wie holst du am meisten heraus?',
  'lesson:qq-price.2': 'Diese drei schlagen am Ende im Schnitt 79 % aller Hände. Lass die anderen zahlen.',
  'lesson:qq-price.3':
    'Dein zweites Paar ist eine mäßige 5, und trotz deiner Erhöhung wird gesetzt. Im Topf sind 31: Was nun?',
  'lesson:qq-price.4': 'Wer 4 für einen Topf von 31 zahlt, muss nur etwa jedes neunte Mal gewinnen.',
  'lesson:qq-price.5': 'Erhöht, und noch einmal! Überleg, was sie dafür haben müssen, und entscheide.',
  'lesson:qq-price.6':
    'Beide waren besser. Zwei Erhöhungen heißen starke Hände, und Chips im Topf sind nicht mehr deine.',
  'fault:qq.cheap':
    'Diese Steine schlagen im Schnitt {chance} der Hände, und Mitgehen musste nur zu {otherChance} gewinnen.',
  'fault:qq.dear':
    'Diese Steine schlagen im Schnitt nur {chance} der Hände, und Mitgehen musste zu {otherChance} gewinnen.',
  'fault:qq.strong': 'Diese Steine schlagen im Schnitt {chance} der Hände und waren mehr Chips wert.',
  'fault:qq.weak': 'Diese Steine schlagen im Schnitt nur {chance} der Hände.',
  'fault:qq.crowd':
    'Diese Steine schlagen im Schnitt {chance} der Hände, mussten aber {n} Gegner zugleich schlagen.',
  'fault:qq.raised': {
    you: 'Du hattest erhöht, und das spricht für eine starke Hand.',
    other: '{name} hatte erhöht, und das spricht für eine starke Hand.',
  },
  'fault:qq.bet': {
    you: 'Du hattest gesetzt, und das spricht für eine gute Hand.',
    other: '{name} hatte gesetzt, und das spricht für eine gute Hand.',
  },
};
