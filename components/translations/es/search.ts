export default {
  'Petri does not search the symmetry “{text}”. Choose from {names}.':
    'Petri no busca con la simetría «{text}». Elige entre {names}.',
  'The seed is too long: the limit is {limit} characters.':
    'La semilla es demasiado larga: el límite es de {limit} caracteres.',
  'Soups are counted in whole numbers from 0 to {limit}, so {text} is out of range.':
    'Las sopas se cuentan con números enteros de 0 a {limit}, así que {text} queda fuera del intervalo.',
  'A search under the rule {first} cannot be merged with one under {second}.':
    'Una búsqueda con la regla {first} no se puede combinar con otra con {second}.',
  'A search with the symmetry {first} cannot be merged with one with {second}.':
    'Una búsqueda con la simetría {first} no se puede combinar con otra con {second}.',
  'These searches overlap in part, and {count} {count|soup|soups} would be counted twice.':
    'Estas búsquedas se solapan en parte, y habría que contar dos veces {count} {count|sopa|sopas}.',
  'There is no search to merge.': 'No hay ninguna búsqueda que combinar.',
  'This search is damaged: its “{field}” is missing or wrong.':
    'Esta búsqueda está dañada: su campo «{field}» falta o es incorrecto.',
  'This search is damaged: it is cut short or is no longer valid JSON.':
    'Esta búsqueda está dañada: está cortada o ya no es JSON válido.',
  'This file is not a soup search that Petri saved.':
    'Este archivo no es una búsqueda de sopas guardada por Petri.',
  'This search was saved by a newer Petri. Update to open it.':
    'Esta búsqueda se guardó con un Petri más reciente. Actualiza para abrirla.',
  'The rule {rule} cannot be searched. Choose a two-state rule on the eight neighbours, or a Generations rule.':
    'No se puede buscar con la regla {rule}. Elige una regla de dos estados sobre las ocho vecinas o una regla Generations.',
  'The rule {rule} cannot be searched, because under B0 empty space comes alive.':
    'No se puede buscar con la regla {rule}, porque con B0 el espacio vacío cobra vida.',
  'The rule {rule} is explosive: {explosions} of {tried} trial soups grew past {cells} cells. Such soups leave no ash to count, so choose a rule in which most of them settle.':
    'La regla {rule} es explosiva: {explosions} de {tried} sopas de prueba superaron las {cells} células. Esas sopas no dejan ceniza que contar, así que elige una regla en la que la mayoría se estabilice.',
  'Soup search': 'Búsqueda en sopas',
  'Petri: soup search': 'Petri: búsqueda en sopas',
  'What lives in this rule?': '¿Qué vive en esta regla?',
  'Search for rarer objects': 'Buscar objetos más raros',
  'Spaceship, period {period}': 'Nave, periodo {period}',
  'Still life of {cells} {cells|cell|cells}': 'Vida estática de {cells} {cells|célula|células}',
  '1 in {soups} {soups|soup|soups}': '1 en {soups} {soups|sopa|sopas}',
  '{count} per soup': '{count} por sopa',
  New: 'Nuevo',
  'Show {count} more': 'Mostrar {count} más',
  'Open on the Life page': 'Abrir en la página de la Vida',
  'Skip to generation {generation}': 'Saltar a la generación {generation}',
  'Play the soup {id}, and the object appears in the box.':
    'Pon en marcha la sopa {id} y el objeto aparecerá en el recuadro.',
  'The soup {id} does not leave this object.': 'La sopa {id} no deja este objeto.',
  'Shown on the board': 'Lo que muestra el tablero',
  'Soup {number}': 'Sopa {number}',
  'Found {count} {count|time|times}': 'Encontrado {count} {count|vez|veces}',
  'The code {apgcode} does not hold this object’s cells, so it is shown in its soups.':
    'El código {apgcode} no contiene las células de este objeto, así que se muestra en sus sopas.',
  Settle: 'Se estabilizan',
  Grow: 'Crecen',
  'Die out': 'Se extinguen',
  Undecided: 'Sin resolver',
  'At a density of {density}: {shares}': 'Con una densidad del {density}: {shares}',
  'Share of live cells in a 16×16 soup': 'Proporción de células vivas en una sopa de 16×16',
  'From {soups} random {soups|soup|soups}': 'A partir de {soups} {soups|sopa aleatoria|sopas aleatorias}',
  'Trying random soups…': 'Probando sopas aleatorias…',
  'These soups left no still life, oscillator or spaceship. Try another rule.':
    'Estas sopas no dejaron vidas estáticas, osciladores ni naves. Prueba otra regla.',
  'A soup under {rule}, {symmetry}': 'Una sopa con {rule}, {symmetry}',
  'Soup id, from Petri or Catagolue': 'Identificador de la sopa, de Petri o de Catagolue',
  Gun: 'Cañón',
  Puffer: 'Locomotora',
  Rake: 'Rastrillo',
  '{count} {count|generation|generations}': '{count} {count|generación|generaciones}',
  'Linear growth': 'Crecimiento lineal',
  'Quadratic growth': 'Crecimiento cuadrático',
  '{kind}, period {period}': '{kind}, periodo {period}',
  More: 'Más',
  'How the soups end': 'Cómo acaban las sopas',
  'Longest-lived': 'Las más longevas',
  'Largest at the end': 'Las mayores al final',
  'Latest to die out': 'Las últimas en extinguirse',
  'Still growing': 'Siguen creciendo',
  'Rare find': 'Hallazgo raro',
  'First seen after {soups} {soups|soup|soups}': 'Visto por primera vez tras {soups} {soups|sopa|sopas}',
  'When the search first meets a rare object, it appears here.':
    'Cuando la búsqueda dé por primera vez con un objeto raro, aparecerá aquí.',
  'What comes out of random cells?': '¿Qué sale de unas células al azar?',
  'A patch of random cells is called a soup. Petri runs soup after soup to its end, and collects the objects that are left. Most are common, and a few are very rare.':
    'Un grupo de células al azar se llama sopa. Petri sigue una sopa tras otra hasta el final y recoge los objetos que quedan. Casi todos son comunes, y unos pocos, muy raros.',
  'Press Start. Nothing is sent anywhere.': 'Pulsa Iniciar. No se envía nada a ninguna parte.',
  'No symmetry': 'Sin simetría',
  'A half turn': 'Media vuelta',
  'A quarter turn': 'Un cuarto de vuelta',
  'One mirror': 'Un espejo',
  'Two mirrors': 'Dos espejos',
  'Four mirrors': 'Cuatro espejos',
  'Symmetry of the soups': 'Simetría de las sopas',
  'Each rule and symmetry keeps a search of its own.': 'Cada regla y simetría conserva su propia búsqueda.',
  'Processor cores': 'Núcleos del procesador',
  '{cores} of {most}': '{cores} de {most}',
  'More cores search faster, and use more power.':
    'Con más núcleos se busca más rápido y se gasta más energía.',
  'Soups are searched on the open plane, so leave out the colon and what follows it.':
    'Las sopas se exploran en el plano abierto, así que omite los dos puntos y lo que les sigue.',
  Soups: 'Sopas',
  'Per second': 'Por segundo',
  'Kinds of object': 'Tipos de objeto',
  '{cores} {cores|core|cores}': '{cores} {cores|núcleo|núcleos}',
  'Rarest first': 'Primero los raros',
  'A search can be imported up to {limit} MiB.': 'Se puede importar una búsqueda de hasta {limit} MiB.',
  'Added {count} {count|soup|soups} to the search.':
    'La búsqueda tiene ahora {count} {count|sopa|sopas} más.',
  'The search already holds all these soups, so nothing was added.':
    'La búsqueda ya contiene todas estas sopas, así que no se añadió nada.',
  'The stored search cannot be read, so it is left untouched and new soups are not kept. {cause}':
    'La búsqueda guardada no se puede leer, así que queda intacta y las sopas nuevas no se guardan. {cause}',
  'The browser’s storage is full, so the newest soups are not kept. Export the search, or free some space.':
    'El almacenamiento del navegador está lleno, así que las últimas sopas no se guardan. Exporta la búsqueda o libera espacio.',
  'The browser is blocking storage, so this search will not be kept. Export it before you leave.':
    'El navegador bloquea el almacenamiento, así que esta búsqueda no se guardará. Expórtala antes de salir.',
  Export: 'Exportar',
  'Delete this search?': '¿Eliminar esta búsqueda?',
  'Delete this search…': 'Eliminar esta búsqueda…',
  'All that was found under {rule}, {symmetry} will be deleted for good. Export it first to keep a copy.':
    'Todo lo encontrado con {rule}, {symmetry} se eliminará para siempre. Expórtalo antes si quieres conservar una copia.',
  'Export the search': 'Exportar la búsqueda',
  'Import a search…': 'Importar una búsqueda…',
  'Open a soup by its id…': 'Abrir una sopa por su identificador…',
};
