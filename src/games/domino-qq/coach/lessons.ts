import type { Lesson } from 'pipworks/kit/rules';

export const lessons: Lesson[] = [
  {
    id: 'qq-first',
    isFirstFor: () => true,
    options: { players: 2, rounds: 1 },
    script: {
      deals: [
        {
          hands: [
            ['5-4', '6-4', '3-2', '2-1'],
            ['6-2', '5-5', '4-1', '2-0'],
          ],
        },
      ],
    },
    moves: '',
    answer: `{1} {2} {3 [5-4 6-4]} bet, call
      {4} {5 [5-4 6-4 3-2 2-1]} bet, call {6 [5-4 6-4 3-2 2-1]} {7}`,
  },
  {
    id: 'qq-price',
    options: { players: 3, rounds: 1, ante: 5 },
    script: {
      deals: [
        {
          hands: [
            ['6-3', '5-5', '4-4', '0-0'],
            ['5-4', '6-4', '1-1', '2-1'],
            ['6-2', '6-5', '4-3', '2-0'],
          ],
        },
      ],
    },
    moves: 'bet',
    answer: `{1 [5-4 6-4]} raise {2 [5-4 6-4 1-1]} call, call
      bet {3 [5-4 6-4 1-1 2-1]} call {4} raise, raise
      {5} fold, call {6}`,
  },
];
