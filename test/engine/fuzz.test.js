/** Any text gives each reader a value or one of our own errors, and what is written out reads back the same. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readCode, readServer } from '../../src/connect/remote/address.js';
import { readChallenge } from '../../src/page/challenge-link.js';
import { readLabels } from '../../src/features/articles/labels.js';
import { readPosition } from '../../src/games/dominoes/diagram/position.js';
import { meantBy } from '../../src/page/near-miss.js';
import { pack, unpack } from '../../src/page/packed.js';
import { pageLink, valueIn } from '../../src/page/page-link.js';
import { variantIn } from '../../src/features/lab/variants/link.js';
import { ruleAttributes } from '../../src/table/model/written.js';
import { quote } from '../../src/engine/errors.js';
import { readJson } from '../../src/text/json.js';
import { readOption } from '../../src/text/options.js';
import { readPlayers } from '../../src/text/players.js';
import { seatsOf } from '../../src/engine/setup.js';
import { readSetup } from '../../src/text/setup.js';
import { fold, normalise, readFreeText } from '../../src/text/typed.js';
import { parseCard, rankOf } from '../../src/kit/cards.js';
import { parseTile, TILES } from '../../src/kit/tiles/tiles.js';
import * as engine from '../../src/headless.js';
import { readArguments, UsageError } from '../../src/server/arguments.js';
import { readLocation } from '../../src/server/stores/location.js';
import { StoreError } from '../../src/server/stores/store-error.js';
import { check, RULESETS } from '../games/helpers.js';

const { createGame, diceCards, dominoes, formatMoves, parseMoves, restoreGame, shutTheBox } = engine;

const ODD = [
  ...' ,;:"\'“”‘’{}[]()\\/=&<.-\n\t\xa0\u200b\u0301\ud800١６🁙',
  ...'&amp; &nbsp; &#x0; &#999999; <br> constructor __proto__ null'.split(' '),
];

/** Text made of a reader's own words, of signs that trouble readers, and of any characters at all. */
function textOf(words = '') {
  const part = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...words.split(' ')) },
    { weight: 3, arbitrary: fc.constantFrom(...ODD) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
  );
  return fc.tuple(fc.array(part), fc.constantFrom('', ' ', ', ')).map(([parts, gap]) => parts.join(gap));
}

/** Sound text, with a stretch or two replaced. */
function damaged(text, words) {
  const slip = fc.tuple(fc.nat(text.length), fc.nat(4), fc.constantFrom('', ...ODD, ...words.split(' ')));
  return fc
    .array(slip, { maxLength: 2 })
    .map((slips) =>
      slips.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text),
    );
}

/** What `read` returns, or `undefined` if it refuses in the way that it should. */
function unlessRefused(read, Refusal = engine.SetupError) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    assert.ok(error.code && error.message.length < 700, error.message);
    // A refusal that wraps a slip of our own names no cause that a user could mend.
    assert.doesNotMatch(error.message, /Cannot read properties|is not a function|not iterable|call stack/);
    return undefined;
  }
}

test('any text can be tidied, quoted and matched against attributes’ names', () => {
  const known = ['players', 'hand-size'];
  check(2000, textOf('player hand size no data-'), (text) => {
    for (const read of [fold, normalise, readFreeText]) assert.equal(typeof read(text), 'string');
    assert.ok(quote(text).length <= 81);
    assert.ok([undefined, ...known].includes(meantBy(text, known)));
  });
});

test('any text gives an option a value that reads back as itself, or is refused', () => {
  const specs = RULESETS.flatMap(({ options }) => Object.entries(options));
  const text = textOf(
    '1 2 6 100 000 one twenty hundred thousand and points yes none all double domino block',
  );
  check(5000, fc.constantFrom(...specs), text, ([name, spec], given) => {
    const value = unlessRefused(() => readOption(name, spec, given));
    if (value === undefined) return;
    assert.deepEqual(readOption(name, spec, value), value);
    assert.deepEqual(readOption(name, spec, [value].flat().join(' ') || 'none'), value);
  });
});

test('any text is a tile or a card in its plain spelling, or none', () => {
  check(3000, textOf('0 4 6 10 18 19 - | x q ace of hearts ♠ s'), (text) => {
    const [tile, card] = [parseTile(text), parseCard(text)];
    assert.ok(tile === undefined || TILES.includes(tile));
    assert.ok(card === undefined || rankOf(card));
  });
});

