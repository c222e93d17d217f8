### Russian. This is a model-made translation which no native speaker has checked.
###
### Glossary: bull бык (Б), cow корова (К), secret секрет, guess ход, clue ход и ответ на него, daily загадка дня,
### duel дуэль, team game командная игра, contest турнир, streak серия, hint совет, review разбор,
### Skill Мастерство, Luck Удача, strike аннулировать, keypad Кнопки.
###
### The player is «ты». No past tense or adjective agrees with a player, and names stay in the nominative.

## Pieces that other messages share

guess-count = { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
   *[many] { $guesses } ходов
}
guess-count-genitive = { $guesses ->
    [one] { $guesses } хода
    [few] { $guesses } ходов
   *[many] { $guesses } ходов
}
point-count = { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}
game-count = { $games ->
    [one] { $games } игра
    [few] { $games } игры
   *[many] { $games } игр
}
game-count-accusative = { $games ->
    [one] { $games } игру
    [few] { $games } игры
   *[many] { $games } игр
}
day-count = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}
player-count = { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
   *[many] { $players } игроков
}
mode-name = { $mode ->
   *[classic] Классика
    [plusminus] Плюс-минус
    [mastermind] Мастермайнд
    [baseball] Бейсбол
    [three] Три цифры
    [number] Число
    [five] Пять цифр
    [super] Супермастермайнд
}
code-shape = { $symbols ->
   *[different-digits] { $length ->
        [one] { $length } цифра
        [few] { $length } разные цифры
       *[many] { $length } разных цифр
    }
    [digits] { $length ->
        [one] { $length } цифра
        [few] { $length } цифры
       *[many] { $length } цифр
    }, возможны повторы
    [colours] { $length ->
        [one] { $length } цвет
        [few] { $length } цвета
       *[many] { $length } цветов
    }, возможны повторы
    [different-colours] { $length ->
        [one] { $length } цвет
        [few] { $length } разных цвета
       *[many] { $length } разных цветов
    }
}
code-shape-without-0 = { $shape } от 1 до 9
code-shape-not-0-first = { $shape }, не с нуля
feedback = { $scoring ->
    [pluses] Плюсы: { $exact }, минусы: { $near }
   *[bulls] Быки: { $exact }, коровы: { $near }
}
feedback-in-words = { $scoring ->
    [pluses] { $exact ->
        [one] { $exact } плюс
        [few] { $exact } плюса
       *[many] { $exact } плюсов
    }, { $near ->
        [one] { $near } минус
        [few] { $near } минуса
       *[many] { $near } минусов
    }
   *[bulls] { $exact ->
        [one] { $exact } бык
        [few] { $exact } быка
       *[many] { $exact } быков
    }, { $near ->
        [one] { $near } корова
        [few] { $near } коровы
       *[many] { $near } коров
    }
}
feedback-letters = { $exact }{ bull-letter } { $near }{ cow-letter }
bull-letter = Б
cow-letter = К
month-name = { $month ->
   *[1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
    [12] дек.
}
date = { $weekday ->
   *[1] пн
    [2] вт
    [3] ср
    [4] чт
    [5] пт
    [6] сб
    [7] вс
}, { $day } { month-name }
in-minutes = через { $minutes ->
    [one] { $minutes } минуту
    [few] { $minutes } минуты
   *[many] { $minutes } минут
}
in-hours = через { $hours ->
    [one] { $hours } час
    [few] { $hours } часа
   *[many] { $hours } часов
}
someone = кто-то
sentence-gap = { " " }
list-gap = { ", " }
list-and = { $most } и { $last }
list-or = { $most } или { $last }
confirm = Подтвердить
cancel = Отмена
tally = { $won ->
    [one] { $won } победа
    [few] { $won } победы
   *[many] { $won } побед
} · { $drawn ->
    [one] { $drawn } ничья
    [few] { $drawn } ничьи
   *[many] { $drawn } ничьих
} · { $lost ->
    [one] { $lost } поражение
    [few] { $lost } поражения
   *[many] { $lost } поражений
}
rating = **{ $points }** ({ $change })
play = Играть
play-again = Сыграть ещё
option-mode = Какие правила; по умолчанию принятые здесь
choice-name = { $choice ->
   *[classic] классика
    [plusminus] плюс-минус
    [mastermind] мастермайнд
    [baseball] бейсбол
    [three] три цифры
    [number] число
    [five] пять цифр
    [super] супермастермайнд
    [all] всё время
    [month] этот месяц
    [week] эта неделя
    [today] сегодня
    [yesterday] вчера
    [last-week] прошлая неделя
    [last-month] прошлый месяц
    [points] очки
    [average] среднее
    [daily] загадки дня
    [skill] мастерство
    [streak] серии
    [duels] дуэли
    [rating] рейтинг
    [race] гонка
    [turns] по очереди
    [easy] новичок
    [fair] знаток
    [perfect] гений
    [m] 15 минут
    [h] 1 час
    [d] 1 день
    [w] 1 неделя
    [auto] авто
    [channel] канал
    [champion_role] роль чемпиона
    [moderator_role] роль модератора
    [puzzles] задачи
    [medium] средний
    [hard] сложный
}

## Limits and failures

unknown-request = Эта версия бота такого не умеет. Всё, что умеет, есть в `/help`
button-outdated = Это кнопка из другой версии бота. Вместо неё используй { $commands }
unreadable-request = Не могу это прочитать, поэтому ничего не изменилось. Если повторится, напиши владельцу бота.
bad-option = У `{ $option }` нет такого варианта.
too-fast = Слишком быстро! Попробуй через { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
}.
too-busy = У меня завал. Попробуй чуть позже.
failed = У меня что-то сломалось. Твои игры и очки целы: попробуй чуть позже.
unconfirmed = Не знаю точно, сохранилось ли это. Прежде чем повторять, посмотри на свою игру.
arrived-too-late = Это дошло до меня слишком поздно, поэтому ничего не изменилось. Попробуй ещё раз.
form-too-late = Форма не успела открыться. Нажми ещё раз.
managers-only = Это могут только управляющие: нужно право «Управлять сервером».
moderators-only = Это могут только модераторы: нужна роль с правом «Управлять сообщениями» или роль модератора этого сервера.
administrators-only = Сделать это с администратором может только администратор.
servers-only = Это работает только на сервере.
blocked = Модератор запретил тебе здесь играть. `/privacy` по-прежнему работает.
duel-rival-blocked = Этот игрок сейчас не может здесь играть.
away-from-home = Это должны видеть все, так что сделай это в { $channel }.
needs-external-apps = Это должны видеть все, но здесь мои ответы видишь только ты. Нужно право «Использовать внешние приложения», или меня нужно добавить на сервер.
embeds-advice = Ниже пусто? Включи предпросмотр ссылок в Discord: Настройки > Чат.
not-your-question = Этот вопрос был не тебе.
ticket-spent = Кнопка уже использована или устарела, поэтому ничего не изменилось. Введи команду ещё раз.

## The board

title-solo = Соло · { mode-name }
title-practice = Тренировка · { mode-name }, длина { $length }
title-daily = Загадка дня · { $date }
title-numbered-daily = Загадка дня № { $number } · { $date }
title-past-daily = Прошлая загадка № { $number } · { $date }
title-duel = { $style ->
   *[race] Дуэль · { mode-name }
    [turns] Дуэль по очереди · { mode-name }
}
title-team = Командная игра · { mode-name }
title-contest = Турнир, игра { $round } из { $rounds } · { mode-name }
title-puzzle = Задача · { mode-name } · { $difficulty ->
    [easy] Лёгкая
   *[medium] Средняя
    [hard] Сложная
}
title-retry = Ещё раз · { mode-name }
title-hidden = Загаданный код · { mode-name }
title-in-mode = { $title } · { mode-name }
title-hard = { $title } · Сложный
board-task = Отгадай мой секрет: **{ $shape }**.
board-how = Нажми «Ход» или введи `/guess` `{ $example }`
board-how-with-keypad = Набери код и нажми «Ввод».
board-guide = Помощник включён: предупрежу, если код не может быть секретом.
board-hard = Сложный режим: ход, который противоречит хотя бы одному ответу, — поражение. Помощника нет.
legend-bull = { $alphabet ->
    [colours] Бык: верный цвет на своём месте
   *[digits] Бык: верная цифра на своём месте
}
legend-cow = { $alphabet ->
    [colours] Корова: верный цвет на чужом месте
   *[digits] Корова: верная цифра на чужом месте
}
legend-plus = `+` за каждую цифру на своём месте
legend-minus = `-` за каждую другую из секрета
legend-dot = `·` за каждую, которой там нет
board-solved = { $hints ->
    [0] Отгадано за { guess-count }!
    [one] Отгадано за { guess-count } с { $hints } советом!
    [few] Отгадано за { guess-count } с { $hints } советами!
   *[many] Отгадано за { guess-count } с { $hints } советами!
}
board-earned = **+{ point-count }**
board-out-of-guesses = Ходы закончились. Секрет: { $secret }
board-broke-a-clue = Поражение: этот ход противоречит одному из ответов. Секрет: { $secret }
board-given-up = Игра сдана. Секрет: { $secret }
board-not-solved = Не отгадано. Секрет: { $secret }
board-secret-kept = Не отгадано. Другие ещё играют, поэтому секрет и разбор откроются, когда закончится день.
board-duel-ended = Дуэль закончилась раньше твоей игры.
board-reset = Модератор сбросил эту игру. Она не в счёт.
board-struck = Модератор аннулировал эту игру, так что она не в счёт.
board-prize = Победа сейчас принесёт { point-count }.
board-no-prize = За эту игру очков не будет.
board-how-to-earn = Уложишься в { guess-count } — получишь ещё и очки.
board-first-win = Твоя первая победа! Нажми «Разбор», чтобы оценить свою игру, или попробуй загадку дня: `/daily`
board-guesses-left = В запасе { guess-count }.
board-standing = За всё время: { point-count }, { $rank }-е место
board-not-counted = Ходов не было, так что игра не в счёт.
board-already-over = Эта игра уже закончена.
board-other-mode = Сыграть в другом режиме
board-takes-guesses = { $kind ->
   *[solo] /guess делает ход в этой соло-игре. Для другой игры нажми «Открыть».
    [daily] /guess делает ход в этой загадке дня. Для другой игры нажми «Открыть».
    [duel] /guess делает ход в этой дуэли. Для другой игры нажми «Открыть».
    [team] /guess делает ход в этой командной игре. Для другой игры нажми «Открыть».
    [contest] /guess делает ход в этой турнирной игре. Для другой игры нажми «Открыть».
    [puzzle] /guess делает ход в этой задаче. Для другой игры нажми «Открыть».
    [hidden] /guess делает ход в этом загаданном коде. Для другой игры нажми «Открыть».
    [archive] /guess делает ход в этой прошлой загадке. Для другой игры нажми «Открыть».
}
board-which-game = { $kind ->
   *[solo] (соло)
    [daily] (загадка дня)
    [duel] (дуэль)
    [team] (командная игра)
    [contest] (турнир)
    [puzzle] (задача)
    [hidden] (загаданный код)
    [archive] (прошлая загадка)
}

## /newgame

newgame-about = Начать соло-игру
newgame-length = Длина, которой нет ни в одном режиме, — тренировка без очков
newgame-private = Поле видишь только ты
newgame-guide = Помощник: предупреждает, если код не может быть секретом
newgame-hard = Каждый ход должен подходить ко всем ответам, иначе поражение
newgame-button = Новая игра
newgame-bad-length = Длина кода — от { $least } до { $most }.
newgame-already = У тебя уже идёт игра. Чтобы начать новую, доиграй её или сдайся.
newgame-guide-on = Помощник включён — в этой игре и дальше.
newgame-guide-off = Помощник выключен — в этой игре и дальше.

## /guess

guess-about = Сделать ход
guess-code = Например, 0123, а в Мастермайнде — 1234 (цвета от 1 до 6)
guess-button = Ход
guess-open-button = { $kind ->
   *[solo] Открыть соло
    [daily] Открыть загадку
    [duel] Открыть дуэль
    [team] Открыть командную
    [contest] Открыть турнир
    [puzzle] Открыть задачу
    [hidden] Открыть код
    [archive] Открыть прошлую
}
guess-form-title = { $kind ->
   *[solo] Ход { $number } в соло-игре
    [daily] Ход { $number } в загадке дня
    [duel] Ход { $number } в дуэли
    [team] Ход { $number } в командной игре
    [contest] Ход { $number } в турнирной игре
    [puzzle] Ход { $number } в задаче
    [hidden] Ход { $number } в загаданном коде
    [archive] Ход { $number } в прошлой загадке
}
form-example = Например, { $example }
form-clues = **Ходы и ответы, новые сверху**
guess-which = Для какой игры этот ход? Пока не выберешь, он не потратится.
guess-which-button = { $kind ->
   *[solo] Соло
    [daily] Загадка дня
    [duel] Дуэль
    [team] Командная
    [contest] Турнир
    [puzzle] Задача
    [hidden] Загаданный код
    [archive] Прошлая загадка
}
guess-went-to = { $kind ->
   *[solo] Это относится к соло-игре. Для другой игры нажми «Открыть».
    [daily] Это относится к загадке дня. Для другой игры нажми «Открыть».
    [duel] Это относится к дуэли. Для другой игры нажми «Открыть».
    [team] Это относится к командной игре. Для другой игры нажми «Открыть».
    [contest] Это относится к турнирной игре. Для другой игры нажми «Открыть».
    [puzzle] Это относится к задаче. Для другой игры нажми «Открыть».
    [hidden] Это относится к загаданному коду. Для другой игры нажми «Открыть».
    [archive] Это относится к прошлой загадке. Для другой игры нажми «Открыть».
}
guess-no-game = У тебя нет начатой игры.
guess-game-damaged = Твоя игра повреждена в моей базе данных, продолжить не выйдет. Начни новую.
guess-no-game-of-kind = { $kind ->
   *[solo] У тебя нет начатой соло-игры. Начать: `/newgame`
    [daily] У тебя нет начатой загадки дня. Начать: `/daily`
    [duel] У тебя нет начатой дуэли. Начать: `/duel`
    [team] У тебя нет начатой командной игры. Начать: `/team`
    [contest] У тебя нет начатой турнирной игры. Посмотреть турнир: `/contest`
    [puzzle] У тебя нет начатой задачи. Начать: `/puzzle`
    [hidden] Ты не отгадываешь чужой код. Нажми «Играть» под одним из них.
    [archive] У тебя нет начатой прошлой загадки. Начать: `/daily`
}
guess-awaiting-rival = Твоя часть дуэли сыграна, а других игр у тебя нет.
guess-game-gone = Этой игры больше нет.
guess-not-your-board = Это чужое поле, но ты можешь начать свою игру.
guess-already-tried = Код { $code } уже был на ходу { $number }. Ответ — **{ feedback }**.
code-too-long = Тут больше { $most ->
    [one] { $most } символа
    [few] { $most } символов
   *[many] { $most } символов
}.
code-letter-o = Буква { $typed } — не цифра. Может, это ноль?
code-stray = { $alphabet ->
    [colours] «{ $typed }» — не цвет.
   *[digits] «{ $typed }» — не цифра.
}
code-wrong-length = { $alphabet ->
    [colours] Тут { $found ->
        [one] { $found } цвет
        [few] { $found } цвета
       *[many] { $found } цветов
    }, а нужно { $length }.
   *[digits] Тут { $found ->
        [one] { $found } цифра
        [few] { $found } цифры
       *[many] { $found } цифр
    }, а нужно { $length }.
}
code-repeated = Цифра **{ $digit }** повторяется.
code-unused = В этом режиме нет «{ $typed }».
code-leading-zero = Начинать с нуля нельзя.
code-advice = { $alphabet ->
    [colours] Код — это { $shape }. Например, `{ $example }`. Цвета: { $colours }.
   *[digits] Код — это { $shape }. Например, `{ $example }`.
}

## The guide

guide-warning = { $code } не может быть секретом.
guide-why = На ходу { $number } код { $earlier } получил ответ **{ $got }**. Будь секретом { $code }, ответ был бы другим: { $would }.
guide-free = Ход не потрачен.
guide-enter-again = Повторный «Ввод» тоже сделает этот ход.
guide-anyway-button = Всё равно сыграть
guide-played = Ход { $code } уже на твоём поле.
guide-offer = Ходов, которые не могли быть секретом: { $guesses }. Помощник может предупреждать об этом бесплатно.
guide-offer-button = Играть с помощником

## The keypad

keypad-button = Кнопки
keypad-key = { $symbol }
keypad-erase = Стереть
keypad-enter = Ввод
keypad-notes = Заметки
keypad-draft = Твой ход: { $draft }
keypad-noting = { $alphabet ->
    [colours] Нажми на цвет: один раз — его нет, два — он есть. Закончишь — нажми «Заметки».
   *[digits] Нажми на цифру: один раз — её нет, два — она есть. Закончишь — нажми «Заметки».
}
keypad-out = Нет: { $symbols }
keypad-in = Есть: { $symbols }
keypad-repeated = Цифра **{ $digit }** уже набрана.
keypad-full = Код набран. Нажми «Ввод» или «Стереть».
keypad-closed = Здесь тебе больше не нужно ходить.
keypad-short = { $alphabet ->
    [colours] Сначала добавь ещё { $missing ->
        [one] { $missing } цвет
        [few] { $missing } цвета
       *[many] { $missing } цветов
    }.
   *[digits] Сначала добавь ещё { $missing ->
        [one] { $missing } цифру
        [few] { $missing } цифры
       *[many] { $missing } цифр
    }.
}

## /giveup

giveup-about = Сдаться и узнать секрет
giveup-button = Сдаться
giveup-title = { $kind ->
   *[solo] Сдаться в соло-игре?
    [daily] Сдаться в загадке дня?
    [duel] Сдаться в дуэли?
    [team] Сдаться в командной игре?
    [contest] Сдаться в турнирной игре?
    [puzzle] Сдаться в задаче?
    [hidden] Сдаться в загаданном коде?
    [archive] Сдаться в прошлой загадке?
}
giveup-counted = Ты увидишь секрет, а в твоё среднее игра пойдёт как { guess-count }.
giveup-not-counted = Ты увидишь секрет, а игра будет не в счёт.
giveup-daily = Уйдёт заморозка или прервётся серия, второй попытки не будет, а секрет ты увидишь только завтра.
giveup-duel = Победит соперник.
giveup-contest = В турнире она зачтётся как { guess-count }.
giveup-team = Игра закончится для всех в этом канале.
giveup-puzzle = Ты увидишь ответ, а твой рейтинг в задачах снизится.
giveup-hidden = Второй попытки не будет, а секрет ты увидишь только после закрытия.
giveup-not-starter = Сдаться в командной игре может только тот, кто её начал, или модератор.

## /leaderboard

leaderboard-about = Таблица лидеров
leaderboard-period = По умолчанию всё время, а для загадок дня — сегодня
leaderboard-by = По умолчанию очки
leaderboard-mode = Для какого режима среднее; по умолчанию для принятого здесь
period-name = { $period ->
   *[all] за всё время
    [month] за этот месяц
    [week] за эту неделю
    [today] за сегодня
    [yesterday] за вчера
    [last-week] за прошлую неделю
    [last-month] за прошлый месяц
}
leaderboard-points = Очки · { period-name }
leaderboard-average = { mode-name }: среднее · { period-name }
leaderboard-streaks = Серии в загадках дня
leaderboard-duels = Победы в дуэлях · { period-name }
leaderboard-dailies = Загадки дня · { period-name }
leaderboard-todays-daily = **Сегодняшняя загадка**
leaderboard-activity = Пока здесь: { game-count }, { player-count }.
leaderboard-dailies-note = Выше тот, кто больше отгадал день в день. При равенстве решают ходы (чем меньше, тем лучше), затем Мастерство
leaderboard-skill = Мастерство в загадках дня · { period-name }
leaderboard-skill-note = Из 100, для тех, у кого от { $dailies ->
    [one] { $dailies } загадки
    [few] { $dailies } загадок
   *[many] { $dailies } загадок
} дня. Неотгаданная даёт 0
leaderboard-skill-figure = Мастерство { $skill }
leaderboard-solved = отгадано: { $solved }
leaderboard-was-empty = В таблице никого не было.
leaderboard-ratings = Рейтинг дуэлей
leaderboard-rating-note = От { $duels ->
    [one] { $duels } рейтинговой дуэли
    [few] { $duels } рейтинговых дуэлей
   *[many] { $duels } рейтинговых дуэлей
} минимум против { $rivals ->
    [one] { $rivals } соперника
    [few] { $rivals } соперников
   *[many] { $rivals } соперников
}, и хотя бы одна за последние { $days } дней
leaderboard-puzzles-note = Нужно рейтинговых задач: { $puzzles }
leaderboard-provisional = пока вне зачёта
leaderboard-every-mode = Учитываются все режимы
leaderboard-average-note = Ходов за игру, для тех, у кого от { $games ->
    [one] { $games } игры
    [few] { $games } игр
   *[many] { $games } игр
}
leaderboard-daily-note = Выше тот, у кого меньше ходов. При равенстве решает Мастерство
leaderboard-streak-note = Сколько дней подряд отгадана загадка
page-of-pages = стр. { $page } из { $pages }
leaderboard-kind = { $by ->
   *[points] Очки
    [average] { mode-name }: среднее
    [daily] Загадки дня
    [skill] Мастерство в загадках дня
    [streak] Серии в загадках дня
    [duels] Победы в дуэлях
    [rating] Рейтинг дуэлей
    [puzzles] Рейтинг в задачах
}
leaderboard-period-choice = { $period ->
   *[all] Всё время
    [month] Этот месяц
    [week] Эта неделя
    [today] Сегодня
    [yesterday] Вчера
    [last-week] Прошлая неделя
    [last-month] Прошлый месяц
}
leaderboard-no-modes = `mode` здесь не действует: по режимам считается только среднее.
leaderboard-no-periods = { $by ->
   *[streak] `period` здесь не действует: это серии, которые идут сейчас.
    [rating] `period` здесь не действует: это текущий рейтинг.
    [puzzles] `period` здесь не действует: это текущий рейтинг.
}
leaderboard-namesake = { $name } ({ $mark })
leaderboard-empty = Пока никого нет. Займи первое место: `{ $command }`
leaderboard-not-solved = не отгадано
leaderboard-unranked = до зачёта ещё { game-count }
leaderboard-you = ← ты
page-previous = Назад
page-next = Дальше
number = { $number }

## /daily

daily-about = Отгадать загадку дня
daily-day = Номер прошлой загадки дня, для тренировки
daily-no-such-day = { $latest ->
    [0] Здесь ещё не было загадок дня.
   *[other] Такой загадки нет. Номера здесь — от 1 до { $latest }.
}
archive-stake = Это тренировка: таблицы и серия не изменятся.
daily-unfinished = Вчерашняя загадка не доиграна. Откроешь сегодняшнюю — сдашь вчерашнюю, и уйдёт заморозка или прервётся серия.
daily-unfinished-spared = Вчерашняя загадка не доиграна. Откроешь сегодняшнюю — сдашь вчерашнюю, но я был недоступен, поэтому серия сохранится.
daily-finish-button = Доиграть
daily-next-button = К сегодняшней
daily-next = Следующая загадка дня откроется { $when }.
daily-used = Сегодняшняя попытка уже использована.
daily-first = Сегодня до тебя ещё никто не доиграл.
daily-others = { $players ->
    [1] Кроме тебя сегодня один игрок, его результат — { guess-count }.
    [one] Кроме тебя сегодня { $players } игрок. Отгадали: { $solved }, ходов в среднем: { $average }.
    [few] Кроме тебя сегодня { $players } игрока. Отгадали: { $solved }, ходов в среднем: { $average }.
   *[many] Кроме тебя сегодня { $players } игроков. Отгадали: { $solved }, ходов в среднем: { $average }.
}
daily-others-failed = { $players ->
    [1] Кроме тебя сегодня один игрок, и отгадать ему не удалось.
    [one] Кроме тебя сегодня { $players } игрок, и никто из них не отгадал.
    [few] Кроме тебя сегодня { $players } игрока, и никто из них не отгадал.
   *[many] Кроме тебя сегодня { $players } игроков, и никто из них не отгадал.
}
daily-beaten = Ты опережаешь { $behind ->
    [one] { $behind } игрока
    [few] { $behind } игроков
   *[many] { $behind } игроков
}.
daily-late = День уже прошёл: серия сохранится, но в таблицах загадка не считается отгаданной.
daily-streak = Серия: { day-count }
daily-par = Пар { $par }
daily-par-explained = Пар { $par }: столько ходов нужно лучшей стратегии на этот секрет.
daily-freezes = Заморозки: { $freezes }
daily-freeze-earned = Целая неделя! Заморозка спасёт серию в день пропуска или проигрыша.
daily-freeze-spent = Серию спасла заморозка.
daily-others-button = Другие
daily-no-others = Больше никто пока не закончил.
daily-others-for-solvers = Чужие поля видны только тем, кто отгадал загадку.
daily-first-win = Твоя первая загадка дня! Нажми «Поделиться», чтобы похвастаться, или сыграй на очки: `/newgame`
share-button = Поделиться
daily-shared-solved = **Отгадано за { guess-count }**
daily-shared-late = Доиграно, когда день уже прошёл
daily-shared-unsolved = Не отгадано за { guess-count }
daily-nothing-to-share = Поделиться можно только доигранной загадкой дня.

## /duel

duel-about = Сыграть с другом или со мной
duel-opponent = Если не указать, принять вызов сможет кто угодно
duel-style = Гонка за одним секретом или по очереди, у каждого свой; по умолчанию гонка
duel-level = Сыграть со мной прямо сейчас, по очереди
duel-accept-button = Принять
duel-decline-button = Отклонить
duel-rematch-button = Реванш
duel-challenges = { $opponent }, тебя вызывает на дуэль { $challenger }!
duel-challenges-anyone = { $challenger } вызывает на дуэль любого!
duel-terms = { $style ->
   *[race] Секрет один, поля скрыты. Побеждает тот, у кого меньше ходов.
    [turns] Каждый загадывает свой секрет, ходы — по очереди.
}
duel-challenge-time = Вызов истекает { $when }.
duel-or-the-bot = Никого нет? Укажи level в /duel, и сыграю я.
duel-accepted = { $accepter } принимает вызов, который бросает { $challenger }.
duel-nudge = { $name }, твоё поле готово.
duel-time = Дуэль закончится { $when }.
duel-withdrawn = { $name } отзывает вызов.
duel-declined = { $name } отклоняет вызов.
duel-against = Против тебя играет { $rival }. Побеждает тот, у кого меньше ходов. Конец { $when }.
duel-rival-finished = { $rival } уже не играет. Побеждает тот, у кого меньше ходов; конец { $when }.
duel-waiting = Ждём, пока { $rival } доиграет. Конец { $when }.
duel-won = Победа в дуэли твоя, { $rival } проигрывает.
duel-lost = Дуэль проиграна: побеждает { $rival }.
duel-drawn = Ты и { $rival } сыграли вничью.
duel-void = Дуэль, где играли ты и { $rival }, истекла или сброшена, так что победителя нет.
duel-last-was-void = Твоя прошлая дуэль истекла или сброшена, так что победителя в ней нет.
duel-last-was-given-up = Тем самым { $name } сдаётся в дуэли со мной.
duel-result-win = { $name } **побеждает!**
duel-result-draw = **Ничья!**
duel-result-secret = Секрет: { $secret }
duel-side-solved = { $name }: отгадано за { guess-count }
duel-side-out-of-guesses = { $name }: ходы закончились
duel-side-gave-up = { $name } сдаётся
duel-side-spared = { $name }: доигрывать не пришлось
duel-side-outrun = { $name }: не отгадано за { guess-count }
duel-rating = { $name }: рейтинг { $rating }
duel-record = { $name } (соперник — { $rival }): { $tally }
duel-unrated-no-guess = Без рейтинга: проигравшая сторона не сделала ни одного хода.
duel-unrated-limit = Без рейтинга: за последние сутки вы уже сыграли три рейтинговые дуэли, или кто-то из вас удалил свои данные.
duel-side-out-of-time = { $name }: время вышло
duel-already = У тебя уже идёт дуэль, а две сразу нельзя.
duel-with-self = Вызвать себя нельзя. Для игры в одиночку есть `/newgame`
duel-with-bot = Этот бот в дуэлях не играет, зато я играю: укажи `level` в `/duel`
duel-level-with-person = `level` нужен для игры со мной. Убери либо его, либо `opponent`.
duel-race-with-bot = Я играю только по очереди. Убери `style`.
duel-opponent-busy = { $name } сейчас на дуэли. Попробуй, когда доиграет.
duel-challenge-waiting = Твой прошлый вызов ещё ждёт ответа. Чтобы бросить новый, нажми «Отклонить».
duel-own-challenge = Это твой собственный вызов. Я упомяну тебя, когда его примут.
duel-not-invited = Этот вызов не тебе. Брось свой: `/duel`
duel-not-your-challenge = Отменить вызов могут только его участники.
duel-challenge-gone = Этот вызов истёк или отменён.
duel-challenge-taken = Этот вызов уже принят.
duel-not-yours = Это была не твоя дуэль. Начни свою: `/duel`
duel-rival-gone = Твоего соперника больше нет в игре. Найди другого: `/duel`

## A duel in turns

bot-name = { $level ->
    [easy] Бот-новичок
   *[fair] Бот-знаток
    [perfect] Бот-гений
}
turns-task = Каждый загадывает секрет: **{ $shape }**. Чтобы победить, отгадай чужой за меньшее число ходов.
turns-has-chosen = { $name }: секрет загадан.
turns-is-choosing = { $name } ещё загадывает.
turns-choose-by = Время на выбор истечёт { $when }.
turns-choose-button = Загадать
turns-random-button = Случайный
turns-call-off-button = Отменить
turns-secret-button = Секрет
turns-form-title = Твой секрет
turns-own-secret = Твой секрет: { $secret }
turns-answer = Ответ на { $code } — { $feedback }
turns-to-move = **Ходит** { $name }. Время истечёт { $when }.
turns-last-chance = Отгадано! { $name }, у тебя **один ход, чтобы сыграть вничью.** Время истечёт { $when }.
turns-last-round = **Последний раунд, ходит** { $name }. Время истечёт { $when }.
turns-bots-move = Мой ход — { $code }: { feedback-in-words }.
turns-secret-was = { $name }: загадано { $secret }
turns-void = Эта дуэль отменена или истекла, так что победителя нет.
turns-nudge-choose = { $name }, дуэль началась. Загадай секрет.
turns-nudge-move = { $name }, твой ход.
turns-nudge-over = { $name }, твоя дуэль закончилась.
turns-not-your-turn = Сейчас не твоя очередь, так что ход не сделан.
turns-elsewhere = Эта дуэль идёт в { $channel }, где её видит соперник. Сделай ход там.
turns-choose-first = Сначала загадай свой секрет.
turns-rival-is-choosing = Соперник ещё загадывает секрет.
turns-already-chosen = Твой секрет уже загадан.

## /team

team-about = Отгадать всем вместе
team-already = В этом канале уже идёт игра.
team-found-by = Секрет находит { $name }!
team-task = Ходить могут все. Найдите секрет: **{ $shape }**.

## /hide

hide-about = Загадать код для других
hide-challenge-button = Бросить вызов
hide-results-button = Результаты
hide-hid = { $name } загадывает код: **{ $shape }**.
hide-challenged = { $name } побеждает: **{ guess-count }**. Справишься лучше с новым секретом? В нём { $shape }.
hide-terms = У остальных по одной попытке, без зрителей. Закроется { $when }.
hide-task = Отгадай загаданный код: **{ $shape }**.
hide-closes = Закроется { $when }.
hide-to-beat = Нужно превзойти: { guess-count }.
hide-void = Код закрыт досрочно, или модератор сбросил игру. Она не засчитывается.
hide-beaten = Результат ({ guess-count }) превзойдён!
hide-equalled = Результат повторён.
hide-unbeaten = Нужно было превзойти: { guess-count }.
hide-secret-kept = Не отгадано. Секрет появится в «Результатах» после закрытия.
hide-still-open = Секрет откроется после закрытия, { $when }.
hide-closed = Закрыто. Секрет: { $secret }
hide-tally = { player-count } · отгадали: { $found }
hide-too-many = У тебя здесь уже { $most } открытых кода, больше нельзя. Каждый закрывается через сутки.
hide-already-challenged = По этой игре ты уже бросал(а) вызов.
hide-own = Это твой код, его отгадывают другие.
hide-is-closed = Этот код уже закрыт.
hide-was-tried = Твоя попытка с этим кодом уже использована.
hide-another-first = У тебя не доигран другой код. Доиграй или сдайся и нажми «Играть» снова.

## /contest

contest-about = Турнир: таблица и участие
contest-start = Открыть турнир на такой срок (для модераторов)
contest-games = Сколько игр у каждого игрока; по умолчанию 5
contest-title = Турнир · { mode-name }, { game-count }
contest-result-title = Итоги турнира · { mode-name }, { game-count }
contest-terms = У каждого свои секреты, побеждает тот, у кого в сумме меньше ходов. Конец { $when }.
contest-ends = Турнир закончится { $when }.
contest-key = { player-count }. За игру засчитывается не больше { $most ->
    [one] { $most } хода
    [few] { $most } ходов
   *[many] { $most } ходов
}, столько же — за проигранную или несыгранную.
contest-played = сыграно { $played } из { $games }
contest-nobody-played = Никто не доиграл ни одной игры.
contest-join-button = Участвовать
contest-next-button = Следующая игра
contest-standings-button = Таблица
contest-end-button = Завершить
contest-end-question = Завершить турнир сейчас?
contest-end-consequence = Каждая недоигранная или несыгранная игра зачтётся как { $most ->
    [one] { $most } ход
    [few] { $most } хода
   *[many] { $most } ходов
}, и итоги станут окончательными.
contest-none = Турниров здесь ещё не было. Модератор может открыть турнир, указав `start` в `/contest`
contest-needs-start = Укажи ещё и `start`: сколько продлится турнир.
contest-going = Турнир уже идёт. Сначала заверши его через `/contest`
contest-over = Этот турнир закончился. Посмотреть последний: `/contest`
contest-entry-used = Твоя попытка в этом турнире уже использована.
contest-played-out = Все твои игры сыграны. Твоё место покажет `/contest`

## The morning's post

morning-title = Новая загадка дня открыта
morning-yesterday = **Вчера, { $date }** · { player-count }
morning-champions = { $champions ->
    [1] **Чемпион прошлой недели**
    [one] **{ $champions } чемпион прошлой недели**
    [few] **{ $champions } чемпиона прошлой недели**
   *[many] **{ $champions } чемпионов прошлой недели**
}
morning-streak = Серия сервера: **{ day-count }**
morning-more = …и ещё { $more }
morning-unsolved = Никто не отгадал.

## /hint

hint-about = Взять совет; он считается за лишний ход
hint-button = Совет
hint-title = Совет
hint-question = Нужен совет?
hint-price = Он считается как ещё один ход.
hint-price-last-point = Он считается как ещё один ход, так что очков уже не получить.
hint-price-in-points = Он считается как ещё один ход, так что победа следующим ходом принесёт { point-count }, а не { $before }.
hint-codes-left = { $codes ->
    [1] Подходит только { $codes } код.
    [one] Ещё подходит { $codes } код.
    [few] Ещё подходят { $codes } кода.
   *[many] Ещё подходят { $codes } кодов.
}
hint-codes-listed = Подходящих кодов — { $codes }: { $list }.
hint-best = **Лучший ход: { $code }**
hint-cannot-win = Лучший ход не может быть секретом, зато расскажет больше всего: ответ на него делит эти коды на группы (их { $groups }), и в самой большой — { $most }.
hint-wrong-notes = По твоим заметкам { $facts }, но ответы это опровергают.
hint-estimate = Это прикидка: кодов осталось слишком много, чтобы сказать точно.
hint-was-free = До первого хода совет бесплатный.
hint-was-paid = Этот совет уже оплачен, так что повтор бесплатный.
hint-cost-a-step = Этот совет засчитан как один ход.
hint-none = { $kind ->
   *[solo] В тренировке я не даю советов — только в соло-играх на очки.
    [daily] В загадке дня я не даю советов — только в соло-играх на очки.
    [duel] В дуэли я не даю советов — только в соло-играх на очки.
    [team] В командной игре я не даю советов — только в соло-играх на очки.
    [contest] В турнире я не даю советов — только в соло-играх на очки.
    [hidden] В загаданном коде я не даю советов — только в соло-играх на очки.
    [archive] В прошлой загадке я не даю советов — только в соло-играх на очки.
}
hint-moved-on = Игра ушла вперёд, поэтому тот совет ничего не стоил. Попроси новый.

## /review

review-about = Разобрать последнюю игру
review-button = Разбор
review-retry-button = Ещё раз
review-title = Разбор · { $game }
review-too-short = **Слишком мало ходов для оценки.**
review-all-helped = **Мастерство не оценить: всё сделали советы.**
review-luck = Удача { $luck } из 100
review-skill-and-luck = Мастерство { $skill } · Удача { $luck } (из 100)
review-summary = { $play ->
    [perfect] { $fortune ->
        [good] **Идеальная игра, да ещё и повезло.**
       *[ordinary] **Идеальная игра при обычной удаче.**
        [bad] **Идеальная игра, хоть и не везло.**
    }
    [strong] { $fortune ->
        [good] **Сильная игра, да ещё и повезло.**
       *[ordinary] **Сильная игра при обычной удаче.**
        [bad] **Сильная игра, хоть и не везло.**
    }
   *[fair] { $fortune ->
        [good] **Неплохая игра, да ещё и повезло.**
       *[ordinary] **Неплохая игра при обычной удаче.**
        [bad] **Неплохая игра, хоть и не везло.**
    }
    [loose] { $fortune ->
        [good] **Есть куда расти, зато повезло.**
       *[ordinary] **Есть куда расти, удача обычная.**
        [bad] **Есть куда расти, да и не везло.**
    }
}
review-best = Лучший
review-good = Хороший
review-inaccuracy = Так себе
review-mistake = Слабый
review-blunder = Плохой
review-left = { $codes ->
    [one] Остался { $codes } код
    [few] Осталось { $codes } кода
   *[many] Осталось { $codes } кодов
}
review-still-left = Всё ещё { $codes ->
    [one] { $codes } код
    [few] { $codes } кода
   *[many] { $codes } кодов
}
review-solved = Отгадано!
review-after-hint = после совета
review-saves = Код `{ $better }` сэкономил бы { $share } хода.
review-saves-whole = Код `{ $better }` сэкономил бы целый ход.
review-ignored-clue = Противоречит ответу на ход { $clue }.
review-lost-it = Он противоречит ответу { $clue }, и это поражение.
review-lesson-first-guess = В этом режиме все первые ходы одинаково хороши. Мастерство начинается со второго.
review-lesson-helped = Ход после совета не учитывается в Мастерстве. В следующей игре попробуй брать их реже.
review-lesson-faultless = Ни один ход нельзя было сделать лучше.
review-lesson-near-faultless = Каждый ход был лучшим или почти лучшим.
review-lesson-taught-nothing = Ход { $number } не дал ничего нового: ответ на него следовал из предыдущих.
review-lesson-lucky-win = Ход { $number } принёс победу, но тут повезло. С другим ходом игра в среднем закончилась бы быстрее.
review-lesson-ignored-clue = Код на ходу { $number } не мог быть секретом: на ходу { $clue } код `{ $code }` получил ответ «{ $answer }». Сверяй каждый ход со всеми ответами.
review-lesson-split = Ход { $number } обошёлся дороже всех. Выбирай ходы, возможные ответы на которые делят оставшиеся коды на мелкие группы.
review-key = «Осталось» — сколько кодов ещё могут быть секретом. Экономия ходов указана в среднем.
review-key-estimate = Знаком ≈ отмечены прикидки.
review-key-cut-short = Оценка идёт только по { $guesses ->
    [one] { $guesses } первому ходу
    [few] { $guesses } первым ходам
   *[many] { $guesses } первым ходам
}.
review-nothing = У тебя пока нет законченной игры для разбора. Начни: `/newgame`
review-private = Эта игра была скрытой, поэтому разбор доступен только её игроку.
review-stays-private = Делиться можно только своей игрой и только когда этот секрет уже никто не отгадывает.
review-must-wait = Этот секрет ещё могут отгадывать другие, поэтому разбор откроется позже.
review-practice = Это была тренировка, а их тренер не разбирает.
review-unfinished = Разобрать можно только законченную игру, в которой были ходы.

## The steps of an explanation

list-clauses = { $most }, и { $last }
clause-gap = { ", " }
list-nor = { $most } или { $last }
place-name = { $place ->
   *[1] первом
    [2] втором
    [3] третьем
    [4] четвёртом
    [5] пятом
    [6] шестом
}
count-in-words = { $count ->
    [0] ноль
    [1] один
    [2] два
    [3] три
    [4] четыре
    [5] пять
   *[6] шесть
}
fact-in = { $symbols } есть в коде
fact-out = { $symbols } { $many ->
    [1] отсутствует
   *[other] отсутствуют
}
fact-count = { $symbols } { $many ->
    [1] встречается
   *[other] встречаются каждый
} { $bound ->
   *[exactly] ровно
    [at-least] минимум
    [at-most] максимум
} { count-in-words } { $count ->
    [one] раз
    [few] раза
   *[many] раз
}
fact-at = { $symbol } стоит на { $places } { $many ->
    [1] месте
   *[other] местах
}
fact-not-at = { $symbols } не { $many ->
    [1] стоит
   *[other] стоят
} на { $places } месте
fact-no-leading-zero = код не начинается с 0
fact-gives = { $symbol } — это уже { $amount }
fact-because = { $fact } (ведь { $grounds })
step-key = { $what ->
   *[digits] Совпадения хода — это его быки плюс коровы.
    [colours] Совпадения хода — это его быки плюс коровы. Каждая фишка кода даёт только одно.
    [marks] Ход получает знак, плюс или минус, за каждую свою цифру, которая есть в коде, даже за повторную. Знаки отсортированы и не указывают на цифры.
}
step-things = { $what ->
   *[digits] совпадений
    [colours] совпадений
    [marks] знаков
    [bulls] быков
    [cows] коров
    [pluses] плюсов
    [minuses] минусов
}
step-amount = { $count ->
    [one] { $what ->
       *[digits] одно совпадение
        [colours] одно совпадение
        [marks] один знак
        [bulls] один бык
        [cows] одна корова
        [pluses] один плюс
        [minuses] один минус
    }
    [few] { $what ->
       *[digits] { count-in-words } совпадения
        [colours] { count-in-words } совпадения
        [marks] { count-in-words } знака
        [bulls] { count-in-words } быка
        [cows] { $count ->
            [2] две
           *[other] { count-in-words }
        } коровы
        [pluses] { count-in-words } плюса
        [minuses] { count-in-words } минуса
    }
   *[many] { count-in-words } { step-things }
}
step-score = у { $guess } { $count ->
    [0] нет { step-things }
   *[other] { step-amount }
}
step-score-of-two = у { $guesses } вместе { $amount }
step-size = { count-in-words } { $alphabet ->
   *[digits] { $count ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }
    [colours] { $count ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
}
step-and = , а { $given }
step-but = , но { $given }
step-clue = Раз { $score }{ $and_given }, то { $facts }.
step-has = Видно, что { $score }{ $and_given }.
step-then = Известно, что { $given }, значит, { $facts }.
step-so = Значит, { $facts }.
step-without = Если не считать { $symbol }, максимум — { $amount }, значит, { $facts }.
step-repeats = В { $guess } { $symbol } повторяется { count-in-words } { $count ->
    [one] раз
    [few] раза
   *[many] раз
}.
step-otherwise = Иначе { $scoring ->
   *[bulls] была бы лишняя корова
    [pluses] был бы лишний минус
}.
step-one-more = Будь в коде ещё одна, оставшаяся фишка этого цвета в { $guess } стала бы коровой.
step-clue-fails = Но { $score }, а раз { $given }, { step-things } вышло бы { $excess ->
   *[more] больше
    [fewer] меньше
}.
step-rest-is = Раз { $score }, мест для { $alphabet ->
   *[digits] цифр
    [colours] цветов
} не из { $many ->
    [1] этого хода
   *[other] этих ходов
} остаётся { $alphabet ->
   *[digits] ровно
    [colours] максимум
} { $count }.
step-rest-full = Из них { $given }, и места больше нет, значит, { $facts }.
step-rest-left = Из них { $given }, и в остатке только { $left }, значит, { $facts }.
step-rest-fails = Но из них { $given }, и { $excess ->
   *[more] это слишком много
    [fewer] остальных не хватает
}.
step-compared = Сравним { $from } и { $to }: { $change }, и { $effect }.
step-change-of-symbols = { $old } { $many ->
    [1] меняется
   *[other] меняются
} на { $new }
step-change-of-places = разница только на { $places } месте
step-gain = это даёт прибавку: { $amount }
step-no-gain = число { step-things } не меняется
step-place = Раз { $given }, на { $place } месте { $alphabet ->
   *[digits] возможна только одна цифра
    [colours] возможен только один цвет
}: { $facts }.
step-place-fails = Но раз { $given }, на { $place } месте стоять нечему.
step-symbol = Раз { $given }, поставить { $symbol } можно только так: { $facts }.
step-no-room = Раз { $given }, мест, куда встанет { $symbol }, остаётся { $count }, значит, { $facts }.
step-symbol-fails = Но раз { $given }, { $symbol } поставить некуда.
step-length = В коде { $size }{ $and_given }, значит, { $facts }.
step-length-fails = Но в коде { $size }, а раз { $given }, вышло бы { $excess ->
   *[more] больше
    [fewer] меньше
}.
step-conflict = Но всё это не может быть верно сразу: { $given }.
step-suppose = Допустим, { $fact }.
step-refuted = Так не бывает, значит, { $facts }.

## Why?

why-button = Почему?
why-title-solution = Решение · { $game }
why-title-guess = Что можно было знать до хода { $number }
why-solved = Итак, код: { $code }
why-stuck = Простые шаги здесь кончаются. Перебор всех кодов оставляет один: { $code }
why-several = Шаги здесь кончаются, а подходящих кодов — { $codes }: { $list }
why-codes-left = Кодов оставалось { $codes }. Ход делит их на группы: по одной на каждый возможный ответ.
why-split = `{ $code }`, { $many ->
    [1] оставляет одну группу:
   *[other] даёт группы:
} { $sizes }
why-played = Твой ход, { $split }.
why-best = Лучший, { $split }.
why-smaller-groups = Чем меньше группа, в которую ты попадёшь, тем меньше ходов останется сделать.
why-could-win = К тому же `{ $code }` мог сразу выиграть, а твой ход — нет.
why-easier-groups = В целом группы после `{ $code }` разгадываются быстрее.

## /puzzle

puzzle-about = Найти единственный код, который подходит ко всем ответам
puzzle-level = По умолчанию подберу под твой рейтинг, и задача будет рейтинговой
puzzle-task = К этим ответам подходит ровно один код: **{ $shape }**.
puzzle-retry-task = Это ответы из той игры, только замаскированные. Подходит ровно один код: **{ $shape }**.
puzzle-rated = Рейтинговая: для победы ответь верно с первого раза и без советов.
puzzle-slipped = В рейтинге это поражение, но решить задачу ещё можно.
puzzle-unrated = Эта задача не рейтинговая.
puzzle-rating = Рейтинг в задачах: { $rating }
puzzle-hint-price = Тогда в рейтинге задача будет считаться проигранной.
puzzle-already = У тебя уже есть задача. Реши её или сдайся, чтобы получить другую.
puzzle-still-open = Другая игра окончена, а эта задача ещё открыта. Если это был ответ на неё, отправьте его снова.
puzzle-next-button = Ещё задача
puzzle-next-step-button = Следующий шаг
sheet-puzzle = Задача { $number }
sheet-letters = После каждого хода { bull-letter } — число быков, { cow-letter } — число коров.
sheet-answers = Ответы

## /stats

stats-about = Статистика игрока
stats-player = По умолчанию ты
stats-mode = По умолчанию тот, где больше всего игр
stats-title = Статистика
stats-none = { $name } пока без статистики. Она появится после первой законченной игры в `/newgame`
stats-none-in-mode = **{ title-solo }** · Соло-игр в этом режиме пока нет.
stats-games = **{ title-solo }** · { game-count } · { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[many] { $wins } побед
}
best-play = { $proof ->
   *[proved] идеальная игра
    [unproved] лучшая известная игра
}
stats-average = В среднем **{ $average }** · { best-play } { $best_play }
stats-best = Лучшая игра: { guess-count }
stats-best-or-more = Лучшая игра: от { guess-count-genitive }
stats-hard = В сложном режиме: { game-count } · побед: { $wins } · в среднем **{ $average }**
stats-points = Всего **{ point-count }** · { $rank }-е место
stats-dailies = **Загадки дня**: отгадано { $solved } · серия { $streak } · рекорд { $best }
stats-daily-average = Ходов на загадку дня в среднем: **{ $average }**
stats-daily-skill = Мастерство в загадках дня: **{ $skill }**
stats-daily-spread = Загадки дня по числу ходов: { $spread }
stats-daily-bar = **{ $guesses }** ×{ $games }
stats-team = Побед в командных играх: { $wins }, из них своим ходом: { $finds }
stats-duels = Дуэли: { $tally }
stats-rating = Рейтинг в дуэлях: { $rating }
stats-puzzles = Рейтинг в задачах: **{ $rating }** · выиграно { $solved } из { $puzzles }
stats-against = Соперник — { $rival }: { $tally }
stats-latest = Последние { $games }: { $form }
stats-before = Предыдущие { $games }: { $form }
stats-form-average = в среднем **{ $average }**
chart-alt = Столбчатая диаграмма игр по числу ходов. { $bars }.
chart-alt-bar = { $label }: { game-count } ({ best-play }: { $percent }%)
chart-player = Игрок
chart-best = { $proof ->
   *[proved] Идеальная игра
    [unproved] Лучшая известная игра
}
chart-axis = Число ходов
chart-trend = 🟡 Ходы в каждой из последних { $games } игр по порядку и среднее каждой половины
chart-alt-trend = Ходы в последних играх по порядку: { $costs }.

## /botguess

botguess-about = Загадай код, а я отгадаю
botguess-secret = Укажи свой код, и я сразу покажу всю игру, только тебе
botguess-title = Отгадывает бот · { mode-name }
botguess-opening = Загадай код: { $shape }.
botguess-guess = **Мой ход: { $code }**
botguess-question = { $scoring ->
    [pluses] Сколько плюсов и минусов?
   *[bulls] Сколько быков (Б) и коров (К)?
}
botguess-choose = Выбери ответ
botguess-last-question = Больше ничего к твоим ответам не подходит. Это он?
botguess-answer-button = { $scoring ->
    [pluses] { $exact }+ { $near }-
   *[bulls] { feedback-letters }
}
botguess-wrong-button = Не тот код
botguess-found = Отгадано за { guess-count }!
botguess-form-title = Какой код был загадан?
botguess-real-code = Твой код: { $code }
botguess-mistake = Ошибка в ответе №{ $number }: для `{ $code }` верно **{ $right }**, а не { $given }.
botguess-no-mistake = Для этого кода все ответы пока верны. Продолжай, и я его найду.
botguess-nothing-fits = К этим ответам не подходит ни один код. Начни заново: `/botguess`
botguess-not-yours = Это чужой код. Загадай свой: `/botguess`
botguess-finish-first = { $kind ->
   *[solo] Сначала доиграй соло-игру: мои ходы стали бы бесплатными советами.
    [daily] Сначала доиграй загадку дня: мои ходы стали бы бесплатными советами.
    [duel] Сначала доиграй дуэль: мои ходы стали бы бесплатными советами.
    [contest] Сначала доиграй турнирную игру: мои ходы стали бы бесплатными советами.
    [puzzle] Сначала доиграй задачу: мои ходы стали бы бесплатными советами.
    [hidden] Сначала доиграй загаданный код: мои ходы стали бы бесплатными советами.
    [archive] Сначала доиграй прошлую загадку: мои ходы стали бы бесплатными советами.
}
botguess-finish-elsewhere-first = { $kind ->
   *[daily] Сначала доиграй загадку дня, открытую в другом месте: мои ходы стали бы бесплатными советами.
    [duel] Сначала доиграй дуэль, начатую в другом месте: мои ходы стали бы бесплатными советами.
    [contest] Сначала доиграй турнирную игру, начатую в другом месте: мои ходы стали бы бесплатными советами.
    [hidden] Сначала доиграй загаданный код, открытый в другом месте: мои ходы стали бы бесплатными советами.
}

## /help

help-about = Правила и команды
help-topic = { $topic ->
   *[Rules] Правила
    [Modes] Режимы
    [Solo] Соло
    [Together] Вместе
    [Coach] Тренер
    [Server] Сервер
}
help-title = Быки и коровы · { help-topic }
help-example = Если секрет — { $secret }
help-next = Впервые? Добавь к `/newgame` `guide:true`, и я предупрежу, если код не может быть секретом. Остальное — в меню, например `/daily`
help-points = Очки за победу на ходах с 1 по { $guesses }: { $table }.
help-mode = **{ mode-name }**: { $shape }.
help-mode-pays = Даёт { $percent }% очков.
help-colours = Цвета можно вводить цифрами, названиями или эмодзи.
help-choose-mode = Режим выбирается параметром `mode` в `/newgame`, а постоянный задаётся в `/settings`
help-solo = Очки дают только соло-игры, кроме тренировок. После { $limit ->
    [one] { $limit } хода
    [few] { $limit } ходов
   *[many] { $limit } ходов
} игра проиграна, а поражение идёт в твоё среднее как { $cost ->
    [one] { $cost } ход
    [few] { $cost } хода
   *[many] { $cost } ходов
}.
help-aids = Нажми «Кнопки», чтобы набирать код прямо на поле, а там — «Заметки», чтобы вычёркивать цифры. С `guide:true` я предупрежу, если код не может быть секретом.
help-hard = С `hard:true` такой ход означает поражение.
help-daily = Загадка дня одна на всех. Каждые { $days } подряд дают заморозку (до { $most }), которая спасает серию в неудачный день. С `day` можно потренироваться на прошлой.
help-together = Дуэль — это гонка за одним секретом, а если выбрать в `style` «по очереди», каждый загадывает свой. Дуэли между людьми идут в рейтинг. Укажешь `level` — твоим соперником буду я. Можно вести по одной игре каждого вида сразу, а `/guess` делает ход в той, что открыта последней.
help-coach = Мастерство — насколько твои ходы близки к лучшим. Удача — насколько повезло с ответами; обычная — 50.

## /privacy

privacy-about = Скачать или удалить данные
privacy-title = Твои данные
privacy-stored = Для каждого сервера или чата, где ты играешь, я храню твой Discord ID, отображаемое имя и имя пользователя, твои игры, заметки и результаты, выбор ввода кнопками, выданную мной роль чемпиона, а также действия модерации — твои или в отношении тебя, например блокировку.
privacy-seen = Те, кто отгадал загадку дня, видят твоё поле в ней. Ещё я храню загаданные тобой коды и выбор помощника.
privacy-kept = Читать сообщения я не могу. Данные сервера стираются через 30 дней после того, как меня с него удалят, если там никто снова не сыграет. В чате или на сервере, где меня нет, они стираются после года без игр.
privacy-export-button = Скачать
privacy-delete-button = Удалить
privacy-exported = Вот твои данные. Коды, которые могли бы испортить игру, пропущены.
privacy-exported-part = Вот часть { $part } твоих данных, будет ещё. Коды, которые могли бы испортить игру, пропущены.
privacy-exported-last-part = Вот часть { $part } твоих данных, она последняя.
privacy-export-failed = У меня что-то сломалось, поэтому остальных данных не хватает. Чуть позже нажми «Скачать» ещё раз.
privacy-delete-title = Удалить все твои данные?
privacy-delete-consequence = Твои игры, результаты и серии исчезнут со всех серверов и из всех чатов, а в начатой дуэли тебе засчитают поражение. Отменить это нельзя.
privacy-deleted = Твои данные удалены. Чтобы это не давало второй попытки, ненадолго остаётся отметка об участии в сегодняшней загадке дня, чужом коде, недавней рейтинговой дуэли или турнире. Блокировка, если она есть, сохраняется. О роли чемпиона я помню, пока не сниму её.
privacy-delete-failed = У меня что-то сломалось, и часть твоих данных, возможно, ещё не удалена. Чуть позже нажми «Удалить» ещё раз.

## /inspect

inspect-about = Проверить игры участника
inspect-player = Чьи игры
inspect-title = Последние игры
inspect-older-title = Более ранние игры
inspect-older-button = Раньше
inspect-no-games = Законченных игр нет.
inspect-blocked = **Блокировка.** Игрок не может здесь играть и скрыт из всех таблиц лидеров.
inspect-unsolved = Не отгадано за { guess-count }
inspect-hints = { $hints ->
    [one] { $hints } совет
    [few] { $hints } совета
   *[many] { $hints } советов
}
inspect-luck = Удача { $luck }
inspect-struck = (аннулирована)
inspect-key = Мастерство 100 из игры в игру — возможно, играет программа. Удача около 100 в загадках дня раз за разом — возможно, секрет слили.
inspect-strike-button = Аннул. { $number }
inspect-restore-button = Вернуть { $number }
inspect-block-button = Заблокировать
inspect-unblock-button = Разблокировать
inspect-self = Нельзя аннулировать свои игры или заблокировать себя.
inspect-manager = Аннулировать игры управляющего или заблокировать его может только управляющий.

## /resetgame

resetgame-about = Сбросить незаконченные игры
resetgame-player = Если не указать — все игры на сервере (для управляющих)
resetgame-name-a-player = Укажи `player`. Чтобы сбросить все игры, нужно право «Управлять сервером».
resetgame-question = Сбросить все игры?
resetgame-consequence = Все незаконченные игры и вызовы на этом сервере завершатся. Твои будут считаться сданными, остальные игроки ничего не потеряют.
resetgame-nothing = { $name }: незаконченных игр нет.
resetgame-title = Игры сброшены
resetgame-own = { $moderator } сбрасывает у себя { game-count-accusative }. Это всё равно что сдаться.
resetgame-others = { $moderator } сбрасывает { game-count-accusative } участника { $name }. Поражением это не считается.
resetgame-forfeit = { $moderator } сбрасывает { game-count-accusative } участника { $name } и тем самым сдаётся в своей дуэли.
resetgame-all = { $moderator } сбрасывает все незаконченные игры: всего { $games }.
resetgame-codes-closed = Закрыто загаданных кодов: { $codes }. Недоигранные попытки не засчитываются.

## /resetscores

resetscores-about = Обнулить результаты
resetscores-player = Если не указать — у всех
resetscores-undo = Не сбрасывать, а отменить последний сброс
resetscores-none = { $name }: результатов здесь нет.
resetscores-none-any-more = У этого игрока здесь больше нет результатов.
resetscores-question = Сбросить результаты?
resetscores-consequence = Очки, статистика и серии игрока { $name } обнулятся. Потом это можно отменить.
resetscores-consequence-all = Очки, статистика и серии обнулятся **у всех**. Потом это можно отменить.
resetscores-title = Результаты сброшены
resetscores-done = { $moderator } сбрасывает результаты игрока { $name }.
resetscores-done-all = { $moderator } сбрасывает результаты всех игроков.
resetscores-how-to-undo = /resetscores undo:true вернёт их
resetscores-undone-title = Результаты восстановлены
resetscores-undone = { $moderator } отменяет последний сброс у игрока { $name }. Всё, что заработано после сброса, сохранено.
resetscores-undone-all = { $moderator } отменяет последний общий сброс. Всё, что заработано после него, сохранено.
resetscores-nothing-to-undo = Нет сброса, который можно отменить.
resetscores-was-everyones = Последний сброс у этого игрока был общим. Чтобы отменить его, убери `player`.

## /settings

settings-about = Открыть или изменить настройки
settings-mode = Принятые здесь правила: для всех игр, а с завтрашнего дня и для загадки дня
settings-timezone = По какому времени сменяются дни: город, например Москва, или смещение, например UTC+3
settings-language = Язык публичных ответов и постов
settings-channel = Канал для игры; в других ответы скрыты
settings-announce = Публиковать в этом канале утренние итоги и итоги турниров
settings-champion-role = Роль для чемпионов недели
settings-private = Сделать все соло-игры скрытыми, чтобы в канале было тихо
settings-moderator-role = Роль, которой можно сбрасывать игры
settings-clear = Убрать канал или роль
settings-title = Настройки
settings-not-in-chats = В чате можно задать только `mode`, `timezone` и `language`, поэтому ничего не изменилось.
settings-mode-is = Режим: **{ mode-name }**
settings-mode-is-new = Режим: **{ mode-name }** (в загадке дня — с завтрашнего дня)
settings-zone-is = Часовой пояс: `{ $zone }` (сейчас { $time })
settings-language-is = Язык: **{ $language }**
settings-role-is = Роль модератора: { $role }
settings-private-is = Скрытые соло-игры: { $state }
settings-channel-is = Канал: { $channel }
settings-announce-is = Посты в 08:00: { $state }
settings-champion-role-is = Роль чемпиона: { $role }
settings-on = **вкл.**
settings-off = **выкл.**
settings-none = **нет**
settings-week = На этой неделе: { player-count }, { game-count }
settings-deleted = { $setting ->
   *[channel] Канал удалён, поэтому играть можно везде, а постов нет. Выбери другой в `channel` или убери его через `clear`.
    [champion_role] Роль чемпиона удалена. Выбери другую в `champion_role` или убери её через `clear`.
    [moderator_role] Роль модератора удалена. Выбери другую в `moderator_role` или убери её через `clear`.
}
settings-lacks = В этом канале мне не хватает прав: { $permissions }.
permission-name = { $permission ->
   *[view-channel] «Просмотр канала»
    [send-messages] «Отправлять сообщения»
    [embed-links] «Встраивать ссылки»
}
settings-needs-to-post = Для постов мне нужны в этом канале права «Просмотр канала», «Отправлять сообщения» и «Встраивать ссылки».
settings-needs-for-role = Чтобы передавать роль, мне нужно право «Управлять ролями», а моя роль должна стоять выше неё.
settings-needs-membership = Меня ещё нет на этом сервере, а без этого никак.
settings-grant = { $link }, если их ещё нет.
settings-grant-link = Выдай эти права
settings-next-attempt = Попробую снова со следующим постом, а с ролью — в 08:00.
settings-failure = { $failure ->
    [cannot-post] Пост не вышел: мне нельзя писать в этом канале. Разреши это в правах доступа канала.
    [channel-gone] Пост не вышел: канала больше нет. Выбери другой `channel`.
    [post-unconfirmed] Пост не подтверждён: Discord не сообщил, дошёл ли он, а рисковать повтором мне не хотелось.
   *[post-refused] Пост не вышел: Discord его отклонил. Проверь настройки канала и Автомод.
    [cannot-move-role] Не удалось передать роль. Дай мне право «Управлять ролями» и перетащи мою роль выше неё.
    [role-gone] Роли чемпиона больше нет. Выбери другую в `champion_role`.
    [champion-left] Роль не досталась чемпиону, которого больше нет на сервере.
    [needs-two-factor] Не удалось передать роль: сервер требует двухфакторную аутентификацию, и её должен включить мой владелец.
    [role-is-powerful] Роль чемпиона не выдана: у неё появилось право, которого нет у остальных. Убери его или выбери другую роль в `champion_role`.
}
settings-announce-needs-channel = Укажи ещё и `channel`, куда мне писать. Ничего не изменилось.
settings-needs-manage-roles = Чтобы задать `champion_role`, нужно право «Управлять ролями». Ничего не изменилось.
settings-role-is-automatic = Эту роль нельзя выдать: кому она достаётся, решает Discord или приложение. Ничего не изменилось.
settings-role-is-powerful = У этой роли есть права, которых нет у остальных, так что призом ей быть нельзя. Подойдёт роль без прав. Ничего не изменилось.
settings-roles-are-the-same = Роли чемпиона и модератора должны быть разными. Ничего не изменилось.
settings-everyone-as-moderator = Так модераторами станут все. Выбери другую роль. Ничего не изменилось.
settings-allow-role = Discord скрывает `/resetgame` и `/inspect` от этой роли, пока ты не разрешишь их ещё и в разделе «Настройки сервера > Интеграция».
settings-bad-zone = «{ $typed }» — не часовой пояс, поэтому ничего не изменилось. Укажи крупный город поблизости, например `Москва`, или смещение, например `UTC+3`.
settings-near-zone = «{ $typed }» — не часовой пояс, поэтому ничего не изменилось. Может, подойдёт что-то вроде { $choices }?
settings-ambiguous-zone = «{ $typed }» может означать разные часовые пояса, поэтому ничего не изменилось. Выбери один: { $choices }.
log-heading = { $place ->
    [chat] **Последние изменения**
   *[server] **Последние действия модераторов**
}
log-empty = Пока ничего.
log-time = `{ $day } { month-name } { $time }`
log-reset-games = { $moderator } сбрасывает игры участника { $name }
log-reset-all-games = { $moderator } сбрасывает все игры
log-reset-scores = { $moderator } сбрасывает результаты участника { $name }
log-reset-all-scores = { $moderator } сбрасывает все результаты
log-undo-scores = { $moderator } возвращает результаты участника { $name }
log-undo-all-scores = { $moderator } возвращает все результаты
log-end-team-game = { $moderator } завершает командную игру
log-start-contest = { $moderator } открывает турнир
log-end-contest = { $moderator } завершает турнир
log-strike = { $moderator } аннулирует игру участника { $name }
log-restore = { $moderator } возвращает игру участника { $name }
log-block = { $moderator } блокирует участника { $name }
log-unblock = { $moderator } снимает блокировку с участника { $name }
log-settings = { $moderator } меняет настройки: `{ $changes }`
log-mode = режим { mode-name }
log-zone = пояс { $zone }
log-setting-on = { $setting ->
   *[private] скрытые игры вкл.
    [role] роль задана
    [channel] канал задан
    [announce] посты вкл.
    [champion] роль чемпиона задана
    [language] язык задан
}
log-setting-off = { $setting ->
   *[private] скрытые игры выкл.
    [role] роль убрана
    [channel] канал убран
    [announce] посты выкл.
    [champion] роль чемпиона убрана
    [language] язык сброшен
}

## The terminal

terminal-welcome = Введи код, чтобы сделать ход, или название [Кнопки], чтобы нажать её. Ещё есть /help, /notes, /as ИМЯ и /quit.
terminal-play-again = Сыграть ещё? (Д/Н)
terminal-yes-or-no = Ответь Д или Н.
terminal-yes-words = д да
terminal-no-words = н нет отмена
terminal-cancelled = Ничего не изменилось.
terminal-impossible-answer = К этому ответу не подходит ни один код. Введи один из предложенных или «Не тот код», если где-то была ошибка.
terminal-no-peeking = Не подглядывай! «show» работает только с --debug.
terminal-secret = Секрет: { $secret }
terminal-name-needed = Укажи имя, например /as Саша
terminal-secret-again = Введи секрет ещё раз или «cancel».
terminal-notes-usage = Пиши так: /notes { $example }. С каждым разом отметка меняется: «нет», потом «есть», потом снимается.
terminal-notes-no-game = Заметки ведутся в своей игре, а у тебя нет открытой.
terminal-you-are = Теперь ты { $name }.
terminal-score = Всего очков: { $points }
terminal-form = **{ $title }** ({ $shape }, например { $example }):
terminal-role = роль { $id }
terminal-channel = канал { $id }
terminal-no-such-command = Такой команды нет. Список — в /help.
terminal-usage = Пиши так: { $usage }
terminal-usage-name = ИМЯ
terminal-usage-text = ТЕКСТ
