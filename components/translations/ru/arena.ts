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
  'End this match?': 'Завершить этот матч?',
  'End it and watch': 'Завершить и смотреть',
  'Opening the replay ends your match. Your score is kept, but its recording is lost unless you save it.':
    'Если открыть повтор, ваш матч закончится. Счёт останется, а запись матча пропадёт, если её не сохранить.',
  'Save this match': 'Сохранить этот матч',
  'Leave the match and watch it': 'Выйти из матча и посмотреть',
  'Room: {people} {people|person|people}': 'Комната: {people} {people|человек|человека|человек}',
  'Invitation link': 'Ссылка-приглашение',
  'Whoever has this link can join.': 'Войти может любой, у кого есть эта ссылка.',
  'Copy link': 'Копировать ссылку',
  'Public room': 'Общая комната',
  'Private room': 'Закрытая комната',
  'An online match cannot be paused. Your cells wait where they are, and can be eaten.':
    'Сетевой матч нельзя поставить на паузу. Ваши клетки стоят на месте, и их могут съесть.',
  'The server keeps only the last {minutes} {minutes|minute|minutes} of this match.':
    'Сервер хранит только конец этого матча: {minutes} {minutes|минуту|минуты|минут}.',
  'The server cannot be reached. Check your connection, or play against bots.':
    'Сервер недоступен. Проверьте соединение или сыграйте с ботами.',
  'The connection was lost for too long. Join again to start afresh.':
    'Связи не было слишком долго. Войдите снова, чтобы начать заново.',
  'The connection has dropped. Reconnecting…': 'Связь прервалась. Восстанавливаем…',
  'Play against bots instead': 'Лучше сыграть с ботами',
  'This invitation cannot be used': 'Это приглашение не работает',
  'This site has no server for online play.': 'У этого сайта нет сервера для игры по сети.',
  'You are invited': 'Вас пригласили',
  Person: 'Человек',
  'Play online': 'Играть по сети',
  Invite: 'Пригласить',
  Reconnecting: 'Нет связи',
  Eaten: 'Съеден',
  Watching: 'Смотрит',
  People: 'Люди',
  'The match goes on': 'Матч продолжается',
  'You were eaten': 'Вас съели',
  'Connecting…': 'Подключение…',
  'Bots: {difficulty}. The food is alive.': 'Боты: {difficulty}. Корм живой.',
  'Bots: {difficulty}.': 'Боты: {difficulty}.',
  'The server could not understand this page. Reload it and try again.':
    'Сервер не понял эту страницу. Перезагрузите её и попробуйте снова.',
  'This page and the server are of different versions. Reload the page to update.':
    'У страницы и сервера разные версии. Перезагрузите страницу, чтобы обновить её.',
  'The server does not take players from this site.': 'Сервер не принимает игроков с этого сайта.',
  'This invitation is cut short or mistyped. Ask for the link again.':
    'Приглашение обрезано или содержит опечатку. Попросите ссылку ещё раз.',
  'This room is full: it holds {limit} people. Try again later.':
    'Комната заполнена: в ней {limit} мест. Попробуйте позже.',
  'The server has no space for another room. Try again later.':
    'На сервере нет места для ещё одной комнаты. Попробуйте позже.',
  'Too many players are connected from your network. Try again when one has left.':
    'Из вашей сети подключено слишком много игроков. Попробуйте, когда кто-нибудь выйдет.',
  'Your network has made too many requests. Try again in a minute.':
    'Из вашей сети пришло слишком много запросов. Попробуйте через минуту.',
  'The server closed the connection, because it sent too many messages.':
    'Сервер закрыл соединение: по нему пришло слишком много сообщений.',
  'The server closed the connection, because it sent a message that is not valid.':
    'Сервер закрыл соединение: по нему пришло недопустимое сообщение.',
  'The server has closed this room. Join again in a moment.':
    'Сервер закрыл эту комнату. Войдите снова чуть позже.',
  'The room has been lost. Join again to start afresh.':
    'Комнаты больше нет. Войдите снова, чтобы начать заново.',
  'Opening the replay takes you out of the room. Its recording is lost unless you save it.':
    'Открыв повтор, вы выйдете из комнаты. Её запись пропадёт, если её не сохранить.',
  'The server cannot look for your room just now. Try again in a moment.':
    'Поиск комнат на сервере сейчас недоступен. Попробуйте чуть позже.',
  'The server stopped before the replay had arrived.': 'Сервер остановился раньше, чем повтор был получен.',
  'Watch the replay': 'Посмотреть повтор',
  'Fetching the replay…': 'Загрузка повтора…',
  'The recording of your last match is lost unless you save it.':
    'Запись вашего последнего матча пропадёт, если её не сохранить.',
  'Back to your match': 'Возвращение в матч',
  'Your match has ended': 'Ваш матч завершён',
  'Join again': 'Войти снова',
  'To the lobby': 'В лобби',
  'You are offline. Online play resumes when you are connected.':
    'Нет подключения к сети. Когда оно появится, можно будет играть по сети.',
  'The server cannot be reached. Online play resumes when it answers.':
    'Сервер недоступен. Когда он ответит, можно будет играть по сети.',
  'The server stopped answering. It went down, or your network could no longer reach it.':
    'Сервер перестал отвечать: он отключился или стал недоступен из вашей сети.',
};
