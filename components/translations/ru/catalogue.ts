export default {
  'Still lifes': 'Натюрморты',
  'Shapes in which no cell is born and none dies.':
    'Фигуры, в которых ни одна клетка не рождается и не умирает.',
  Oscillators: 'Осцилляторы',
  'They return to the same shape in the same place, again and again.':
    'Снова и снова принимают прежнюю форму на прежнем месте.',
  Spaceships: 'Корабли',
  'They return to the same shape in a new place. The speed c is one cell a generation.':
    'Космические корабли принимают прежнюю форму на новом месте. Скорость c — одна клетка за поколение.',
  Methuselahs: 'Долгожители',
  'Small beginnings that take many generations to settle.':
    'Маленькие фигуры, которым нужно много поколений, чтобы стабилизироваться.',
  Guns: 'Ружья',
  'They stay in place and fire gliders for ever.': 'Стоят на месте и без конца стреляют планерами.',
  'Puffers and rakes': 'Паровозы и грабли',
  'A puffer travels and leaves debris behind; a rake leaves spaceships.':
    'Паровоз движется и оставляет за собой мусор, а грабли — корабли.',
  'Endless growth': 'Бесконечный рост',
  'More ways to grow without limit, some of them faster and faster.':
    'Другие способы расти без предела, порой всё быстрее и быстрее.',
  'Other rules': 'Другие правила',
  'Change the rule, and different things live. Opening one of these sets its rule.':
    'С другим правилом и жизнь другая. Если открыть такую фигуру, включится её правило.',
  'Start here': 'Для начала',
  'The classics. Choose one to read about it and put it on the board.':
    'Классика. Выберите фигуру, чтобы прочитать о ней и поставить её на поле.',
  '{speed} oblique': '{speed} наискось',
  'Moves {far} along and {near} across every {period} {period|generation|generations}.':
    'Сдвигается на {far} вперёд и на {near} вбок за {period} {period|поколение|поколения|поколений}.',
  '{speed} diagonal': '{speed} диаг.',
  'Moves {far} {far|cell|cells} diagonally every {period} {period|generation|generations}.':
    'Проходит {far} {far|клетку|клетки|клеток} по диагонали за {period} {period|поколение|поколения|поколений}.',
  '{speed} straight': '{speed} прямо',
  'Moves one cell in every generation.': 'Проходит одну клетку за поколение.',
  'Moves {far} {far|cell|cells} in a straight line every {period} {period|generation|generations}.':
    'Проходит {far} {far|клетку|клетки|клеток} по прямой за {period} {period|поколение|поколения|поколений}.',
  'Never changes.': 'Никогда не меняется.',
  'Period {period}': 'Период {period}',
  'Repeats every {period} {period|generation|generations}.':
    'Повторяется раз в {period} {period|поколение|поколения|поколений}.',
  'Lasts {after}': 'Живёт {after}',
  'Settles after {after} {after|generation|generations}.':
    'Стабилизируется через {after} {after|поколение|поколения|поколений}.',
  'Dies at {after}': 'Гибнет на {after}',
  'Dies out after {after} {after|generation|generations}.':
    'Вымирает через {after} {after|поколение|поколения|поколений}.',
  '+{cells} every {period}': '+{cells} за {period}',
  'Gains {cells} {cells|cell|cells} in every generation.':
    'Растёт на {cells} {cells|клетку|клетки|клеток} за поколение.',
  'Gains {cells} {cells|cell|cells} every {period} {period|generation|generations}.':
    'Растёт на {cells} {cells|клетку|клетки|клеток} за {period} {period|поколение|поколения|поколений}.',
  Quadratic: 'Рост как t²',
  'Grows ever faster: in twice the time it has about four times the cells.':
    'Растёт всё быстрее: за вдвое большее время клеток примерно вчетверо больше.',
  'Copies itself': 'Репликатор',
  'Becomes {copies} {copies|copy|copies} of itself in {after} {after|generation|generations}.':
    'Превращается в {copies} {copies|свою копию|свои копии|своих копий} за {after} {after|поколение|поколения|поколений}.',
  'Its four corners race outwards and fill the plane behind them with stripes.':
    'Четыре его угла мчатся в стороны и заполняют плоскость за собой полосами.',
  'An earlier and larger relative of Max, which brings half of the cells that it covers to life.':
    'Более ранний и крупный родственник Max: оживляет половину клеток на захваченной площади.',
  'It spreads in three directions instead of four, and so stripes only half of the plane.':
    'Растёт в три стороны вместо четырёх и потому покрывает полосами лишь половину плоскости.',
  'A fleet that builds glider guns as it flies: the first pattern known to grow faster and faster.':
    'Флотилия, которая на лету строит планерные ружья: первая известная фигура с ускоряющимся ростом.',
  'A tiny puffer that keeps launching switch engines, each of which lays a trail of its own.':
    'Крошечный паровоз, который запускает один свич-двигатель за другим, и каждый оставляет свой след.',
  'No pattern with fewer cells can grow for ever.':
    'Ни одна фигура из меньшего числа клеток не может расти бесконечно.',
  'A 5×5 square has room for a pattern that never stops growing.':
    'В квадрате 5×5 умещается фигура, которая никогда не перестаёт расти.',
  'A single broken line of cells turns into two switch engines.':
    'Одна прерывистая линия клеток превращается в два свич-двигателя.',
  'It looks harmless, but a glider-producing switch engine is hiding inside.':
    'Выглядит безобидно, но внутри прячется свич-двигатель, выпускающий планеры.',
  'Watch the population: it counts upwards without ever missing a number.':
    'Следите за популяцией: она растёт, не пропуская ни одного числа.',
  'A crab pulls one end of a tub away, and draws it out into an ever longer barge.':
    'Краб тянет бадью за один конец и вытягивает её во всё более длинную баржу.',
  'One end flies off and the other stays put, with a flickering wick between them.':
    'Один конец улетает, другой стоит на месте, а между ними мерцает фитиль.',
  'The front lays blinkers slightly faster than the back burns them, so the ship keeps lengthening.':
    'Нос ставит мигалки чуть быстрее, чем корма их сжигает, поэтому корабль всё удлиняется.',
  'It sweeps over the whole plane like Max, but leaves the inside empty.':
    'Охватывает всю плоскость, как Max, но внутри оставляет пустоту.',
  'Two queen bees collide to make a stream of gliders: the first proof that a pattern can grow for ever.':
    'Две пчелиные матки сталкиваются и рождают поток планеров: первое доказательство того, что фигура может расти бесконечно.',
  'A handful of blocks pass a Herschel back and forth, and a glider escapes on every lap.':
    'Несколько блоков гоняют гершель туда и обратно, и на каждом круге вылетает планер.',
  'The second kind of gun ever found, made from two twin bees shuttles.':
    'Второй открытый вид ружья, собранный из двух челноков с пчёлами-близнецами.',
  'Two pairs of twin bees meet head on and fire in two directions at once.':
    'Две пары пчёл-близнецов встречаются лоб в лоб и стреляют сразу в две стороны.',
  'Two copies of one oscillator strike sparks off each other, and fire faster than Gosper’s gun.':
    'Две копии одного осциллятора высекают друг из друга искры и стреляют чаще ружья Госпера.',
  'A large oscillator, with extra parts that shape its spare sparks into gliders.':
    'Крупный осциллятор с добавочными деталями, которые превращают его лишние искры в планеры.',
  'A rarity among small guns, because its period is an odd number.':
    'Редкость среди небольших ружей: его период нечётный.',
  'It fires half as often as Gosper’s first gun, which leaves more room between the gliders.':
    'Стреляет вдвое реже первого ружья Госпера, так что между планерами больше места.',
  'Twin bees shuttles drive it, and it fires two gliders in every cycle.':
    'Работает на челноках с пчёлами-близнецами и выпускает два планера за цикл.',
  'A honey farm tries to form again and again, and the still lifes round it never let it.':
    'Пасека раз за разом пытается сложиться, но натюрморты вокруг ей не дают.',
  'A B-heptomino shuttles to and fro and drops a glider every 52 generations.':
    'B-гептамино снуёт туда и обратно и сбрасывает планер каждые 52 поколения.',
  'Five cells that boil for over a thousand generations; the first glider was spotted in their debris.':
    'Пять клеток бурлят больше тысячи поколений; среди их обломков заметили первый планер.',
  'Seven cells grow into an oak of 633, including thirteen gliders that fly away.':
    'Из семи клеток вырастает дуб в 633 клетки, считая тринадцать улетающих планеров.',
  'It struggles on for a long while, then vanishes without leaving a single cell.':
    'Долго борется за жизнь, а потом исчезает, не оставив ни одной клетки.',
  'Six cells that end as four blocks, a formation known as the blockade.':
    'Шесть клеток становятся четырьмя блоками; такое построение называют блокадой.',
  'It is named for its lifespan, and leaves three blocks and a blinker.':
    'Названа «веком» за срок своей жизни и оставляет три блока и мигалку.',
  'Engineers steer this shape along tracks of still lifes to carry signals.':
    'Конструкторы ведут эту фигуру по дорожкам из натюрмортов, чтобы передавать сигналы.',
  'It surges forward before it falls apart, which makes it the engine of many puffers.':
    'Рвётся вперёд, прежде чем распасться, и потому служит двигателем многих паровозов.',
  'A small arch that appears all the time in soups and bursts out symmetrically.':
    'Маленькая арка, которая то и дело возникает в супах и симметрично взрывается.',
  'Eight cells that send out exactly twelve gliders.':
    'Восемь клеток, которые выпускают ровно двенадцать планеров.',
  'She lays a beehive, turns round, lays another, and then crashes into the first.':
    'Она ставит улей, разворачивается, ставит второй, а затем врезается в первый.',
  'Two short lines that unfold into a mirrored display.':
    'Две короткие линии разворачиваются в зеркальный узор.',
  'Two gliders collide, and the wreck burns for hundreds of generations.':
    'Два планера сталкиваются, и обломки горят сотни поколений.',
  'The name is Latin for “much in little”, and it starts with only seven cells.':
    'Название по-латыни значит «многое в малом»: вначале здесь всего семь клеток.',
  'Nine cells that breed for more than three times as long as the acorn.':
    'Девять клеток плодятся втрое с лишним дольше, чем растёт жёлудь (Acorn).',
  'It grows up into the rabbits, and so outlasts them by one generation.':
    'Крольчата вырастают в кроликов (Rabbits) и потому живут на одно поколение дольше.',
  'Its name is its lifespan, all packed into a box of 5×8 cells.':
    'В названии — срок её жизни, и всё это умещается в рамке 5×8 клеток.',
  'Twenty scattered cells that end up as thousands.': 'Двадцать разбросанных клеток превращаются в тысячи.',
  'Nineteen cells that leave more than three thousand behind them.':
    'Девятнадцать клеток оставляют после себя больше трёх тысяч.',
  'Two tiny clusters, thirteen cells in all, meet and set off a very long fire.':
    'Две крошечные группы, всего тринадцать клеток, встречаются и разжигают очень долгий пожар.',
  'The smallest oscillator: its ends die of loneliness just as two new ones are born.':
    'Самый маленький осциллятор: его концы умирают от одиночества, и тут же рождаются два новых.',
  'Two offset rows of three that seem to puff in and out.':
    'Два сдвинутых ряда по три клетки, которые будто раздуваются и опадают.',
  'Two blocks whose facing corners die of overcrowding and are born again at once.':
    'Два блока, соседние углы которых гибнут от перенаселения и сразу рождаются вновь.',
  'Six cells that flip into their own mirror image, so that they seem to turn.':
    'Шесть клеток переходят в своё зеркальное отражение, и кажется, что они вращаются.',
  'Four blinkers in a ring, one of the most familiar sights in a dying soup.':
    'Четыре мигалки по кругу — одна из самых привычных картин в затухающем супе.',
  'A short barber’s pole, whose stripes seem to slide between two fixed ends.':
    'Короткий столбик цирюльника: его полоски будто скользят между неподвижными концами.',
  'The barber’s pole again, two cells longer: any length works.':
    'Тот же столбик цирюльника, но на две клетки длиннее: годится любая длина.',
  'Two cells flash in the gap between two halves that never change.':
    'Две клетки вспыхивают в зазоре между двумя неизменными половинами.',
  'Every live cell dies in every generation, yet the pattern lives for ever.':
    'В каждом поколении гибнут все живые клетки, и всё же фигура живёт вечно.',
  'Large and ornate as it is, it arises from random soups more often than any other period-3 oscillator.':
    'Большой и нарядный, он всё же возникает в случайных супах чаще любого другого осциллятора периода 3.',
  'With only twelve cells in its smallest phase, it still went unnoticed for nineteen years.':
    'В наименьшей фазе в нём всего двенадцать клеток, но его не замечали девятнадцать лет.',
  'A loaf stands almost still while a few cells swirl round its corner.':
    'Каравай почти неподвижен, а у его угла кружатся несколько клеток.',
  'Only three of its cells ever change; the rest are there to hold them.':
    'Меняются только три его клетки; остальные нужны, чтобы их удерживать.',
  'The outline of a plus sign, which breaks up and redraws itself.':
    'Контур знака плюс, который распадается и рисует себя заново.',
  'A closed outline that twinkles in three beats and keeps the symmetry of a square.':
    'Замкнутый контур, который мерцает на три такта и сохраняет симметрию квадрата.',
  'Like the jam it grows on a loaf, but it takes one more generation to come round.':
    'Как и джем (Jam), сидит на каравае, но её цикл на одно поколение длиннее.',
  'A mere twelve cells at its smallest, mirrored about a diagonal.':
    'Всего двенадцать клеток в наименьшей фазе, симметричных относительно диагонали.',
  'Three cells make a quarter turn each generation, inside a frame held by four blocks.':
    'Три клетки делают четверть оборота за поколение внутри рамки, которую держат четыре блока.',
  'It looks like a set of interlaced initials.': 'Похожа на переплетённые инициалы.',
  'No oscillator of period 5 was known before this breathing ring.':
    'До этого дышащего кольца не знали ни одного осциллятора периода 5.',
  'Like a volcanic vent, it keeps puffing out a pair of cells that fade at once.':
    'Словно жерло вулкана, раз за разом выдыхает пару клеток, которые тут же гаснут.',
  'Two eaters keep biting a six-cell shape, which keeps growing back.':
    'Два пожирателя всё кусают фигуру из шести клеток, а она всё отрастает.',
  'In one of its phases it spells out its own period in binary.':
    'В одной из фаз он выписывает собственный период в двоичной системе.',
  'Two blocks take bites out of the shape between them, and all three recover.':
    'Два блока откусывают от фигуры между ними, и все трое восстанавливаются.',
  'All the action takes place inside a casing that never moves.':
    'Всё действие происходит внутри неподвижного корпуса.',
  'In one phase it is just two 3×3 squares that touch at a corner.':
    'В одной из фаз это просто два квадрата 3×3, которые касаются углами.',
  'Four bars curl into spiral arms and straighten out again.':
    'Четыре полосы закручиваются в спиральные рукава и снова выпрямляются.',
  'A block keeps a small explosion in check, and is rebuilt every time.':
    'Блок сдерживает небольшой взрыв и каждый раз восстанавливается.',
  'A few cells slosh from side to side in a sealed box.':
    'Несколько клеток плещутся из стороны в сторону в запаянной коробке.',
  'Step through it slowly and it pulls faces at you.':
    'Пройдите цикл по шагам, и он будет корчить вам рожицы.',
  'Four eaters trim a row of six cells that would otherwise fade away.':
    'Четыре пожирателя подстригают ряд из шести клеток, который иначе бы исчез.',
  'Four eaters nibble a pentadecathlon and cut its period from 15 to 9.':
    'Четыре пожирателя обгрызают пентадекатлон и сокращают его период с 15 до 9.',
  'Four eaters sit round a dish and pass it on from one to the next.':
    'Четыре пожирателя сидят вокруг блюда и передают его друг другу.',
  'It turns itself upside down every seven generations.':
    'Переворачивается вверх ногами каждые семь поколений.',
  'Draw ten cells in a row and they fall into this cycle by themselves.':
    'Нарисуйте десять клеток в ряд, и они сами войдут в этот цикл.',
  'Nobody designed it: it turned up in a computer search through random soups.':
    'Его никто не придумывал: он нашёлся при компьютерном переборе случайных супов.',
  'Four identical arms churn round an empty centre.':
    'Четыре одинаковых рукава бурлят вокруг пустого центра.',
  'The queen leaves a beehive at each turn, and a block clears it away before she returns.':
    'На каждом развороте матка оставляет улей, а блок убирает его до её возвращения.',
  'A queen bee shuttle with an eater at one end, whose spark can turn a passing glider.':
    'Челнок пчелиной матки с пожирателем на конце; его искра может повернуть пролетающий планер.',
  'The seed of a pulsar is bounced between four tubs and never gets to bloom.':
    'Зародыш пульсара мечется между четырьмя бадьями и никак не может распуститься.',
  'A pi-heptomino is caught and turned a quarter of the way round, again and again.':
    'Пи-гептамино снова и снова ловят и поворачивают на четверть оборота.',
  'Life was almost forty years old before anyone found an oscillator of this period.':
    '«Жизни» было почти сорок лет, когда впервые нашли осциллятор с таким периодом.',
  'Two B-heptominoes fly back and forth side by side, and blocks tidy up after them.':
    'Два B-гептамино бок о бок летают туда и обратно, а блоки убирают за ними.',
  'A new way to beat at period 46, found 46 years after the twin bees.':
    'Новый способ биться с периодом 46, найденный через 46 лет после пчёл-близнецов.',
  'It looks like an explosion out of control, until every cell falls back into place.':
    'Похож на неуправляемый взрыв, пока каждая клетка не вернётся на своё место.',
  'Four corner blocks are all that keeps this long dance from spilling out.':
    'Лишь четыре блока по углам не дают этому долгому танцу выплеснуться наружу.',
  'Eight copies of one reaction keep each other in check through a very long cycle.':
    'Восемь копий одной реакции сдерживают друг друга на протяжении очень долгого цикла.',
  'Modified Life needs three to five neighbours for survival, and each of these five cells has three or four.':
    'В Modified Life для выживания нужно от трёх до пяти соседей, а у каждой из этих пяти клеток их три или четыре.',
  'Both cells die at once, but not before they give birth to the other diagonal.':
    'Обе клетки сразу умирают, но успевают породить другую диагональ.',
  'Birth on two neighbours lets it move a cell in every generation, which no ship can do in Life.':
    'Рождение при двух соседях позволяет ему проходить клетку за поколение, чего не может ни один корабль в «Жизни».',
  'Five cells that do not even touch make a slow ship, in a rule where most things explode.':
    'Пять клеток, которые даже не соприкасаются, образуют медленный корабль в правиле, где почти всё взрывается.',
  'Its thick bar would die of overcrowding in Life, but this rule likes a crowd.':
    'В «Жизни» его толстая перекладина погибла бы от перенаселения, но это правило любит тесноту.',
  'Two diagonal pairs, close enough to change each other’s rhythm.':
    'Две диагональные пары стоят так близко, что меняют ритм друг друга.',
  'A dense knot with four arms, which churns without ever spreading.':
    'Плотный узел с четырьмя рукавами, который бурлит, но не разрастается.',
  'Ten loose cells that flare up and fall back instead of exploding.':
    'Десять разрозненных клеток вспыхивают и опадают, вместо того чтобы взорваться.',
  'An unusually long cycle for a rule this explosive.': 'Необычно долгий цикл для такого взрывного правила.',
  'The five cells that settle down in Life spread without end under this rule.':
    'Пять клеток, которые в «Жизни» успокаиваются, по этому правилу разрастаются без конца.',
  'One extra way to be born, on six neighbours, gives a pattern that copies itself.':
    'Ещё один способ родиться — при шести соседях — даёт фигуру, которая копирует себя.',
  'A blinker keeps destroying one of a replicator’s copies, so the pair travels as a ship.':
    'Мигалка всякий раз уничтожает одну из копий репликатора, и пара летит как корабль.',
  'This rule treats live and dead alike, so a hole of this shape would swim through a solid field.':
    'Для этого правила живое и мёртвое равноправны: дыра такой формы поплыла бы по сплошь живому полю.',
  'A solid nose followed by a tail that keeps changing shape.':
    'Сплошной нос, а за ним хвост, который всё время меняет форму.',
  'Life’s unruly R-pentomino is a well-behaved oscillator under Day & Night.':
    'Буйное R-пентамино из «Жизни» в Day & Night становится смирным осциллятором.',
  'Eleven cells that wobble like a drop of liquid.': 'Одиннадцать клеток дрожат, как капля жидкости.',
  'No cell ever survives in Seeds, so this ship is built anew in every generation.':
    'В Seeds не выживает ни одна клетка, так что этот корабль в каждом поколении строится заново.',
  'Even though every cell dies at once, four of them are enough to start an endless blaze.':
    'Хотя каждая клетка сразу умирает, четырёх хватает, чтобы разжечь бесконечный пожар.',
  'Nothing can be born in the dying cells behind it, so the only way is forwards.':
    'В угасающих клетках позади ничто не может родиться, поэтому путь один — вперёд.',
  'Most things in Brian’s Brain race along rows and columns, but this one takes the diagonal.':
    'В Brian’s Brain почти всё носится по строкам и столбцам, а эта фигура идёт по диагонали.',
  'Four sparks chase each other in a circle, in a rule where almost nothing stays in one place.':
    'Четыре искры гоняются друг за другом по кругу в правиле, где почти ничто не стоит на месте.',
  'Cells take two generations to fade in Star Wars, which gives this shot its tail.':
    'В Star Wars клетки угасают два поколения, поэтому у этого выстрела есть хвост.',
  'A spark runs round and round a fixed cross.': 'Искра без конца бегает вокруг неподвижного креста.',
  'A longer wall gives the spark a longer lap.': 'Чем длиннее стена, тем дольше круг искры.',
  'These four cells become a traffic light in Life, but in tlife they fly.':
    'В «Жизни» эти четыре клетки становятся светофором, а в tlife они летят.',
  'A small, slow swimmer from a rule that is rich in moving things.':
    'Маленький неторопливый пловец из правила, богатого на движущиеся фигуры.',
  'Six cells are all that it takes to grow for ever under this rule.':
    'По этому правилу для бесконечного роста хватает шести клеток.',
  'This rule has a small diagonal ship of its own, half as fast as Life’s glider.':
    'В этом правиле есть свой маленький диагональный корабль, вдвое медленнее планера из «Жизни».',
  'It digs one straight corridor for ever.': 'Без конца роет один прямой коридор.',
  'No cell ever dies under this rule, so moving means growing at the tip.':
    'По этому правилу клетки не умирают, так что двигаться — значит расти с конца.',
  'Under the Replicator rule every drawing copies itself, so try your own initial.':
    'По правилу Replicator любой рисунок копирует себя: попробуйте первую букву своего имени.',
  'The first pattern found that travels like a spaceship but leaves a trail.':
    'Первая найденная фигура, которая движется как корабль, но оставляет след.',
  'Two lightweight ships escort an engine whose smoke takes thousands of generations to fall into a rhythm.':
    'Два лёгких корабля сопровождают двигатель, дым которого входит в ритм лишь через тысячи поколений.',
  'It lays a tidy row of blinkers as it flies.': 'На лету выкладывает ровный ряд мигалок.',
  'It swam out of a symmetric random soup, and it leaves nothing but blocks.':
    'Выплыла из симметричного случайного супа и оставляет за собой одни блоки.',
  'A fleet of ships that paves its path with pairs of blocks.':
    'Флотилия, которая мостит свой путь парами блоков.',
  'It flies at full speed, but drops something only once in a long while.':
    'Летит на полной скорости, но роняет что-нибудь лишь изредка.',
  'Its tail always seems about to tear it apart, and never does.':
    'Кажется, что хвост вот-вот разорвёт его, но этого никогда не случается.',
  'One of the very few endless growers that arise from random soups by themselves.':
    'Одна из очень немногих бесконечно растущих фигур, которые сами возникают в случайных супах.',
  'It crawls along the diagonal and fires gliders that run on ahead of it.':
    'Ползёт по диагонали и выпускает планеры, которые его обгоняют.',
  'A rake is a gun that flies; this one sends its gliders forwards.':
    'Грабли — это летающее ружьё; эти посылают планеры вперёд.',
  'The space rake with its escort moved, so that the gliders leave backwards.':
    'Космические грабли со сдвинутым эскортом, отчего планеры уходят назад.',
  'It sheds a glider every eight generations, in a dense line behind it.':
    'Сбрасывают по планеру каждые восемь поколений, плотной цепочкой позади себя.',
  'A small convoy that turns its own exhaust into gliders.':
    'Небольшой конвой, который превращает собственный выхлоп в планеры.',
  'Five cells that crawl across the board: the smallest spaceship, and the signal in most Life machines.':
    'Пять клеток, ползущих по полю: самый маленький космический корабль и сигнал в большинстве машин «Жизни».',
  'The smallest ship that flies straight, at the highest speed that Life allows a ship.':
    'Самый маленький корабль, летящий по прямой, и притом с наибольшей для кораблей «Жизни» скоростью.',
  'One cell longer than the lightweight, it throws off a spark from its belly.':
    'На клетку длиннее лёгкого корабля и выбрасывает искру из брюха.',
  'The last of its family: one cell longer, and its own spark would wreck it.':
    'Последний в семействе: будь он на клетку длиннее, его погубила бы собственная искра.',
  'A small passenger that can only travel beside a bigger ship.':
    'Маленький пассажир, который может лететь только рядом с кораблём побольше.',
  'No cell in it or near it ever has more than six live neighbours.':
    'Ни у одной клетки в нём или рядом не бывает больше шести живых соседей.',
  'Four lightweight ships push a beehive along before it has time to form.':
    'Четыре лёгких корабля толкают улей, не давая ему сложиться.',
  'Two lightweight ships tow a plume that flares up and fades without a trace.':
    'Два лёгких корабля тянут шлейф, который вспыхивает и бесследно гаснет.',
  'Its tail throws off large sparks, which other ships can turn into lasting objects.':
    'Его хвост выбрасывает большие искры, которые другие корабли могут превратить в устойчивые объекты.',
  'A very dirty puffer with one more escort, which cleans up all of its mess.':
    'Очень грязный паровоз с ещё одним кораблём эскорта, который убирает весь его мусор.',
  'The first ship found at this speed; its name lists its cells, its period and its step.':
    'Первый найденный корабль с такой скоростью; в названии указаны число клеток, период и шаг.',
  'A stout ship that drops a two-cell spark behind it as it plods along.':
    'Грузный корабль, который бредёт, роняя позади искру из двух клеток.',
  'An arrowhead that can be built by crashing gliders together.':
    'Наконечник стрелы, который можно собрать, сталкивая планеры.',
  'Two mirrored lobes ripple as it moves.': 'Два зеркальных полушария колышутся на ходу.',
  'Its sting is a spark at the back, which can nudge the things that it passes.':
    'Её жало — искра сзади, которая может задевать то, мимо чего она летит.',
  'It keeps the glider’s pace, but along a straight line instead of a diagonal.':
    'Держит темп планера, но идёт по прямой, а не по диагонали.',
  'When it was found, no slower ship was known to fly straight.':
    'Когда её нашли, более медленных кораблей, летящих по прямой, не знали.',
  'Wide and flat, it scuttles along with sparks at the tips of its legs.':
    'Широкий и плоский, он семенит с искрами на кончиках лап.',
  'Thirty cells with no symmetry, at a speed between the turtle’s and the lightweight’s.':
    'Тридцать клеток без всякой симметрии; быстрее черепахи, но медленнее лёгкого корабля.',
  'Before this long beast, no ship was known to move at its speed.':
    'До этого длинного зверя не знали ни одного корабля с такой скоростью.',
  'It lazily pushes a loaf along, and despite its small size it stayed hidden for over forty years.':
    'Лениво толкает каравай и, несмотря на малый размер, скрывался больше сорока лет.',
  'It covers two cells in every seven generations, like the two days off in a week.':
    'Проходит две клетки за семь поколений — как два выходных в неделе.',
  'So small and so slow that its discovery, after decades of searches, came as a shock.':
    'Так мал и так нетороплив, что его открытие после десятилетий поисков всех потрясло.',
  'A copperhead that drags a blaze of sparks behind it.': 'Copperhead, за которым тянется пламя из искр.',
  'For nineteen years the glider was the only diagonal ship known; this was the second.':
    'Девятнадцать лет планер был единственным известным диагональным кораблём; этот стал вторым.',
  'A loose constellation of cells that keeps pace with a glider.':
    'Рассыпанное созвездие клеток, которое не отстаёт от планера.',
  'A long-necked diagonal ship whose sparks can be put to work.':
    'Длинношеий диагональный корабль, искры которого можно пустить в дело.',
  'Look at its head: an ordinary glider is towing all the rest.':
    'Взгляните на голову: обычный планер тянет за собой всё остальное.',
  'It sidles along the diagonal with just 25 cells in its smallest phase.':
    'Идёт боком по диагонали; в наименьшей фазе в нём всего 25 клеток.',
  'A diagonal ship that a glider would slowly overtake.':
    'Диагональный корабль, который планер понемногу обогнал бы.',
  'Its two claws are gliders, held back to a crawl by the body that they pull.':
    'Его клешни — два планера, которые еле ползут из-за тела на буксире.',
  'Two unstable switch engines burn up each other’s exhaust, and so fly for ever.':
    'Два неустойчивых свич-двигателя сжигают выхлоп друг друга и потому летят вечно.',
  'It moves like a chess knight: two cells one way for every cell the other.':
    'Ходит как шахматный конь: на две клетки в одну сторону и на одну в другую.',
  'Each of its four cells has three live neighbours, so nothing ever changes; no still life is more common.':
    'У каждой из четырёх клеток по три живых соседа, поэтому ничего не меняется; это самый частый натюрморт.',
  'A ring of six cells that litters the remains of almost every large random soup.':
    'Кольцо из шести клеток; такими усеяны остатки почти любого большого случайного супа.',
  'The commonest still life with seven cells, shaped like a beehive with one corner pushed out.':
    'Самый частый натюрморт из семи клеток, похожий на улей с выдвинутым углом.',
  'No other still life has exactly five cells.': 'Других натюрмортов ровно из пяти клеток нет.',
  'The empty cell in the middle has four neighbours, one too many to be born.':
    'У пустой клетки в середине четыре соседа — на одного больше, чем нужно для рождения.',
  'Despite its name it goes nowhere: it is a boat with a second corner filled in.':
    'Вопреки названию, никуда не плывёт: это лодка, у которой заполнен и второй угол.',
  'Four pairs of cells round a square of empty water, the same from every side.':
    'Четыре пары клеток вокруг квадрата чистой воды, со всех сторон одинаково.',
  'A tub stretched along its diagonal, and it can be stretched as far as you like.':
    'Бадья, растянутая по диагонали; тянуть её можно сколько угодно.',
  'Two more cells make a boat longer, and the trick can be repeated without end.':
    'Ещё две клетки удлиняют лодку, и этот приём можно повторять без конца.',
  'A barge with both of its corners filled in.': 'Баржа, у которой заполнены оба угла.',
  'A slanted ring of eight cells that looks the same upside down.':
    'Наклонное кольцо из восьми клеток, которое вверх ногами выглядит так же.',
  'It swallows a glider that hits it in the right place, then repairs itself.':
    'Глотает планер, попавший в нужное место, а затем восстанавливается.',
  'A sturdier eater, which can swallow gliders that arrive on several neighbouring paths.':
    'Пожиратель покрепче: глотает планеры, прилетающие по нескольким соседним дорожкам.',
  'Its two halves do not touch, yet each would turn into a block without the other.':
    'Его половины не соприкасаются, но каждая без другой превратилась бы в блок.',
  'Six cells in just two rows, and far rarer in soups than the beehive of the same count.':
    'Шесть клеток всего в двух рядах; в супах встречается куда реже улья, в котором их столько же.',
  'Two ships that meet corner to corner and leave each other in peace.':
    'Два корабля касаются углами и не мешают друг другу.',
  'Two ponds joined at a corner, where four cells have three neighbours instead of two.':
    'Два пруда, соединённых углами; там у четырёх клеток по три соседа вместо двух.',
  'Nine cells with a crown and a turned-up brim.': 'Девять клеток с тульёй и загнутыми полями.',
  'The hook at each end keeps the diagonal stroke from wearing away.':
    'Крючки на концах не дают диагональному штриху истаять.',
  'For its fourteen cells, it forms by chance surprisingly often.':
    'Для своих четырнадцати клеток на удивление часто возникает случайно.',
  'Named after an Irish cudgel, it has no symmetry at all.':
    'Названа в честь ирландской дубинки и лишена всякой симметрии.',
  'A diagonal line would shrink from both ends, were it not for these two hooks.':
    'Диагональная линия таяла бы с обоих концов, если бы не эти два крючка.',
  'It is unchanged by a quarter turn, but differs from its mirror image.':
    'Не меняется при повороте на четверть оборота, но отличается от своего отражения.',
  'Two eaters joined by their tails make one still life.':
    'Два пожирателя, сцепленные хвостами, образуют один натюрморт.',
  'The cells in the gap have four neighbours each, so the two blocks never merge.':
    'У клеток в зазоре по четыре соседа, поэтому два блока никогда не сливаются.',
  'Four beehives that often appear together: a row of seven cells turns into them.':
    'Четыре улья, которые часто появляются вместе: в них превращается ряд из семи клеток.',
  'Four loaves in two touching pairs, which can all come from one small reaction.':
    'Четыре каравая двумя сомкнутыми парами; все они могут возникнуть из одной небольшой реакции.',
  'A small, quick reflector made of still lifes. It turns a glider through a right angle.':
    'Маленький и быстрый отражатель из натюрмортов. Он поворачивает планер на прямой угол.',
  'It sends a glider back the way that it came, on another lane.':
    'Отправляет планер обратно, но по другой дорожке.',
  'It turns a glider back as the boojum reflector does, and is ready for the next one sooner.':
    'Разворачивает планер, как и отражатель буджум, но быстрее готов к следующему.',
  'It turns a glider into a Herschel, the seven-cell signal that conduits carry.':
    'Превращает планер в гершель — сигнал из семи клеток, который передают каналы.',
  'The usual way to stop a glider: seven cells, which mend within four generations.':
    'Обычный способ остановить планер: семь клеток, которые восстанавливаются за четыре поколения.',
  'Its block takes the blow, and the rest of the eater rebuilds it.':
    'Удар принимает блок, а остальная часть пожирателя восстанавливает его.',
  'A large eater whose working part is a loaf.': 'Большой пожиратель, рабочая часть которого — каравай.',
  'Two still lifes that work as one eater, and take gliders from two directions.':
    'Два натюрморта работают как один пожиратель и принимают планеры с двух направлений.',
  'It fits some tight places where the smaller eaters would be in the way.':
    'Помещается в некоторых тесных местах, где пожиратели поменьше мешали бы.',
  'A conduit that carries a Herschel straight on.': 'Канал, который передаёт гершель прямо.',
  'A conduit that carries a Herschel straight on and mirrors it.':
    'Канал, который передаёт гершель прямо и зеркально отражает его.',
  'A conduit that turns a Herschel to the left.': 'Канал, который поворачивает гершель налево.',
  'A conduit that turns a Herschel to the right.': 'Канал, который поворачивает гершель направо.',
  'A conduit that turns a Herschel to the right and mirrors it.':
    'Канал, который поворачивает гершель направо и зеркально отражает его.',
  'A conduit that sends a Herschel back.': 'Канал, который разворачивает гершель назад.',
  'The gliders meet, and leave this still life and nothing else.':
    'Планеры сталкиваются и оставляют только этот натюрморт.',
  'The gliders meet, and leave this oscillator and nothing else.':
    'Планеры сталкиваются и оставляют только этот осциллятор.',
  'The gliders meet, and this spaceship flies out of the crash.':
    'Планеры сталкиваются, и из столкновения вылетает этот корабль.',
  Circuits: 'Схемы',
  'Reflectors, eaters and conduits: still lifes that steer a signal and are left unharmed.':
    'Отражатели, пожиратели и каналы: натюрморты, которые направляют сигнал и остаются целыми.',
  Syntheses: 'Синтезы',
  'Gliders that collide to build an object.': 'Планеры, которые сталкиваются и строят объект.',
  'Eats a glider': 'Съедает планер',
  'The glider is gone by generation {after}.': 'К поколению {after} планер исчезает.',
  'The output reaches its marked place at generation {after}.':
    'Выходной сигнал достигает отмеченного места в поколении {after}.',
  Reflector: 'Отражатель',
  Converter: 'Конвертер',
  'Herschel conduit': 'Канал гершеля',
  '{gliders} {gliders|glider|gliders}': '{gliders} {gliders|планер|планера|планеров}',
  'It is complete at generation {after}.': 'Объект готов в поколении {after}.',
  Input: 'Вход',
  Output: 'Выход',
  'From the collection of {collector}.': 'Из коллекции: {collector}.',
};
