export const tiles = {
  tile: '{high}-{low}',
  'tile.double': 'Doppel-{high}',
  'tile.numbers':
    'Null,Eins,Zwei,Drei,Vier,Fünf,Sechs,Sieben,Acht,Neun,Zehn,Elf,Zwölf,Dreizehn,Vierzehn,Fünfzehn,Sechzehn,Siebzehn,Achtzehn',
  'tile.suits':
    'Nullen,Einsen,Zweien,Dreien,Vieren,Fünfen,Sechsen,Siebenen,Achten,Neunen,Zehnen,Elfen,Zwölfen,Dreizehnen,Vierzehnen,Fünfzehnen,Sechzehnen,Siebzehnen,Achtzehnen',
  hand: 'Deine Steine',
  'hand.all': 'Alle Hände',
  'hand.summary': 'Deine Steine: {tiles}.',
  'hand.size': { one: '{n} Stein', other: '{n} Steine' },
  'hand.of': 'Runde {n} von {total}',
  'hand.to': 'Runde {n} · bis {target}',
  'hand.next': 'Nächste Runde',
  'hand.over': 'Runde vorbei',
  'hand.moved': '{tile}: Platz {n} von {total}.',
};
