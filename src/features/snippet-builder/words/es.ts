/** Model-translated. */
export const messages = {
  'builder:title': 'Un juego para tu web',
  'builder:language': 'Idioma',
  'builder:more': 'Nombre, pistas y más',
  'builder:saving': 'Guardar la partida de cada jugador',
  'builder:ways': 'Cómo llevártelo',
  'builder:way.html': 'HTML',
  'builder:way.frame': 'Marco',
  'builder:way.wordpress': 'WordPress',
  'builder:way.file': 'Archivo',
  'builder:about.html': 'Pega esto en tu página o en un bloque HTML.',
  'builder:about.frame': 'Para una web que quita los scripts, pero admite un marco incrustado.',
  'builder:about.wordpress': 'Pega esto en una entrada o en un bloque de shortcode.',
  'builder:about.file': 'Un solo archivo que se juega desde un disco o un USB, sin internet.',
  'builder:download': 'Descargar',
  'builder:saved': 'Guardado. Ábrelo en un navegador para jugar.',
  'builder:unfetched': 'No se pudo obtener el juego. Revisa la conexión e inténtalo de nuevo.',
  'builder:folder': 'Dónde están los scripts',
  'builder:folder.about':
    'Para alojarlos tú, sube la carpeta «pipworks» del zip y escribe aquí su dirección.',
  'builder:plugin': 'Tu web necesita el plugin.',
  'builder:manual': 'Cómo conseguirlo',
};