test('any text is a server’s address or is refused, and gives a room’s code that reads back as itself', () => {
  assert.equal(readServer('https://example.org//games').href, 'https://example.org//games/');
  check(
    2000,
    textOf('https:// ws:// localhost example.org :80 / .. @ # % [::1] pipworks-room= AB12'),
    (text) => {
      const url = unlessRefused(() => readServer(text, 'http://localhost/'));
      if (url) assert.equal(readServer(url.href).origin, url.origin);
      assert.equal(readCode(readCode(text)), readCode(text));
    },
  );
});

test('any text is two teams’ names, or is refused', () => {
  check(1000, textOf('Reds Blues vs and |'), (text) => {
    const { teamNames } = unlessRefused(() => readLabels({ heading: text, teamNames: text })) ?? {};
    assert.ok(!teamNames || (teamNames.length === 2 && teamNames.every(Boolean)));
  });
});

const PLAYERS = textOf('Ana Ben You bot bot:hard AI easy level 2 1. two and vs & Jr. players "Cy" (bot)');

function assertWrittenBack(setup) {
  const attributes = Object.fromEntries(ruleAttributes(shutTheBox, setup.options, seatsOf(setup)));
  assert.deepEqual(seatsOf(readSetup(shutTheBox, attributes)), seatsOf(setup));
}

test('any players are refused, or are written as an attribute that seats the same', () => {
  const seat = fc.record({ name: PLAYERS, bot: fc.constantFrom('easy', 'medium') }, { requiredKeys: [] });
  check(2000, fc.oneof(PLAYERS, fc.array(fc.oneof(PLAYERS, seat), { maxLength: 4 })), (players) => {
    const setup = unlessRefused(() => readSetup(shutTheBox, { players }));
    if (setup) assertWrittenBack(setup);
  });
});

test('the order of a list never changes who plays', () => {
  const items =
    'Ana|bot|Salt and Pepper|Tom & Jerry|Cy und Di|Ben and a bot|"Ed and Flo"|Gil/Hal|Max 4|2 bots';
  const who = (list) =>
    unlessRefused(() => readPlayers(list.join(', ')))
      ?.map((seat) => JSON.stringify(seat))
      .sort();
  check(1000, fc.shuffledSubarray(items.split('|'), { minLength: 2, maxLength: 4 }), (list) => {
    const [forwards, backwards] = [who(list), who(list.toReversed())];
    if (forwards && backwards) assert.deepEqual(backwards, forwards);
  });
});

test('JSON that an editor has curled reads as it was, and what is cut short is never completed', () => {
  const word = fc.stringMatching(/^[a-z][a-z ,:{}[\]]{0,8}[a-z]$/);
  const value = fc.dictionary(word, fc.oneof(word, fc.integer(), fc.array(word)), { noNullPrototype: true });
  check(500, value, fc.nat(), (data, at) => {
    const curled = JSON.stringify(data, null, 1).replace(/"(.*?)"/g, '“$1”');
    assert.deepEqual(readJson(curled), data);
    assert.throws(() => readJson(curled.slice(0, at % curled.length)), SyntaxError);
  });
  const seed = 'a: b, '.repeat(200);
  assert.deepEqual(readJson(`{seed: “${seed}”}`), { seed });
});

test('any script is refused, or reads back as it is saved', () => {
  for (const [ruleset, text] of [
    [dominoes, '{"deals":[{"hands":[["6-6","6|1"],[[5,4],21]],"stock":["0 0"]}]}'],
    [diceCards, '{"rolls":[[1,"2",3],["four",5,6]]}'],
  ])
    check(1500, damaged(text, '0 7 1e999 [] {} true "x"'), (given) => {
      const { script } = unlessRefused(() => readSetup(ruleset, {}, given)) ?? {};
      if (script) assert.deepEqual(readSetup(ruleset, {}, JSON.stringify(script)).script, script);
    });
});

test('any save is refused, or opens as a game whose own save opens the same', () => {
  for (const ruleset of RULESETS) {
    const game = createGame(ruleset, { players: 'Ana, bot' }, { seed: 1 });
    for (let made = 0; made < 4; made++) game.play(game.legalMoves()[0]);
    check(200, damaged(JSON.stringify(game.save()), '0 7 -1 1e999 [] {} true "x"'), (text) => {
      const save = unlessRefused(() => restoreGame(ruleset, text), engine.SaveError)?.save();
      if (save) assert.deepEqual(restoreGame(ruleset, JSON.stringify(save)).save(), save);
    });
  }
});

