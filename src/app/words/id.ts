import type { Words } from './en.js';

/** Model-translated. */
export const messages: Words = {
  back: 'Semua permainan',
  language: 'Bahasa',
  install: 'Pasang',
  installByHand:
    'Buka menu peramban, atau Bagikan di iPhone, lalu pilih “Tambah ke Layar Utama” atau “Instal”.',
  saving: 'Menyimpan permainan untuk dimainkan luring…',
  saved: 'Siap dimainkan tanpa internet.',
  unsaved: 'Permainan belum tersimpan untuk dimainkan luring. Akan dicoba lagi pada kunjungan berikutnya.',
  insecure: 'Untuk bermain tanpa internet, alamatnya harus diawali https.',
  unloaded: 'Halaman ini tidak dapat dimuat. Ia perlu hosting web, dan koneksi saat pertama kali.',
  privacy: 'Tidak ada yang dilacak di sini.',
  manual: 'Panduan (Inggris)',
  licences: 'Lisensi',
  daily: 'Hari ini',
  scorepad: 'Papan skor',
  tournament: 'Malam klub',
  lab: 'Lab',
  builder: 'Permainan untuk situsmu',
};
