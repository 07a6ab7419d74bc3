export const trains = {
  'train.mustPass': 'Kein Stein passt: Du setzt aus.',
  'train.pass': 'Passen',
  'train.passed': { you: 'Du passt.', other: '{name} passt.' },
  'train.lastTile': 'Noch einer!',
  'train.blocked': 'Gesperrt: Niemand kann mehr.',
  'train.severalOut': 'Fertig: {names}.',
  'train.sheet': 'Punktezettel',
  'train.skip': 'Vorspulen',
  'train.skips': 'Bots immer vorspulen',
  'mt.stopped': { you: 'Du hörst auf.', other: '{name} hört auf.' },
  'train.engine': 'Start',
  'train.total': 'Summe',
  'train.verdict': {
    one: 'Die wenigsten Punkte gewinnen.',
    other: 'Die kleinste Summe nach {n} Runden gewinnt.',
  },
  'train.marginIs':
    'Der Vorsprung sagt, wie viele Punkte weniger als den anderen dir in dieser Runde voraussichtlich bleiben.',
  'train.help.deal':
    'Alle bekommen Steine aus einem Doppel-{set}-Satz, jeweils {n}, und ein Pasch, der Startstein, liegt in der Mitte. Leg reihum einen Stein so an, dass die Hälften zusammenpassen. Tippe ihn an oder zieh ihn hin.',
  'train.help.draw':
    'Wer anlegen kann, muss anlegen. Sonst ziehst du einen Stein und legst ihn an oder passt.',
  'train.help.end':
    'Die Runde endet, wenn jemand fertig ist oder niemand mehr kann. Alle schreiben dann die Augen auf, die sie noch halten.',
  'train.help.blank': 'Die Doppel-Null kostet {n}.',
  'train.help.rounds': {
    one: 'Es gibt eine Runde, und die wenigsten Punkte gewinnen.',
    other: 'Es gibt {n} Runden, jede mit dem nächstkleineren Startstein. Die kleinste Summe gewinnt.',
  },
};
