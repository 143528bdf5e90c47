export default {
  'The streams cross wherever the gun stands, but the gliders must meet at just the right moment.':
    'Потоки пересекутся, где бы ни стояло ружьё, но планеры должны встретиться точно в нужный момент.',
  'Put the gun in any corner of the free area.': 'Поставьте ружьё в любой угол свободной области.',
  'A NOT gate': 'Элемент НЕ',
  'A signal is coming from the top left: 1, 0, 1. Place the gun so that each glider of the signal knocks one out of its stream. Then the output gets the opposite: 0, 1, 0.':
    'Слева сверху идёт сигнал: 1, 0, 1. Поставьте ружьё так, чтобы каждый планер сигнала выбивал один планер из его потока. Тогда на выходе получится обратное: 0, 1, 0.',
  'A glider came out just when none went in. You have built a NOT gate.':
    'Планер вышел ровно тогда, когда на входе его не было. Вы построили логический элемент НЕ.',
  'An AND gate': 'Элемент И',
  'Now there are two signals. Place the gun so that its stream shoots down the gliders of B, unless a glider of A has made a gap first. Only the last pair, 1 and 1, should get a glider to the output.':
    'Теперь сигналов два. Поставьте ружьё так, чтобы его поток сбивал планеры B, если только планер A не пробил в нём брешь. До выхода должен дойти планер лишь из последней пары: 1 и 1.',
  'A glider gets through only when A and B are both 1. From NOT and AND you can build any computer, and people have built whole computers in Life.':
    'Планер проходит, только когда и A, и B равны 1. Из элементов НЕ и И можно собрать любой компьютер, и в «Жизни» такие компьютеры уже построены.',
  'Guns and logic': 'Ружья и логика',
  'Make an endless stream of gliders, and teach it to compute.':
    'Создайте бесконечный поток планеров и научите его вычислять.',
  'The queen bee': 'Пчелиная матка',
  'The queen bee flies to and fro, and at each turn she leaves a beehive that would later wreck her. The block on the left clears one away. Place a block for the other, so that she repeats with period 30.':
    'Пчелиная матка летает туда и обратно и на каждом развороте оставляет улей, о который потом разобьётся. Блок слева убирает один из ульев. Поставьте блок для второго, чтобы всё повторялось с периодом 30.',
  'Play the board first, and watch where the beehive appears on the right.':
    'Сначала запустите поле и посмотрите, где справа появляется улей.',
  'Put it level with the first block, with eighteen empty columns between them.':
    'Поставьте его на одном уровне с первым блоком, оставив между ними восемнадцать пустых столбцов.',
  'This is the queen bee shuttle. In 1970, Bill Gosper’s team tried letting two of them meet.':
    'Это челнок пчелиной матки. В 1970 году группа Билла Госпера попробовала столкнуть два таких.',
  'The fifty-dollar gun': 'Ружьё за пятьдесят долларов',
  'Conway offered fifty dollars for a pattern that grows for ever, and these two queen bees won it. They lack the block on the left. Put it back.':
    'Конвей обещал пятьдесят долларов за фигуру, которая растёт бесконечно, и приз достался этим двум пчёлам. Им не хватает блока слева. Верните его на место.',
  'It goes two rows lower than the block on the right.': 'Он стоит на два ряда ниже правого блока.',
  'Leave eight empty columns between it and the nearest bee.':
    'Оставьте восемь пустых столбцов между ним и ближайшей пчелой.',
  'This is Gosper’s glider gun. Every 30 generations the bees meet, and a new glider flies out.':
    'Это планерное ружьё Госпера. Каждые 30 поколений пчёлы встречаются, и вылетает новый планер.',
  'Stop the stream': 'Остановите поток',
  'A block would stop only one glider. Place an eater so that it swallows them all.':
    'Блок остановил бы только один планер. Поставьте пожирателя так, чтобы он проглотил их все.',
  'Play the board first, to see where the gliders pass.':
    'Сначала запустите поле и посмотрите, где пролетают планеры.',
  'Put the eater against the left edge of the free area, one row below its top.':
    'Поставьте пожирателя вплотную к левому краю свободной области, на ряд ниже её верха.',
  'Gun and eater together are an oscillator of period 30. The stream between them is like a wire.':
    'Ружьё вместе с пожирателем — это осциллятор с периодом 30. Поток между ними похож на провод.',
  'Ones and zeros': 'Единицы и нули',
  'Read the stream as a message: a glider is a 1, and a gap is a 0. Write a 0 into it, by placing a glider that destroys just one of the stream’s and vanishes with it.':
    'Прочтите поток как сообщение: планер — это 1, а пропуск — 0. Впишите в него 0: поставьте планер, который собьёт ровно один планер потока и исчезнет вместе с ним.',
  'The two must meet cleanly. If they leave a mess, move yours by one square.':
    'Столкновение должно быть чистым. Если остаются обломки, сдвиньте свой планер на клетку.',
  'Put it in the bottom left corner of the free area.':
    'Поставьте его в левый нижний угол свободной области.',
  'Two gliders can cancel each other and leave nothing. That is all that a logic gate needs.':
    'Два планера могут уничтожить друг друга без следа. Для логического элемента больше ничего и не нужно.',
};
