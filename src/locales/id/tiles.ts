export const tiles = {
  tile: '{high}-{low}',
  'tile.double': 'balak {high}',
  'tile.numbers':
    'kosong,satu,dua,tiga,empat,lima,enam,tujuh,delapan,sembilan,sepuluh,sebelas,dua belas,tiga belas,empat belas,lima belas,enam belas,tujuh belas,delapan belas',
  'tile.suits':
    'kosong,satu,dua,tiga,empat,lima,enam,tujuh,delapan,sembilan,sepuluh,sebelas,dua belas,tiga belas,empat belas,lima belas,enam belas,tujuh belas,delapan belas',
  hand: 'Kartumu',
  'hand.all': 'Kartu semua pemain',
  'hand.summary': 'Kartumu: {tiles}.',
  'hand.size': '{n} kartu',
  'hand.of': 'Ronde {n} dari {total}',
  'hand.to': 'Ronde {n} · sampai {target}',
  'hand.next': 'Ronde berikutnya',
  'hand.over': 'Ronde usai',
  'hand.moved': '{tile}: urutan {n} dari {total}.',
};
