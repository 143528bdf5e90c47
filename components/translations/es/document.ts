export default {
  'The board’s labels, frame or loop are damaged.':
    'Las etiquetas, el encuadre o el bucle del tablero están dañados.',
  'The pattern’s frame and loop apply only when it is opened alone.':
    'El encuadre y el bucle del patrón solo se aplican si se abre aparte.',
  'Remove all marks, the frame and the loop': 'Quitar las marcas, el encuadre y el bucle',
  'Apply a change': 'Aplicar el cambio',
  'To the drawing': 'Al dibujo',
  'From here': 'Desde aquí',
  'The browser’s storage is full, so your latest changes are not saved. Nothing has been deleted: choose what may go, or download this board.':
    'El almacenamiento del navegador está lleno y tus últimos cambios no se han guardado. No se ha borrado nada: elige qué eliminar o descarga este tablero.',
  'Make room…': 'Liberar espacio…',
  '{count} {count|mark|marks}': '{count} {count|marca|marcas}',
  'Delete {count} {count|board|boards}? This cannot be undone.':
    '¿Eliminar {count} {count|tablero|tableros}? No se puede deshacer.',
  'Tidy up…': 'Ordenar…',
  'Boards that you cleared, replaced or closed stay here until you delete them.':
    'Los tableros que vaciaste, sustituiste o cerraste se quedan aquí hasta que los elimines.',
  'Search by name, label, rule or date': 'Buscar por nombre, etiqueta, regla o fecha',
  '{count} {count|board|boards} found.': '{count} {count|tablero encontrado|tableros encontrados}.',
  'Show more ({count} left)': 'Mostrar más (quedan {count})',
  'There are no earlier boards. If storage is still full, delete some of My patterns, or free some space on this device.':
    'No hay tableros anteriores. Si el almacenamiento sigue lleno, elimina algunos de Mis patrones o libera espacio en este dispositivo.',
  'Choose all': 'Elegir todos',
  '{chosen} of {count} chosen': 'Elegidos: {chosen} de {count}',
  'Stops at {stop}': 'Se detiene en {stop}',
  'Loops {from}–{to}': 'Repite {from}–{to}',
  'Loops a period': 'Repite un periodo',
};
