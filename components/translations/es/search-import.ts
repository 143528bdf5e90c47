export default {
  'This browser may clear the search when it is short of space, or after a week without a visit. Export it to keep a copy.':
    'Este navegador puede borrar la búsqueda si le falta espacio o tras una semana sin visitas. Expórtala para tener una copia.',
  'Searched {done} of {count} {count|soup|soups}.': 'Sopas exploradas: {done} de {count}.',
  'Adding the file’s other soups': 'Añadiendo las demás sopas del archivo',
  'Stop here': 'Parar aquí',
  'Replace the search…': 'Reemplazar la búsqueda…',
  'Search the other soups': 'Explorar las demás sopas',
  'This file overlaps the search': 'El archivo se solapa con la búsqueda',
  'Both hold {shared} {shared|soup|soups}, which would be counted twice. The file has {count} more, which Petri can search again and add.':
    'Tienen {shared} {shared|sopa|sopas} en común, que se {shared|contaría|contarían} dos veces. El archivo tiene {count} más, que Petri puede explorar de nuevo y añadir.',
  '{count} {count|soup|soups} that the file lacks would be deleted for good.':
    'Se {count|borraría|borrarían} para siempre {count} {count|sopa|sopas} que el archivo no tiene.',
  Replace: 'Reemplazar',
};
