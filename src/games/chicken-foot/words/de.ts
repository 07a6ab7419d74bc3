/** German, model-translated from the English. */
export const messages = {
  'option.toes': 'Steine am Startstein',
  'chicken-foot': 'Chicken Foot',
  'cf.table': { one: 'Der Tisch: {n} Stein', other: 'Der Tisch: {n} Steine' },
  'cf.needs': { one: 'Doppel-{pips} braucht noch {n} Zehe', other: 'Doppel-{pips} braucht noch {n} Zehen' },
  'cf.toes': { one: 'Noch {n} Zehe', other: 'Noch {n} Zehen' },
  'cf.fill': { you: 'Leg an die {pips} an.', other: '{name}, leg an die {pips} an.' },
  'cf.call': 'Hühnerfuß!',
  'cf.toGo': 'Noch {n}.',
  'cf.filled': 'Der Fuß ist voll.',
  'cf.made': { you: 'Du legst einen {pips}er-Fuß.', other: '{name} legt einen {pips}er-Fuß.' },
  'cf.help.engine': 'Der Startstein braucht {n} Steine, bevor etwas anderes gelegt wird.',
  'cf.help.foot':
    'Jeder weitere Pasch ist ein Hühnerfuß. Er braucht drei Zehen, bevor etwas anderes gelegt wird, und jede ist ein neues Ende.',
  'cf.help.ends': 'Sonst dürfen alle an jedes Ende anlegen.',
  'cf.help.discs': 'Jedes Ende zeigt seine Zahl in einem Kreis.',
};
