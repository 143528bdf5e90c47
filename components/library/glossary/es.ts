import type { Wording } from './terms.ts';

export default {
  topics: {
    game: 'El juego',
    stationary: 'Lo que no se mueve del sitio',
    moving: 'Lo que viaja',
    growing: 'Lo que crece',
    endings: 'Principios y finales',
    machines: 'Máquinas',
    rules: 'Otras reglas',
  },
  terms: {
    cell: [
      'Célula',
      'Una casilla del tablero, viva o muerta. Todo lo que hay en la Vida son células que pasan de un estado al otro.',
    ],
    neighbourhood: [
      'Vecindad',
      'Las células que deciden en qué se convierte otra. En la Vida son las ocho que la tocan, lo que se llama vecindad de Moore.',
    ],
    generation: [
      'Generación',
      'Un tic del reloj, en el que todas las células cambian a la vez. El patrón del que partes es la generación 0.',
    ],
    rule: [
      'Regla',
      'Dice en qué se convierte una célula según sus vecinas. La Vida es B3/S23: se nace con tres vecinas y se sobrevive con dos o tres. Esta nave necesita B36/S23.',
    ],
    birth: [
      'Nacimiento',
      'Una célula muerta cobra vida. En la Vida hacen falta exactamente tres vecinas vivas, como en la esquina que completa este bloque.',
    ],
    overcrowding: [
      'Superpoblación',
      'La muerte por tener cuatro vecinas vivas o más. Las dos esquinas interiores del faro mueren así cada dos generaciones.',
    ],
    loneliness: [
      'Soledad',
      'La muerte por tener menos de dos vecinas vivas. Se lleva los dos extremos del parpadeador.',
    ],
    population: ['Población', 'El número de células vivas. El R-pentominó empieza con 5 y acaba con 116.'],
    'bounding-box': [
      'Caja delimitadora',
      'El menor rectángulo que contiene todas las células vivas. En un oscilador suele abarcar todas las fases juntas.',
    ],
    plane: [
      'Plano',
      'Un tablero sin bordes, donde un patrón puede extenderse cuanto quiera. Los datos sobre patrones lo dan por supuesto si no dicen otra cosa.',
    ],
    torus: [
      'Toro',
      'Un tablero finito con los bordes opuestos unidos: lo que sale por la derecha vuelve por la izquierda. En él todo patrón acaba por repetirse.',
    ],
    'klein-bottle': [
      'Botella de Klein',
      'Un tablero como el toro, pero con un par de bordes unidos tras un giro. La nave que cruza por ahí vuelve reflejada.',
    ],
    polyomino: [
      'Poliominó',
      'Células unidas por sus lados: cinco forman un pentominó y siete un heptominó. Los primeros experimentos con la Vida los seguían a mano.',
    ],
    rle: [
      'RLE',
      'La forma habitual de escribir un patrón como texto: b es una célula muerta, o una viva, $ termina la fila y un número repite lo que sigue. Un planeador es bo$2bo$3o!',
    ],
    hashlife: [
      'HashLife',
      'Un método que recuerda en qué se convierte cada cuadrado del patrón y nunca lo calcula dos veces. Así, un patrón regular puede saltar billones de generaciones.',
    ],
    'still-life': [
      'Vida estática',
      'Un patrón que nunca cambia. Cada célula viva tiene dos o tres vecinas, y ninguna muerta tiene exactamente tres.',
    ],
    'pseudo-still-life': [
      'Seudovida estática',
      'Vidas estáticas tan próximas que comparten vecinas, aunque cada una sería estable por sí sola. Una vida estática estricta no se puede separar así.',
    ],
    'induction-coil': [
      'Bobina de inducción',
      'Una pieza que estabiliza a otra sin tocarla, porque superpuebla las casillas vacías que las separan. Aquí un bloque impide los nacimientos junto a una mesa.',
    ],
    constellation: [
      'Constelación',
      'Varios objetos separados que cuentan como un grupo, a menudo porque nacen juntos. El colmenar son cuatro colmenas.',
    ],
    oscillator: [
      'Oscilador',
      'Un patrón que vuelve una y otra vez a la misma forma en el mismo sitio. En la Vida los hay de todos los periodos.',
    ],
    period: [
      'Periodo',
      'El menor número de generaciones tras el que un patrón se repite. Suele escribirse con una p, de modo que este es p15.',
    ],
    phase: [
      'Fase',
      'Cada una de las formas por las que pasa un oscilador o una nave. Hay tantas como indica su periodo.',
    ],
    mod: [
      'Mod',
      'Las generaciones que tarda un objeto en volver a ser él mismo, si vale un giro o un reflejo. El reloj tiene periodo 2, pero mod 1.',
    ],
    rotor: [
      'Rotor',
      'Las células de un oscilador que cambian. Los osciladores con el mismo rotor suelen contarse como variantes de uno solo.',
    ],
    stator: [
      'Estátor',
      'Las células de un oscilador que están vivas en todas las fases. Contienen al rotor, y a menudo pueden reordenarse para ahorrar sitio.',
    ],
    heat: [
      'Calor',
      'Cuántas células nacen o mueren en una generación, de media. Una vida estática no tiene, y un planeador tiene 4.',
    ],
    volatility: [
      'Volatilidad',
      'La proporción de las células de un oscilador que pertenecen al rotor. Vale 1 si ninguna permanece siempre viva.',
    ],
    phoenix: [
      'Fénix',
      'Un patrón cuyas células vivas mueren todas en cada generación, y que perdura gracias a los nacimientos.',
    ],
    'billiard-table': [
      'Mesa de billar',
      'Un oscilador con el rotor encerrado dentro del estátor, como bolas entre las bandas.',
    ],
    shuttle: [
      'Lanzadera',
      'Un oscilador en el que algo activo va y viene, y en cada extremo se le da la vuelta o se limpia lo que deja.',
    ],
    hassler: [
      'Hostigador',
      'Un oscilador cuyas partes exteriores no dejan de zarandear un objeto pequeño, que tiene que volver a empezar cada vez.',
    ],
    spark: [
      'Chispa',
      'Unas pocas células que desprende un oscilador o una nave y que morirían solas. Pueden tocar otra cosa sin dañar a quien las produce.',
    ],
    sparker: [
      'Chispeador',
      'Un oscilador apreciado por sus chispas. Un volcán las lanza bien lejos de su cuerpo.',
    ],
    agar: [
      'Agar',
      'Un patrón que cubre todo el plano como un papel pintado y se repite también en el tiempo. En un toro basta un trozo.',
    ],
    spaceship: [
      'Nave',
      'Un patrón que vuelve a la misma forma en otro sitio. Ninguna célula se mueve: nacen unas por delante y mueren otras por detrás.',
    ],
    glider: [
      'Planeador',
      'La nave más pequeña y común: cinco células que avanzan un paso en diagonal cada cuatro generaciones. Casi todas las máquinas de la Vida lo usan como señal.',
    ],
    'speed-of-light': [
      'Velocidad de la luz',
      'Una casilla por generación; se escribe c. Nada puede influir más deprisa. Ninguna nave de la Vida la alcanza, pero esta sí, con la regla Seeds.',
    ],
    speed: [
      'Velocidad',
      'Lo que avanza una nave en un periodo, como fracción de c. Esta recorre 2 casillas en 7 generaciones: 2c/7. Los límites de la Vida son c/2 en recto y c/4 en diagonal.',
    ],
    orthogonal: [
      'Ortogonal',
      'A lo largo de una fila o una columna, y no en diagonal. Las fichas de Petri la llaman velocidad recta.',
    ],
    knightship: [
      'Nave caballo',
      'Una nave que avanza dos casillas por cada una de lado, como el caballo del ajedrez. Toda nave que no es ortogonal ni diagonal se llama oblicua.',
    ],
    xwss: [
      'LWSS, MWSS y HWSS',
      'Las naves ligera, mediana y pesada. Las tres van a c/2 y, después del planeador, son las que más salen de las sopas.',
    ],
    'glide-symmetry': [
      'Simetría de deslizamiento',
      'La tiene la nave que, a mitad de su periodo, es su propio reflejo un poco más adelante.',
    ],
    tagalong: [
      'Remolque',
      'Algo que no puede viajar solo, pero al que arrastran las chispas de una nave. Si va delante, es la nave quien lo empuja.',
    ],
    flotilla: [
      'Flotilla',
      'Naves que vuelan tan juntas que se influyen entre sí y siguen viajando como una sola.',
    ],
    'switch-engine': [
      'Motor switch engine',
      'Una pequeña reacción que se copia en diagonal cada 48 generaciones. Sus propios restos la detienen pronto, salvo que caigan justo como aquí.',
    ],
    cordership: [
      'Cordership',
      'Una nave hecha de motores switch engine que se limpian los restos unos a otros. Va en diagonal a c/12.',
    ],
    greyship: [
      'Nave gris',
      'Una nave cuyo cuerpo es una zona de franjas, mitad viva y mitad muerta. Puede hacerse tan grande como se quiera.',
    ],
    wick: ['Mecha', 'Una hilera de piezas iguales que sería estable u oscilaría si no tuviera extremos.'],
    fuse: ['Mecha encendida', 'Una mecha que arde por un extremo. Es limpia si no deja nada detrás.'],
    crawler: [
      'Trepador',
      'Una reacción que avanza por una vía de otros objetos y la deja utilizable. Hay naves gigantes hechas de trepadores que tienden su propia vía.',
    ],
    'linear-growth': [
      'Crecimiento lineal',
      'Una población que gana el mismo número de células en cada periodo, para siempre. Así crecen los cañones, las locomotoras y los rastrillos.',
    ],
    gun: [
      'Cañón',
      'Un oscilador que lanza naves sin parar. El de Bill Gosper, de 1970, fue la primera prueba de que un patrón puede crecer sin límite.',
    ],
    'true-period': [
      'Cañón de periodo real',
      'Un cañón cuyo periodo es el de su chorro. El de un cañón de seudoperiodo es más largo: entrelaza varios chorros lentos en uno.',
    ],
    puffer: ['Locomotora', 'Un patrón que viaja como una nave, pero deja restos a su paso.'],
    rake: [
      'Rastrillo',
      'Una locomotora cuyos restos son naves: un cañón en movimiento. Los hay que disparan hacia delante y hacia atrás.',
    ],
    wickstretcher: [
      'Estiramechas',
      'Un frente parecido a una nave que va dejando tras de sí una mecha cada vez más larga.',
    ],
    'quadratic-growth': [
      'Crecimiento cuadrático',
      'Una población que en el doble de tiempo se hace unas cuatro veces mayor. Nada en el plano puede mantener un ritmo más rápido.',
    ],
    breeder: [
      'Criador',
      'Un patrón que no deja de fabricar cosas que a su vez crecen, como cañones o locomotoras. Su crecimiento es cuadrático.',
    ],
    spacefiller: [
      'Rellenador',
      'Un patrón que se extiende en todas direcciones y llena de agar el plano que deja atrás.',
    ],
    sawtooth: [
      'Diente de sierra',
      'Un patrón cuya población sube a picos cada vez más altos, pero entre ellos vuelve a caer al mismo nivel.',
    ],
    'logarithmic-growth': [
      'Crecimiento logarítmico',
      'Un crecimiento en el que cada ganancia tarda más. Aquí un planeador rebota en una nave que se aleja, y cada regreso, que añade un planeador, tarda el doble.',
    ],
    replicator: [
      'Replicador',
      'Un patrón que hace copias de sí mismo, que a su vez hacen lo mismo. HighLife tiene este tan pequeño; los conocidos en la Vida son máquinas enormes.',
    ],
    'explosive-rule': [
      'Regla explosiva',
      'Una regla con la que casi todo patrón al azar crece caóticamente para siempre. A la Vida le falta poco, pero sus sopas se apagan.',
    ],
    soup: [
      'Sopa',
      'Un patrón al azar. Las búsquedas prueban miles de millones de sopas pequeñas, normalmente de 16 por 16, para ver qué surge por sí solo.',
    ],
    ash: [
      'Ceniza',
      'Lo que queda cuando un patrón se ha estabilizado: vidas estáticas, osciladores y quizá naves que se alejan.',
    ],
    census: [
      'Censo',
      'El recuento, clase por clase, de los objetos de la ceniza. El B-heptominó deja tres bloques, un barco y dos planeadores.',
    ],
    natural: [
      'Natural',
      'Se dice del objeto que ha salido de una sopa al azar, y no solo de un diseño o de un programa de búsqueda.',
    ],
    apgcode: [
      'apgcode',
      'Un código que identifica un objeto en cualquier fase y orientación. xs indica vida estática, xp oscilador y xq nave: el planeador es xq4_153.',
    ],
    haul: [
      'Captura',
      'El resultado de buscar en muchas sopas: la suma de sus censos, con una sopa de muestra para cada objeto.',
    ],
    methuselah: [
      'Matusalén',
      'Un patrón pequeño que tarda muchísimo en estabilizarse. Las siete células de la bellota necesitan 5206 generaciones.',
    ],
    lifespan: [
      'Longevidad',
      'Las generaciones que tarda un patrón en estabilizarse. Los planeadores que escapan no cuentan como actividad, así que la del R-pentominó es 1103.',
    ],
    extinction: [
      'Extinción',
      'El final en el que no queda ninguna célula viva. Al patrón que resiste mucho antes de desaparecer se le llama diehard.',
    ],
    parent: [
      'Padre',
      'Un patrón que se convierte en otro dado en una sola generación; uno más lejano es un predecesor. Casi todos tienen muchos, por eso la Vida no puede ir hacia atrás.',
    ],
    'garden-of-eden': [
      'Jardín del Edén',
      'Un patrón que no tiene padre y solo puede ser la generación 0. El trozo que convierte en uno a cualquier patrón que lo contenga se llama huérfano.',
    ],
    undecidability: [
      'Indecidibilidad',
      'La Vida puede ejecutar cualquier programa, así que ningún método predice el final de todos los patrones. Cuando Petri no tiene veredicto, dice hasta dónde ha mirado.',
    ],
    signal: [
      'Señal',
      'Cualquier cosa que lleva información de un sitio a otro, como un planeador o un Herschel. Su presencia o ausencia es un bit.',
    ],
    stream: [
      'Chorro',
      'Naves que se siguen por un mismo camino a intervalos iguales. Ese intervalo es su periodo.',
    ],
    lane: [
      'Carril',
      'La línea por la que viaja una nave. Desplazar un planeador un solo carril puede cambiar por completo una colisión.',
    ],
    'glider-colour': [
      'Color de un planeador',
      'Si el tablero fuera de ajedrez, la célula delantera de un planeador, en una fase dada, caería siempre en el mismo color. Unos reflectores lo conservan y otros lo cambian.',
    ],
    eater: ['Devorador', 'Una vida estática que destruye lo que choca con ella y después se repara.'],
    catalyst: [
      'Catalizador',
      'Un objeto que cambia el curso de una reacción y queda como estaba. Los circuitos se construyen casi solo con ellos.',
    ],
    transparent: [
      'Objeto transparente',
      'Un objeto que una reacción destruye y luego vuelve a crear justo en el mismo sitio.',
    ],
    reflector: [
      'Reflector',
      'Algo que desvía una nave y sobrevive. Uno estable está hecho de vidas estáticas, y acepta un planeador en cualquier momento una vez recuperado.',
    ],
    herschel: [
      'Herschel',
      'Una forma muy activa de siete células que aparece a menudo en las sopas y enseguida lanza un planeador. Los catalizadores pueden guiarla, así que es una buena señal.',
    ],
    conduit: [
      'Conducto',
      'Catalizadores que llevan una señal activa a otro sitio. Su nombre indica el giro y el tiempo: R64 gira un Herschel a la derecha en 64 generaciones.',
    ],
    converter: [
      'Conversor',
      'Un circuito que recibe una clase de señal y entrega otra. La jeringa convierte un planeador en un Herschel.',
    ],
    'repeat-time': [
      'Tiempo de repetición',
      'El mínimo de generaciones que necesita un circuito entre una señal y la siguiente. El del Snark es 43, así que este bucle no admite más.',
    ],
    'glider-loop': [
      'Bucle de planeadores',
      'Reflectores que se pasan planeadores en círculo. Al separarlos se alarga el viaje, y así se obtienen osciladores de cualquier periodo grande.',
    ],
    duplicator: ['Duplicador', 'Un circuito que de una señal hace dos.'],
    inverter: [
      'Inversor',
      'Un circuito que envía un planeador por cada hueco de un chorro, y un hueco por cada planeador. Es el NO lógico.',
    ],
    kickback: [
      'Rebote',
      'Una colisión de dos planeadores de la que queda uno solo, que vuelve por donde vino uno de ellos.',
    ],
    heisenburp: [
      'Heisenburp',
      'Una reacción que detecta el paso de una nave sin alterarla en absoluto. El nombre es una broma sobre Heisenberg, cuyo principio parece burlar.',
    ],
    synthesis: [
      'Síntesis con planeadores',
      'Planeadores que llegan de lejos y chocan para construir un objeto. Su coste es cuántos hacen falta.',
    ],
    'slow-salvo': [
      'Salva lenta',
      'Planeadores que vienen de una misma dirección y llegan cada uno cuando la colisión anterior ya se ha calmado. Basta para construir todo lo que se puede con planeadores.',
    ],
    seed: [
      'Semilla',
      'Una constelación que se convierte en el objeto deseado cuando la golpea un solo planeador.',
    ],
    'unit-cell': [
      'Célula unidad',
      'Una máquina que se comporta como una sola célula. Una cuadrícula de ellas juega a la Vida dentro de la Vida, mucho más grande y más despacio.',
    ],
    'life-like': [
      'Regla tipo Vida',
      'Una regla de dos estados en la que solo importa cuántas de las ocho vecinas están vivas. Hay 262 144; esta es Day & Night.',
    ],
    isotropic: [
      'Regla isótropa',
      'Una regla que puede atender a cómo están colocadas las vecinas, pero trata igual todos los giros y reflejos. Las letras tras una cifra nombran las disposiciones.',
    ],
    generations: [
      'Regla Generations',
      'Una regla en la que una célula se apaga pasando por varios estados antes de desaparecer, y entretanto no puede renacer.',
    ],
    'larger-than-life': [
      'Larger than Life',
      'Reglas en las que una célula cuenta vecinas a varias casillas de distancia. Sus objetos parecen gotas blandas.',
    ],
    wireworld: [
      'WireWorld',
      'Una regla de cuatro estados en la que unos electrones recorren cables fijos. Con ella es fácil dibujar circuitos lógicos.',
    ],
    turmite: [
      'Turmita',
      'Un único caminante que gira según el color que pisa y repinta esa casilla. La más conocida es la hormiga de Langton.',
    ],
  },
} satisfies Wording;
