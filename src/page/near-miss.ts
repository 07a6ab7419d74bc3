import { range } from '../engine/data.js';
import { normalise } from '../text/typed.js';

/** What people call an attribute when they do not know its name. */
const OTHER_NAMES: Record<string, string> = {
  players: 'seats names bot bots level difficulty opponent opponents computer cpu ai numplayers playercount',
  teams: 'partner partners partnership pairs',
  variant:
    'game type rules ruleset block draw bergen muggins allfives fivesandthrees puertorican dominican cuban jamaican',
  target: 'points score goal limit playto targetscore maxscore winningscore marks',
  'block-winner': 'tranque tranca trancado',
  chuchazo: 'chucha doubleblank',
  'hand-bonus': 'premio premios bonus',
  'pass-bonus': 'pase pasecorrido',
  'lead-bonus': 'salida',
  direction: 'clockwise anticlockwise counterclockwise',
  rounds: 'hands games',
  'hand-size': 'hand tiles',
  tiles: 'flaps numbers',
  dice: 'die',
  sides: 'dicesides diesides',
  match: 'operation operations',
  'match-dice': 'group groupsize',
  set: 'double',
  theme: 'skin look color colour dark light felt wood paper midnight',
  speed: 'pace fast slow instant',
  sound: 'audio mute muted',
  hints: 'help coach',
  lang: 'language locale',
  'storage-key': 'storage save autosave persist',
  seed: 'daily',
  moves: 'position history opening pgn line',
  answer: 'solution',
  heading: 'caption headline name',
  mode: 'replay puzzle',
  at: 'start step ply',
  line: 'moves tiles',
  coloured: 'color colour',
  upright: 'vertical',
  value: 'pips number face',
  tile: 'value',
  card: 'value rank suit',
};

export function isOfSomeTag(name: string): boolean {
  return Object.hasOwn(OTHER_NAMES, name);
}

/** How many letters have to be added, dropped, changed or swapped. */
function editsBetween(a: string, b: string): number {
  const edits = range(a.length + 1).map((row) => range(b.length + 1, row));
  for (let row = 1; row <= a.length; row++) {
    for (let column = 1; column <= b.length; column++) {
      const isSwap = a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      edits[row][column] = Math.min(
        edits[row - 1][column] + 1,
        edits[row][column - 1] + 1,
        edits[row - 1][column - 1] + Number(a[row - 1] !== b[column - 1]),
        isSwap ? edits[row - 2][column - 2] + 1 : Infinity,
      );
    }
  }
  return edits[a.length][b.length];
}

/** The known attribute that `name` was probably meant for. */
export function meantBy(name: string, known: readonly string[]): string | undefined {
  const word = normalise(name.replace(/^data-/, ''));
  const within = (edits: number): string | undefined =>
    known.find((each) => {
      const other = normalise(each);
      return Math.abs(word.length - other.length) <= edits && editsBetween(word, other) <= edits;
    });
  return (
    within(0) ??
    known.find((each) => OTHER_NAMES[each]?.split(' ').includes(word)) ??
    // `undo` for `no-undo`, and `no-hints` for `hints`.
    known.find((each) => `no${word}` === normalise(each) || word === `no${normalise(each)}`) ??
    (word.length > 3 ? within(1) : undefined) ??
    (word.length > 5 ? within(2) : undefined)
  );
}
