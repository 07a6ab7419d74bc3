/** How the time to read typed text grows with its length. Ten times the text should take about ten times as long. */
import { readServer } from '../../dist/connect/remote/address.js';
import { readPosition } from '../../dist/games/dominoes/diagram/position.js';
import { meantBy } from '../../dist/page/near-miss.js';
import { quote } from '../../dist/engine/errors.js';
import { readOption } from '../../dist/text/options.js';
import { readPlayers } from '../../dist/text/players.js';
import { readSetup } from '../../dist/text/setup.js';
import { readFreeText } from '../../dist/text/typed.js';
import { readEntrantList } from '../../dist/tournament/entrant-list.js';
import { parseCard } from '../../dist/kit/cards.js';
import { createGame, diceCards, dominoes, parseMoves, restoreGame, shutTheBox } from '../../dist/headless.js';

/** Text of about `size` characters, most of which are `part` over and over. */
const repeating =
  (before, part, after = '') =>
  (size) =>
    before + part.repeat(Math.ceil(size / part.length)) + after;

const option = (name) => (text) => readOption(name, dominoes.options[name], text);
const script = (ruleset) => (text) => readSetup(ruleset, {}, text);
const moves = (ruleset) => (text) => parseMoves(ruleset, text);
const numbersOption = Object.keys(dominoes.options).find((name) => dominoes.options[name].type === 'numbers');

/** A game's save, after as many moves as fill `size` characters. */
function saveOf(size) {
  const game = createGame(shutTheBox, { players: 8, rounds: 100 }, { seed: 1 });
  for (let length = 0; length < size;) {
    const [move] = game.legalMoves();
    game.play(move);
    length += JSON.stringify(move).length + 1;
  }
  return JSON.stringify(game.save());
}

const DEAL = '{"hands":[["6-6","6-1","3-2"],["5-4","2-1","0-0"]]}';

/** Each reader, its usual size, an ordinary text, and the texts that are hardest for it. */
const READERS = [
  ['A seed or a heading', readFreeText, 1000, repeating('', 'Año nuevo '), repeating('a', '\u0316\u0301')],
  [
    'A number',
    option('target'),
    1000,
    repeating('100', ' ', 'points'),
    repeating('', 'twenty'),
    repeating('a', '\u0316"\u0301"'),
  ],
  ['A choice', option('variant'), 1000, repeating('All', ' ', 'Fives'), repeating('a', ',.', 'x')],
  ['A list', option('calls'), 1000, repeating('', 'domino, rocks, '), repeating('', 'a,')],
  ['A list of numbers', option(numbersOption), 1000, repeating('100 75', ' 0'), repeating('', '1-')],
  [
    'Players',
    readPlayers,
    1000,
    repeating('Ana,', '\n    ', 'bot'),
    repeating('Ana', ' ', 'x'),
    repeating('Ana', '!', 'x'),
    repeating('', 'twenty'),
    repeating('', 'a & b,'),
  ],
  [
    'A script of rolls',
    script(diceCards),
    10_000,
    repeating('{"rolls":[', '[1,2,3],', '[1,2,3]]}'),
    repeating('{"rolls":[[1,2,"1', ' ', 'x"]]}'),
  ],
  [
    'A script of deals',
    script(dominoes),
    10_000,
    repeating('{"deals":[', `${DEAL},`, `${DEAL}]}`),
    repeating('{"deals":[{"hands":[["1', ' ', 'x"],[]]}]}'),
  ],
  [
    'JSON that needs mending',
    script(diceCards),
    10_000,
    repeating('{rolls: [', '[“1”,2,3],', ']}'),
    repeating('{', '“'),
    repeating('{', 'a'),
  ],
  ['A card', parseCard, 1000, repeating('queen', ' ', 'of hearts'), repeating('', 'ofheart', 'x')],
  ['A save', (text) => restoreGame(shutTheBox, text), 3000, saveOf, repeating('', '[')],
  [
    'Moves of dominoes',
    moves(dominoes),
    5000,
    repeating('', '5-0 left {Ten.}, draw, '),
    repeating('5-0 ', 'on '),
    repeating('draw ', 'a=[ '),
    repeating('claim 1', '.', '-1'),
    repeating('x a="', '{', '"'),
  ],
  [
    'Moves of Shut the Box',
    moves(shutTheBox),
    5000,
    repeating('', 'roll, shut 1 6, '),
    repeating('shut ', '1, '),
  ],
  [
    'A diagram’s line',
    (line) => readPosition({ line }),
    1000,
    repeating('', '6-4, 4-1, claim 5, continue, '),
    repeating('6-4', ', draw {a}'),
  ],
  [
    'A misspelt attribute',
    (name) => meantBy(name, Object.keys(dominoes.options)),
    1000,
    repeating('hand', '-', 'size'),
    repeating('', 'players'),
  ],
  [
    'A server’s address',
    readServer,
    1000,
    repeating('example.org/', 'games/'),
    repeating('example.org', '/', 'x'),
  ],
  [
    'A list of entrants',
    (text) => readEntrantList(text, true),
    10_000,
    repeating('', 'Ana & Ben\n'),
    repeating('', 'Ana,'),
    repeating('Ana', ' ', 'x'),
    repeating('', 'a@'),
    repeating('"', '"a,'),
  ],
  ['A value quoted in an error', quote, 10_000, repeating('', 'Ana, '), repeating('', '"\ud800')],
];

const ROUNDS = 3;
const LEAST_MS = 3;

/** Milliseconds for one reading, in the best of a few rounds. A refusal counts as one. */
function timeOf(read, text) {
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const started = performance.now();
    let count = 0;
    do {
      try {
        read(text);
      } catch (error) {
        if (!error.code) throw error;
      }
      count++;
    } while (performance.now() - started < LEAST_MS);
    best = Math.min(best, (performance.now() - started) / count);
  }
  return best;
}

function measure(read, size, textOf) {
  const texts = [10 * size, size].map(textOf);
  // Neither size should be the one to pay for warming up.
  timeOf(read, texts[0]);
  const [long, short] = texts.map((text) => timeOf(read, text));
  return { short, long, ratio: long / short };
}

const cells = ({ short, long, ratio }) => [`${short.toFixed(2)}, ${long.toFixed(2)}`, ratio.toFixed(1)];

/** Of a reader's hard texts, the one that takes longest at ten times the size is shown. */
export function* run(filter = '') {
  yield [
    'Reader',
    'Characters',
    'Ordinary: ms, and at ten times',
    'Ratio',
    'Worst: ms, and at ten times',
    'Ratio',
  ];
  for (const [name, read, size, ordinary, ...hard] of READERS.filter(([name]) => name.includes(filter))) {
    const usual = measure(read, size, ordinary);
    const [worst] = hard.map((textOf) => measure(read, size, textOf)).sort((a, b) => b.long - a.long);
    yield [name, size, ...cells(usual), ...cells(worst)];
  }
}
