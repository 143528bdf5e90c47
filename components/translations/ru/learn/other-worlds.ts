export default {
  'Other edges, other rules': 'Другие края, другие правила',
  'Conway’s world is one of many. See what happens when you change it.':
    'Мир Конвея — лишь один из многих. Посмотрите, что будет, если его изменить.',
  'Up against the wall': 'Лицом к стене',
  'So far the board has had no end. This one has walls, and nothing can be born beyond them. How will the glider end?':
    'До сих пор поле было бесконечным. У этого есть стены, и за ними ничто не рождается. Что станет с планером?',
  'A glider moves by growing new cells in front. Here it cannot, but what is left may be stable.':
    'Планер движется, наращивая клетки спереди. Здесь он этого не сможет, но остаток может оказаться устойчивым.',
  'The glider crumples into a block. The edges are part of the rules.':
    'Планер сминается в блок. Края поля — тоже часть правил.',
  'The long way round': 'Кружным путём',
  'Here the edges are joined: what leaves at the bottom comes back at the top. This glider can only fly down and to the right. Make it reach the target.':
    'Здесь края склеены: что уходит вниз, возвращается сверху. Этот планер умеет лететь только вправо вниз. Доведите его до цели.',
  'Trace the diagonal backwards from the target, up and to the left, and on through the top edge.':
    'Пройдите по диагонали назад от цели, влево вверх, и дальше через верхний край.',
  'Start it near the left edge, about two thirds of the way down.':
    'Поставьте его у левого края, отступив сверху примерно две трети высоты.',
  'A board that is joined both ways is called a torus. It is the surface of a doughnut.':
    'Поле, склеенное в обоих направлениях, называется тором. Это поверхность бублика.',
  'One more way to be born': 'Ещё один способ родиться',
  'Life’s rule is written B3/S23: born with 3, survives with 2 or 3. This board has the rule B36/S23, so six neighbours also give a birth. Where will cells be born?':
    'Правило «Жизни» записывают как B3/S23: рождение при 3 соседях, выживание при 2 или 3. На этом поле правило B36/S23, так что клетка рождается и при шести соседях. Где родятся новые клетки?',
  'Two births are the same as in Life. For the third, count round the very middle.':
    'Два рождения здесь такие же, как в «Жизни». Чтобы найти третье, сосчитайте соседей самой середины.',
  'This rule is called HighLife. It looks much like Life, but it has a trick of its own.':
    'Это правило называется HighLife. Оно очень похоже на «Жизнь», но у него есть свой фокус.',
  'A pattern that copies itself': 'Фигура, которая себя копирует',
  'Under one of these rules, this pattern becomes two copies of itself in 12 generations. Choose that rule.':
    'По одному из этих правил фигура за 12 поколений превращается в две свои копии. Выберите это правило.',
  'Choose a rule and play the board, to see what it does.':
    'Выберите правило и запустите поле, чтобы увидеть, что получится.',
  'This is HighLife’s replicator. Play on, and its copies make copies.':
    'Это репликатор из HighLife. Запустите поле дальше, и копии начнут копировать себя.',
  'Nobody survives': 'Никто не выживает',
  'Under B2/S, two neighbours give a birth and no cell ever survives. Even so, there are spaceships. Add one cell to make one.':
    'По правилу B2/S клетка рождается при двух соседях и никогда не выживает. И всё же корабли здесь есть. Добавьте одну клетку, чтобы получился корабль.',
  'Make the bottom half a mirror image of the top half.':
    'Сделайте нижнюю половину зеркальным отражением верхней.',
  'It flies a square in every generation, which is as fast as anything can. There are 262,144 rules like these, and most are still unexplored.':
    'Он проходит клетку за поколение, а быстрее не бывает. Таких правил 262 144, и большинство ещё не исследовано.',
};
