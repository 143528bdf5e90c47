export default {
  Identify: 'Identificar',
  'Identify the object': 'Identificar el objeto',
  Period: 'Periodo',
  Mod: 'Mod',
  'The first generation at which it is a rotation or reflection of its start.':
    'La primera generación en la que es un giro o un reflejo de su inicio.',
  '{least} to {greatest}': 'de {least} a {greatest}',
  Heat: 'Calor',
  'Births plus deaths in a generation, on average.': 'Nacimientos más muertes por generación, en promedio.',
  Volatility: 'Volatilidad',
  'Of the cells that are ever alive, the share that are not always alive.':
    'De las células que llegan a estar vivas, la proporción que no lo está siempre.',
  'Strict volatility': 'Volatilidad estricta',
  'Of the cells that are ever alive, the share whose own period is the whole period.':
    'De las células que llegan a estar vivas, la proporción cuyo periodo es el periodo completo.',
  'Free transitions': 'Transiciones libres',
  'Of the 102 isotropic transitions, those that no phase uses. Each doubles the rules in which it runs alike.':
    'De las 102 transiciones isótropas, las que no usa ninguna fase. Cada una duplica las reglas en las que funciona igual.',
  'Minimum rule': 'Regla mínima',
  'Maximum rule': 'Regla máxima',
  'It repeats with period {period}, but is too large to measure. The limits are period {longest}, {cells} cells in all phases together, and {side} cells a side.':
    'Se repite con periodo {period}, pero es demasiado grande para medirlo. Los límites son: periodo {longest}, {cells} células entre todas las fases y {side} células de lado.',
  'There are more than {limit} lanes and timings to try. Aim at a smaller or simpler target.':
    'Hay más de {limit} carriles y tiempos que probar. Apunta a un blanco más pequeño o más sencillo.',
  'Only a spaceship can be aimed at a target.': 'Solo una nave espacial puede apuntarse a un blanco.',
  'A target may have up to {limit} cells. Clear the rest of the board first.':
    'Un blanco puede tener hasta {limit} células. Borra antes el resto del tablero.',
  'There is nothing to aim at: the board must settle into still lifes, oscillators or ships.':
    'No hay nada a lo que apuntar: el tablero debe estabilizarse en vidas estáticas, osciladores o naves.',
  'No cell of it would be left alive.': 'No le quedaría ninguna célula viva.',
  'Its past is not known. Only small still lifes, oscillators and ships can go back further than they were stepped.':
    'Su pasado no se conoce. Solo las vidas estáticas, los osciladores y las naves pequeños pueden retroceder más de lo que han avanzado.',
  'Under a rule with B0, a pattern cannot be stepped apart from its background.':
    'Con una regla con B0, un patrón no puede avanzar separado de su fondo.',
  'Only a spaceship has a lane.': 'Solo una nave espacial tiene carril.',
  'Period map': 'Mapa de periodos',
  Stator: 'Estátor',
  'Rotor, period {period}': 'Rotor, periodo {period}',
  '{cells} {cells|cell|cells}': '{cells} {cells|célula|células}',
  'As it stands, this is no still life, oscillator or spaceship. Select one object, or let it settle first.':
    'Tal como está, no es una vida estática, un oscilador ni una nave espacial. Selecciona un solo objeto, o deja que se estabilice antes.',
  Object: 'Objeto',
  'There are no live cells here. Draw or select an object to identify it.':
    'Aquí no hay células vivas. Dibuja o selecciona un objeto para identificarlo.',
  'More tools': 'Más herramientas',
  'Back along its lane': 'Atrás por su carril',
  'Ahead along its lane': 'Adelante por su carril',
  'To the lane on its left': 'Al carril de su izquierda',
  'To the lane on its right': 'Al carril de su derecha',
  'Step it back': 'Retrocederlo un paso',
  'Step it forward': 'Avanzarlo un paso',
  'Or: add its cells': 'Or: añadir sus células',
  'Copy: replace the area': 'Copia: sustituir el área',
  'Xor: toggle cells': 'Xor: invertir células',
  'And: keep shared cells': 'And: dejar las comunes',
  'Paste mode': 'Modo de pegado',
  'Shrink to its cells': 'Ajustar a sus células',
  'Clear outside': 'Borrar el exterior',
  'The collisions could not be loaded. Check the connection, and reload the page.':
    'No se han podido cargar las colisiones. Comprueba la conexión y recarga la página.',
  'Try every collision': 'Probar todas las colisiones',
  'This is too large to preview. Place it, and the stats will say how it ends.':
    'Es demasiado grande para anticiparlo. Colócalo, y las estadísticas dirán cómo termina.',
  'If placed here': 'Si se coloca aquí',
  'Hide the outcome': 'Ocultar el resultado',
  'Show the outcome before placing': 'Mostrar el resultado antes de colocar',
  Vanishes: 'Desaparece',
  'Lane {lane}, timing {timing}': 'Carril {lane}, tiempo {timing}',
  'Leaves: {object}': 'Deja: {object}',
  'Every outcome': 'Todos los resultados',
  'Sends out a ship': 'Emite una nave',
  '{count} so far…': '{count} por ahora…',
  'The ship never meets the target. Turn it, and try again.':
    'La nave nunca alcanza el blanco. Gírala y vuelve a intentarlo.',
  '{count} distinct {count|collision|collisions}. Choose one to set it up.':
    '{count} {count|colisión distinta|colisiones distintas}. Elige una para montarla.',
  '{count} {count|collision|collisions}. Choose one to set it up.':
    '{count} {count|colisión|colisiones}. Elige una para montarla.',
  Direction: 'Dirección',
  'From every side': 'Desde todos los lados',
  'As it is aimed': 'Tal como apunta',
  Outcome: 'Resultado',
  'The board will become an open plane.': 'El tablero pasará a ser un plano abierto.',
  Collisions: 'Colisiones',
  'Show more': 'Mostrar más',
  'What the selection is': 'Qué es la selección',
  'What the board holds': 'Qué hay en el tablero',
  'Back to the stats': 'Volver a las estadísticas',
  Building: 'Construcción',
  'Step the selection back or forward': 'Retroceder o avanzar la selección',
  'Nudge a ship along its lane': 'Mover una nave por su carril',
  'Nudge a ship to the next lane': 'Mover una nave al carril vecino',
};