const MOVES = textOf(
  '5-5 5-0 0-3 64 left up on play draw next call claim roll shut take bid trump marks 1 7C {Hi} tile=0-5 end=1 tile=[]',
);

test('any moves are refused, or are written as text that reads back the same', () => {
  check(4000, fc.constantFrom(...RULESETS), MOVES, (ruleset, text) => {
    const moves = unlessRefused(() => parseMoves(ruleset, text));
    if (moves) assert.deepEqual(parseMoves(ruleset, formatMoves(ruleset, moves)), moves);
  });
});

test('a move whose fields are any text, numbers or lists of them reads back the same', () => {
  const one = fc.oneof(textOf('far 5-0 true 1 [object Object]'), fc.integer());
  const field = fc.oneof(one, fc.array(one, { maxLength: 3 }));
  check(1500, fc.constantFrom('play', 'draw', 'claim'), field, field, (type, tile, from) => {
    const moves = [{ type, tile, from }, { type: 'pass' }];
    assert.deepEqual(parseMoves(dominoes, formatMoves(dominoes, moves)), moves);
  });
});

test('any text gives a diagram real tiles, or is refused', () => {
  const attribute = fc.constantFrom('line', 'line', 'line', 'hand', 'variant', 'faces');
  check(4000, attribute, MOVES, (name, text) => {
    const { line = [], hand = [] } = unlessRefused(() => readPosition({ [name]: text })) ?? {};
    assert.ok([...line.map(({ tile }) => tile), ...hand].every((tile) => TILES.includes(tile)));
  });
});

const LINK_WORDS =
  '# ? & / = %3D % /play utm_source=x fbclid=y pipworks-room= pipworks-deal= pipworks-lab= game= domino-table set=9';

test('any address takes an invite that reads back, and is a challenge, a variant, neither or refused', () => {
  check(2000, textOf(LINK_WORDS), (text) => {
    const { href } = new URL(`https://club.example/${text}`);
    assert.equal(valueIn(pageLink(href, 'pipworks-room=CODE'), 'pipworks-room'), 'CODE', href);
    const challenge = readChallenge(href);
    assert.ok([undefined, 'damaged'].includes(challenge) || challenge.seed);
    unlessRefused(() => variantIn(href));
  });
});

test('any data in a link reads back, is seen to be cut, and is a challenge, a variant or refused', () => {
  const field = fc.constantFrom('seed', 'tag', 'rules', 'beat', 'place', 'id');
  const attribute = fc.tuple(fc.constantFrom('set', 'players', 'theme', 'heading'), textOf('9 Ana bot'));
  const data = fc.oneof(
    fc.dictionary(field, fc.jsonValue({ maxDepth: 2 })),
    fc.array(fc.oneof(attribute, fc.jsonValue({ maxDepth: 2 }))).map((rest) => ['domino-table', ...rest]),
  );
  check(1000, data, fc.nat(), (given, cut) => {
    const packed = pack(given);
    assert.equal(JSON.stringify(unpack(packed)), JSON.stringify(given));
    assert.equal(unpack(packed.slice(0, cut % packed.length)), undefined);
    assert.ok(readChallenge(`https://club.example/#pipworks-deal=${packed}`));
    unlessRefused(() => variantIn(`https://club.example/#pipworks-lab=${packed}`));
  });
});

test('any command line is read or refused, and no refusal repeats a password', () => {
  const words =
    '--port --origin --proxy --exempt --limit --database --game --host serve backup rooms=5 10.0.0.0/8 file: jdbc:';
  const secret = fc.constantFrom('', 'postgres://club:hunter2@db/rooms', 'host=db password=hunter2');
  check(
    2000,
    fc.array(
      fc.tuple(textOf(words), secret).map((parts) => parts.join(' ').trim()),
      { maxLength: 4 },
    ),
    (args) => {
      for (const read of [() => readArguments(['serve', ...args], {}), () => readLocation(args.join(' '))]) {
        try {
          read();
        } catch (error) {
          if (!(error instanceof UsageError || error instanceof StoreError)) throw error;
          assert.doesNotMatch(error.message, /hunter2/);
        }
      }
    },
  );
});
