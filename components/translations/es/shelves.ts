export default {
  'It holds no pattern that Petri can read.': 'No contiene ningún patrón que Petri pueda leer.',
  'The browser could not read the files. They may have been moved.':
    'El navegador no pudo leer los archivos. Quizá se hayan movido.',
  'Keep as a shelf': 'Guardar como sección',
  'Keep as a shelf…': 'Guardar como sección…',
  Keep: 'Guardar',
  'Its patterns are copied into this browser, and the library’s search finds them with the rest.':
    'Sus patrones se copian en este navegador, y la búsqueda de la biblioteca los encuentra junto con los demás.',
  'No preview': 'Sin vista previa',
  '{count} {count|pattern|patterns}, kept in this browser.':
    '{count} {count|patrón|patrones} en este navegador.',
  'Delete the shelf “{name}”? The files that it came from stay as they are.':
    '¿Eliminar la sección «{name}»? Los archivos de los que procede quedan intactos.',
  'Files that could not be read: {count} ({names}).': 'Archivos que no se pudieron leer: {count} ({names}).',
  'Rename the shelf': 'Renombrar la sección',
  'Add a shelf': 'Añadir una sección',
  'Keep a whole collection, such as Golly’s or LifeWiki’s, and search it with the rest.':
    'Guarda una colección entera, como la de Golly o la de LifeWiki, y búscala junto con lo demás.',
  'From a zip…': 'De un zip…',
  'From a folder…': 'De una carpeta…',
  'Shelves that are damaged or come from a newer Petri: {count}. They are left untouched.':
    'Secciones dañadas o de un Petri más reciente: {count}. Se dejan intactas.',
};
