export default {
  'Press Enter': 'Pulsa Intro',
  'Delete and switch': 'Borrar y cambiar',
  '{count} {count|cell|cells} would be deleted, because {rule} lacks {count|its state|their states}.':
    'Se {count|borraría|borrarían} {count} {count|célula|células}, porque {rule} no tiene {count|su estado|sus estados}.',
  'The earlier {count|rule|rules} of the same name {count|is|are} kept in My rules as {names}.':
    '{count|La regla anterior|Las reglas anteriores} del mismo nombre se {count|conserva|conservan} en Mis reglas como {names}.',
  'Drag across cells to select them.': 'Arrastra sobre las células para seleccionarlas.',
};
