import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createActor } from 'xstate';
import { roomChart } from '../../src/features/rooms/session/room-mode.js';
import { mayMove, modeChart } from '../../src/table/model/mode.js';

function after(chart, events) {
  const actor = createActor(chart).start();
  for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
  return actor.getSnapshot().value;
}

const START = { type: 'shown', isStart: true };
const MOVE = { type: 'shown' };
const END = { type: 'shown', isOver: true, opensResult: true };

for (const [rule, events, play, panel, moves] of [
  ['nothing can be played before the first update', ['send'], 'connecting', 'none', false],
  ['a move on its way shuts out another', [START, 'send'], 'sending', 'none', false],
  ['a refusal hands the turn back', [START, 'send', 'refused'], 'playing', 'none', true],
  [
    'a position that is not the latest cannot be played',
    [{ ...MOVE, isBehind: true }],
    'catchingUp',
    'none',
    false,
  ],
  [
    'a late refusal opens no hand',
    [START, 'send', { ...MOVE, awaitingHandover: true }, 'refused'],
    'handingOver',
    'none',
    false,
  ],
  ['a hold stops play', [START, 'hold', MOVE], 'playing', 'none', false],
  ['play and its panel come back after a hold', [START, 'help', 'hold', 'release'], 'playing', 'help', true],
  ['a move leaves a panel open', [START, 'settings', MOVE], 'playing', 'settings', true],
  ['a new game closes it', [START, 'help', START], 'playing', 'none', true],
  [
    'but nothing in the game closes the settings',
    [START, 'settings', START, END],
    'finished',
    'settings',
    false,
  ],
  ['the end brings the result', [START, 'help', END], 'finished', 'result', false],
  [
    'where hands are turned over, it waits for the player',
    [START, { ...MOVE, isOver: true }],
    'finished',
    'none',
    false,
  ],
  ['an undo takes it away', [END, MOVE], 'playing', 'none', true],
  ['the review takes the place of the result', [END, 'startReview'], 'reviewing', 'none', false],
  ['and gives it back', [END, 'startReview', 'help', 'close', 'endReview'], 'finished', 'result', false],
]) {
  test(rule, () => {
    const mode = after(modeChart, events);
    assert.deepEqual([mode.play, mode.panel, mayMove(mode)], [play, panel, moves]);
  });
}

for (const [rule, events, region, state] of [
  ['a move takes a hint away', [START, 'toggleHint', MOVE], 'hint', 'none'],
  ['a move leaves the log open', [START, 'toggleLog', MOVE], 'log', 'open'],
  ['the next sum is not aside because the last was', [START, 'toggleSum', MOVE], 'sum', 'inFront'],
  ['skipping lasts while bots go on', [START, 'skip', { ...MOVE, botsGoOn: true }], 'bots', 'skipping'],
  ['and ends at a person’s turn', [START, 'skip', MOVE, { ...MOVE, botsGoOn: true }], 'bots', 'paced'],
]) {
  test(rule, () => assert.equal(after(modeChart, events)[region], state));
}

const shown = (version) => ({ type: 'shown', version });
const entered = (place, link = 'online') => ({ entered: { place, link } });

for (const [rule, events, value] of [
  ['a room is joined before anything of it is shown', [shown(1), 'lost'], 'joining'],
  ['a room with no game is a lobby', ['entered', shown(undefined)], entered('lobby')],
  [
    'a game stays on show while the player is away',
    ['entered', shown(1), 'lost'],
    entered('playing', 'away'),
  ],
  [
    'a finished game is left for the lobby',
    ['entered', shown(9), { type: 'leaveGame', version: 9 }],
    entered('lobby'),
  ],
  [
    'which the next game ends',
    ['entered', shown(9), { type: 'leaveGame', version: 9 }, shown(10)],
    entered('playing'),
  ],
  ['a closed room stays closed', ['entered', 'close', 'entered', shown(1)], 'closed'],
]) {
  test(rule, () => assert.deepEqual(after(roomChart, events), value));
}
