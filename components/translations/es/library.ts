export default {
  'Found by {discoverer} in {year}.': 'Descubierto por {discoverer} en {year}.',
  'Found by {discoverer}.': 'Descubierto por {discoverer}.',
  'Found in {year}.': 'Descubierto en {year}.',
  'Made for {rule}. Open switches to that rule; Place keeps the board’s.':
    'Hecho para {rule}. «Abrir» cambia a esa regla; «Colocar» mantiene la del tablero.',
  'Add it to the present board': 'Añadirlo al tablero actual',
  'Replace the board with this pattern alone': 'Sustituir el tablero por este patrón',
  Open: 'Abrir',
  'Pattern library': 'Biblioteca de patrones',
  'Loading the library…': 'Cargando la biblioteca…',
  'The library could not be loaded. Check your connection, then try again or reload the page.':
    'No se pudo cargar la biblioteca. Comprueba tu conexión y reintenta o recarga la página.',
  'Try again': 'Reintentar',
  'My patterns': 'Mis patrones',
  'Search patterns': 'Buscar patrones',
  'Search {count} {count|pattern|patterns}': 'Buscar entre {count} {count|patrón|patrones}',
  Shelves: 'Secciones',
  '{count} {count|pattern|patterns} found.': '{count} {count|patrón encontrado|patrones encontrados}.',
  'Nothing matches “{query}”. Try a name, a discoverer or a period, or choose a shelf.':
    'Nada coincide con «{query}». Prueba con un nombre, un descubridor o un periodo, o elige una sección.',
  'Search results': 'Resultados de la búsqueda',
  Reactions: 'Reacciones',
  'Fuses, sparks, collisions, Gardens of Eden and other curiosities.':
    'Mechas, chispas, colisiones, jardines del Edén y otras curiosidades.',
  'It starts with {cells} {cells|cell|cells}. Open it to see what they do.':
    'Empieza con {cells} {cells|célula|células}. Ábrelo para ver qué hacen.',
  'Also called {names}.': 'También se llama {names}.',
  'Cells and name from LifeWiki.': 'Células y nombre tomados de LifeWiki.',
  'Fetching its cells…': 'Descargando sus células…',
  'The library has no pattern called “{name}”. Find its id with searchLibrary.':
    'La biblioteca no tiene ningún patrón llamado «{name}». Busca su id con searchLibrary.',
};
