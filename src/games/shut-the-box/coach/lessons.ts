import type { Lesson } from 'pipworks/kit/rules';

export const lessons: Lesson[] = [
  {
    id: 'box-first',
    isFirstFor: () => true,
    options: { tiles: 9 },
    script: {
      rolls: [
        [4, 5],
        [6, 2],
        [3, 4],
        [5, 6],
        [6, 4],
      ],
    },
    moves: '',
    answer: `{1} roll {2 [9]} shut 9
      {3} roll {4 [8]} shut 8
      {5} roll {6 [7]} shut 7
      {7} roll {8 [5 6]} shut 5 6
      {9} roll {10 [1 2 3 4]} shut 1 2 3 4 {11}`,
  },
  {
    id: 'box-high',
    options: { tiles: 9 },
    script: {
      rolls: [
        [3, 4],
        [5, 3],
        [6, 4],
      ],
    },
    moves: 'roll, shut 7, roll',
    answer: '{1} shut 8 {2 [8]} roll {3} shut 1 9 {4 [2 3 4 5 6]}',
  },
  {
    id: 'box-dice',
    options: { tiles: 9, oneDie: 'high-down' },
    script: { rolls: [[4, 5], [6, 2], [3, 4], [2, 2], [3, 1], [6, 5], [2]] },
    moves: 'roll, shut 9, roll, shut 8, roll, shut 7, roll, shut 4, roll, shut 1 3',
    answer: '{1} roll {2 [2 5 6]} {3 [5 6]} shut 5 6 {4} roll 1 die {5 [2]}',
  },
];
