import type { Words } from './en.js';

/** Model-translated. */
export const messages: Words = {
  back: 'Todos los juegos',
  language: 'Idioma',
  install: 'Instalar',
  installByHand:
    'Abre el menú del navegador, o Compartir en un iPhone, y elige «Añadir a pantalla de inicio» o «Instalar».',
  saving: 'Guardando los juegos para jugar sin conexión…',
  saved: 'Listo para jugar sin conexión.',
  unsaved:
    'No se pudieron guardar los juegos para jugar sin conexión. Se intentará de nuevo en tu próxima visita.',
  insecure: 'Para jugar sin conexión, la dirección debe empezar por https.',
  unloaded: 'No se pudo cargar esta página. Necesita un alojamiento web y, la primera vez, conexión.',
  privacy: 'Aquí no se rastrea a nadie.',
  manual: 'Manual (en inglés)',
  licences: 'Licencias',
  daily: 'Hoy',
  scorepad: 'Anotador',
  tournament: 'Noche de club',
  lab: 'El laboratorio',
  builder: 'Un juego para tu web',
};
