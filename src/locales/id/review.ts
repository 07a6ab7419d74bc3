export const review = {
  'review.first': 'Langkah pertama',
  'review.back': 'Mundur',
  'review.forward': 'Maju',
  'review.last': 'Langkah terakhir',
  'review.done': 'Selesai',
  'review.start': 'Awal permainan.',
  'review.step': 'Langkah {n} dari {total}.',
  'review.costly': 'Langkah paling merugikan',
  'review.judging': 'Menilai langkah {n} dari {total}…',
  'review.flawless': 'Tidak ada langkah yang benar-benar merugikan.',
  'review.mistake': 'Langkah {n}: {move}. Lebih baik: {better}, selisih {loss}.',
  'review.chance': '{chance} peluang menang',
};
