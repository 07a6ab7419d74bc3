/** Indonesian, model-translated from the English. */
export const messages = {
  'lesson:box-first': 'Kotak pertamamu',
  'lesson:box-first.1': 'Tujuannya merebahkan kesembilan bilah. Tekan Lempar.',
  'lesson:box-first.2': 'Jumlah dadunya 9. Pilih 9, lalu tekan Rebahkan.',
  'lesson:box-first.3': 'Kamu terus main selama lemparanmu cocok. Lempar lagi.',
  'lesson:box-first.4': 'Bilah apa pun yang berjumlah 8 boleh, tetapi yang tinggi paling sulit. Rebahkan 8.',
  'lesson:box-first.5': 'Dua sudah rebah. Lempar.',
  'lesson:box-first.6': 'Rebahkan 7, dan simpan bilah kecil untuk nanti.',
  'lesson:box-first.7':
    'Jika lemparan tak cocok, giliranmu usai dan yang masih berdiri menjadi skormu. Lempar.',
  'lesson:box-first.8': 'Tak ada bilah bernilai 11. Pilih 5 dan 6, lalu rebahkan.',
  'lesson:box-first.9': 'Yang masih berdiri hanya berjumlah 10. Lempar.',
  'lesson:box-first.10': 'Tepat 10! Rebahkan keempatnya.',
  'lesson:box-first.11': 'Kamu menutup kotak! Skor terendah menang, dan tak ada yang mengalahkan 0.',
  'lesson:box-high': 'Angka mana yang direbahkan',
  'lesson:box-high.1': 'Ada lima cara membuat 8. Pilih yang menyisakan bilah paling berguna.',
  'lesson:box-high.2':
    'Hanya 15 dari 36 lemparan mencapai 8, sedangkan bilah kecil hampir selalu berguna. Lempar.',
  'lesson:box-high.3': 'Buat 10, dan singkirkan bilah yang nanti paling sulit direbahkan.',
  'lesson:box-high.4': 'Hanya 10 dari 36 lemparan mencapai 9. Dengan sisanya, semua lemparan masih cocok.',
  'lesson:box-dice': 'Satu dadu atau dua',
  'lesson:box-dice.1':
    'Di sini kamu boleh memakai satu dadu setelah 7, 8, dan 9 rebah. Mana yang lebih mungkin cocok?',
  'lesson:box-dice.2': 'Dua dadu cocok 23 dari 36 kali, atau 64%. Satu dadu hanya 50%.',
  'lesson:box-dice.3': 'Rebahkan 5 dan 6.',
  'lesson:box-dice.4': 'Tinggal satu bilah. Lemparan mana yang kini lebih berpeluang?',
  'lesson:box-dice.5':
    'Itu dia! Satu dadu memberi 2 sekali dalam 6 lemparan, dua dadu hanya sekali dalam 36.',
  'fault:box.next':
    'Peluang lemparan berikutnya cocok {otherChance}, dibanding {chance} setelah langkah yang lebih baik.',
  'fault:box.oneDie': 'Peluang satu dadu cocok {chance}, semua dadu hanya {otherChance}.',
  'fault:box.allDice': 'Peluang semua dadu cocok {chance}, satu dadu hanya {otherChance}.',
  'fault:box.high': '{n} dibiarkan berdiri, dan hanya lemparan {n} atau lebih yang bisa merebahkannya.',
  'fault:box.shut': 'Peluang menutup kotak menjadi {otherChance}, padahal bisa {chance}.',
};
