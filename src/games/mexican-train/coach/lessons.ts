import type { Lesson } from 'pipworks/kit/rules';

export const lessons: Lesson[] = [
  {
    id: 'train-first',
    isFirstFor: () => true,
    options: { players: 2, set: 6, rounds: 1, handSize: 4 },
    script: {
      deals: [
        {
          hands: [
            ['6-4', '4-4', '4-1', '5-0'],
            ['6-2', '5-2', '1-1', '4-0'],
          ],
          stock: ['6-3', '2-1'],
        },
      ],
    },
    moves: '',
    answer: `{1} {2} 6-4 on 0, 6-2 on 1
      {3} 4-4 {4} 4-1, 5-2
      {5} draw {6} 6-3, draw, pass
      {7} 5-0 {8}`,
  },
  {
    id: 'train-chain',
    options: { players: 2, set: 9, rounds: 1, handSize: 7 },
    script: {
      deals: [
        {
          hands: [
            ['9-0', '9-1', '7-1', '7-7', '8-4', '6-0', '2-1'],
            ['9-8', '9-2', '5-2', '5-3', '6-3', '6-4', '7-4'],
          ],
        },
      ],
    },
    moves: '9-0 mexican',
    answer: '{1} 9-2 on 1 {2 [9-2 5-2 5-3 6-3 6-4 7-4]} {3}',
  },
  {
    id: 'train-marker',
    options: { players: 2, set: 9, rounds: 1, handSize: 7 },
    script: {
      deals: [
        {
          hands: [
            ['3-3', '2-2', '6-1', '8-0', '9-4', '2-1', '8-5'],
            ['9-3', '4-3', '8-3', '7-6', '1-0', '6-6', '9-7'],
          ],
          stock: ['8-7'],
        },
      ],
    },
    moves: '9-4 on 0, 9-3 mexican, 3-3, draw, pass, 8-3, 8-7 mexican',
    answer: '{1} {2} 4-3 on 0 {3} {4}',
  },
  {
    id: 'train-doubles',
    options: { players: 2, set: 9, rounds: 1, handSize: 7 },
    script: {
      deals: [
        {
          hands: [
            ['8-3', '4-4', '8-8', '9-2', '7-3', '5-0', '0-0'],
            ['1-1', '4-3', '7-4', '9-3', '3-3', '6-4', '2-1'],
          ],
          stock: ['5-4', '6-2'],
        },
      ],
    },
    moves: '9-2 on 0, 9-3 on 1, draw, pass, 2-1 on 0, draw, pass',
    answer: '{1} 3-3 {2 [3-3]} 4-3 {3}',
  },
];
