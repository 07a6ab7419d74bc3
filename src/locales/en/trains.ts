/** What Mexican Train and Chicken Foot both say. */
export const trains = {
  'train.mustPass': 'No tile fits: you pass.',
  'train.pass': 'Pass',
  'train.passed': { you: 'You pass.', other: '{name} passes.' },
  'train.lastTile': 'One left!',
  'train.blocked': 'Blocked: nobody can go on.',
  'train.severalOut': '{names} went out.',
  'train.sheet': 'Score sheet',
  'train.skip': 'Skip ahead',
  'train.skips': 'Always skip the bots’ turns',
  'mt.stopped': { you: 'You finish your turn.', other: '{name} has finished.' },
} as const;
