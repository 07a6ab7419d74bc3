/** Indonesian, model-translated from the English. */
export const messages = {
  'lesson:train-first': 'Kereta pertamamu',
  'lesson:train-first.1': 'Habiskan kartumu lebih dulu. Semua kereta berawal dari kartu awal, di sini 6–6.',
  'lesson:train-first.2': 'Sisi yang bersentuhan harus sama. Pilih 6–4, lalu taruh di keretamu.',
  'lesson:train-first.3': 'Keretamu kini perlu empat. Taruh 4–4: setelah balak, kamu main lagi.',
  'lesson:train-first.4': 'Balak harus ditutup sebelum yang lain dimainkan. Tutup dengan 4–1.',
  'lesson:train-first.5': 'Kereta lawan tertutup bagimu, dan tak ada lagi yang cocok. Tekan Ambil.',
  'lesson:train-first.6': 'Kereta Meksiko terbuka untuk semua. Mulailah dengan 6–3.',
  'lesson:train-first.7': 'Lawanmu lewat, jadi penanda membuka keretanya untuk semua. Taruh 5–0 di sana.',
  'lesson:train-first.8': 'Kartumu habis! Lawan mencatat 9 mata yang tersisa, dan skor terendah menang.',
  'lesson:train-chain': 'Jaga rangkaianmu',
  'lesson:train-chain.1': 'Dua kartu bisa memulai keretamu. Taruh yang bisa disambung paling panjang.',
  'lesson:train-chain.2':
    'Enam kartu bersambung: 9–2, 5–2, 5–3, 6–3, 6–4, dan 7–4. Jalan satunya langsung buntu.',
  'lesson:train-chain.3':
    'Simpan rangkaian itu untuk keretamu. 9–8 tersisa, dan bisa ke kereta lain yang terbuka.',
  'lesson:train-marker': 'Kartu sisa dan penanda',
  'lesson:train-marker.1': 'Keretamu bisa menunggu. Kereta lawan hanya terbuka selama ada penandanya.',
  'lesson:train-marker.2': 'Cari rangkaian untuk keretamu, lalu buang kartu yang bukan bagiannya.',
  'lesson:train-marker.3': 'Satu kartu sisa terbuang, dan rangkaianmu tetap utuh: 9–7, 7–6, dan 6–6.',
  'lesson:train-marker.4': 'Jika keretamu diberi penanda, segera main di sana sebelum rangkaianmu dirusak.',
  'lesson:train-doubles': 'Dua kartu sekali jalan',
  'lesson:train-doubles.1':
    'Setelah balak kamu main lagi, tetapi harus menutupnya. Mana yang pasti membuang dua kartu?',
  'lesson:train-doubles.2': 'Benar. Sekarang tutup balaknya.',
  'lesson:train-doubles.3':
    'Dua terbuang, dan 7–4 atau 6–4 bisa menyusul. Tanpa penutup untuk 1–1, kamu harus mengambil.',
  'fault:train.bare': 'Tak ada kartu di tangan yang bisa menutup {tiles}.',
  'fault:train.twice': '{tiles} bisa ditaruh lalu ditutup: dua kartu sekali jalan.',
  'fault:train.marker': 'Penandanya tetap ada. Menaruh {tiles} di kereta sendiri akan mengangkatnya.',
  'fault:train.chain': 'Kereta sendiri bisa mendapat rangkaian {n} kartu. Langkah itu menjadikannya {other}.',
  'fault:train.spare': 'Rangkaiannya bisa menunggu: {tiles} tersisa, dan cocok di kereta lain.',
  'fault:train.stopped': 'Giliran disudahi padahal {tiles} masih cocok.',
  'fault:train.blank': 'Balak kosong bisa dibuang. Jika tersisa di tangan, nilainya {n}.',
  'fault:train.lacked': '{name} tak punya angka {suits}, dan itulah ujung yang akan ditinggalkan {tiles}.',
  'fault:train.heavy': '{tiles} akan membuang {n} poin, bukan {other}.',
  'fault:train.follow':
    'Tak ada lagi angka {suits} di tangan untuk menyambung, sedangkan {tiles} bisa disambung.',
};
