/** What every domino table says. The two lists go from 0 to 18. */
export const tiles = {
  tile: '{high}-{low}',
  'tile.double': 'double {high}',
  'tile.numbers':
    'blank,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen',
  'tile.suits':
    'blanks,ones,twos,threes,fours,fives,sixes,sevens,eights,nines,tens,elevens,twelves,thirteens,fourteens,fifteens,sixteens,seventeens,eighteens',
  hand: 'Your hand',
  'hand.all': 'All hands',
  'hand.summary': 'Your hand: {tiles}.',
  'hand.size': { one: '{n} tile', other: '{n} tiles' },
  'hand.of': 'Hand {n} of {total}',
  'hand.to': 'Hand {n} · first to {target}',
  'hand.moved': '{tile}: place {n} of {total}.',
} as const;
