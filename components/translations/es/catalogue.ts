export default {
  'Still lifes': 'Vidas estáticas',
  'Shapes in which no cell is born and none dies.': 'Formas en las que no nace ni muere ninguna célula.',
  Oscillators: 'Osciladores',
  'They return to the same shape in the same place, again and again.':
    'Vuelven a la misma forma en el mismo sitio, una y otra vez.',
  Spaceships: 'Naves',
  'They return to the same shape in a new place. The speed c is one cell a generation.':
    'Vuelven a la misma forma en otro sitio. La velocidad c es una célula por generación.',
  Methuselahs: 'Matusalenes',
  'Small beginnings that take many generations to settle.':
    'Comienzos pequeños que tardan muchas generaciones en estabilizarse.',
  Guns: 'Cañones',
  'They stay in place and fire gliders for ever.': 'Se quedan en su sitio y disparan planeadores sin fin.',
  'Puffers and rakes': 'Locomotoras y rastrillos',
  'A puffer travels and leaves debris behind; a rake leaves spaceships.':
    'Una locomotora viaja y deja restos a su paso; un rastrillo deja naves.',
  'Endless growth': 'Crecimiento infinito',
  'More ways to grow without limit, some of them faster and faster.':
    'Más formas de crecer sin límite, algunas cada vez más rápido.',
  'Other rules': 'Otras reglas',
  'Change the rule, and different things live. Opening one of these sets its rule.':
    'Cambia la regla y vivirán otras cosas. Al abrir uno de estos se activa su regla.',
  'Start here': 'Empieza aquí',
  'The classics. Choose one to read about it and put it on the board.':
    'Los clásicos. Elige uno para leer sobre él y ponerlo en el tablero.',
  '{speed} oblique': '{speed} oblicua',
  'Moves {far} along and {near} across every {period} {period|generation|generations}.':
    'Avanza {far} hacia delante y {near} de lado cada {period} {period|generación|generaciones}.',
  '{speed} diagonal': '{speed} diagonal',
  'Moves {far} {far|cell|cells} diagonally every {period} {period|generation|generations}.':
    'Avanza {far} {far|célula|células} en diagonal cada {period} {period|generación|generaciones}.',
  '{speed} straight': '{speed} recta',
  'Moves one cell in every generation.': 'Avanza una célula en cada generación.',
  'Moves {far} {far|cell|cells} in a straight line every {period} {period|generation|generations}.':
    'Avanza {far} {far|célula|células} en línea recta cada {period} {period|generación|generaciones}.',
  'Never changes.': 'Nunca cambia.',
  'Period {period}': 'Periodo {period}',
  'Repeats every {period} {period|generation|generations}.':
    'Se repite cada {period} {period|generación|generaciones}.',
  'Lasts {after}': 'Dura {after}',
  'Settles after {after} {after|generation|generations}.':
    'Se estabiliza tras {after} {after|generación|generaciones}.',
  'Dies at {after}': 'Muere en {after}',
  'Dies out after {after} {after|generation|generations}.':
    'Se extingue tras {after} {after|generación|generaciones}.',
  '+{cells} every {period}': '+{cells} cada {period}',
  'Gains {cells} {cells|cell|cells} in every generation.':
    'Gana {cells} {cells|célula|células} en cada generación.',
  'Gains {cells} {cells|cell|cells} every {period} {period|generation|generations}.':
    'Gana {cells} {cells|célula|células} cada {period} {period|generación|generaciones}.',
  Quadratic: 'Cuadrático',
  'Grows ever faster: in twice the time it has about four times the cells.':
    'Crece cada vez más rápido: en el doble de tiempo tiene cerca del cuádruple de células.',
  'Copies itself': 'Se copia',
  'Becomes {copies} {copies|copy|copies} of itself in {after} {after|generation|generations}.':
    'Se convierte en {copies} {copies|copia|copias} de sí mismo en {after} {after|generación|generaciones}.',
  'Its four corners race outwards and fill the plane behind them with stripes.':
    'Sus cuatro esquinas salen disparadas y llenan de franjas el plano que dejan atrás.',
  'An earlier and larger relative of Max, which brings half of the cells that it covers to life.':
    'Un pariente de Max, anterior y más grande, que da vida a la mitad de las células que cubre.',
  'It spreads in three directions instead of four, and so stripes only half of the plane.':
    'Se extiende en tres direcciones en vez de cuatro, así que solo llena de franjas medio plano.',
  'A fleet that builds glider guns as it flies: the first pattern known to grow faster and faster.':
    'Una flota que construye cañones de planeadores mientras vuela: el primer patrón conocido que crece cada vez más rápido.',
  'A tiny puffer that keeps launching switch engines, each of which lays a trail of its own.':
    'Una locomotora diminuta que no deja de lanzar motores switch engine, cada uno con su propio rastro.',
  'No pattern with fewer cells can grow for ever.': 'Ningún patrón con menos células puede crecer sin fin.',
  'A 5×5 square has room for a pattern that never stops growing.':
    'En un cuadrado de 5×5 cabe un patrón que nunca deja de crecer.',
  'A single broken line of cells turns into two switch engines.':
    'Una sola línea discontinua de células se convierte en dos motores switch engine.',
  'It looks harmless, but a glider-producing switch engine is hiding inside.':
    'Parece inofensivo, pero esconde un motor switch engine que produce planeadores.',
  'Watch the population: it counts upwards without ever missing a number.':
    'Mira la población: va contando hacia arriba sin saltarse ningún número.',
  'A crab pulls one end of a tub away, and draws it out into an ever longer barge.':
    'Un cangrejo tira del extremo de una bañera y la estira en una barcaza cada vez más larga.',
  'One end flies off and the other stays put, with a flickering wick between them.':
    'Un extremo se aleja volando y el otro se queda quieto, con una mecha parpadeante entre ambos.',
  'The front lays blinkers slightly faster than the back burns them, so the ship keeps lengthening.':
    'El frente pone parpadeadores algo más rápido de lo que la cola los quema, así que la nave no deja de alargarse.',
  'It sweeps over the whole plane like Max, but leaves the inside empty.':
    'Barre todo el plano como Max, pero deja vacío el interior.',
  'Two queen bees collide to make a stream of gliders: the first proof that a pattern can grow for ever.':
    'Dos abejas reina chocan y crean un chorro de planeadores: la primera prueba de que un patrón puede crecer sin fin.',
  'A handful of blocks pass a Herschel back and forth, and a glider escapes on every lap.':
    'Unos pocos bloques se pasan un Herschel de un lado a otro, y en cada vuelta escapa un planeador.',
  'The second kind of gun ever found, made from two twin bees shuttles.':
    'El segundo tipo de cañón que se descubrió, hecho con dos lanzaderas de abejas gemelas.',
  'Two pairs of twin bees meet head on and fire in two directions at once.':
    'Dos pares de abejas gemelas chocan de frente y disparan en dos direcciones a la vez.',
  'Two copies of one oscillator strike sparks off each other, and fire faster than Gosper’s gun.':
    'Dos copias de un oscilador se sacan chispas y disparan más rápido que el cañón de Gosper.',
  'A large oscillator, with extra parts that shape its spare sparks into gliders.':
    'Un oscilador grande, con piezas añadidas que convierten en planeadores las chispas que le sobran.',
  'A rarity among small guns, because its period is an odd number.':
    'Una rareza entre los cañones pequeños, porque su periodo es impar.',
  'It fires half as often as Gosper’s first gun, which leaves more room between the gliders.':
    'Dispara con la mitad de frecuencia que el primer cañón de Gosper, lo que deja más espacio entre planeadores.',
  'Twin bees shuttles drive it, and it fires two gliders in every cycle.':
    'Lo impulsan lanzaderas de abejas gemelas, y dispara dos planeadores en cada ciclo.',
  'A honey farm tries to form again and again, and the still lifes round it never let it.':
    'Un colmenar intenta formarse una y otra vez, y las vidas estáticas que lo rodean nunca lo dejan.',
  'A B-heptomino shuttles to and fro and drops a glider every 52 generations.':
    'Un B-heptominó va y viene, y suelta un planeador cada 52 generaciones.',
  'Five cells that boil for over a thousand generations; the first glider was spotted in their debris.':
    'Cinco células que hierven durante más de mil generaciones; entre sus restos se vio el primer planeador.',
  'Seven cells grow into an oak of 633, including thirteen gliders that fly away.':
    'Siete células crecen hasta formar un roble de 633, incluidos trece planeadores que se alejan.',
  'It struggles on for a long while, then vanishes without leaving a single cell.':
    'Resiste mucho tiempo y luego desaparece sin dejar ni una célula.',
  'Six cells that end as four blocks, a formation known as the blockade.':
    'Seis células que acaban en cuatro bloques, una formación conocida como el bloqueo.',
  'It is named for its lifespan, and leaves three blocks and a blinker.':
    'Debe su nombre, «siglo», a lo que dura, y deja tres bloques y un parpadeador.',
  'Engineers steer this shape along tracks of still lifes to carry signals.':
    'Los ingenieros guían esta forma por pistas de vidas estáticas para transmitir señales.',
  'It surges forward before it falls apart, which makes it the engine of many puffers.':
    'Se lanza hacia delante antes de deshacerse, por lo que es el motor de muchas locomotoras.',
  'A small arch that appears all the time in soups and bursts out symmetrically.':
    'Un pequeño arco que aparece sin parar en las sopas y estalla de forma simétrica.',
  'Eight cells that send out exactly twelve gliders.':
    'Ocho células que lanzan exactamente doce planeadores.',
  'She lays a beehive, turns round, lays another, and then crashes into the first.':
    'Pone una colmena, da la vuelta, pone otra y luego choca contra la primera.',
  'Two short lines that unfold into a mirrored display.':
    'Dos líneas cortas que se despliegan en un espectáculo simétrico.',
  'Two gliders collide, and the wreck burns for hundreds of generations.':
    'Dos planeadores chocan, y los restos arden durante cientos de generaciones.',
  'The name is Latin for “much in little”, and it starts with only seven cells.':
    'Su nombre significa «mucho en poco» en latín, y empieza con solo siete células.',
  'Nine cells that breed for more than three times as long as the acorn.':
    'Nueve células que se reproducen durante más del triple de tiempo que la bellota (Acorn).',
  'It grows up into the rabbits, and so outlasts them by one generation.':
    'Al crecer se convierte en los conejos (Rabbits), y por eso dura una generación más.',
  'Its name is its lifespan, all packed into a box of 5×8 cells.':
    'Su nombre es lo que dura, y todo cabe en una caja de 5×8 células.',
  'Twenty scattered cells that end up as thousands.': 'Veinte células dispersas que acaban siendo miles.',
  'Nineteen cells that leave more than three thousand behind them.':
    'Diecinueve células que dejan tras de sí más de tres mil.',
  'Two tiny clusters, thirteen cells in all, meet and set off a very long fire.':
    'Dos grupos diminutos, trece células en total, se encuentran y desatan un incendio larguísimo.',
  'The smallest oscillator: its ends die of loneliness just as two new ones are born.':
    'El oscilador más pequeño: sus extremos mueren de soledad justo cuando nacen otros dos.',
  'Two offset rows of three that seem to puff in and out.':
    'Dos filas de tres, desplazadas, que parecen hincharse y deshincharse.',
  'Two blocks whose facing corners die of overcrowding and are born again at once.':
    'Dos bloques cuyas esquinas enfrentadas mueren por superpoblación y renacen enseguida.',
  'Six cells that flip into their own mirror image, so that they seem to turn.':
    'Seis células que se convierten en su propio reflejo, de modo que parecen girar.',
  'Four blinkers in a ring, one of the most familiar sights in a dying soup.':
    'Cuatro parpadeadores en corro, una de las imágenes más habituales en una sopa que se apaga.',
  'A short barber’s pole, whose stripes seem to slide between two fixed ends.':
    'Un poste de barbero corto, cuyas franjas parecen deslizarse entre dos extremos fijos.',
  'The barber’s pole again, two cells longer: any length works.':
    'Otra vez el poste de barbero, dos células más largo: sirve cualquier longitud.',
  'Two cells flash in the gap between two halves that never change.':
    'Dos células destellan en el hueco entre dos mitades que nunca cambian.',
  'Every live cell dies in every generation, yet the pattern lives for ever.':
    'Todas las células vivas mueren en cada generación y, aun así, el patrón vive para siempre.',
  'Large and ornate as it is, it arises from random soups more often than any other period-3 oscillator.':
    'Pese a ser grande y ornamentado, surge de sopas aleatorias más que ningún otro oscilador de periodo 3.',
  'With only twelve cells in its smallest phase, it still went unnoticed for nineteen years.':
    'Con solo doce células en su fase más pequeña, pasó inadvertido diecinueve años.',
  'A loaf stands almost still while a few cells swirl round its corner.':
    'Un pan se queda casi quieto mientras unas pocas células se arremolinan en su esquina.',
  'Only three of its cells ever change; the rest are there to hold them.':
    'Solo cambian tres de sus células; las demás están para sujetarlas.',
  'The outline of a plus sign, which breaks up and redraws itself.':
    'El contorno de un signo más, que se rompe y vuelve a dibujarse.',
  'A closed outline that twinkles in three beats and keeps the symmetry of a square.':
    'Un contorno cerrado que titila en tres tiempos y mantiene la simetría de un cuadrado.',
  'Like the jam it grows on a loaf, but it takes one more generation to come round.':
    'Como la mermelada (Jam), crece sobre un pan, pero su ciclo dura una generación más.',
  'A mere twelve cells at its smallest, mirrored about a diagonal.':
    'Apenas doce células en su fase más pequeña, simétricas respecto a una diagonal.',
  'Three cells make a quarter turn each generation, inside a frame held by four blocks.':
    'Tres células dan un cuarto de vuelta en cada generación, dentro de un marco sujeto por cuatro bloques.',
  'It looks like a set of interlaced initials.': 'Parece un grupo de iniciales entrelazadas.',
  'No oscillator of period 5 was known before this breathing ring.':
    'Antes de este anillo que respira no se conocía ningún oscilador de periodo 5.',
  'Like a volcanic vent, it keeps puffing out a pair of cells that fade at once.':
    'Como una grieta volcánica, no deja de exhalar un par de células que se apagan al instante.',
  'Two eaters keep biting a six-cell shape, which keeps growing back.':
    'Dos devoradores muerden sin parar una forma de seis células, que siempre vuelve a crecer.',
  'In one of its phases it spells out its own period in binary.':
    'En una de sus fases escribe su propio periodo en binario.',
  'Two blocks take bites out of the shape between them, and all three recover.':
    'Dos bloques muerden la forma que hay entre ellos, y los tres se recuperan.',
  'All the action takes place inside a casing that never moves.':
    'Toda la acción ocurre dentro de una carcasa que nunca se mueve.',
  'In one phase it is just two 3×3 squares that touch at a corner.':
    'En una fase no es más que dos cuadrados de 3×3 que se tocan por una esquina.',
  'Four bars curl into spiral arms and straighten out again.':
    'Cuatro barras se curvan en brazos espirales y vuelven a enderezarse.',
  'A block keeps a small explosion in check, and is rebuilt every time.':
    'Un bloque contiene una pequeña explosión y se reconstruye cada vez.',
  'A few cells slosh from side to side in a sealed box.':
    'Unas pocas células se mecen de lado a lado en una caja sellada.',
  'Step through it slowly and it pulls faces at you.': 'Avanza paso a paso y verás que te hace muecas.',
  'Four eaters trim a row of six cells that would otherwise fade away.':
    'Cuatro devoradores recortan una fila de seis células que, si no, se desvanecería.',
  'Four eaters nibble a pentadecathlon and cut its period from 15 to 9.':
    'Cuatro devoradores mordisquean un pentadecatlón y reducen su periodo de 15 a 9.',
  'Four eaters sit round a dish and pass it on from one to the next.':
    'Cuatro devoradores se sientan en torno a un plato y se lo van pasando.',
  'It turns itself upside down every seven generations.': 'Se pone cabeza abajo cada siete generaciones.',
  'Draw ten cells in a row and they fall into this cycle by themselves.':
    'Dibuja diez células en fila y entrarán solas en este ciclo.',
  'Nobody designed it: it turned up in a computer search through random soups.':
    'Nadie lo diseñó: apareció en una búsqueda informática entre sopas aleatorias.',
  'Four identical arms churn round an empty centre.':
    'Cuatro brazos idénticos se agitan en torno a un centro vacío.',
  'The queen leaves a beehive at each turn, and a block clears it away before she returns.':
    'La reina deja una colmena en cada giro, y un bloque la retira antes de que vuelva.',
  'A queen bee shuttle with an eater at one end, whose spark can turn a passing glider.':
    'Una lanzadera de abeja reina con un devorador en un extremo, cuya chispa puede desviar un planeador.',
  'The seed of a pulsar is bounced between four tubs and never gets to bloom.':
    'La semilla de un púlsar rebota entre cuatro bañeras y nunca llega a florecer.',
  'A pi-heptomino is caught and turned a quarter of the way round, again and again.':
    'Un pi-heptominó es atrapado y girado un cuarto de vuelta, una y otra vez.',
  'Life was almost forty years old before anyone found an oscillator of this period.':
    'La Vida tenía casi cuarenta años cuando alguien encontró un oscilador de este periodo.',
  'Two B-heptominoes fly back and forth side by side, and blocks tidy up after them.':
    'Dos B-heptominós van y vienen uno junto al otro, y unos bloques limpian lo que dejan.',
  'A new way to beat at period 46, found 46 years after the twin bees.':
    'Una nueva forma de latir con periodo 46, hallada 46 años después de las abejas gemelas.',
  'It looks like an explosion out of control, until every cell falls back into place.':
    'Parece una explosión descontrolada, hasta que cada célula vuelve a su sitio.',
  'Four corner blocks are all that keeps this long dance from spilling out.':
    'Cuatro bloques en las esquinas son lo único que impide que esta larga danza se desborde.',
  'Eight copies of one reaction keep each other in check through a very long cycle.':
    'Ocho copias de una reacción se contienen entre sí durante un ciclo larguísimo.',
  'Modified Life needs three to five neighbours for survival, and each of these five cells has three or four.':
    'En Modified Life hacen falta de tres a cinco vecinas para sobrevivir, y cada una de estas cinco células tiene tres o cuatro.',
  'Both cells die at once, but not before they give birth to the other diagonal.':
    'Las dos células mueren a la vez, pero antes dan vida a la otra diagonal.',
  'Birth on two neighbours lets it move a cell in every generation, which no ship can do in Life.':
    'Nacer con dos vecinas le permite avanzar una célula por generación, algo imposible para una nave en la Vida.',
  'Five cells that do not even touch make a slow ship, in a rule where most things explode.':
    'Cinco células que ni siquiera se tocan forman una nave lenta, en una regla donde casi todo explota.',
  'Its thick bar would die of overcrowding in Life, but this rule likes a crowd.':
    'Su gruesa barra moriría por superpoblación en la Vida, pero a esta regla le gustan las multitudes.',
  'Two diagonal pairs, close enough to change each other’s rhythm.':
    'Dos pares diagonales, lo bastante cerca para alterarse el ritmo.',
  'A dense knot with four arms, which churns without ever spreading.':
    'Un nudo denso de cuatro brazos, que se agita sin extenderse nunca.',
  'Ten loose cells that flare up and fall back instead of exploding.':
    'Diez células sueltas que se avivan y se repliegan en vez de explotar.',
  'An unusually long cycle for a rule this explosive.':
    'Un ciclo inusualmente largo para una regla tan explosiva.',
  'The five cells that settle down in Life spread without end under this rule.':
    'Las cinco células que en la Vida se estabilizan se extienden sin fin con esta regla.',
  'One extra way to be born, on six neighbours, gives a pattern that copies itself.':
    'Una forma más de nacer, con seis vecinas, da un patrón que se copia a sí mismo.',
  'A blinker keeps destroying one of a replicator’s copies, so the pair travels as a ship.':
    'Un parpadeador destruye siempre una de las copias de un replicador, así que la pareja viaja como una nave.',
  'This rule treats live and dead alike, so a hole of this shape would swim through a solid field.':
    'Esta regla trata igual a vivas y muertas, así que un hueco con esta forma nadaría por un campo lleno.',
  'A solid nose followed by a tail that keeps changing shape.':
    'Una punta maciza seguida de una cola que no deja de cambiar de forma.',
  'Life’s unruly R-pentomino is a well-behaved oscillator under Day & Night.':
    'El rebelde R-pentominó de la Vida es un oscilador muy formal en Day & Night.',
  'Eleven cells that wobble like a drop of liquid.': 'Once células que tiemblan como una gota de líquido.',
  'No cell ever survives in Seeds, so this ship is built anew in every generation.':
    'En Seeds no sobrevive ninguna célula, así que esta nave se construye de nuevo en cada generación.',
  'Even though every cell dies at once, four of them are enough to start an endless blaze.':
    'Aunque todas las células mueren enseguida, bastan cuatro para encender un fuego sin fin.',
  'Nothing can be born in the dying cells behind it, so the only way is forwards.':
    'Nada puede nacer en las células moribundas que deja atrás, así que solo puede ir hacia delante.',
  'Most things in Brian’s Brain race along rows and columns, but this one takes the diagonal.':
    'En Brian’s Brain casi todo corre por filas y columnas, pero este toma la diagonal.',
  'Four sparks chase each other in a circle, in a rule where almost nothing stays in one place.':
    'Cuatro chispas se persiguen en círculo, en una regla donde casi nada se queda en su sitio.',
  'Cells take two generations to fade in Star Wars, which gives this shot its tail.':
    'En Star Wars las células tardan dos generaciones en apagarse, y de ahí la cola de este disparo.',
  'A spark runs round and round a fixed cross.': 'Una chispa da vueltas y vueltas a una cruz fija.',
  'A longer wall gives the spark a longer lap.': 'Un muro más largo alarga la vuelta de la chispa.',
  'These four cells become a traffic light in Life, but in tlife they fly.':
    'Estas cuatro células forman un semáforo en la Vida, pero en tlife vuelan.',
  'A small, slow swimmer from a rule that is rich in moving things.':
    'Una nadadora pequeña y lenta, de una regla rica en cosas que se mueven.',
  'Six cells are all that it takes to grow for ever under this rule.':
    'Con esta regla bastan seis células para crecer sin fin.',
  'This rule has a small diagonal ship of its own, half as fast as Life’s glider.':
    'Esta regla tiene su propia navecita diagonal, la mitad de rápida que el planeador de la Vida.',
  'It digs one straight corridor for ever.': 'Excava sin fin un único pasillo recto.',
  'No cell ever dies under this rule, so moving means growing at the tip.':
    'Con esta regla no muere ninguna célula, así que moverse es crecer por la punta.',
  'Under the Replicator rule every drawing copies itself, so try your own initial.':
    'Con la regla Replicator todo dibujo se copia a sí mismo: prueba con tu inicial.',
  'The first pattern found that travels like a spaceship but leaves a trail.':
    'El primer patrón descubierto que viaja como una nave pero deja rastro.',
  'Two lightweight ships escort an engine whose smoke takes thousands of generations to fall into a rhythm.':
    'Dos naves ligeras escoltan un motor cuyo humo tarda miles de generaciones en encontrar su ritmo.',
  'It lays a tidy row of blinkers as it flies.':
    'Va dejando una ordenada fila de parpadeadores mientras vuela.',
  'It swam out of a symmetric random soup, and it leaves nothing but blocks.':
    'Salió nadando de una sopa aleatoria simétrica, y solo deja bloques.',
  'A fleet of ships that paves its path with pairs of blocks.':
    'Una flota de naves que pavimenta su camino con pares de bloques.',
  'It flies at full speed, but drops something only once in a long while.':
    'Vuela a toda velocidad, pero solo suelta algo muy de vez en cuando.',
  'Its tail always seems about to tear it apart, and never does.':
    'Su cola siempre parece a punto de destrozarla, y nunca lo hace.',
  'One of the very few endless growers that arise from random soups by themselves.':
    'Uno de los poquísimos patrones de crecimiento infinito que surgen solos de sopas aleatorias.',
  'It crawls along the diagonal and fires gliders that run on ahead of it.':
    'Se arrastra en diagonal y dispara planeadores que se le adelantan.',
  'A rake is a gun that flies; this one sends its gliders forwards.':
    'Un rastrillo es un cañón que vuela; este envía sus planeadores hacia delante.',
  'The space rake with its escort moved, so that the gliders leave backwards.':
    'El rastrillo espacial con la escolta desplazada, para que los planeadores salgan hacia atrás.',
  'It sheds a glider every eight generations, in a dense line behind it.':
    'Suelta un planeador cada ocho generaciones, en una densa fila tras de sí.',
  'A small convoy that turns its own exhaust into gliders.':
    'Un pequeño convoy que convierte su propio humo en planeadores.',
  'Five cells that crawl across the board: the smallest spaceship, and the signal in most Life machines.':
    'Cinco células que recorren el tablero: la nave más pequeña y la señal de casi todas las máquinas de la Vida.',
  'The smallest ship that flies straight, at the highest speed that Life allows a ship.':
    'La nave más pequeña que vuela recto, a la mayor velocidad que la Vida permite a una nave.',
  'One cell longer than the lightweight, it throws off a spark from its belly.':
    'Una célula más larga que la ligera, suelta una chispa por el vientre.',
  'The last of its family: one cell longer, and its own spark would wreck it.':
    'La última de su familia: con una célula más, su propia chispa la destruiría.',
  'A small passenger that can only travel beside a bigger ship.':
    'Un pequeño pasajero que solo puede viajar junto a una nave mayor.',
  'No cell in it or near it ever has more than six live neighbours.':
    'Ninguna célula suya ni cercana llega a tener más de seis vecinas vivas.',
  'Four lightweight ships push a beehive along before it has time to form.':
    'Cuatro naves ligeras empujan una colmena antes de que le dé tiempo a formarse.',
  'Two lightweight ships tow a plume that flares up and fades without a trace.':
    'Dos naves ligeras remolcan un penacho que se aviva y se apaga sin dejar rastro.',
  'Its tail throws off large sparks, which other ships can turn into lasting objects.':
    'Su cola suelta grandes chispas, que otras naves pueden convertir en objetos duraderos.',
  'A very dirty puffer with one more escort, which cleans up all of its mess.':
    'Una locomotora muy sucia con una escolta más, que limpia todo lo que ensucia.',
  'The first ship found at this speed; its name lists its cells, its period and its step.':
    'La primera nave hallada con esta velocidad; su nombre indica sus células, su periodo y su paso.',
  'A stout ship that drops a two-cell spark behind it as it plods along.':
    'Una nave robusta que deja atrás una chispa de dos células en su lento avance.',
  'An arrowhead that can be built by crashing gliders together.':
    'Una punta de flecha que se puede construir haciendo chocar planeadores.',
  'Two mirrored lobes ripple as it moves.': 'Dos lóbulos simétricos ondulan mientras avanza.',
  'Its sting is a spark at the back, which can nudge the things that it passes.':
    'Su aguijón es una chispa trasera, que puede empujar las cosas junto a las que pasa.',
  'It keeps the glider’s pace, but along a straight line instead of a diagonal.':
    'Va al ritmo del planeador, pero en línea recta y no en diagonal.',
  'When it was found, no slower ship was known to fly straight.':
    'Cuando se descubrió, no se conocía ninguna nave más lenta que volara recto.',
  'Wide and flat, it scuttles along with sparks at the tips of its legs.':
    'Ancha y plana, corretea con chispas en las puntas de las patas.',
  'Thirty cells with no symmetry, at a speed between the turtle’s and the lightweight’s.':
    'Treinta células sin simetría, a una velocidad entre la de la tortuga y la de la nave ligera.',
  'Before this long beast, no ship was known to move at its speed.':
    'Antes de esta larga bestia no se conocía ninguna nave con su velocidad.',
  'It lazily pushes a loaf along, and despite its small size it stayed hidden for over forty years.':
    'Empuja un pan con pereza y, pese a su pequeño tamaño, estuvo oculta más de cuarenta años.',
  'It covers two cells in every seven generations, like the two days off in a week.':
    'Recorre dos células cada siete generaciones, como los dos días libres de una semana.',
  'So small and so slow that its discovery, after decades of searches, came as a shock.':
    'Tan pequeña y tan lenta que su hallazgo, tras décadas de búsquedas, fue toda una sorpresa.',
  'A copperhead that drags a blaze of sparks behind it.':
    'Una Copperhead que arrastra una llamarada de chispas.',
  'For nineteen years the glider was the only diagonal ship known; this was the second.':
    'Durante diecinueve años el planeador fue la única nave diagonal conocida; esta fue la segunda.',
  'A loose constellation of cells that keeps pace with a glider.':
    'Una constelación dispersa de células que avanza al ritmo de un planeador.',
  'A long-necked diagonal ship whose sparks can be put to work.':
    'Una nave diagonal de cuello largo, cuyas chispas se pueden aprovechar.',
  'Look at its head: an ordinary glider is towing all the rest.':
    'Mira su cabeza: un planeador corriente remolca todo lo demás.',
  'It sidles along the diagonal with just 25 cells in its smallest phase.':
    'Avanza de lado por la diagonal con solo 25 células en su fase más pequeña.',
  'A diagonal ship that a glider would slowly overtake.':
    'Una nave diagonal a la que un planeador adelantaría poco a poco.',
  'Its two claws are gliders, held back to a crawl by the body that they pull.':
    'Sus dos pinzas son planeadores, frenados por el cuerpo del que tiran.',
  'Two unstable switch engines burn up each other’s exhaust, and so fly for ever.':
    'Dos motores switch engine inestables se queman el humo mutuamente, y así vuelan sin fin.',
  'It moves like a chess knight: two cells one way for every cell the other.':
    'Se mueve como el caballo de ajedrez: dos células en una dirección por cada una en la otra.',
  'Each of its four cells has three live neighbours, so nothing ever changes; no still life is more common.':
    'Cada una de sus cuatro células tiene tres vecinas vivas, así que nada cambia; es la vida estática más común.',
  'A ring of six cells that litters the remains of almost every large random soup.':
    'Un anillo de seis células que salpica los restos de casi toda sopa aleatoria grande.',
  'The commonest still life with seven cells, shaped like a beehive with one corner pushed out.':
    'La vida estática de siete células más común, como una colmena con una esquina hacia fuera.',
  'No other still life has exactly five cells.':
    'Ninguna otra vida estática tiene exactamente cinco células.',
  'The empty cell in the middle has four neighbours, one too many to be born.':
    'La célula vacía del centro tiene cuatro vecinas: le sobra una para nacer.',
  'Despite its name it goes nowhere: it is a boat with a second corner filled in.':
    'Pese a su nombre, no va a ninguna parte: es un bote con una segunda esquina rellena.',
  'Four pairs of cells round a square of empty water, the same from every side.':
    'Cuatro pares de células en torno a un cuadrado de agua, igual por todos los lados.',
  'A tub stretched along its diagonal, and it can be stretched as far as you like.':
    'Una bañera estirada por su diagonal, y se puede estirar cuanto quieras.',
  'Two more cells make a boat longer, and the trick can be repeated without end.':
    'Dos células más alargan un bote, y el truco se puede repetir sin fin.',
  'A barge with both of its corners filled in.': 'Una barcaza con las dos esquinas rellenas.',
  'A slanted ring of eight cells that looks the same upside down.':
    'Un anillo inclinado de ocho células que se ve igual cabeza abajo.',
  'It swallows a glider that hits it in the right place, then repairs itself.':
    'Se traga un planeador que lo golpee en el punto justo y luego se repara.',
  'A sturdier eater, which can swallow gliders that arrive on several neighbouring paths.':
    'Un devorador más robusto, capaz de tragarse planeadores que llegan por varias rutas contiguas.',
  'Its two halves do not touch, yet each would turn into a block without the other.':
    'Sus dos mitades no se tocan, pero cada una se volvería un bloque sin la otra.',
  'Six cells in just two rows, and far rarer in soups than the beehive of the same count.':
    'Seis células en solo dos filas, mucho más rara en las sopas que la colmena, que tiene las mismas.',
  'Two ships that meet corner to corner and leave each other in peace.':
    'Dos barcos que se tocan por una esquina y se dejan en paz.',
  'Two ponds joined at a corner, where four cells have three neighbours instead of two.':
    'Dos estanques unidos por una esquina, donde cuatro células tienen tres vecinas en vez de dos.',
  'Nine cells with a crown and a turned-up brim.': 'Nueve células con copa y el ala levantada.',
  'The hook at each end keeps the diagonal stroke from wearing away.':
    'El gancho de cada extremo impide que el trazo diagonal se desgaste.',
  'For its fourteen cells, it forms by chance surprisingly often.':
    'Para tener catorce células, se forma por azar con sorprendente frecuencia.',
  'Named after an Irish cudgel, it has no symmetry at all.':
    'Lleva el nombre de un garrote irlandés y no tiene ninguna simetría.',
  'A diagonal line would shrink from both ends, were it not for these two hooks.':
    'Una línea diagonal se encogería por ambos extremos si no fuera por estos dos ganchos.',
  'It is unchanged by a quarter turn, but differs from its mirror image.':
    'No cambia con un cuarto de vuelta, pero es distinta de su reflejo.',
  'Two eaters joined by their tails make one still life.':
    'Dos devoradores unidos por la cola forman una sola vida estática.',
  'The cells in the gap have four neighbours each, so the two blocks never merge.':
    'Las células del hueco tienen cuatro vecinas cada una, así que los dos bloques nunca se funden.',
  'Four beehives that often appear together: a row of seven cells turns into them.':
    'Cuatro colmenas que suelen aparecer juntas: una fila de siete células se convierte en ellas.',
  'Four loaves in two touching pairs, which can all come from one small reaction.':
    'Cuatro panes en dos parejas que se tocan, y todos pueden salir de una pequeña reacción.',
  'A small, quick reflector made of still lifes. It turns a glider through a right angle.':
    'Un reflector pequeño y rápido hecho de vidas estáticas. Desvía un planeador en ángulo recto.',
  'It sends a glider back the way that it came, on another lane.':
    'Devuelve un planeador por donde vino, por otro carril.',
  'It turns a glider back as the boojum reflector does, and is ready for the next one sooner.':
    'Hace volver un planeador como el reflector boojum, y queda listo antes para el siguiente.',
  'It turns a glider into a Herschel, the seven-cell signal that conduits carry.':
    'Convierte un planeador en un Herschel, la señal de siete células que viaja por los conductos.',
  'The usual way to stop a glider: seven cells, which mend within four generations.':
    'La forma habitual de detener un planeador: siete células que se reparan en cuatro generaciones.',
  'Its block takes the blow, and the rest of the eater rebuilds it.':
    'Su bloque recibe el golpe y el resto del devorador lo reconstruye.',
  'A large eater whose working part is a loaf.': 'Un devorador grande cuya parte activa es un pan.',
  'Two still lifes that work as one eater, and take gliders from two directions.':
    'Dos vidas estáticas que actúan como un solo devorador y aceptan planeadores desde dos direcciones.',
  'It fits some tight places where the smaller eaters would be in the way.':
    'Cabe en algunos sitios estrechos donde los devoradores más pequeños estorbarían.',
  'A conduit that carries a Herschel straight on.': 'Un conducto que lleva un Herschel en línea recta.',
  'A conduit that carries a Herschel straight on and mirrors it.':
    'Un conducto que lleva un Herschel en línea recta y lo refleja.',
  'A conduit that turns a Herschel to the left.': 'Un conducto que gira un Herschel a la izquierda.',
  'A conduit that turns a Herschel to the right.': 'Un conducto que gira un Herschel a la derecha.',
  'A conduit that turns a Herschel to the right and mirrors it.':
    'Un conducto que gira un Herschel a la derecha y lo refleja.',
  'A conduit that sends a Herschel back.': 'Un conducto que devuelve un Herschel hacia atrás.',
  'The gliders meet, and leave this still life and nothing else.':
    'Los planeadores chocan y dejan solo esta vida estática.',
  'The gliders meet, and leave this oscillator and nothing else.':
    'Los planeadores chocan y dejan solo este oscilador.',
  'The gliders meet, and this spaceship flies out of the crash.':
    'Los planeadores chocan y del choque sale esta nave.',
  Circuits: 'Circuitos',
  'Reflectors, eaters and conduits: still lifes that steer a signal and are left unharmed.':
    'Reflectores, devoradores y conductos: vidas estáticas que guían una señal y quedan intactas.',
  Syntheses: 'Síntesis',
  'Gliders that collide to build an object.': 'Planeadores que chocan para construir un objeto.',
  'Eats a glider': 'Come un planeador',
  'The glider is gone by generation {after}.': 'El planeador ha desaparecido en la generación {after}.',
  'The output reaches its marked place at generation {after}.':
    'La salida llega al lugar marcado en la generación {after}.',
  Reflector: 'Reflector',
  Converter: 'Conversor',
  'Herschel conduit': 'Conducto Herschel',
  '{gliders} {gliders|glider|gliders}': '{gliders} {gliders|planeador|planeadores}',
  'It is complete at generation {after}.': 'Queda completo en la generación {after}.',
  Input: 'Entrada',
  Output: 'Salida',
  'From the collection of {collector}.': 'De la colección de {collector}.',
};
