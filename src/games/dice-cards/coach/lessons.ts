import type { Lesson } from 'pipworks/kit/rules';

export const lessons: Lesson[] = [
  {
    id: 'cards-first',
    isFirstFor: () => true,
    options: { rounds: 1, dryCircuits: 1 },
    script: {
      rolls: [
        [5, 6, 1],
        [3, 4, 4],
        [6, 6, 6],
        [2, 5, 5],
        [2, 2, 5],
        [5, 5, 6],
        [2, 5, 5],
      ],
    },
    moves: '',
    answer: `{1} roll {2 [JC]} take JC, roll, take 7C
      {3} roll {4 [KC]} take KC, roll, take 10C
      {5} roll {6 [4C]} take 4C, roll, pass
      {7} roll, pass {8}`,
  },
  {
    id: 'cards-rare',
    options: { players: 1, rounds: 1 },
    script: {
      rolls: [
        [6, 1, 6],
        [1, 2, 5],
      ],
    },
    moves: 'roll',
    answer: '{1} take QC {2 [QC 7C]} roll {3} take 3C {4 [3C 6C 7C]} {5}',
  },
  {
    id: 'cards-reroll',
    options: { rounds: 1, reroll: 2, aceKingPoints: 3 },
    script: { rolls: [[6, 6, 2], [6]] },
    moves: 'roll',
    answer: '{1} {2} reroll 3 {3 [QC KC]} {4} take KC {5 [KC]}',
  },
];
