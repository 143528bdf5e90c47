export default {
  'A well-aimed crash can destroy, build or steer.':
    'Un choque bien dirigido puede destruir, construir o desviar.',
  Roadblock: 'Camino cortado',
  'This glider is flying down and to the right. Put a block in its way, so that both vanish.':
    'Este planeador vuela hacia abajo y a la derecha. Ponle un bloque en el camino para que desaparezcan los dos.',
  'Follow the diagonal from the glider, and put the block squarely on it.':
    'Sigue la diagonal que sale del planeador y pon el bloque justo encima.',
  'A clean crash. The block did its job, but it can do it only once.':
    'Un choque limpio. El bloque ha cumplido, pero solo sirve una vez.',
  Block: 'Bloque',
  'The eater': 'El devorador',
  'This hook-shaped still life can swallow a glider and heal itself. Place it so that the glider is gone and the eater is unharmed.':
    'Esta vida estática con forma de gancho puede tragarse un planeador y repararse sola. Colócala de modo que el planeador desaparezca y el devorador quede intacto.',
  'The aim must be exact. If it goes wrong, move the eater one square sideways.':
    'Hay que apuntar con exactitud. Si sale mal, mueve el devorador una casilla a un lado.',
  'Put its top left cell on the diagonal that runs through the glider’s bottom right cell.':
    'Pon su célula superior izquierda en la diagonal que pasa por la célula inferior derecha del planeador.',
  'The eater is ready for the next glider. Big machines use eaters to tidy up.':
    'El devorador está listo para el siguiente planeador. Las grandes máquinas usan devoradores para limpiar.',
  Eater: 'Devorador',
  'Build with gliders': 'Construir con planeadores',
  'Crashes can build things too. Place a second glider, which flies down and to the left, so that the two leave one block and nothing else.':
    'Los choques también construyen. Coloca un segundo planeador, que vuela hacia abajo y a la izquierda, para que entre los dos dejen un bloque y nada más.',
  'One square makes all the difference. Try a few places, and see what each one leaves.':
    'Una sola casilla lo cambia todo. Prueba varios sitios y mira qué queda en cada caso.',
  'Start it three rows higher than the first glider. If you get a beehive, move it one square sideways.':
    'Ponlo tres filas más arriba que el primer planeador. Si sale una colmena, muévelo una casilla a un lado.',
  'This is called a glider synthesis. With enough gliders, even large machines can be built from afar.':
    'Esto se llama síntesis con planeadores. Con los suficientes, se pueden construir a distancia incluso grandes máquinas.',
  Glider: 'Planeador',
  'Round the corner': 'A la vuelta de la esquina',
  'This little still life is a boat. Hit in just the right place, it is used up and the glider turns a corner. Send the glider up and to the right.':
    'Esta pequeña vida estática es un bote. Si recibe el golpe en el punto justo, se consume y el planeador gira. Envía el planeador hacia arriba y a la derecha.',
  'The glider must graze the boat, and not hit it head on.':
    'El planeador debe rozar el bote, no darle de lleno.',
  'Put the boat in the bottom left corner of the free area.':
    'Pon el bote en la esquina inferior izquierda de la zona libre.',
  'You can now stop a signal and steer it. All that you lack is a steady supply of gliders.':
    'Ya sabes detener una señal y desviarla. Solo te falta una fuente constante de planeadores.',
  Boat: 'Bote',
};
