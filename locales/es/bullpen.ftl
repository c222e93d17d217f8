### Spanish. This is a model-made translation, which no native speaker has checked.
###
### Glossary. Bull: toro (T). Cow: vaca (V). Secret: secreto. Guess: intento, and probar on its button. Clue: jugada.
### Daily: reto diario, or reto. Duel: duelo, opened by a desafío. Team game: partida en equipo. Contest: torneo.
### Streak: racha. Hint: pista. Review: análisis. Skill: Habilidad. Luck: Suerte. Strike: invalidar.
### Keypad: teclado, and Teclas on its button.
###
### The player is tú, and several are never vosotros or ustedes. The words serve both Spain and Latin America.

## Pieces that other messages share

guess-count = { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}
point-count = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
game-count = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
day-count = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
player-count = { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
}
mode-name = { $mode ->
   *[classic] Clásico
    [plusminus] Plusminus
    [mastermind] Mastermind
    [baseball] Béisbol
    [three] Tres dígitos
    [number] Número
    [five] Cinco dígitos
    [super] Super Mastermind
}
code-shape = { $symbols ->
   *[different-digits] { $length } dígitos distintos
    [digits] { $length } dígitos que pueden repetirse
    [colours] { $length } colores que pueden repetirse
    [different-colours] { $length } colores distintos
}
code-shape-without-0 = { $shape } del 1 al 9
code-shape-not-0-first = { $shape }, sin empezar por 0
feedback = { $scoring ->
    [pluses] Más: { $exact }, Menos: { $near }
   *[bulls] Toros: { $exact }, Vacas: { $near }
}
feedback-in-words = { $scoring ->
    [pluses] { $exact ->
        [one] { $exact } signo más
       *[other] { $exact } signos más
    }, { $near ->
        [one] { $near } signo menos
       *[other] { $near } signos menos
    }
   *[bulls] { $exact ->
        [one] { $exact } toro
       *[other] { $exact } toros
    }, { $near ->
        [one] { $near } vaca
       *[other] { $near } vacas
    }
}
feedback-letters = { $exact }{ bull-letter } { $near }{ cow-letter }
bull-letter = T
cow-letter = V
month-name = { $month ->
   *[1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
    [12] dic
}
date = { $weekday ->
   *[1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
    [7] dom
} { $day } de { month-name }
in-minutes = { $minutes ->
    [one] en { $minutes } minuto
   *[other] en { $minutes } minutos
}
in-hours = { $hours ->
    [one] en { $hours } hora
   *[other] en { $hours } horas
}
someone = alguien
sentence-gap = { " " }
list-gap = { ", " }
list-and = { $most } y { $last }
list-or = { $most } o { $last }
confirm = Confirmar
cancel = Cancelar
tally = { $won ->
    [one] { $won } victoria
   *[other] { $won } victorias
} · { $drawn ->
    [one] { $drawn } empate
   *[other] { $drawn } empates
} · { $lost ->
    [one] { $lost } derrota
   *[other] { $lost } derrotas
}
rating = **{ $points }** ({ $change })
play = Jugar
play-again = Jugar otra
option-mode = Con qué reglas; por defecto, las habituales aquí
choice-name = { $choice ->
   *[classic] clásico
    [plusminus] plusminus
    [mastermind] mastermind
    [baseball] béisbol
    [three] tres dígitos
    [number] número
    [five] cinco dígitos
    [super] super mastermind
    [all] histórico
    [month] este mes
    [week] esta semana
    [today] hoy
    [yesterday] ayer
    [last-week] semana pasada
    [last-month] mes pasado
    [points] puntos
    [average] promedio
    [daily] reto diario
    [skill] habilidad
    [streak] racha
    [duels] duelos
    [rating] rating
    [race] carrera
    [turns] turnos
    [easy] fácil
    [fair] medio
    [perfect] óptimo
    [m] 15 minutos
    [h] 1 hora
    [d] 1 día
    [w] 1 semana
    [auto] automático
    [channel] canal
    [champion_role] rol de campeón
    [moderator_role] rol de moderación
    [puzzles] acertijos
    [medium] medio
    [hard] difícil
}

## Limits and failures

unknown-request = Esta versión del bot no conoce eso. `/help` muestra lo que sabe hacer.
button-outdated = Ese botón es de otra versión del bot. Usa { $commands } en su lugar.
unreadable-request = No pude leer eso, así que no cambió nada. Si se repite, avisa a quien administra el bot.
bad-option = Ese valor no sirve para `{ $option }`.
too-fast = { $seconds ->
    [one] ¡Más despacio! Prueba de nuevo en { $seconds } segundo.
   *[other] ¡Más despacio! Prueba de nuevo en { $seconds } segundos.
}
too-busy = Tengo mucho trabajo. Prueba de nuevo en un momento.
failed = Algo falló por mi parte. Tus partidas y puntos están a salvo: prueba de nuevo en un momento.
unconfirmed = No pude confirmar que se guardara. Mira tu partida antes de probar de nuevo.
arrived-too-late = Eso me llegó demasiado tarde, así que no cambió nada. Prueba de nuevo.
form-too-late = Pasó demasiado tiempo para abrir el formulario. Pulsa otra vez.
managers-only = Eso es solo para admins: requiere el permiso Gestionar servidor.
moderators-only = Eso es solo para mods: requiere un rol con Gestionar mensajes o el rol de moderación de este servidor.
administrators-only = Solo alguien con el permiso Administrador puede hacerle eso a quien también lo tiene.
servers-only = Eso solo funciona en un servidor.
blocked = La moderación te bloqueó y no puedes jugar aquí. `/privacy` sigue funcionando.
duel-rival-blocked = Esa persona no puede jugar aquí por ahora.
away-from-home = Eso tiene que verlo todo el mundo, así que hazlo en { $channel }.
needs-external-apps = Eso tiene que verlo todo el mundo, pero aquí solo tú ves mis respuestas. Necesitas el permiso Usar aplicaciones externas, o que me añadan al servidor.
embeds-advice = ¿No ves nada debajo? Activa las vistas previas de enlaces en Ajustes > Chat de Discord.
not-your-question = Esa pregunta era para otra persona.
ticket-spent = Ese botón ya se usó o expiró, así que no cambió nada. Vuelve a usar el comando.

## The board

title-solo = Individual · { mode-name }
title-practice = Práctica · { mode-name }, longitud { $length }
title-daily = Reto diario · { $date }
title-numbered-daily = Reto diario n.º { $number } · { $date }
title-past-daily = Reto pasado n.º { $number } · { $date }
title-duel = { $style ->
   *[race] Duelo · { mode-name }
    [turns] Duelo por turnos · { mode-name }
}
title-team = En equipo · { mode-name }
title-contest = Torneo, partida { $round } de { $rounds } · { mode-name }
title-puzzle = Acertijo · { mode-name } · { $difficulty ->
    [easy] Fácil
   *[medium] Medio
    [hard] Difícil
}
title-retry = Reintento · { mode-name }
title-hidden = Código oculto · { mode-name }
title-in-mode = { $title } · { mode-name }
title-hard = { $title } · Difícil
board-task = Descubre mi secreto: **{ $shape }**.
board-how = Pulsa Probar o escribe `/guess` `{ $example }`
board-how-with-keypad = Teclea un intento y pulsa Enviar.
board-guide = La guía está activada: te avisaré si un intento no puede ser el secreto.
board-hard = Modo difícil: un intento que no encaje con todas las jugadas pierde la partida. No hay guía.
legend-bull = { $alphabet ->
    [colours] Toro: color correcto, en su lugar
   *[digits] Toro: dígito correcto, en su lugar
}
legend-cow = { $alphabet ->
    [colours] Vaca: color correcto, en otro lugar
   *[digits] Vaca: dígito correcto, en otro lugar
}
legend-plus = `+` por cada dígito en su lugar
legend-minus = `-` por cada uno que está en otro lugar
legend-dot = `·` por cada uno que no está
board-solved = { $hints ->
    [0] ¡Resuelto en { guess-count }!
    [one] ¡Resuelto en { guess-count } y con { $hints } pista!
   *[other] ¡Resuelto en { guess-count } y con { $hints } pistas!
}
board-earned = **+{ point-count }**
board-out-of-guesses = Se acabaron los intentos. El secreto era { $secret }
board-broke-a-clue = Perdiste: ese intento contradice una jugada. El secreto era { $secret }
board-given-up = Partida abandonada. El secreto era { $secret }
board-not-solved = Sin resolver. El secreto era { $secret }
board-secret-kept = Sin resolver. Aún hay gente jugando, así que verás el secreto y el análisis cuando termine el día.
board-duel-ended = El duelo acabó antes de que terminaras.
board-reset = La moderación reinició esta partida. No cuenta para nada.
board-struck = La moderación invalidó esta partida, así que no cuenta para nada.
board-prize = Si aciertas en el próximo intento, ganas { point-count }.
board-no-prize = Esta partida no da puntos.
board-how-to-earn = Ganar en { guess-count } o menos también da puntos.
board-first-win = ¡Tu primera victoria! Pulsa Análisis para ver qué tal jugaste, o prueba el reto de hoy con `/daily`
board-guesses-left = { $guesses ->
    [one] Queda { guess-count }.
   *[other] Quedan { guess-count }.
}
board-standing = Histórico: { point-count }, puesto { $rank }
board-not-counted = Como no hubo ningún intento, no cuenta.
board-already-over = Esta partida ya terminó.
board-other-mode = Jugar en otro modo
board-takes-guesses = { $kind ->
   *[solo] /guess va a esta partida individual. Pulsa Abrir para cambiar.
    [daily] /guess va a este reto diario. Pulsa Abrir para cambiar.
    [duel] /guess va a este duelo. Pulsa Abrir para cambiar.
    [team] /guess va a esta partida en equipo. Pulsa Abrir para cambiar.
    [contest] /guess va a esta partida del torneo. Pulsa Abrir para cambiar.
    [puzzle] /guess va a este acertijo. Pulsa Abrir para cambiar.
    [hidden] /guess va a este código oculto. Pulsa Abrir para cambiar.
    [archive] /guess va a este reto pasado. Pulsa Abrir para cambiar.
}
board-which-game = { $kind ->
   *[solo] (individual)
    [daily] (reto diario)
    [duel] (duelo)
    [team] (en equipo)
    [contest] (torneo)
    [puzzle] (acertijo)
    [hidden] (código oculto)
    [archive] (reto pasado)
}

## /newgame

newgame-about = Juega una partida individual
newgame-length = Con una longitud que ningún modo tiene, es una práctica sin puntos
newgame-private = Solo tú ves el tablero
newgame-guide = Avísame si un intento no puede ser el secreto
newgame-hard = Cada intento debe encajar con todas las jugadas, o pierdes
newgame-button = Nueva partida
newgame-bad-length = La longitud de un código va de { $least } a { $most }.
newgame-already = Ya tienes una partida en curso. Termínala o ríndete para empezar otra.
newgame-guide-on = Guía activada, en esta partida y de ahora en adelante.
newgame-guide-off = Guía desactivada, en esta partida y de ahora en adelante.

## /guess

guess-about = Adivina el secreto
guess-code = Como 0123; en Mastermind, dígitos del 1 al 6 o colores
guess-button = Probar
guess-open-button = { $kind ->
   *[solo] Abrir individual
    [daily] Abrir reto
    [duel] Abrir duelo
    [team] Abrir equipo
    [contest] Abrir torneo
    [puzzle] Abrir acertijo
    [hidden] Abrir código
    [archive] Abrir pasado
}
guess-form-title = { $kind ->
   *[solo] Intento { $number } de tu partida individual
    [daily] Intento { $number } de tu reto diario
    [duel] Intento { $number } de tu duelo
    [team] Intento { $number } de tu partida en equipo
    [contest] Intento { $number } de tu partida del torneo
    [puzzle] Intento { $number } de tu acertijo
    [hidden] Intento { $number } de tu código oculto
    [archive] Intento { $number } de tu reto pasado
}
form-example = Por ejemplo, { $example }
form-clues = **Jugadas hasta ahora, la última primero**
guess-which = ¿Para qué partida es ese intento? No se gasta hasta que elijas una.
guess-which-button = { $kind ->
   *[solo] Individual
    [daily] Reto diario
    [duel] Duelo
    [team] En equipo
    [contest] Torneo
    [puzzle] Acertijo
    [hidden] Código oculto
    [archive] Reto pasado
}
guess-went-to = { $kind ->
   *[solo] Eso fue a parar a tu partida individual. Pulsa Abrir para cambiar.
    [daily] Eso fue a parar a tu reto diario. Pulsa Abrir para cambiar.
    [duel] Eso fue a parar a tu duelo. Pulsa Abrir para cambiar.
    [team] Eso fue a parar a tu partida en equipo. Pulsa Abrir para cambiar.
    [contest] Eso fue a parar a tu partida del torneo. Pulsa Abrir para cambiar.
    [puzzle] Eso fue a parar a tu acertijo. Pulsa Abrir para cambiar.
    [hidden] Eso fue a parar a tu código oculto. Pulsa Abrir para cambiar.
    [archive] Eso fue a parar a tu reto pasado. Pulsa Abrir para cambiar.
}
guess-no-game = No tienes ninguna partida en curso.
guess-game-damaged = Tu partida está dañada en mi base de datos y no puede seguir. Empieza otra.
guess-no-game-of-kind = { $kind ->
   *[solo] No tienes ninguna partida individual en curso. Empieza una con `/newgame`
    [daily] No tienes ningún reto diario en curso. Empieza uno con `/daily`
    [duel] No tienes ningún duelo en curso. Empieza uno con `/duel`
    [team] No tienes ninguna partida en equipo en curso. Empieza una con `/team`
    [contest] No tienes ninguna partida del torneo en curso. Mira el torneo con `/contest`
    [puzzle] No tienes ningún acertijo en curso. Empieza uno con `/puzzle`
    [hidden] No estás jugando ningún código oculto. Pulsa Jugar en el de alguien.
    [archive] No tienes ningún reto pasado en curso. Empieza uno con `/daily`
}
guess-awaiting-rival = Ya terminaste tu parte del duelo y no tienes otra partida.
guess-game-gone = Esa partida ya no existe.
guess-not-your-board = Ese tablero es de otra persona, pero puedes tener el tuyo.
guess-already-tried = { $code } ya fue el intento { $number }. Dio **{ feedback }**.
code-too-long = Eso tiene más de { $most } caracteres.
code-letter-o = La letra { $typed } no es un dígito. ¿Querías poner un cero?
code-stray = { $alphabet ->
    [colours] “{ $typed }” no es un color.
   *[digits] “{ $typed }” no es un dígito.
}
code-wrong-length = { $alphabet ->
    [colours] { $found ->
        [one] Eso tiene { $found } color, y hacen falta { $length }.
       *[other] Eso tiene { $found } colores, y hacen falta { $length }.
    }
   *[digits] { $found ->
        [one] Eso tiene { $found } dígito, y hacen falta { $length }.
       *[other] Eso tiene { $found } dígitos, y hacen falta { $length }.
    }
}
code-repeated = El **{ $digit }** está repetido.
code-unused = En este modo no hay “{ $typed }”.
code-leading-zero = No puede empezar por 0.
code-advice = { $alphabet ->
    [colours] Un código tiene { $shape }, como `{ $example }`. Los colores son { $colours }.
   *[digits] Un código tiene { $shape }, como `{ $example }`.
}

## The guide

guide-warning = { $code } no puede ser el secreto.
guide-why = En la jugada { $number }, { $earlier } dio **{ $got }**. Si el secreto fuera { $code }, habría dado { $would }.
guide-free = No gastaste ningún intento.
guide-enter-again = Para probarlo igualmente, también puedes pulsar Enviar otra vez.
guide-anyway-button = Probar igualmente
guide-played = { $code } ya está en tu tablero.
guide-offer = { $guesses } de esos intentos no podían ser el secreto. La guía puede avisarte de eso, sin coste.
guide-offer-button = Jugar con la guía

## The keypad

keypad-button = Teclas
keypad-key = { $symbol }
keypad-erase = Borrar
keypad-enter = Enviar
keypad-notes = Notas
keypad-draft = Tu intento: { $draft }
keypad-noting = { $alphabet ->
    [colours] Toca un color: una vez si no está, dos si está. Pulsa Notas al terminar.
   *[digits] Toca un dígito: una vez si no está, dos si está. Pulsa Notas al terminar.
}
keypad-out = No está: { $symbols }
keypad-in = Sí está: { $symbols }
keypad-repeated = Ya tiene un **{ $digit }**.
keypad-full = Ya está completo. Pulsa Enviar o Borrar.
keypad-closed = Aquí ya no te quedan intentos por hacer.
keypad-short = { $alphabet ->
    [colours] { $missing ->
        [one] Aún falta { $missing } color.
       *[other] Aún faltan { $missing } colores.
    }
   *[digits] { $missing ->
        [one] Aún falta { $missing } dígito.
       *[other] Aún faltan { $missing } dígitos.
    }
}

## /giveup

giveup-about = Ríndete y mira el secreto
giveup-button = Rendirse
giveup-title = { $kind ->
   *[solo] ¿Te rindes en la partida individual?
    [daily] ¿Te rindes en el reto diario?
    [duel] ¿Te rindes en el duelo?
    [team] ¿Te rindes en la partida en equipo?
    [contest] ¿Te rindes en la partida del torneo?
    [puzzle] ¿Te rindes en el acertijo?
    [hidden] ¿Te rindes en el código oculto?
    [archive] ¿Te rindes en el reto pasado?
}
giveup-counted = Verás el secreto, y la partida contará como { guess-count } en tu promedio.
giveup-not-counted = Verás el secreto, y la partida no contará.
giveup-daily = Gastas un comodín o pierdes tu racha, no hay segunda oportunidad y no verás el secreto hasta mañana.
giveup-duel = Gana tu rival.
giveup-contest = Cuenta como { guess-count } en el torneo.
giveup-team = La partida termina para todo el canal.
giveup-puzzle = Verás la respuesta y bajará tu rating de acertijos.
giveup-hidden = No hay segunda oportunidad y no verás el secreto hasta que cierre.
giveup-not-starter = Solo puede rendirse quien empezó la partida en equipo, o alguien de moderación.

## /leaderboard

leaderboard-about = Mira la clasificación
leaderboard-period = Por defecto, histórico; para el reto diario, hoy
leaderboard-by = Por defecto, puntos
leaderboard-mode = De qué modo es el promedio; por defecto, el habitual aquí
period-name = { $period ->
   *[all] histórico
    [month] este mes
    [week] esta semana
    [today] hoy
    [yesterday] ayer
    [last-week] semana pasada
    [last-month] mes pasado
}
leaderboard-points = Puntos · { period-name }
leaderboard-average = Promedio en { mode-name } · { period-name }
leaderboard-streaks = Rachas del reto diario
leaderboard-duels = Duelos ganados · { period-name }
leaderboard-dailies = Retos diarios · { period-name }
leaderboard-todays-daily = **Reto de hoy**
leaderboard-activity = Hasta ahora aquí: { game-count } y { player-count }.
leaderboard-dailies-note = Más retos resueltos en su día, luego menos intentos, luego más Habilidad
leaderboard-skill = Habilidad en retos diarios · { period-name }
leaderboard-skill-note = Sobre 100, a partir de { $dailies ->
    [one] { $dailies } reto
   *[other] { $dailies } retos
}. Uno sin resolver cuenta 0
leaderboard-skill-figure = Habilidad { $skill }
leaderboard-solved = { $solved ->
    [one] { $solved } resuelto
   *[other] { $solved } resueltos
}
leaderboard-was-empty = No se clasificó nadie.
leaderboard-ratings = Rating de duelos
leaderboard-rating-note = A partir de { $duels ->
    [one] { $duels } duelo puntuable
   *[other] { $duels } duelos puntuables
}, contra { $rivals } o más rivales, y uno en los últimos { $days } días
leaderboard-puzzles-note = A partir de { $puzzles } acertijos con rating
leaderboard-provisional = aún sin puesto
leaderboard-every-mode = Cuentan todos los modos
leaderboard-average-note = Intentos por partida, a partir de { game-count }
leaderboard-daily-note = Primero menos intentos, luego más Habilidad
leaderboard-streak-note = Días seguidos con el reto resuelto
page-of-pages = página { $page } de { $pages }
leaderboard-kind = { $by ->
   *[points] Puntos
    [average] Promedio en { mode-name }
    [daily] Retos diarios
    [skill] Habilidad en retos diarios
    [streak] Rachas del reto diario
    [duels] Duelos ganados
    [rating] Rating de duelos
    [puzzles] Rating de acertijos
}
leaderboard-period-choice = { $period ->
   *[all] Histórico
    [month] Este mes
    [week] Esta semana
    [today] Hoy
    [yesterday] Ayer
    [last-week] Semana pasada
    [last-month] Mes pasado
}
leaderboard-no-modes = `mode` no se aplica aquí: solo los promedios se separan por modo.
leaderboard-no-periods = { $by ->
   *[streak] `period` no se aplica aquí: estas son las rachas en curso.
    [rating] `period` no se aplica aquí: estos son los ratings actuales.
    [puzzles] `period` no se aplica aquí: estos son los ratings actuales.
}
leaderboard-namesake = { $name } ({ $mark })
leaderboard-empty = Aún no hay nadie. Estrena la lista con `{ $command }`
leaderboard-not-solved = sin resolver
leaderboard-unranked = { $games ->
    [one] falta { $games } partida para tener puesto
   *[other] faltan { $games } partidas para tener puesto
}
leaderboard-you = ← tú
page-previous = Anterior
page-next = Siguiente
number = { $number }

## /daily

daily-about = Juega el reto de hoy
daily-day = El número de un reto pasado, para practicar
daily-no-such-day = { $latest ->
    [0] Aquí aún no ha habido ningún reto diario.
   *[other] Ese reto no existe. Aquí los números van del 1 al { $latest }.
}
archive-stake = Es para practicar: no cambia ninguna tabla ni racha.
daily-unfinished = No terminaste el reto de ayer. Si abres el de hoy, lo abandonas y gastas un comodín o pierdes tu racha.
daily-unfinished-spared = No terminaste el reto de ayer. Si abres el de hoy, lo abandonas, pero estuve ausente, así que tu racha sigue.
daily-finish-button = Terminar el de ayer
daily-next-button = Jugar el de hoy
daily-next = El próximo reto se abre { $when }.
daily-used = Ya usaste tu oportunidad de hoy.
daily-first = Hoy nadie terminó antes que tú.
daily-others = { $players ->
    [1] Hoy solo jugó otra persona, y lo resolvió en { guess-count }.
   *[other] De las otras { $players } personas de hoy, { $solved ->
        [one] { $solved } lo resolvió
       *[other] { $solved } lo resolvieron
    }, con un promedio de { $average } intentos.
}
daily-others-failed = { $players ->
    [1] Hoy solo jugó otra persona, y no lo resolvió.
   *[other] Ninguna de las otras { $players } personas de hoy lo ha resuelto.
}
daily-beaten = { $behind ->
    [one] Superas a { $behind } persona.
   *[other] Superas a { $behind } personas.
}
daily-late = Lo terminaste fuera de plazo: mantienes la racha, pero no figura como resuelto en las clasificaciones.
daily-streak = Racha: { day-count }
daily-par = Par { $par }
daily-par-explained = Par { $par }: lo que tarda la mejor estrategia con este secreto.
daily-freezes = { $freezes ->
    [1] 1 comodín
   *[other] { $freezes } comodines
}
daily-freeze-earned = ¡Una semana entera! Un comodín salva tu racha un día que faltes o pierdas.
daily-freeze-spent = Se gastó un comodín para salvar tu racha.
daily-others-button = Los demás
daily-no-others = Nadie más lo ha terminado aún.
daily-others-for-solvers = Solo quien ha resuelto el reto puede ver los tableros de los demás.
daily-first-win = ¡Tu primer reto diario! Pulsa Compartir para presumir, o juega por puntos con `/newgame`
share-button = Compartir
daily-shared-solved = **Resuelto en { guess-count }**
daily-shared-late = Terminado fuera de plazo
daily-shared-unsolved = Sin resolver, tras { guess-count }
daily-nothing-to-share = Solo se puede compartir un reto diario terminado.

## /duel

duel-about = Desafía a alguien, o a mí
duel-opponent = Si no lo indicas, puede aceptar cualquiera
duel-style = Carrera por un mismo secreto, o turnos para adivinar el de tu rival; por defecto, carrera
duel-level = Juega contra mí, por turnos y sin esperar
duel-accept-button = Aceptar
duel-decline-button = Rechazar
duel-rematch-button = Revancha
duel-challenges = ¡{ $challenger } desafía a { $opponent }!
duel-challenges-anyone = ¡{ $challenger } desafía a quien se atreva!
duel-terms = { $style ->
   *[race] Mismo secreto, tableros privados. Gana quien use menos intentos.
    [turns] Cada cual esconde un secreto, y se adivina por turnos.
}
duel-challenge-time = El desafío expira { $when }.
duel-or-the-bot = ¿No hay nadie? Usa /duel con la opción level y juego yo.
duel-accepted = { $accepter } aceptó el desafío de { $challenger }.
duel-nudge = { $name }, tu tablero está listo.
duel-time = El duelo termina { $when }.
duel-withdrawn = { $name } retiró el desafío.
duel-declined = { $name } rechazó el desafío.
duel-against = Contra { $rival }. Gana quien use menos intentos. El duelo termina { $when }.
duel-rival-finished = { $rival } ya terminó. Gana quien use menos intentos, y acaba { $when }.
duel-waiting = Esperando a que { $rival } termine. El tiempo se acaba { $when }.
duel-won = Ganaste el duelo contra { $rival }.
duel-lost = Perdiste el duelo contra { $rival }.
duel-drawn = Empataste con { $rival }.
duel-void = El duelo contra { $rival } expiró o se reinició, así que no ganó nadie.
duel-last-was-void = Tu último duelo expiró o se reinició, así que no lo ganó nadie.
duel-last-was-given-up = Con eso, { $name } abandona su duelo contra mí.
duel-result-win = ¡**Gana** { $name }!
duel-result-draw = **¡Empate!**
duel-result-secret = El secreto era { $secret }
duel-side-solved = { $name } lo resolvió en { guess-count }
duel-side-out-of-guesses = { $name } se quedó sin intentos
duel-side-gave-up = { $name } se rindió
duel-side-spared = { $name } no necesitó terminar
duel-side-outrun = { $name } seguía sin resolverlo tras { guess-count }
duel-rating = { $name }: rating { $rating }
duel-record = { $name } contra { $rival }: { $tally }
duel-unrated-no-guess = No cuenta para el rating: quien perdió no hizo ningún intento.
duel-unrated-limit = No cuenta para el rating: en las últimas 24 horas ya hubo tres duelos puntuables con la misma persona, o alguien borró sus datos.
duel-side-out-of-time = { $name } se quedó sin tiempo
duel-already = Ya estás en un duelo, y solo se juega uno a la vez.
duel-with-self = Para un duelo hace falta alguien más. Para jugar a solas, usa `/newgame`
duel-with-bot = Ese bot no juega duelos, pero yo sí: usa `/duel` con `level`.
duel-level-with-person = `level` es para jugar contra mí. Quita esa opción o quita `opponent`.
duel-race-with-bot = Yo solo juego por turnos. Quita `style`.
duel-opponent-busy = { $name } está en un duelo. Prueba de nuevo cuando termine.
duel-challenge-waiting = Tu último desafío sigue pendiente. Pulsa Rechazar en él para lanzar otro.
duel-own-challenge = Ese desafío es tuyo. Te mencionaré cuando alguien lo acepte.
duel-not-invited = Ese desafío es para otra persona. Lanza el tuyo con `/duel`
duel-not-your-challenge = Solo quienes participan en un desafío pueden anularlo.
duel-challenge-gone = Ese desafío expiró o se anuló.
duel-challenge-taken = Ese desafío ya fue aceptado.
duel-not-yours = Ese duelo no era tuyo. Empieza uno con `/duel`
duel-rival-gone = Tu rival dejó el juego. Busca a alguien más con `/duel`

## A duel in turns

bot-name = { $level ->
    [easy] Bot fácil
   *[fair] Bot medio
    [perfect] Bot óptimo
}
turns-task = Cada cual esconde un secreto: **{ $shape }**. Para ganar, descubre el de tu rival en menos intentos.
turns-has-chosen = { $name } ya eligió.
turns-is-choosing = { $name } aún no ha elegido.
turns-choose-by = El tiempo para elegir se acaba { $when }.
turns-choose-button = Elegir secreto
turns-random-button = Al azar
turns-call-off-button = Anular
turns-secret-button = Secreto
turns-form-title = Tu secreto
turns-own-secret = Tu secreto es { $secret }
turns-answer = { $code } dio { $feedback }
turns-to-move = **Le toca a** { $name }. El tiempo se acaba { $when }.
turns-last-chance = ¡Resuelto! { $name } tiene **un intento para empatar.** El tiempo se acaba { $when }.
turns-last-round = **Última ronda: le toca a** { $name }. El tiempo se acaba { $when }.
turns-bots-move = Probé { $code }: { feedback-in-words }.
turns-secret-was = { $name } escondía { $secret }
turns-void = Este duelo se anuló o expiró, así que no ganó nadie.
turns-nudge-choose = { $name }, empieza tu duelo. Elige tu secreto.
turns-nudge-move = { $name }, te toca.
turns-nudge-over = { $name }, tu duelo terminó.
turns-not-your-turn = Aún no es tu turno, así que ese intento no se jugó.
turns-elsewhere = Este duelo se juega en { $channel }, donde tu rival puede verlo. Haz tu jugada allí.
turns-choose-first = Primero elige tu secreto.
turns-rival-is-choosing = Tu rival aún no ha elegido su secreto.
turns-already-chosen = Ya elegiste tu secreto.

## /team

team-about = Juega en equipo
team-already = Ya hay una partida en curso en este canal.
team-found-by = ¡Lo descubrió { $name }!
team-task = Aquí puede jugar cualquiera. Hay que descubrir **{ $shape }**.

## /hide

hide-about = Oculta un código para que otros lo busquen
hide-challenge-button = Desafiar
hide-results-button = Resultados
hide-hid = { $name } ocultó un código: **{ $shape }**.
hide-challenged = { $name } ganó una partida en **{ guess-count }**. ¿Lo mejoras con un secreto nuevo? Son { $shape }.
hide-terms = Los demás tienen una oportunidad, en privado. Cierra { $when }.
hide-task = Encuentra el código oculto: **{ $shape }**.
hide-closes = Cierra { $when }.
hide-to-beat = A batir: { guess-count }.
hide-void = El código cerró antes de tiempo o un moderador reinició la partida. No cuenta.
hide-beaten = ¡Superas la marca de { guess-count }!
hide-equalled = Igualas la marca.
hide-unbeaten = La marca a batir era de { guess-count }.
hide-secret-kept = Sin resolver. Resultados mostrará el secreto cuando cierre.
hide-still-open = El secreto se verá cuando cierre, { $when }.
hide-closed = Ya cerró. El secreto era { $secret }
hide-tally = { player-count } · lo hallaron: { $found }
hide-too-many = Ya tienes { $most } códigos ocultos abiertos aquí, que es el máximo. Cada uno cierra al cabo de un día.
hide-already-challenged = Ya publicaste un desafío por esa partida.
hide-own = Ese es tuyo, así que les toca buscarlo a los demás.
hide-is-closed = Ese código oculto ya cerró.
hide-was-tried = Ya tuviste tu oportunidad con ese código.
hide-another-first = Sigues con este otro código oculto. Termínalo o ríndete y vuelve a pulsar Jugar.

## /contest

contest-about = Mira el torneo o únete
contest-start = Abre uno con esta duración (mods)
contest-games = Cuántas partidas juega cada participante; por defecto, 5
contest-title = Torneo · { mode-name }, { game-count }
contest-result-title = Resultado del torneo · { mode-name }, { game-count }
contest-terms = Cada participante tiene sus propios secretos, y gana quien use menos intentos en total. Termina { $when }.
contest-ends = El torneo termina { $when }.
contest-key = { player-count }. Cada partida suma como máximo { $most } intentos; si se pierde o no se juega, suma ese máximo.
contest-played = jugó { $played } de { $games }
contest-nobody-played = Nadie terminó ninguna partida.
contest-join-button = Unirse
contest-next-button = Siguiente
contest-standings-button = Posiciones
contest-end-button = Terminar
contest-end-question = ¿Terminar el torneo ahora?
contest-end-consequence = Cada partida sin terminar o sin jugar suma { $most } intentos, y el resultado es definitivo.
contest-none = Aquí aún no ha habido ningún torneo. La moderación puede abrir uno usando `/contest` con `start`.
contest-needs-start = Indica también `start`, para decir cuánto dura el torneo.
contest-going = Ya hay un torneo abierto. Termínalo primero, desde `/contest`
contest-over = Ese torneo terminó. `/contest` muestra el más reciente.
contest-entry-used = Ya participaste en este torneo.
contest-played-out = Ya jugaste todas tus partidas. `/contest` muestra cómo vas.

## The morning's post

morning-title = Ya está abierto el reto de hoy
morning-yesterday = **Ayer, { $date }** · { player-count }
morning-champions = { $champions ->
    [1] **El título de la semana pasada es para**
   *[other] **{ $champions } personas comparten el título de la semana pasada**
}
morning-streak = Racha del servidor: **{ day-count }**
morning-more = …y { $more } más
morning-unsolved = Nadie lo resolvió.

## /hint

hint-about = Pide una pista; cuenta como un intento más
hint-button = Pista
hint-title = Pista
hint-question = ¿Quieres una pista?
hint-price = Cuenta como un intento más.
hint-price-last-point = Cuenta como un intento más, y ya serían demasiados para ganar puntos.
hint-price-in-points = Cuenta como un intento más, así que acertar en el próximo daría { point-count } en vez de { $before }.
hint-codes-left = { $codes ->
    [one] Solo queda { $codes } código posible.
   *[other] Quedan { $codes } códigos posibles.
}
hint-codes-listed = Quedan { $codes } códigos posibles: { $list }.
hint-best = **Mejor intento: { $code }**
hint-cannot-win = El mejor intento no puede ser el secreto, pero es el que más informa: según su respuesta, divide esos códigos en { $groups } grupos, y el mayor tiene { $most }.
hint-wrong-notes = Tus notas dicen que { $facts }, pero las jugadas lo desmienten.
hint-estimate = Es una estimación: quedan demasiados códigos para asegurarlo.
hint-was-free = Antes del primer intento, la pista es gratis.
hint-was-paid = Ya habías pagado esta pista, así que no costó nada más.
hint-cost-a-step = Esta pista cuenta como un intento más.
hint-none = { $kind ->
   *[solo] No hay pistas en una práctica, solo en partidas individuales con puntos.
    [daily] No hay pistas en el reto diario, solo en partidas individuales con puntos.
    [duel] No hay pistas en un duelo, solo en partidas individuales con puntos.
    [team] No hay pistas en una partida en equipo, solo en las individuales con puntos.
    [contest] No hay pistas en un torneo, solo en partidas individuales con puntos.
    [hidden] No hay pistas en el código oculto, solo en partidas individuales con puntos.
    [archive] No hay pistas en el reto pasado, solo en partidas individuales con puntos.
}
hint-moved-on = La partida ya avanzó, así que esa pista no costó nada. Pide otra.

## /review

review-about = Analiza tu última partida
review-button = Análisis
review-retry-button = Reintentar
review-title = Análisis · { $game }
review-too-short = **Partida demasiado corta para evaluarla.**
review-all-helped = **No hay Habilidad que evaluar: las pistas hicieron el trabajo.**
review-luck = Suerte { $luck }, sobre 100
review-skill-and-luck = Habilidad { $skill } · Suerte { $luck }, sobre 100
review-summary = { $play ->
    [perfect] { $fortune ->
        [good] **Juego perfecto, con la suerte a favor.**
       *[ordinary] **Juego perfecto, con suerte normal.**
        [bad] **Juego perfecto, pese a la mala suerte.**
    }
    [strong] { $fortune ->
        [good] **Muy buen juego, con la suerte a favor.**
       *[ordinary] **Muy buen juego, con suerte normal.**
        [bad] **Muy buen juego, pese a la mala suerte.**
    }
   *[fair] { $fortune ->
        [good] **Juego aceptable, con la suerte a favor.**
       *[ordinary] **Juego aceptable, con suerte normal.**
        [bad] **Juego aceptable, pese a la mala suerte.**
    }
    [loose] { $fortune ->
        [good] **Hay margen de mejora, y la suerte ayudó.**
       *[ordinary] **Hay margen de mejora, y la suerte fue normal.**
        [bad] **Hay margen de mejora, y hubo mala suerte.**
    }
}
review-best = Óptimo
review-good = Bueno
review-inaccuracy = Regular
review-mistake = Flojo
review-blunder = Costoso
review-left = { $codes ->
    [one] Queda { $codes } código
   *[other] Quedan { $codes } códigos
}
review-still-left = { $codes ->
    [one] Aún queda { $codes } código
   *[other] Aún quedan { $codes } códigos
}
review-solved = ¡Resuelto!
review-after-hint = tras una pista
review-saves = `{ $better }` ahorraría { $share } intentos.
review-saves-whole = `{ $better }` ahorraría un intento entero.
review-ignored-clue = No encaja con la jugada { $clue }.
review-lost-it = No encaja con la jugada { $clue }, y por eso se perdió la partida.
review-lesson-first-guess = En este modo, cualquier primer intento es igual de bueno. La Habilidad cuenta desde el segundo.
review-lesson-helped = Un intento que sigue a una pista no cuenta para la Habilidad. Prueba la próxima partida con menos.
review-lesson-faultless = Ningún intento podía ser mejor.
review-lesson-near-faultless = Cada intento fue el mejor, o casi.
review-lesson-taught-nothing = El intento { $number } no te aportó nada: su respuesta se deducía de las jugadas anteriores.
review-lesson-lucky-win = El intento { $number } ganó, con suerte. Con otro habrías terminado antes, en promedio.
review-lesson-ignored-clue = El intento { $number } no podía ser el secreto: en la jugada { $clue }, `{ $code }` dio { $answer }. Compara cada intento con todas las jugadas anteriores.
review-lesson-split = El intento { $number } fue el más costoso. Elige intentos cuyas posibles respuestas dividan los códigos que quedan en grupos pequeños.
review-key = “Quedan” cuenta los códigos que aún podrían ser el secreto. Lo que ahorraría un intento es un promedio.
review-key-estimate = ≈ indica una estimación.
review-key-cut-short = Solo se evalúan los primeros { $guesses } intentos.
review-nothing = Aún no tienes ninguna partida terminada que analizar. Empieza una con `/newgame`
review-private = Esa partida era privada, así que solo puede analizarla quien la jugó.
review-stays-private = Solo puedes compartir tu propia partida, y solo cuando nadie más puede jugar ya ese secreto.
review-must-wait = Otros aún pueden jugar ese secreto, así que el análisis tiene que esperar.
review-practice = Esa partida era una práctica, y esas no las analizo.
review-unfinished = Solo se puede analizar una partida terminada y con algún intento.

## The steps of an explanation

list-clauses = { $most }, y { $last }
clause-gap = { ", " }
list-nor = { $most } ni { $last }
place-name = { $place ->
   *[1] primera
    [2] segunda
    [3] tercera
    [4] cuarta
    [5] quinta
    [6] sexta
}
count-in-words = { $count ->
    [0] cero
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
   *[6] seis
}
fact-in = { $symbols } sí { $many ->
    [1] está
   *[other] están
}
fact-out = { $symbols } no { $many ->
    [1] está
   *[other] están
}
fact-count = { $symbols } { $many ->
    [1] aparece
   *[other] aparecen cada uno
} { $bound ->
   *[exactly] exactamente
    [at-least] al menos
    [at-most] como mucho
} { $count ->
    [1] una vez
   *[other] { count-in-words } veces
}
fact-at = { $symbol } va en { $places } posición
fact-not-at = { $symbols } no { $many ->
    [1] va
   *[other] van
} en { $places } posición
fact-no-leading-zero = ningún código empieza por 0
fact-gives = { $symbol } da { $amount }
fact-because = { $fact } (pues { $grounds })
step-key = { $what ->
   *[digits] Los aciertos de un intento son sus toros más sus vacas.
    [colours] Los aciertos de un intento son sus toros más sus vacas. Cada ficha del código cuenta para uno solo.
    [marks] Un intento recibe un signo, más o menos, por cada dígito suyo que está en el código, aunque se repita. Los signos van ordenados y no señalan ningún dígito.
}
step-things = { $what ->
   *[digits] aciertos
    [colours] aciertos
    [marks] signos
    [bulls] toros
    [cows] vacas
    [pluses] signos más
    [minuses] signos menos
}
step-amount = { $count ->
    [1] { $what ->
       *[digits] un acierto
        [colours] un acierto
        [marks] un signo
        [bulls] un toro
        [cows] una vaca
        [pluses] un signo más
        [minuses] un signo menos
    }
   *[other] { count-in-words } { step-things }
}
step-score = { $guess } { $count ->
    [0] no tiene { step-things }
   *[other] tiene { step-amount }
}
step-score-of-two = { $guesses } suman { $amount }
step-size = { count-in-words } { $alphabet ->
   *[digits] dígitos
    [colours] fichas
}
step-and = { $many ->
    [1] , y { $given }
   *[other] , { $given }
}
step-but = , pero { $given }
step-clue = { $score }{ $and_given }, así que { $facts }.
step-has = { $score }{ $and_given }.
step-then = Sabemos que { $given }, así que { $facts }.
step-so = Así que { $facts }.
step-without = Sin { $symbol } tendría como mucho { $amount }, así que { $facts }.
step-repeats = En { $guess }, { $symbol } sale { count-in-words } veces.
step-otherwise = Si no, sobraría { $scoring ->
   *[bulls] una vaca
    [pluses] un signo menos
}.
step-one-more = Con una más en el código, la ficha sobrante de ese color en { $guess } sería una vaca.
step-clue-fails = Pero { $score } y, como { $given }, tendría { $excess ->
   *[more] más
    [fewer] menos
} { step-things }.
step-rest-is = { $score }, así que { $alphabet ->
   *[digits] los dígitos ajenos
    [colours] los colores ajenos
} a { $many ->
    [1] ese intento
   *[other] esos intentos
} ocupan { $alphabet ->
   *[digits] exactamente
    [colours] como mucho
} { $count ->
    [1] una posición
   *[other] { count-in-words } posiciones
}.
step-rest-full = De esos, { $given }, y no queda más sitio, así que { $facts }.
step-rest-left = De esos, { $given }, lo que deja solo { $left }, así que { $facts }.
step-rest-fails = Pero de esos, { $given }, y { $excess ->
   *[more] son demasiados
    [fewer] no quedan bastantes
}.
step-compared = De { $from } a { $to }, { $change }, lo que { $effect }.
step-change-of-symbols = se { $many ->
    [1] cambia
   *[other] cambian
} { $old } por { $new }
step-change-of-places = solo { $many ->
    [1] cambia la { $places } posición
   *[other] cambian las posiciones { $places }
}
step-gain = añade { $amount }
step-no-gain = deja igual el número de { step-things }
step-place = Como { $given }, solo queda un { $alphabet ->
   *[digits] dígito
    [colours] color
} para la { $place } posición: { $facts }.
step-place-fails = Pero, como { $given }, no queda nada para la { $place } posición.
step-symbol = Como { $given }, solo hay una forma de colocar { $symbol }: { $facts }.
step-no-room = Como { $given }, { $count ->
    [0] no queda ningún sitio
    [1] solo queda un sitio
   *[other] solo quedan { count-in-words } sitios
} para { $symbol }, así que { $facts }.
step-symbol-fails = Pero, como { $given }, no hay sitio suficiente para { $symbol }.
step-length = El código tiene { $size }{ $and_given }, así que { $facts }.
step-length-fails = Pero el código tiene { $size } y, como { $given }, tendría { $excess ->
   *[more] más
    [fewer] menos
}.
step-conflict = Pero no puede ser todo a la vez: { $given }.
step-suppose = Supongamos que { $fact }.
step-refuted = Eso no puede ser, así que { $facts }.

## Why?

why-button = ¿Por qué?
why-title-solution = Solución · { $game }
why-title-guess = Lo que podías saber antes del intento { $number }
why-solved = Así que el código es { $code }
why-stuck = Aquí se acaban los pasos sencillos. Al probar todos los códigos, solo encaja uno: { $code }
why-several = Aquí se acaban los pasos, y encajan { $codes } códigos: { $list }
why-codes-left = Quedaban { $codes } códigos. Un intento los divide en grupos, uno por cada respuesta posible.
why-split = `{ $code }`, { $many ->
    [1] los deja en un solo grupo de
   *[other] forma grupos de
} { $sizes }
why-played = Tu intento, { $split }.
why-best = El mejor, { $split }.
why-smaller-groups = Cuanto más pequeño sea el grupo que te toque, menos intentos te faltarán.
why-could-win = Además, `{ $code }` podía ganar de inmediato, y tu intento no.
why-easier-groups = En conjunto, los grupos de `{ $code }` se resuelven antes.

## /puzzle

puzzle-about = Encuentra el único código que encaja con las jugadas
puzzle-level = Por defecto lo ajusto a tu rating, y cuenta para él
puzzle-task = Solo un código encaja con estas jugadas: **{ $shape }**.
puzzle-retry-task = Son las jugadas de esa partida, disfrazadas. Solo encaja un código: **{ $shape }**.
puzzle-rated = Con rating: acierta a la primera y sin pistas para ganarlo.
puzzle-slipped = Cuenta como perdido para tu rating, pero aún puedes resolverlo.
puzzle-unrated = Este acertijo no cuenta para el rating.
puzzle-rating = Rating de acertijos: { $rating }
puzzle-hint-price = El acertijo contará como perdido para tu rating.
puzzle-already = Ya tienes un acertijo en curso. Resuélvelo o ríndete para recibir otro.
puzzle-still-open = Tu otra partida terminó y este acertijo sigue abierto. Si esa era tu respuesta, envíala otra vez.
puzzle-next-button = Otro acertijo
puzzle-next-step-button = Otro paso
sheet-puzzle = Acertijo { $number }
sheet-letters = Tras cada intento, { bull-letter } cuenta sus toros y { cow-letter } sus vacas.
sheet-answers = Soluciones

## /stats

stats-about = Consulta estadísticas
stats-player = Por defecto, tú
stats-mode = Por defecto, el más jugado
stats-title = Estadísticas
stats-none = { $name } aún no tiene estadísticas. Empiezan al terminar una partida de `/newgame`
stats-none-in-mode = **{ title-solo }** · Aún no hay partidas individuales en este modo.
stats-games = { $wins ->
    [one] **{ title-solo }** · { game-count } · { $wins } victoria
   *[other] **{ title-solo }** · { game-count } · { $wins } victorias
}
best-play = { $proof ->
   *[proved] juego perfecto
    [unproved] mejor juego conocido
}
stats-average = Promedio **{ $average }** · { best-play } { $best_play }
stats-best = Mejor partida: { guess-count }
stats-best-or-more = Mejor partida: { guess-count } o más
stats-hard = En modo difícil: { game-count } · victorias: { $wins } · promedio **{ $average }**
stats-points = **{ point-count }** en total · puesto { $rank }
stats-dailies = **Retos diarios**: { leaderboard-solved } · racha { $streak } · récord { $best }
stats-daily-average = Promedio en retos: **{ $average }** intentos
stats-daily-skill = Habilidad en retos: **{ $skill }**
stats-daily-spread = Retos según intentos: { $spread }
stats-daily-bar = **{ $guesses }** ×{ $games }
stats-team = Victorias en equipo: { $wins } · secretos descubiertos: { $finds }
stats-duels = Duelos: { $tally }
stats-rating = Rating de duelos: { $rating }
stats-puzzles = Rating de acertijos: **{ $rating }** · ganados: { $solved } de { $puzzles }
stats-against = Contra { $rival }: { $tally }
stats-latest = Últimas { $games }: { $form }
stats-before = Las { $games } anteriores: { $form }
stats-form-average = media **{ $average }**
chart-alt = Gráfico de barras de partidas según los intentos usados. { $bars }.
chart-alt-bar = { $label }: { game-count } ({ best-play } { $percent }%)
chart-player = Juego real
chart-best = { $proof ->
   *[proved] Juego perfecto
    [unproved] Mejor juego conocido
}
chart-axis = Intentos usados
chart-trend = 🟡 Intentos en cada una de las últimas { $games }, de la más antigua a la más nueva, con la media de cada mitad
chart-alt-trend = Intentos en las últimas partidas, por orden: { $costs }.

## /botguess

botguess-about = Déjame adivinar tu código
botguess-secret = Dame tu código para ver toda la partida de una vez, en privado
botguess-title = El bot adivina · { mode-name }
botguess-opening = Piensa un código: { $shape }.
botguess-guess = **Mi intento: { $code }**
botguess-question = { $scoring ->
    [pluses] ¿Cuántos signos más y cuántos signos menos?
   *[bulls] ¿Cuántos toros (T) y cuántas vacas (V)?
}
botguess-choose = Elige la respuesta
botguess-last-question = Ningún otro encaja con tus respuestas. ¿Es ese?
botguess-answer-button = { $scoring ->
    [pluses] { $exact }+ { $near }-
   *[bulls] { feedback-letters }
}
botguess-wrong-button = No es ese
botguess-found = ¡Lo descubrí en { guess-count }!
botguess-form-title = ¿Cuál era tu código?
botguess-real-code = Tu código era { $code }
botguess-mistake = La respuesta { $number } estaba mal: `{ $code }` da **{ $right }**, no { $given }.
botguess-no-mistake = Hasta ahora, todas las respuestas son correctas para ese código. Sigue y lo descubriré.
botguess-nothing-fits = Ningún código encaja con esas respuestas. Empieza de nuevo con `/botguess`
botguess-not-yours = Ese código es de otra persona. Prueba el tuyo con `/botguess`
botguess-finish-first = { $kind ->
   *[solo] Termina primero tu partida individual: mis intentos serían pistas gratis.
    [daily] Termina primero tu reto diario: mis intentos serían pistas gratis.
    [duel] Termina primero tu duelo: mis intentos serían pistas gratis.
    [contest] Termina primero tu partida del torneo: mis intentos serían pistas gratis.
    [puzzle] Termina primero tu acertijo: mis intentos serían pistas gratis.
    [hidden] Termina primero tu código oculto: mis intentos serían pistas gratis.
    [archive] Termina primero tu reto pasado: mis intentos serían pistas gratis.
}
botguess-finish-elsewhere-first = { $kind ->
   *[daily] Termina primero el reto diario que tienes abierto en otro lugar: mis intentos serían pistas gratis.
    [duel] Termina primero el duelo que tienes en otro lugar: mis intentos serían pistas gratis.
    [contest] Termina primero la partida de torneo que tienes en otro lugar: mis intentos serían pistas gratis.
    [hidden] Termina primero el código oculto que tienes abierto en otro lugar: mis intentos serían pistas gratis.
}

## /help

help-about = Reglas y comandos
help-topic = { $topic ->
   *[Rules] Reglas
    [Modes] Modos
    [Solo] Individual
    [Together] En grupo
    [Coach] Entrenador
    [Server] Servidor
}
help-title = Toros y Vacas · { help-topic }
help-example = Si el secreto es { $secret }
help-next = ¿Es tu primera vez? Añade `guide:true` a `/newgame` y te aviso si un intento no puede ser el secreto. El menú tiene lo demás, como `/daily`
help-points = Ganar usando de 1 a { $guesses } intentos da { $table } puntos.
help-mode = **{ mode-name }**: { $shape }.
help-mode-pays = Da el { $percent }% de los puntos.
help-colours = Escribe los colores con dígitos, nombres o emojis.
help-choose-mode = Elige uno con la opción `mode` de `/newgame`, o hazlo el habitual aquí con `/settings`
help-solo = Solo dan puntos las partidas individuales, salvo las prácticas. Una partida se pierde tras { $limit } intentos, y una derrota cuenta como { $cost } en tu promedio.
help-aids = Pulsa Teclas para jugar sin escribir, y luego Notas para tachar dígitos. Con `guide:true`, te aviso si un intento no puede ser el secreto.
help-hard = Con `hard:true`, un intento así pierde la partida.
help-daily = El reto diario es un mismo secreto para todos. Cada { $days } seguidos ganas un comodín, hasta { $most }, que salva tu racha un mal día. Con `day` practicas uno pasado.
help-together = Un duelo es una carrera por un mismo secreto; si en `style` eliges turnos, cada cual esconde el suyo. Los duelos entre personas cuentan para el rating. Con `level`, tu rival soy yo. Puedes tener una partida de cada tipo a la vez, y `/guess` va a la última que abriste.
help-coach = La Habilidad mide cuánto se acercaron tus intentos a los mejores. La Suerte, cuánto te favorecieron las respuestas; 50 es lo normal.

## /privacy

privacy-about = Exporta o elimina tus datos
privacy-title = Tus datos
privacy-stored = En cada servidor o chat donde juegas, guardo tu ID de Discord, tu nombre para mostrar y tu nombre de usuario, tus partidas, notas y puntuaciones, tu preferencia de teclado, cualquier rol de campeón que te haya dado y las acciones de moderación tuyas o sobre ti, como un bloqueo.
privacy-seen = Quienes resuelven un reto diario pueden ver tu tablero de ese reto. También guardo los códigos que ocultas y si quieres la guía.
privacy-kept = No puedo leer mensajes. Los datos de un servidor se borran 30 días después de que me quiten de él, salvo que alguien vuelva a jugar allí. En un chat, o en un servidor donde no estoy, se borran tras un año sin que nadie juegue.
privacy-export-button = Exportar
privacy-delete-button = Eliminar
privacy-exported = Aquí tienes tus datos. Se omiten los códigos que podrían arruinar una partida.
privacy-exported-part = Aquí tienes la parte { $part } de tus datos, y vienen más. Se omiten los códigos que podrían arruinar una partida.
privacy-exported-last-part = Aquí tienes la parte { $part } de tus datos, que es la última.
privacy-export-failed = Algo falló por mi parte, así que falta el resto de tus datos. Vuelve a pulsar Exportar en un momento.
privacy-delete-title = ¿Eliminar todos tus datos?
privacy-delete-consequence = Tus partidas, puntuaciones y rachas desaparecen de todos los servidores y chats, y si tienes un duelo en curso, lo pierdes. No se puede deshacer.
privacy-deleted = Eliminé tus datos. Para que esto no dé segundas oportunidades, queda por poco tiempo una marca del reto de hoy, de un código oculto, de un duelo puntuable reciente o de un torneo en el que participaste, y cualquier bloqueo se mantiene. Si tienes un rol de campeón, lo recuerdo hasta haberlo retirado.
privacy-delete-failed = Algo falló por mi parte, y puede que algunos de tus datos aún no se hayan eliminado. Vuelve a pulsar Eliminar en un momento.

## /inspect

inspect-about = Revisa partidas de alguien
inspect-player = De quién son las partidas
inspect-title = Últimas partidas
inspect-older-title = Partidas anteriores
inspect-older-button = Anteriores
inspect-no-games = No hay partidas terminadas.
inspect-blocked = **Cuenta bloqueada.** No puede jugar aquí ni aparece en las clasificaciones.
inspect-unsolved = Sin resolver, tras { guess-count }
inspect-hints = { $hints ->
    [one] { $hints } pista
   *[other] { $hints } pistas
}
inspect-luck = Suerte { $luck }
inspect-struck = (invalidada)
inspect-key = Habilidad 100 partida tras partida sugiere que un programa las resuelve. Suerte cercana a 100 reto tras reto sugiere que se filtró el secreto.
inspect-strike-button = Invalidar { $number }
inspect-restore-button = Restaurar { $number }
inspect-block-button = Bloquear
inspect-unblock-button = Desbloquear
inspect-self = Nadie puede invalidar sus propias partidas ni bloquearse.
inspect-manager = Solo admins pueden bloquear a admins o invalidar sus partidas.

## /resetgame

resetgame-about = Anula partidas sin terminar
resetgame-player = Si no lo indicas, todas las partidas del servidor (admins)
resetgame-name-a-player = Indica a alguien en `player`. Reiniciar todas las partidas requiere el permiso Gestionar servidor.
resetgame-question = ¿Reiniciar todas las partidas?
resetgame-consequence = Se acaban todas las partidas y desafíos pendientes de este servidor. En los tuyos cuenta como que te rindes; nadie más pierde nada.
resetgame-nothing = { $name } no tiene partidas sin terminar.
resetgame-title = Partidas reiniciadas
resetgame-own = { $moderator } reinició { $games ->
    [one] { $games } partida propia
   *[other] { $games } partidas propias
}, lo que cuenta como rendirse.
resetgame-others = { $moderator } reinició { game-count } de { $name }. No cuenta como derrota.
resetgame-forfeit = { $moderator } reinició { game-count } de { $name }, y con ello pierde su propio duelo.
resetgame-all = { $moderator } reinició todas las partidas sin terminar: { $games } en total.
resetgame-codes-closed = Códigos ocultos cerrados: { $codes }. Sus partidas sin terminar no cuentan.

## /resetscores

resetscores-about = Reinicia las puntuaciones
resetscores-player = Por defecto, todo el mundo
resetscores-undo = En vez de reiniciar, deshace el último reinicio
resetscores-none = { $name } no tiene puntuaciones aquí.
resetscores-none-any-more = Esa persona ya no tiene puntuaciones aquí.
resetscores-question = ¿Reiniciar las puntuaciones?
resetscores-consequence = Los puntos, estadísticas y rachas de { $name } empiezan de cero. Puedes deshacerlo después.
resetscores-consequence-all = Los puntos, estadísticas y rachas de **todo el mundo** empiezan de cero. Puedes deshacerlo después.
resetscores-title = Puntuaciones reiniciadas
resetscores-done = { $moderator } reinició las puntuaciones de { $name }.
resetscores-done-all = { $moderator } reinició las puntuaciones de todo el mundo.
resetscores-how-to-undo = /resetscores undo:true las recupera
resetscores-undone-title = Puntuaciones restauradas
resetscores-undone = { $moderator } deshizo el último reinicio de las puntuaciones de { $name }. Lo ganado desde entonces se conserva.
resetscores-undone-all = { $moderator } deshizo el último reinicio general. Lo ganado desde entonces se conserva.
resetscores-nothing-to-undo = No hay ningún reinicio que deshacer.
resetscores-was-everyones = El último reinicio de esa persona fue general. Para deshacerlo, quita `player`.

## /settings

settings-about = Mira o cambia los ajustes
settings-mode = Las reglas habituales aquí, para cada partida y, desde mañana, el reto diario
settings-timezone = Dónde empieza y termina el día: una ciudad como Madrid o un desfase como UTC-6
settings-language = Idioma de las respuestas públicas y los anuncios
settings-channel = El canal del juego; fuera de él, respondo en privado
settings-announce = Publica en ese canal los resultados de cada mañana y de los torneos
settings-champion-role = Un rol para quienes ganen cada semana
settings-private = Hace privadas todas las partidas individuales, para un canal más tranquilo
settings-moderator-role = Un rol que puede reiniciar partidas
settings-clear = Quitar el canal o un rol
settings-title = Ajustes
settings-not-in-chats = En un chat solo se pueden ajustar `mode`, `timezone` y `language`, así que no cambió nada.
settings-mode-is = Modo: **{ mode-name }**
settings-mode-is-new = Modo: **{ mode-name }** (en el reto diario, desde mañana)
settings-zone-is = Zona horaria: `{ $zone }` (ahora, { $time })
settings-language-is = Idioma: **{ $language }**
settings-role-is = Rol de moderación: { $role }
settings-private-is = Partidas individuales privadas: { $state }
settings-channel-is = Canal: { $channel }
settings-announce-is = Anuncios a las 08:00: { $state }
settings-champion-role-is = Rol de campeón: { $role }
settings-on = **sí**
settings-off = **no**
settings-none = **ninguno**
settings-week = Esta semana: { player-count }, { game-count }
settings-deleted = { $setting ->
   *[channel] El canal se eliminó, así que se puede jugar en todos y no publico nada. Elige otro en `channel`, o quítalo con `clear`.
    [champion_role] El rol de campeón se eliminó. Elige otro en `champion_role`, o quítalo con `clear`.
    [moderator_role] El rol de moderación se eliminó. Elige otro en `moderator_role`, o quítalo con `clear`.
}
settings-lacks = En ese canal me falta: { $permissions }.
permission-name = { $permission ->
   *[view-channel] Ver canal
    [send-messages] Enviar mensajes
    [embed-links] Insertar enlaces
}
settings-needs-to-post = Para publicar, necesito Ver canal, Enviar mensajes e Insertar enlaces en ese canal.
settings-needs-for-role = Para reasignar el rol, necesito Gestionar roles y que mi rol esté por encima.
settings-needs-membership = Aún no soy miembro de este servidor, y necesito serlo.
settings-grant = { $link }, si aún no lo has hecho.
settings-grant-link = Concede estos permisos
settings-next-attempt = Volveré a probar con el próximo anuncio, o a las 08:00 en el caso del rol.
settings-failure = { $failure ->
    [cannot-post] Falló un anuncio: no puedo publicar en ese canal. Autorízame en los permisos del canal.
    [channel-gone] Falló un anuncio: su canal ya no existe. Elige otro en `channel`.
    [post-unconfirmed] Hay un anuncio sin confirmar: Discord no dijo si llegó, y no quise arriesgarme a publicarlo dos veces.
   *[post-refused] Falló un anuncio: Discord lo rechazó. Revisa los ajustes del canal y AutoMod.
    [cannot-move-role] No pude reasignar el rol. Dame Gestionar roles y arrastra mi rol por encima de ese.
    [role-gone] El rol de campeón ya no existe. Elige otro en `champion_role`.
    [champion-left] Alguien que ganó la semana no recibió el rol, porque dejó el servidor.
    [needs-two-factor] No pude reasignar el rol: este servidor exige autenticación en dos pasos, y debe activarla la cuenta propietaria del bot.
    [role-is-powerful] No di el rol de campeón: ahora tiene un permiso que el resto no tiene. Quítaselo o elige otro en `champion_role`.
}
settings-announce-needs-channel = Indica también `channel`, para que sepa dónde publicar. No cambió nada.
settings-needs-manage-roles = Ajustar `champion_role` requiere el permiso Gestionar roles. No cambió nada.
settings-role-is-automatic = Ese rol no se puede asignar: Discord o una app decide quién lo tiene. No cambió nada.
settings-role-is-powerful = Ese rol tiene un poder que el resto no tiene, así que no debe ser un premio. Sirve uno sin permisos. No cambió nada.
settings-roles-are-the-same = El rol de campeón y el de moderación deben ser distintos. No cambió nada.
settings-everyone-as-moderator = Eso haría mod a todo el mundo. Elige otro rol. No cambió nada.
settings-allow-role = Discord le oculta `/resetgame` e `/inspect` a ese rol hasta que también los permitas en Ajustes del servidor > Integraciones.
settings-bad-zone = “{ $typed }” no es una zona horaria, así que no cambió nada. Indica una ciudad grande cercana, como `Madrid`, o un desfase, como `UTC-6`.
settings-near-zone = “{ $typed }” no es una zona horaria, así que no cambió nada. ¿Querías decir algo como { $choices }?
settings-ambiguous-zone = “{ $typed }” puede ser más de una zona horaria, así que no cambió nada. Elige entre { $choices }.
log-heading = { $place ->
    [chat] **Últimos cambios**
   *[server] **Últimas acciones de moderación**
}
log-empty = Nada por ahora.
log-time = `{ $day } { month-name } { $time }`
log-reset-games = { $moderator } reinició las partidas de { $name }
log-reset-all-games = { $moderator } reinició todas las partidas
log-reset-scores = { $moderator } reinició las puntuaciones de { $name }
log-reset-all-scores = { $moderator } reinició todas las puntuaciones
log-undo-scores = { $moderator } restauró las puntuaciones de { $name }
log-undo-all-scores = { $moderator } restauró todas las puntuaciones
log-end-team-game = { $moderator } puso fin a una partida en equipo
log-start-contest = { $moderator } abrió un torneo
log-end-contest = { $moderator } puso fin a un torneo
log-strike = { $moderator } invalidó una partida de { $name }
log-restore = { $moderator } restauró una partida de { $name }
log-block = { $moderator } bloqueó a { $name }
log-unblock = { $moderator } desbloqueó a { $name }
log-settings = { $moderator } cambió los ajustes: `{ $changes }`
log-mode = modo { mode-name }
log-zone = zona { $zone }
log-setting-on = { $setting ->
   *[private] privado activado
    [role] rol elegido
    [channel] canal elegido
    [announce] anuncios activados
    [champion] rol de campeón elegido
    [language] idioma elegido
}
log-setting-off = { $setting ->
   *[private] privado desactivado
    [role] rol quitado
    [channel] canal quitado
    [announce] anuncios desactivados
    [champion] rol de campeón quitado
    [language] idioma quitado
}

## The terminal

terminal-welcome = Escribe un código para probarlo, o el nombre de un [Botón] para pulsarlo. También tienes /help, /notes, /as NOMBRE y /quit.
terminal-play-again = ¿Jugar otra? (S/N)
terminal-yes-or-no = Responde S o N.
terminal-yes-words = s sí si
terminal-no-words = n no cancelar
terminal-cancelled = No cambió nada.
terminal-impossible-answer = Ningún código encaja con esa respuesta. Escribe una de las que se ofrecen, o “No es ese” si alguna estaba mal.
terminal-no-peeking = ¡No vale mirar! “show” solo funciona con --debug.
terminal-secret = Secreto: { $secret }
terminal-name-needed = Indica un nombre, como /as Ana
terminal-secret-again = Escribe tu secreto otra vez, o “cancel”.
terminal-notes-usage = Se usa así: /notes { $example }. Cada vez, la marca pasa de “no está” a “sí está”, y luego se quita.
terminal-notes-no-game = Las notas son para una partida tuya, y no tienes ninguna abierta.
terminal-you-are = Ahora eres { $name }.
terminal-score = Puntuación total: { $points }
terminal-form = **{ $title }** ({ $shape }, como { $example }):
terminal-role = rol { $id }
terminal-channel = canal { $id }
terminal-no-such-command = Ese comando no existe. /help muestra la lista.
terminal-usage = Se usa así: { $usage }
terminal-usage-name = NOMBRE
terminal-usage-text = TEXTO
