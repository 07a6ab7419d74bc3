import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createActor } from 'xstate';
import { mayMove, modeChart } from '../../src/table/state/mode.js';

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
    const actor = createActor(modeChart).start();
    for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
    const mode = actor.getSnapshot().value;
    assert.deepEqual([mode.play, mode.panel, mayMove(mode)], [play, panel, moves]);
  });
}
