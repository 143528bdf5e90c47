export default {
  'Earlier boards': 'Tableros anteriores',
  'Unnamed board': 'Tablero sin nombre',
  'Deleted “{name}”.': 'Se eliminó «{name}».',
  'Save this board…': 'Guardar este tablero…',
  'Import…': 'Importar…',
  'Export all': 'Exportar todo',
  'Bring it back': 'Recuperar',
  'Saved patterns that are damaged or come from a newer Petri: {count}. They are left untouched, and an export includes them.':
    'Patrones guardados que están dañados o vienen de un Petri más reciente: {count}. Quedan intactos y se incluyen al exportar.',
  'Nothing here yet. Save a board that you like, and it stays in this browser.':
    'Aún no hay nada. Guarda un tablero que te guste y se quedará en este navegador.',
  'Saved patterns': 'Patrones guardados',
  Rename: 'Renombrar',
  'Rename the pattern': 'Renombrar el patrón',
  'Give it a name.': 'Ponle un nombre.',
  'Saved “{name}” in the library, under My patterns.':
    'Se guardó «{name}» en la biblioteca, en Mis patrones.',
  Save: 'Guardar',
  'It is kept in this browser only. Export My patterns from the library to have a copy.':
    'Solo se guarda en este navegador. Para tener una copia, exporta Mis patrones desde la biblioteca.',
  '{count} {count|cell|cells}': '{count} {count|célula|células}',
  'Its cells are damaged and cannot be opened.': 'Sus células están dañadas y no se pueden abrir.',
  'The saved cells are missing.': 'Faltan las células guardadas.',
  'The file is too large: the limit is {limit} MiB.':
    'El archivo es demasiado grande: el límite es {limit} MiB.',
  'This file was exported by a newer Petri. Reload the page to update, then import it again.':
    'Este archivo se exportó con un Petri más reciente. Recarga la página para actualizar y vuelve a importarlo.',
  '{name} is not an export of My patterns, or it is damaged. Nothing was imported.':
    '{name} no es una exportación de Mis patrones, o está dañado. No se importó nada.',
  'Imported {count} {count|pattern|patterns}. Already in My patterns: {present}.':
    'Se {count|importó|importaron} {count} {count|patrón|patrones}. Ya estaban en Mis patrones: {present}.',
  'Imported {count} {count|pattern|patterns}.':
    'Se {count|importó|importaron} {count} {count|patrón|patrones}.',
  '{outcome} These entries of the file could not be read: {places}.':
    '{outcome} No se pudieron leer estas entradas del archivo: {places}.',
  'Board preferences': 'Preferencias del tablero',
  'Your board was saved by a newer Petri, so it is left untouched. Reload the page to update.':
    'Tu tablero se guardó con un Petri más reciente, así que queda intacto. Recarga la página para actualizar.',
  'Your saved board is damaged and cannot be opened. It has been left as it is.':
    'Tu tablero guardado está dañado y no se puede abrir. Se ha dejado como estaba.',
  'Your board': 'Tu tablero',
  'Deleted patterns: {count}': 'Patrones eliminados: {count}',
  'Restore “{name}”': 'Recuperar «{name}»',
  'Delete “{name}” for good': 'Eliminar «{name}» para siempre',
  'Delete for good': 'Eliminar para siempre',
  'There are no live cells to save. Draw or open a pattern first.':
    'No hay células vivas que guardar. Dibuja o abre un patrón primero.',
  'Not saved': 'Sin guardar',
  'This browser may clear My patterns when it is short of space, or after a week without a visit. Export them to keep a copy.':
    'Este navegador puede borrar Mis patrones si le falta espacio o tras una semana sin visitas. Expórtalos para tener una copia.',
  'The board that you left could not be saved. Until this tab closes, it is in the library, under My patterns.':
    'No se pudo guardar el tablero que dejaste. Hasta que cierres esta pestaña, está en la biblioteca, en Mis patrones.',
  'Export a copy': 'Exportar una copia',
  'New board': 'Tablero nuevo',
  'Next board': 'Tablero siguiente',
  'Open boards': 'Tableros abiertos',
  'Board {number}': 'Tablero {number}',
  'Duplicate this board': 'Duplicar este tablero',
  'Close “{title}”': 'Cerrar «{title}»',
  Reopen: 'Volver a abrir',
  'Closed “{title}”. Earlier boards are in the library, under My patterns.':
    'Se cerró «{title}». Los tableros anteriores están en la biblioteca, en Mis patrones.',
};
