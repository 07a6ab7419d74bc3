/** Model-translated. */
export const messages = {
  'builder:title': 'Ein Spiel für deine Website',
  'builder:language': 'Sprache',
  'builder:more': 'Name, Tipps und mehr',
  'builder:saving': 'Spielstände speichern',
  'builder:ways': 'So nimmst du es mit',
  'builder:way.html': 'HTML',
  'builder:way.frame': 'Frame',
  'builder:way.wordpress': 'WordPress',
  'builder:way.file': 'Datei',
  'builder:about.html': 'Füge das in deine Seite oder in einen HTML-Block ein.',
  'builder:about.frame': 'Für eine Website, die Skripte entfernt, aber eingebettete Frames erlaubt.',
  'builder:about.wordpress': 'Füge das in einen Beitrag oder in einen Shortcode-Block ein.',
  'builder:about.file': 'Eine Datei, die von Festplatte oder Stick läuft, ohne Internet.',
  'builder:download': 'Herunterladen',
  'builder:saved': 'Gespeichert. Öffne die Datei zum Spielen im Browser.',
  'builder:unfetched': 'Das Spiel konnte nicht geholt werden. Prüfe die Verbindung und versuche es erneut.',
  'builder:folder': 'Wo die Skripte liegen',
  'builder:folder.about':
    'Um sie selbst anzubieten, lade den Ordner „pipworks“ aus dem Zip hoch und trage seine Adresse hier ein.',
  'builder:plugin': 'Deine Website braucht das Plugin.',
  'builder:manual': 'So bekommst du es',
};
