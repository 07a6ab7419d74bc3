export const dominoesGuide = {
  'reason.scores': 'It scores {n}.',
  'reason.out': 'It is your last tile.',
  'reason.knocked': '{name} knocked on {suit}.',
  'reason.drew': '{name} had to draw on {suit}.',
  'reason.double': 'It gets a double away.',
  'reason.sheds': { one: 'It sheds {n} pip.', other: 'It sheds {n} pips.' },
  'reason.follow': { one: 'It leaves you {n} tile that fits.', other: 'It leaves you {n} tiles that fit.' },
  'line.help.match':
    'Everyone is dealt {n} from a double-{set} set. In turn, add a tile to an end of the line so that the touching halves match. Tap it or drag it.',
  'line.help.lead.any': 'The lead moves on with each hand.',
  'line.help.lead.winner': 'The first seat leads first. After that, the winner of a hand leads the next.',
  'line.help.lead.highest-double': 'The highest double is led.',
  'line.help.lead.lowest-double': 'The lowest double is led.',
  'line.help.knock': 'If you can play, you must. If not, you knock.',
  'line.help.drawing.until-able':
    'If you can play, you must. If not, draw until you can, and knock when nothing is left to draw.',
  'line.help.drawing.one': 'If you can play, you must. If not, draw one tile, then play or knock.',
  'line.help.drawing.at-will':
    'You may draw as often as you like before you play. Knock when you can do neither.',
  'line.help.reserve': {
    one: 'The stock’s last tile is never drawn.',
    other: 'The stock’s last {n} tiles are never drawn.',
  },
  'line.help.bergen': 'Making both ends equal scores 2, or 3 if one of them is a double.',
  'line.help.slowFinish': 'That drops to 2 within three points of the target, and to 1 within two.',
  'line.help.muggins':
    'When the ends total a multiple of 5, you score it. A double at an end counts both halves.',
  'line.help.spinner':
    'The first double is the spinner: once both its sides are covered it stops counting, and opens two more ends.',
  'line.help.fives-and-threes':
    'If 5 divides the ends’ total, you score its fives; if 3 does, its threes. So 15 scores 8. A double at an end counts both halves.',
  'line.help.end':
    'A hand is won by playing your last tile, or by holding the fewest pips when nobody can go on.',
  'line.help.end.bergen': 'That scores 2. In a block, hands without a double come first.',
  'line.help.end.fives-and-threes': 'Going out scores 1, and a block nothing.',
  'line.help.scoring.opponents': 'The winner scores the opponents’ pips.',
  'line.help.scoring.difference': 'The winner scores the opponents’ pips, less their own.',
  'line.help.scoring.all': 'The winner scores the pips of every hand, their own side’s too.',
  'line.help.scoring.with-stock': 'The winner scores the pips of the opponents and of the stock.',
  'line.help.rounded': 'They are rounded to the nearest 5.',
  'line.help.teams': 'Partners sit opposite and share a score. A side is out when either partner is.',
  'line.help.teams.both': 'Partners sit opposite and share a score. A side is out when both partners are.',
  'line.help.call.domino':
    'Call “Domino!” before your last tile. If you forget and an opponent calls it, you take a tile from the stock.',
  'line.help.call.rocks':
    'The winner counts the pips and announces the score. If it is wrong, an opponent who calls “Rocks!” takes the true count.',
  'line.help.call.lockdown':
    'Call “Lockdown!” if nobody can go on, and score the opponents’ pips. A wrong call is your last of the hand.',
  'line.help.call.bogus':
    'You may knock though you could play. “Bogus!” on the next turn wins 50 points if right, and gives the knocker 50 if wrong.',
  'line.help.call.muggins':
    'Claim your points yourself. The next opponent may call “Muggins!” and take any that you missed.',
  'line.help.target': 'The first to {n} wins.',
  'line.help.exact': 'The first to exactly {n} wins. A score that would pass it does not count.',
  'line.help.rounds': {
    one: 'The highest score after one hand wins.',
    other: 'The highest score after {n} hands wins.',
  },
  'sum.pips': 'pips',
  'sum.rounded': 'nearest 5',
  'sum.least': 'never below 0',
  'sum.toCount': 'To count: {names}.',
  'result.exact': 'The first to exactly {n} wins.',
  'stock.name': 'Stock',
  'tracker.unseen': { one: '{n} tile unseen', other: '{n} tiles unseen' },
  'tracker.lacks': '{name} has no {suits}.',
  'tracker.nothing': 'Nobody is known to lack a number.',
  'sum.held': { one: '{name}: {n} pip.', other: '{name}: {n} pips.' },
  'about.block': 'No drawing. Go out, or hold the least.',
  'about.draw': 'Match an end, or draw until you can.',
  'about.bergen': 'Score by making both ends the same.',
  'about.muggins': 'Score when the two ends add up to fives.',
  'about.all-fives': 'Score when the ends add up to fives. The first double opens four.',
  'about.fives-and-threes': 'Score the fives and threes in the ends, and finish exactly.',
  'about.puerto-rican': 'Big bonuses for the first hands, a capicúa and a chuchazo.',
  'about.dominican': 'Bonuses for a capicúa, and for making the others knock.',
  'about.cuban': 'A double-nine set, with some tiles left unseen.',
  'about.jamaican': 'Win six hands while an opponent has won none.',
  'reason.earns': '{why}: it scores {n}.',
  'reason.setsUp': 'It gives you a chance of a bonus: {why}.',
  'reason.block': 'It may block the line, and you should win the block.',
  'line.help.leftOut': 'The double blank is left out.',
  'line.help.undealt': { one: 'One tile stays out of play.', other: '{n} tiles stay out of play.' },
  'line.help.anticlockwise': 'Play goes to the right.',
  'line.help.lead.double-then-winner':
    'The highest double is led in the first hand, and after a tie. Otherwise the last winner leads any tile.',
  'line.help.block.side-total': 'Partners add their pips together.',
  'line.help.block.lightest-hand':
    'A hand is won by playing your last tile. When nobody can go on, the one player with the fewest pips wins it. If an opponent has as few, it is a tie.',
  'line.help.block.blocker-or-next':
    'A hand is won by playing your last tile. When nobody can go on, whoever laid the last tile compares pips with the next player. The lighter wins, and the blocker if they are level.',
  'line.help.scoring.hands': 'The winner scores one point.',
  'line.help.handBonus':
    'Hand bonus: the winners of the first hands add, in turn, {n}. A tied hand loses its bonus.',
  'line.help.capicua': 'Capicúa: going out with a tile that fits both ends, and is no double, adds {n}.',
  'line.help.capicuaEnds': 'The two ends must show different numbers.',
  'line.help.chuchazo': 'Chuchazo: going out with the double blank adds {n}.',
  'line.help.passBonus':
    'Pass bonus: if all the others knock at your tile and you lay the next, you score {n} at once.',
  'line.help.leadBonus':
    'Lead bonus: if the next player knocks at your lead, you score {n} at once, or twice that if it was no double.',
  'line.help.sixLove':
    'Six-love: once every side has won a hand, all go back to 0, and the highest double is led.',
  'sum.hand': 'the hand',
  'sum.play': 'in play',
  'sum.each': 'each',
  'sum.reset': 'Back to 0',
  'sum.blocker': { you: 'You blocked it, holding {n}.', other: '{name} blocked it, holding {n}.' },
  'sum.next': { you: 'You are next, with {n}.', other: '{name} is next, with {n}.' },
  'sum.lightest': 'Fewest pips: {names}, with {n}.',
  'sum.inPlay': 'Scored in play: {awards}.',
  'result.resets': { one: 'The score went back to 0 once.', other: 'The score went back to 0 {n} times.' },
  'result.handsWon': 'Hands won: {n}',
} as const;
