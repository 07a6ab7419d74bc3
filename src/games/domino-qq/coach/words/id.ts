/** Indonesian, model-translated from the English. */
export const messages = {
  'lesson:qq-first': 'Ronde QQ pertamamu',
  'lesson:qq-first.1':
    'Kalian bertaruh cip mainan pada kartu terbaik. Masing-masing sudah menaruh satu di pot.',
  'lesson:qq-first.2':
    'Pasangan bernilai angka terakhir jumlah matanya. 5–4 dan 6–4 berjumlah 19, jadi nilainya 9.',
  'lesson:qq-first.3': 'Tak ada pasangan di atas 9. Tekan Pasang 2: lawanmu harus ikut atau menutup kartu.',
  'lesson:qq-first.4': 'Lawanmu ikut, dan kartu keempat membentuk pasangan keduamu: 3–2 dan 2–1 bernilai 8.',
  'lesson:qq-first.5':
    'Nilai 9 dan 8 mengalahkan 92% susunan kartu. Taruhan kini dua kali lipat: tekan Pasang 4.',
  'lesson:qq-first.6':
    'Pasangan tertinggi dibandingkan dulu. Nilai 9 mengalahkan 8, dan pot 14 menjadi milikmu!',
  'lesson:qq-first.7': 'Empat kartu spesial mengalahkan pasangan apa pun. Lihat di Peringkat.',
  'lesson:qq-price': 'Naik, ikut, atau tutup',
  'lesson:qq-price.1': 'Ada taruhan, dan kamu sudah punya pasangan bernilai 9. Bagaimana memanfaatkannya?',
  'lesson:qq-price.2':
    'Ketiga kartu ini rata-rata mengalahkan 79% susunan kartu. Biarkan yang lain membayar.',
  'lesson:qq-price.3':
    'Pasangan keduamu hanya 5, dan lawan tetap memasang meski kamu tadi naik. Potnya 31: lalu apa?',
  'lesson:qq-price.4': 'Dengan membayar 4 untuk pot 31, kamu cukup menang sekitar sekali dari sembilan.',
  'lesson:qq-price.5': 'Naik, dan naik lagi! Pikirkan kartu apa yang mereka pegang, lalu putuskan.',
  'lesson:qq-price.6':
    'Keduanya mengalahkanmu. Dua kali naik berarti kartu kuat, dan cip di pot bukan milikmu lagi.',
  'fault:qq.cheap':
    'Kartu ini rata-rata mengalahkan {chance} susunan, dan ikut hanya perlu peluang menang {otherChance}.',
  'fault:qq.dear':
    'Kartu ini rata-rata hanya mengalahkan {chance} susunan, padahal ikut perlu peluang menang {otherChance}.',
  'fault:qq.strong': 'Kartu ini rata-rata mengalahkan {chance} susunan, jadi layak dipasangi lebih banyak.',
  'fault:qq.weak': 'Kartu ini rata-rata hanya mengalahkan {chance} susunan.',
  'fault:qq.crowd':
    'Kartu ini rata-rata mengalahkan {chance} susunan, tetapi harus mengalahkan {n} lawan sekaligus.',
  'fault:qq.raised': '{name} sudah menaikkan, tanda kartunya kuat.',
  'fault:qq.bet': '{name} sudah memasang, tanda kartunya bagus.',
};
