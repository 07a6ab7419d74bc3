export const trains = {
  'train.mustPass': 'Tidak ada yang cocok: kamu lewat.',
  'train.pass': 'Lewat',
  'train.passed': '{name} lewat.',
  'train.lastTile': 'Tinggal satu!',
  'train.blocked': 'Buntu: tak ada yang bisa jalan.',
  'train.severalOut': 'Kartu habis: {names}.',
  'train.sheet': 'Lembar skor',
  'train.skip': 'Percepat',
  'train.skips': 'Selalu percepat giliran bot',
  'mt.stopped': '{name} menyudahi giliran.',
  'train.engine': 'Awal',
  'train.total': 'Jumlah',
  'train.verdict': 'Jumlah terendah setelah {n} ronde menang.',
  'train.marginIs':
    'Selisih adalah perkiraan berapa poin sisamu lebih sedikit daripada pemain lain di ronde ini.',
  'train.help.deal':
    'Setiap pemain mendapat {n} dari set balak {set}, dan satu balak, kartu awal, ditaruh di tengah. Bergiliran, taruh kartu agar sisi yang bersentuhan sama. Ketuk atau seret kartunya.',
  'train.help.draw':
    'Jika bisa main, kamu harus main. Jika tidak, ambil satu kartu, lalu mainkan atau lewat.',
  'train.help.end':
    'Ronde berakhir saat kartu seseorang habis, atau tak ada yang bisa jalan. Setiap pemain lalu menambahkan mata kartu yang tersisa.',
  'train.help.blank': 'Balak kosong bernilai {n}.',
  'train.help.rounds':
    'Ada {n} ronde, masing-masing dengan kartu awal satu tingkat lebih rendah. Jumlah terendah menang.',
};
