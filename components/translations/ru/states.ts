export default {
  Trail: 'След',
  'Marked, alive': 'Помеченная, живая',
  'Marked, dead': 'Помеченная, мёртвая',
  'Alive from the start': 'Живая с самого начала',
  Wall: 'Стена',
  'Alive, no trail {number}': 'Живая, без следа {number}',
  'Trail stop, alive': 'Обрыв следа, живая',
  'Trail stop, dead': 'Обрыв следа, мёртвая',
  'Alive, trail {number}': 'Живая, след {number}',
  'Trail {number}': 'След {number}',
  'Vanishing label': 'Исчезающая метка',
  'Removable label': 'Стираемая метка',
  'Cycling label {number}': 'Циклическая метка {number}',
  'Hidden label': 'Скрытая метка',
  'Killer, on': 'Убийца, включена',
  'Killer, off': 'Убийца, выключена',
  'Always on': 'Всегда включена',
  'Always off': 'Всегда выключена',
  'Blinking killer, on': 'Мигающая убийца, включена',
  'Blinking killer, off': 'Мигающая убийца, выключена',
  'Egg, on': 'Яйцо, включено',
  'Egg, off': 'Яйцо, выключено',
  'Blinking, on': 'Мигающая, включена',
  'Blinking, off': 'Мигающая, выключена',
  'Blinking egg, on': 'Мигающее яйцо, включено',
  'Blinking egg, off': 'Мигающее яйцо, выключено',
  Inverter: 'Инвертор',
  Catalyst: 'Катализатор',
  'Catalyst and killer': 'Катализатор-убийца',
  'On for births': 'Включена для рождения',
  'On for survival': 'Включена для выживания',
  'Blinking, on for births': 'Мигающая, включена для рождения',
  'Blinking, on for survival': 'Мигающая, включена для выживания',
  'The rule “{rule}” has dying states, but {marking} needs a rule of two states.':
    'В правиле «{rule}» есть состояния угасания, а для {marking} нужно правило с двумя состояниями.',
  '{format} holds only two states, so every live cell is written alike. RLE keeps them all.':
    '{format} хранит только два состояния, поэтому все живые клетки записываются одинаково. RLE сохраняет их все.',
  'State to draw': 'Состояние для рисования',
  'This cell stays “{state}”.': 'Эта клетка останется в состоянии «{state}».',
  'This cell turns from “{state}” to “{next}”.': 'Эта клетка перейдёт из состояния «{state}» в «{next}».',
  'A wall never changes, and kills the live cells that touch it.':
    'Стена никогда не меняется и убивает живые клетки, которые её касаются.',
  'It touches a wall, which kills it.': 'Она касается стены и от этого гибнет.',
  'Its neighbours make no difference to it.': 'Соседи на неё не влияют.',
  'It touches a cell that kills its neighbours.': 'Она касается клетки, которая убивает своих соседей.',
  'It touches a cell that brings its neighbours to life.':
    'Она касается клетки, которая оживляет своих соседей.',
  'Beside a catalyst, a birth needs an ordinary live neighbour.':
    'Рядом с катализатором для рождения нужен обычный живой сосед.',
  'Its neighbours’ weights add up to {count}. A birth needs {allowed}.':
    'Сумма весов её соседей — {count}. Для рождения нужно {allowed}.',
  'Its neighbours’ weights add up to {count}. Survival needs {allowed}.':
    'Сумма весов её соседей — {count}. Для выживания нужно {allowed}.',
  'It touches {count} electron {count|head|heads}. A wire carries the signal on from 1 or 2.':
    'Рядом с ней {count} {count|голова|головы|голов} электрона. Провод передаёт сигнал дальше, если их 1 или 2.',
  'The rule says so for a cell with nothing beside it.':
    'Так велит правило для клетки, рядом с которой ничего нет.',
  'The rule says so for these neighbours: {neighbours}.':
    'Так велит правило при таких соседях: {neighbours}.',
  'The rule says so for these neighbours.': 'Так велит правило при таких соседях.',
  'Life-like': 'Похожие на «Жизнь»',
  'With dying states': 'С угасанием',
  'With trails and marks': 'Со следами и метками',
  'Circuits and machines': 'Схемы и машины',
  'Larger than Life': 'Larger than Life',
  'Hexagons and triangles': 'Шестиугольники и треугольники',
  'No rule has that name. Type its rule string below.':
    'Правила с таким названием нет. Введите его запись ниже.',
  'Rules found': 'Найденные правила',
  'My rules': 'Мои правила',
  'Find a rule': 'Найти правило',
  'Trails and marks': 'Следы и метки',
  'Live cells only': 'Только живые клетки',
  'One electron circles a loop of ten cells, and sends another down the wire on every lap.':
    'Один электрон кружит по петле из десяти клеток и на каждом круге посылает другой по проводу.',
  'The upper diode lets every electron through. The lower one faces the other way, and stops them all.':
    'Верхний диод пропускает каждый электрон. Нижний повёрнут в другую сторону и не пропускает ни одного.',
  'The two loops feed it 0+0, 1+0, 0+1 and 1+1 in turn. The lower wire carries the ones of each sum, and the upper wire the twos.':
    'Две петли по очереди подают 0+0, 1+0, 0+1 и 1+1. По нижнему проводу идут единицы каждой суммы, по верхнему — двойки.',
  'It turns right on an empty square and left on a marked one, and flips each. After about 10,000 steps of wandering, it builds a highway.':
    'На пустой клетке он поворачивает направо, на помеченной — налево, и каждую перекрашивает. Проблуждав около 10 000 шагов, он строит магистраль.',
  'Each cell counts 120 neighbours. This blob sets off like a ship, bursts, and comes back the way it went.':
    'У каждой клетки 120 соседей. Этот комок отправляется в путь, как корабль, взрывается и возвращается той же дорогой.',
  'The top and bottom edges are joined with a twist, so the glider comes back as its mirror image. It needs two laps to get home.':
    'Верхний и нижний края склеены с переворотом, поэтому планер возвращается зеркальным. Чтобы попасть домой, ему нужно два круга.',
};
