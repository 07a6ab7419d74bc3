/** Indonesian, model-translated from the English. */
export const messages = {
  'lesson:cards-first': 'Ronde pertamamu',
  'lesson:cards-first.1':
    'Tiap kartu bernilai satu poin, dan dadu menentukan yang boleh diambil. Tekan Lempar.',
  'lesson:cards-first.2': 'Jumlahkan dua dadu, lalu ambil kartu itu. 5 dan 6 menjadi 11, jadi ambil Jack.',
  'lesson:cards-first.3': 'Lawanmu mengambil 7. Satu kartu tiap giliran, jadi lempar lagi.',
  'lesson:cards-first.4':
    'Beruntung! Tiga angka 6 mengambil Raja, dan tiga angka 1 mengambil As. Ambil Raja.',
  'lesson:cards-first.5': 'Masing-masing dua kartu. Lempar.',
  'lesson:cards-first.6': '2 dan 5 menjadi 7, tetapi kartu itu sudah diambil. Ambil 4.',
  'lesson:cards-first.7':
    'Lawanmu meleset. Di permainan singkat ini, dua kali meleset beruntun mengakhiri ronde. Lempar.',
  'lesson:cards-first.8':
    'Kamu juga meleset, jadi kamu menang 3 lawan 2! Permainan penuh punya satu ronde tiap jenis.',
  'lesson:cards-rare': 'Kartu langka lebih dulu',
  'lesson:cards-rare.1':
    'Kamu main sendiri, demi kartu sebanyak mungkin. Ambil yang paling jarang muncul lagi.',
  'lesson:cards-rare.2':
    'Dari 216 lemparan, hanya 16 memberi Ratu, dan 90 memberi 7. Yang itu bisa menunggu. Lempar.',
  'lesson:cards-rare.3': 'Ada tiga pilihan kartu. Mana yang nanti paling sulit didapat?',
  'lesson:cards-rare.4':
    '30 lemparan memberi 3, dibanding 76 untuk 6. Makin jauh dari 7, makin langka kartunya.',
  'lesson:cards-rare.5':
    'Jika ada lawan, ini jauh kurang penting, karena ia juga bisa mengambil kartu yang mudah.',
  'lesson:cards-reroll': 'Kapan melempar ulang',
  'lesson:cards-reroll.1':
    'Di sini Raja bernilai 3, dan sekali tiap giliran kamu boleh memilih hingga dua dadu lalu menekan Lempar ulang.',
  'lesson:cards-reroll.2': 'Kamu bisa mengambil kartu sekarang. Bisakah mencoba lebih, tanpa risiko?',
  'lesson:cards-reroll.3':
    'Dua angka 6 mengamankan Ratu, dan dadu ketiga berpeluang satu dari enam memberi Raja.',
  'lesson:cards-reroll.4': 'Dan berhasil! Ambil kartu yang paling bernilai.',
  'lesson:cards-reroll.5': '3 poin, bukan 1. Simpan dadu yang membentuk kartu, dan lempar ulang sisanya.',
  'fault:cards.points': 'Kartu yang lebih baik bernilai {n} poin, kartu ini hanya {other}.',
  'fault:cards.costly': 'Poin tersedikit menang. Kartu ini bernilai {other}, yang lebih baik hanya {n}.',
  'fault:cards.rare': 'Kartu ini muncul di {otherChance} lemparan, yang lebih baik hanya di {chance}.',
  'fault:cards.left':
    'Peluang lemparan berikutnya mendapat kartu menjadi {otherChance}, padahal bisa {chance}.',
  'fault:cards.dodge': 'Poin tersedikit menang. Peluang mendapat kartu {otherChance}, padahal bisa {chance}.',
  'fault:cards.sure': 'Sudah ada kartu yang bisa diambil. Peluang dari lempar ulang hanya {chance}.',
  'fault:cards.free': 'Lempar ulang itu gratis, dengan peluang {chance} mendapat kartu.',
  'fault:cards.dice': 'Peluang dadu itu mendapat kartu {otherChance}, pilihan yang lebih baik {chance}.',
  'fault:cards.rich': 'Peluang kartu bernilai {n} atau lebih {otherChance}, padahal bisa {chance}.',
};
