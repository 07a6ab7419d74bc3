import type { Lesson } from 'pipworks/kit/rules';

export const lessons: Lesson[] = [
  {
    id: 'foot-first',
    isFirstFor: () => true,
    options: { players: 2, set: 6, rounds: 1, handSize: 5 },
    script: {
      deals: [
        {
          hands: [
            ['6-5', '6-2', '5-5', '5-4', '4-3'],
            ['6-1', '6-0', '5-0', '3-3', '2-1'],
          ],
          stock: ['2-0', '5-1'],
        },
      ],
    },
    moves: '',
    answer: `{1} {2} 6-5, 6-1
      {3} 6-2, 6-0
      {4} 5-5, 5-0
      {5} 5-4, draw, pass
      {6} draw {7} 5-1, 2-1 on 6-2
      {8} 4-3 {9}`,
  },
  {
    id: 'foot-doubles',
    options: { players: 2, set: 9, rounds: 1, handSize: 7 },
    script: {
      deals: [
        {
          hands: [
            ['9-7', '9-2', '7-7', '2-2', '7-4', '7-6', '6-4'],
            ['9-1', '9-3', '8-3', '5-0', '8-2', '5-4', '6-1'],
          ],
          stock: ['6-5'],
        },
      ],
    },
    moves: '9-7, 9-3, 9-2, 9-1',
    answer: '{1} 7-7, draw, pass {2} {3}',
  },
  {
    id: 'foot-heavy',
    options: { players: 2, set: 9, rounds: 1 },
    script: {
      deals: [
        {
          hands: [
            ['9-4', '9-7', '0-0', '8-7', '4-2', '8-6'],
            ['9-1', '9-3', '3-0', '5-2'],
          ],
        },
      ],
    },
    moves: '9-7, 9-3, 9-4, 9-1',
    answer: '{1} 8-7 {2} 3-0 {3} 0-0 {4}',
  },
];
