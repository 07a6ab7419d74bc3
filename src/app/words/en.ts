export const english = {
  back: 'All games',
  language: 'Language',
  install: 'Install',
  installByHand:
    'Open your browser’s menu, or Share on an iPhone, and choose “Add to Home Screen” or “Install”.',
  saving: 'Saving the games for offline play…',
  saved: 'Ready to play offline.',
  unsaved: 'The games could not be saved for offline play. Your next visit will try again.',
  insecure: 'Offline play needs an address that starts with https.',
  unloaded: 'This page could not be loaded. It needs a web host, and a connection the first time.',
  privacy: 'Nobody is tracked here.',
  manual: 'Manual',
  licences: 'Licences',
  daily: 'Today',
  scorepad: 'Score pad',
  tournament: 'Club night',
  lab: 'The lab',
  builder: 'A game for your site',
};

export type Words = typeof english;
