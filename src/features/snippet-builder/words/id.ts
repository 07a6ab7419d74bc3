/** Model-translated. */
export const messages = {
  'builder:title': 'Permainan untuk situsmu',
  'builder:language': 'Bahasa',
  'builder:more': 'Nama, petunjuk, dan lainnya',
  'builder:saving': 'Simpan permainan tiap pemain',
  'builder:ways': 'Cara mengambilnya',
  'builder:way.html': 'HTML',
  'builder:way.frame': 'Bingkai',
  'builder:way.wordpress': 'WordPress',
  'builder:way.file': 'Berkas',
  'builder:about.html': 'Tempel ini di halamanmu, atau di blok HTML.',
  'builder:about.frame': 'Untuk situs yang membuang skrip, tetapi menerima bingkai sematan.',
  'builder:about.wordpress': 'Tempel ini di pos, atau di blok Shortcode.',
  'builder:about.file': 'Satu berkas yang bisa dimainkan dari diska atau flashdisk, tanpa internet.',
  'builder:download': 'Unduh',
  'builder:saved': 'Tersimpan. Buka di peramban untuk bermain.',
  'builder:unfetched': 'Permainan tidak dapat diambil. Periksa koneksimu, lalu coba lagi.',
  'builder:folder': 'Letak skripnya',
  'builder:folder.about':
    'Untuk menyediakannya sendiri, unggah folder “pipworks” dari zip dan ketik alamatnya di sini.',
  'builder:plugin': 'Situsmu memerlukan pluginnya.',
  'builder:manual': 'Cara mendapatkannya',
};
