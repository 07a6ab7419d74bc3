export const tiles = {
  tile: '{high}-{low}',
  'tile.double': '{high} doble',
  'tile.numbers':
    'blanca,uno,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce,trece,catorce,quince,dieciséis,diecisiete,dieciocho',
  'tile.suits':
    'blancas,unos,doses,treses,cuatros,cincos,seises,sietes,ochos,nueves,dieces,onces,doces,treces,catorces,quinces,dieciseises,diecisietes,dieciochos',
  hand: 'Tus fichas',
  'hand.all': 'Todas las manos',
  'hand.summary': 'Tus fichas: {tiles}.',
  'hand.size': { one: '{n} ficha', other: '{n} fichas' },
  'hand.of': 'Mano {n} de {total}',
  'hand.to': 'Mano {n} · a {target}',
  'hand.next': 'Siguiente mano',
  'hand.over': 'Fin de la mano',
  'hand.moved': '{tile}: lugar {n} de {total}.',
};
