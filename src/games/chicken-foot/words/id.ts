/** Indonesian, model-translated from the English. */
export const messages = {
  'option.toes': 'Kartu pada kartu awal',
  'chicken-foot': 'Ceker Ayam',
  'cf.table': 'Meja: {n} kartu',
  'cf.needs': 'Balak {pips} perlu {n} jari lagi',
  'cf.toes': '{n} jari lagi',
  'cf.fill': { you: 'Main di balak {pips}.', other: '{name}, main di balak {pips}.' },
  'cf.call': 'Ceker ayam!',
  'cf.toGo': 'Kurang {n}.',
  'cf.filled': 'Cekernya lengkap.',
  'cf.made': '{name} membuat ceker {pips}.',
  'cf.help.engine': 'Kartu awal perlu {n} kartu sebelum yang lain boleh dimainkan.',
  'cf.help.foot':
    'Setiap balak berikutnya adalah ceker ayam. Ceker perlu tiga jari sebelum yang lain boleh dimainkan, dan tiap jari menjadi ujung baru.',
  'cf.help.ends': 'Selain itu, siapa pun boleh main di ujung mana pun.',
  'cf.help.discs': 'Setiap ujung menampilkan angkanya dalam lingkaran.',
};
