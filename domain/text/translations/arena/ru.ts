export default {
  'Petri: the arena': 'Petri: арена',
  'Arena menu': 'Меню арены',
  'End the match and watch it': 'Завершить матч и посмотреть',
  'Save replay': 'Сохранить повтор',
  'Open a replay…': 'Открыть повтор…',
  'Best scores': 'Рекорды',
  'The recording is full, so the replay holds the first {minutes} {minutes|minute|minutes} of this match.':
    'Запись заполнена, поэтому в повтор попало только начало матча: {minutes} {minutes|минута|минуты|минут}.',
  '{file}: {cause}': '{file}: {cause}',
  'The browser could not read this file.': 'Браузер не смог прочитать этот файл.',
  'Arena settings': 'Настройки арены',
  Eject: 'Выброс',
  Split: 'Деление',
  'Arena. The arrow keys steer, Space splits, W ejects mass and P pauses.':
    'Арена. Стрелки — движение, пробел — деление, W — выброс массы, P — пауза.',
  'Map of the arena': 'Карта арены',
  Score: 'Счёт',
  'Rank {rank} of {players}': '№ {rank} из {players}',
  Leaderboard: 'Лидеры',
  'Eat, grow, split': 'Ешь, расти, делись',
  'Swallow anything smaller than you and flee from anything larger. Spiky viruses split big cells.':
    'Глотайте всех, кто меньше вас, и убегайте от тех, кто больше. Колючие вирусы разрывают крупные клетки.',
  'Your name': 'Ваше имя',
  Bots: 'Боты',
  'Living food': 'Живой корм',
  'Graze on gliders and oscillators that follow the rules of Life.':
    'Питайтесь планерами и осцилляторами, которые живут по правилам «Жизни».',
  Play: 'Играть',
  Spectate: 'Смотреть',
  'Steer with the mouse or the arrow keys. Space splits, and W ejects mass.':
    'Управляйте мышью или стрелками. Пробел — деление, W — выброс массы.',
  'Hold a finger where you want to go. The buttons split and eject mass.':
    'Держите палец там, куда хотите плыть. Кнопки — деление и выброс массы.',
  'Your best against these bots: {score}': 'Ваш рекорд против этих ботов: {score}',
  'Follow the player above': 'Следить за игроком выше',
  'Follow the player below': 'Следить за игроком ниже',
  Spectating: 'Наблюдение',
  'Join the match': 'Вступить в матч',
  'Leave the match': 'Выйти из матча',
  Replay: 'Повтор',
  'Speed: {speed}×': 'Скорость: {speed}×',
  'Close the replay': 'Закрыть повтор',
  'This replay did not end as it was recorded, so what you saw may differ from the match.':
    'Повтор закончился не так, как был записан, поэтому увиденное может отличаться от матча.',
  Paused: 'Пауза',
  'Time alive': 'Время жизни',
  'Best rank': 'Лучшее место',
  'Pellets eaten': 'Съедено корма',
  'Cells eaten': 'Съедено клеток',
  'Eaten by {name}': 'Вас съел игрок {name}',
  'Highest score': 'Наибольший счёт',
  'Your best yet': 'Ваш новый рекорд',
  'Your best: {score}': 'Ваш рекорд: {score}',
  'Play again': 'Играть снова',
  'No scores yet. Play a match, and your best will be kept in this browser.':
    'Рекордов пока нет. Сыграйте матч, и лучшие результаты сохранятся в этом браузере.',
  Steer: 'Двигаться',
  'Split, to catch a smaller cell': 'Разделиться, чтобы поймать клетку поменьше',
  'Eject mass; hold to keep ejecting': 'Выбросить массу; удерживайте, чтобы продолжать',
  'Pause or resume': 'Пауза или продолжение',
  'Follow another player while watching': 'Следить за другим игроком при просмотре',
  Easy: 'Слабые',
  Normal: 'Обычные',
  Hard: 'Сильные',
  'This file is too large to be an arena replay: the limit is {limit} MiB.':
    'Файл слишком велик для повтора арены: предел — {limit} МиБ.',
  'This replay is damaged: its “{field}” is missing or wrong.':
    'Повтор повреждён: значение «{field}» отсутствует или неверно.',
  'This replay is damaged: the messages of tick {tick} cannot be read.':
    'Повтор повреждён: не читаются сообщения такта {tick}.',
  'This replay is damaged: it is cut short or is no longer valid JSON.':
    'Повтор повреждён: он обрезан или в нём нарушен формат JSON.',
  'This file is not an arena replay. Choose one that was made with “Save replay”.':
    'Это не повтор арены. Выберите файл, созданный командой «Сохранить повтор».',
  'This replay was saved by a newer Petri. Reload the page to update.':
    'Этот повтор сохранён более новой версией Petri. Обновите страницу.',
  'This replay is damaged: its contents do not match its checksum.':
    'Повтор повреждён: содержимое не совпадает с контрольной суммой.',
};
