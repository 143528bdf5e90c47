export default {
  'The rules': 'Правила игры',
  'Cells live and die by counting their neighbours. That is the whole game.':
    'Клетки живут и умирают, считая соседей. В этом вся игра.',
  'Which cells survive?': 'Какие клетки выживут?',
  'The coloured squares are live cells, and each square touches eight neighbours. A live cell survives only if two or three of its neighbours are alive. Which of these four will?':
    'Закрашенные клетки — живые, и у каждой клетки восемь соседей. Живая клетка выживает, только если живы два или три её соседа. Какие из этих четырёх выживут?',
  'Squares that touch at a corner are neighbours too.': 'Клетки, которые касаются углами, — тоже соседи.',
  'Each end of the line has only one live neighbour.': 'У каждого конца линии только один живой сосед.',
  'The two ends were too lonely, and died. One such tick of the clock is called a generation.':
    'Крайние клетки умерли от одиночества. Один такой шаг времени называется поколением.',
  'Too crowded': 'Слишком тесно',
  'A cell with four or more live neighbours dies too, of overcrowding. Which of these five will survive?':
    'Клетка, у которой четыре живых соседа или больше, тоже умирает — от тесноты. Какие из этих пяти выживут?',
  'Start with the cell in the middle.': 'Начните с клетки посередине.',
  'Four of the five cells have two neighbours each.': 'У четырёх клеток из пяти по два соседа.',
  'The middle cell had four neighbours. Two or three is just right, and any other number is fatal.':
    'У средней клетки было четыре соседа. Два или три — в самый раз, а любое другое число губительно.',
  'A cell is born': 'Рождение клетки',
  'An empty square with exactly three live neighbours comes alive. Where will that happen here?':
    'Пустая клетка оживает, если у неё ровно три живых соседа. Где это случится здесь?',
  'Only one empty square touches all three cells.': 'Только одна пустая клетка касается всех трёх живых.',
  'Now you know every rule: survive with two or three, be born with three.':
    'Теперь вы знаете все правила: выживание при двух или трёх соседях, рождение при трёх.',
  'All at once': 'Все разом',
  'All the cells count first, and then all change together. Which will be alive next? Remember both the survivors and the newborn.':
    'Сначала все клетки считают соседей, а потом все разом меняются. Какие будут живы в следующем поколении? Не забудьте ни выживших, ни новорождённых.',
  'A cell that is about to die still counts as a neighbour.':
    'Клетка, которая вот-вот умрёт, всё ещё считается соседом.',
  'Look at the squares just above and below the middle cell.':
    'Посмотрите на клетки прямо над средней и под ней.',
  'The row has become a column. Guess what the column will do, then play the board and see.':
    'Ряд стал столбиком. Угадайте, что будет со столбиком, а потом запустите поле и проверьте.',
  'To the rescue': 'На помощь',
  'Left alone, these two cells die at once. Add one cell, so that life goes on.':
    'Сами по себе эти две клетки сразу умрут. Добавьте одну, чтобы жизнь продолжалась.',
  'Try a square that touches both cells, or make a row of three.':
    'Попробуйте клетку, которая касается обеих, или составьте ряд из трёх.',
  'This is how Life is played: you set up the start, and the rules do the rest.':
    'Так и играют в «Жизнь»: вы задаёте начало, а остальное делают правила.',
};
