import type { Words } from './en.js';

/** Model-translated. */
export const messages: Words = {
  back: 'Alle Spiele',
  language: 'Sprache',
  install: 'Installieren',
  installByHand:
    'Öffne das Menü deines Browsers, auf dem iPhone „Teilen“, und wähle „Zum Home-Bildschirm“ oder „Installieren“.',
  saving: 'Die Spiele werden zum Offline-Spielen gespeichert …',
  saved: 'Bereit zum Spielen ohne Netz.',
  unsaved:
    'Die Spiele konnten nicht offline gespeichert werden. Beim nächsten Besuch wird es erneut versucht.',
  insecure: 'Zum Spielen ohne Netz muss die Adresse mit https beginnen.',
  unloaded:
    'Diese Seite konnte nicht geladen werden. Sie braucht einen Webserver und beim ersten Mal eine Verbindung.',
  privacy: 'Hier wird niemand verfolgt.',
  manual: 'Handbuch (Englisch)',
  licences: 'Lizenzen',
  daily: 'Heute',
  scorepad: 'Schreibblock',
  tournament: 'Spieleabend',
  lab: 'Das Labor',
  builder: 'Ein Spiel für deine Website',
};
