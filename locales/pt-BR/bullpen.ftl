### Brazilian Portuguese: a model-made translation, which no native speaker has checked.
###
### Glossary. bull: touro (T); cow: vaca (V); secret: segredo; guess: palpite (verb: chutar); clue: pista;
### daily: desafio diário, or diário; duel: duelo (its challenge: convite); team game: partida em equipe;
### contest: torneio; streak: sequência; hint: dica; review: análise; Skill and Luck: Habilidade and Sorte;
### strike: anular; keypad: teclado. Mastermind is Senha, so that word never means the secret.
###
### The player is an informal “você”. Counts that can be zero have a [0] variant, as Brazilians say “0 pontos”.

## Pieces that other messages share

guess-count = { $guesses ->
    [0] { $guesses } palpites
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}
point-count = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
game-count = { $games ->
    [0] { $games } partidas
    [one] { $games } partida
   *[other] { $games } partidas
}
day-count = { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
}
player-count = { $players ->
    [0] { $players } participantes
    [one] { $players } participante
   *[other] { $players } participantes
}
mode-name = { $mode ->
   *[classic] Clássico
    [plusminus] Mais-menos
    [mastermind] Senha
    [baseball] Beisebol
    [three] Três dígitos
    [number] Número
    [five] Cinco dígitos
    [super] Super Senha
}
code-shape = { $symbols ->
   *[different-digits] { $length } dígitos diferentes
    [digits] { $length } dígitos, pode repetir
    [colours] { $length } cores, pode repetir
    [different-colours] { $length } cores diferentes
}
code-shape-without-0 = { $shape } de 1 a 9
code-shape-not-0-first = { $shape }, sem começar com 0
feedback = { $scoring ->
    [pluses] Mais: { $exact }, Menos: { $near }
   *[bulls] Touros: { $exact }, Vacas: { $near }
}
feedback-in-words = { $scoring ->
    [pluses] { $exact ->
        [0] { $exact } sinais de mais
        [one] { $exact } sinal de mais
       *[other] { $exact } sinais de mais
    } e { $near } de menos
   *[bulls] { $exact ->
        [0] { $exact } touros
        [one] { $exact } touro
       *[other] { $exact } touros
    } e { $near ->
        [0] { $near } vacas
        [one] { $near } vaca
       *[other] { $near } vacas
    }
}
feedback-letters = { $exact }{ bull-letter } { $near }{ cow-letter }
bull-letter = T
cow-letter = V
month-name = { $month ->
   *[1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
    [12] dez
}
date = { $weekday ->
   *[1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
    [7] dom
}, { $day } de { month-name }
in-minutes = { $minutes ->
    [one] em { $minutes } minuto
   *[other] em { $minutes } minutos
}
in-hours = { $hours ->
    [one] em { $hours } hora
   *[other] em { $hours } horas
}
someone = alguém
sentence-gap = { " " }
list-gap = { ", " }
list-and = { $most } e { $last }
list-or = { $most } ou { $last }
confirm = Confirmar
cancel = Cancelar
tally = { $won ->
    [0] { $won } vitórias
    [one] { $won } vitória
   *[other] { $won } vitórias
} · { $drawn ->
    [0] { $drawn } empates
    [one] { $drawn } empate
   *[other] { $drawn } empates
} · { $lost ->
    [0] { $lost } derrotas
    [one] { $lost } derrota
   *[other] { $lost } derrotas
}
rating = **{ $points }** ({ $change })
play = Jogar
play-again = Jogar de novo
option-mode = Quais regras usar; padrão: as de costume aqui
choice-name = { $choice ->
   *[classic] clássico
    [plusminus] mais-menos
    [mastermind] senha
    [baseball] beisebol
    [three] três dígitos
    [number] número
    [five] cinco dígitos
    [super] super senha
    [all] geral
    [month] este mês
    [week] esta semana
    [today] hoje
    [yesterday] ontem
    [last-week] semana passada
    [last-month] mês passado
    [points] pontos
    [average] média
    [daily] diários
    [skill] habilidade
    [streak] sequência
    [duels] duelos
    [rating] rating
    [race] corrida
    [turns] turnos
    [easy] fácil
    [fair] médio
    [perfect] mestre
    [m] 15 minutos
    [h] 1 hora
    [d] 1 dia
    [w] 1 semana
    [auto] automático
    [channel] canal
    [champion_role] cargo de campeão
    [moderator_role] cargo de moderação
    [puzzles] enigmas
    [medium] médio
    [hard] difícil
}

## Limits and failures

unknown-request = Esta versão do bot não reconhece isso. `/help` mostra o que ela faz.
button-outdated = Esse botão é de outra versão do bot. Use { $commands } no lugar dele.
unreadable-request = Não consegui ler isso, então nada mudou. Se acontecer de novo, avise quem cuida do bot.
bad-option = Isso não é uma opção para `{ $option }`.
too-fast = { $seconds ->
    [one] Calma aí! Tente de novo em { $seconds } segundo.
   *[other] Calma aí! Tente de novo em { $seconds } segundos.
}
too-busy = Estou na maior correria. Tente de novo daqui a pouco.
failed = Deu algo errado aqui do meu lado. Suas partidas e seus pontos estão a salvo: tente de novo daqui a pouco.
unconfirmed = Não consegui confirmar se isso foi salvo. Confira sua partida antes de tentar de novo.
arrived-too-late = Isso chegou tarde demais para mim, então nada mudou. Tente de novo.
form-too-late = Demorou demais e o formulário não abriu. Aperte de novo.
managers-only = Só quem gerencia o servidor pode fazer isso: precisa da permissão Gerenciar servidor.
moderators-only = Só a moderação pode fazer isso: precisa de um cargo com Gerenciar mensagens ou do cargo de moderação deste servidor.
administrators-only = Só quem tem a permissão Administrador pode fazer isso com quem também a tem.
servers-only = Isso só funciona em um servidor.
blocked = A moderação bloqueou você, então não dá para jogar aqui. `/privacy` continua funcionando.
duel-rival-blocked = Essa pessoa não pode jogar aqui no momento.
away-from-home = Todo mundo precisa ver isso, então use o canal { $channel }.
needs-external-apps = Todo mundo precisa ver isso, mas aqui só você vê minhas respostas. Você precisa da permissão Usar aplicativos externos, ou que me adicionem ao servidor.
embeds-advice = Não aparece nada abaixo? Ative as prévias de links em Configurações > Bate-papo no Discord.
not-your-question = Essa pergunta era para outra pessoa.
ticket-spent = Esse botão já foi usado ou expirou, então nada mudou. Use o comando de novo.

## The board

title-solo = Solo · { mode-name }
title-practice = Treino · { mode-name }, tamanho { $length }
title-daily = Desafio diário · { $date }
title-numbered-daily = Diário nº { $number } · { $date }
title-past-daily = Diário antigo nº { $number } · { $date }
title-duel = { $style ->
   *[race] Duelo · { mode-name }
    [turns] Duelo em turnos · { mode-name }
}
title-team = Equipe · { mode-name }
title-contest = Torneio, partida { $round } de { $rounds } · { mode-name }
title-puzzle = Enigma · { mode-name } · { $difficulty ->
    [easy] Fácil
   *[medium] Médio
    [hard] Difícil
}
title-retry = Nova tentativa · { mode-name }
title-hidden = Código oculto · { mode-name }
title-in-mode = { $title } · { mode-name }
title-hard = { $title } · Difícil
board-task = Descubra meu segredo: **{ $shape }**.
board-how = Aperte Chutar ou digite `/guess` `{ $example }`
board-how-with-keypad = Monte um palpite e aperte Enviar.
board-guide = Guia ativado: eu aviso se um palpite não puder ser o segredo.
board-hard = Modo difícil: um palpite que não combine com todas as pistas perde a partida. Não tem guia.
legend-bull = { $alphabet ->
    [colours] Touro: cor certa, lugar certo
   *[digits] Touro: dígito certo, lugar certo
}
legend-cow = { $alphabet ->
    [colours] Vaca: cor certa, lugar errado
   *[digits] Vaca: dígito certo, lugar errado
}
legend-plus = `+` para cada dígito no lugar certo
legend-minus = `-` para cada outro que está no segredo
legend-dot = `·` para cada um que não está
board-solved = { $hints ->
    [0] Acertou em { guess-count }!
    [one] Acertou em { guess-count }, com { $hints } dica!
   *[other] Acertou em { guess-count }, com { $hints } dicas!
}
board-earned = **+{ point-count }**
board-out-of-guesses = Acabaram os palpites. O segredo era { $secret }
board-broke-a-clue = Você perdeu: esse palpite contraria uma pista. O segredo era { $secret }
board-given-up = Desistência. O segredo era { $secret }
board-not-solved = Não foi dessa vez. O segredo era { $secret }
board-secret-kept = Não foi dessa vez. Ainda tem gente jogando, então o segredo e a análise só saem quando o dia acabar.
board-duel-ended = O duelo acabou antes de você terminar.
board-reset = A moderação resetou esta partida. Ela não conta para nada.
board-struck = A moderação anulou esta partida, então ela não conta para nada.
board-prize = Acertar no próximo palpite vale { point-count }.
board-no-prize = Esta partida não vale pontos.
board-how-to-earn = Acertar em até { guess-count } também dá pontos.
board-first-win = Sua primeira vitória! Agora aperte Análise para ver como você se saiu, ou tente o desafio de hoje: `/daily`
board-guesses-left = { $guesses ->
    [one] Resta { guess-count }.
   *[other] Restam { guess-count }.
}
board-standing = No geral: { point-count }, { $rank }º lugar
board-not-counted = Sem nenhum palpite, a partida não conta.
board-already-over = Esta partida já acabou.
board-other-mode = Jogar outro modo
board-takes-guesses = { $kind ->
   *[solo] /guess vai para esta partida solo. Aperte Abrir para trocar.
    [daily] /guess vai para este diário. Aperte Abrir para trocar.
    [duel] /guess vai para este duelo. Aperte Abrir para trocar.
    [team] /guess vai para esta partida em equipe. Aperte Abrir para trocar.
    [contest] /guess vai para esta partida do torneio. Aperte Abrir para trocar.
    [puzzle] /guess vai para este enigma. Aperte Abrir para trocar.
    [hidden] /guess vai para este código oculto. Aperte Abrir para trocar.
    [archive] /guess vai para este diário antigo. Aperte Abrir para trocar.
}
board-which-game = { $kind ->
   *[solo] (partida solo)
    [daily] (diário)
    [duel] (duelo)
    [team] (em equipe)
    [contest] (torneio)
    [puzzle] (enigma)
    [hidden] (código oculto)
    [archive] (diário antigo)
}

## /newgame

newgame-about = Comece uma partida solo
newgame-length = Um tamanho que nenhum modo tem é treino, sem pontos
newgame-private = Só você vê o tabuleiro
newgame-guide = Avisar quando um palpite não puder ser o segredo
newgame-hard = Todo palpite deve combinar com todas as pistas, ou você perde
newgame-button = Nova partida
newgame-bad-length = O tamanho do código vai de { $least } a { $most }.
newgame-already = Você já tem uma partida rolando. Termine ou desista para começar outra.
newgame-guide-on = Guia ativado, nesta partida e daqui em diante.
newgame-guide-off = Guia desativado, nesta partida e daqui em diante.

## /guess

guess-about = Dê um palpite
guess-code = Ex.: 0123, ou 1456 no modo Senha (cores de 1 a 6)
guess-button = Chutar
guess-open-button = { $kind ->
   *[solo] Abrir solo
    [daily] Abrir diário
    [duel] Abrir duelo
    [team] Abrir equipe
    [contest] Abrir torneio
    [puzzle] Abrir enigma
    [hidden] Abrir código oculto
    [archive] Abrir diário antigo
}
guess-form-title = { $kind ->
   *[solo] Palpite { $number } da sua partida solo
    [daily] Palpite { $number } do seu diário
    [duel] Palpite { $number } do seu duelo
    [team] Palpite { $number } da partida em equipe
    [contest] Palpite { $number } da sua partida do torneio
    [puzzle] Palpite { $number } do seu enigma
    [hidden] Palpite { $number } do seu código oculto
    [archive] Palpite { $number } do seu diário antigo
}
form-example = Ex.: { $example }
form-clues = **Pistas até agora, começando pela mais nova**
guess-which = Esse palpite é para qual partida? Ele só é gasto quando você escolher.
guess-which-button = { $kind ->
   *[solo] Solo
    [daily] Diário
    [duel] Duelo
    [team] Equipe
    [contest] Torneio
    [puzzle] Enigma
    [hidden] Código oculto
    [archive] Diário antigo
}
guess-went-to = { $kind ->
   *[solo] Isso foi para sua partida solo. Aperte Abrir para trocar.
    [daily] Isso foi para seu diário. Aperte Abrir para trocar.
    [duel] Isso foi para seu duelo. Aperte Abrir para trocar.
    [team] Isso foi para sua partida em equipe. Aperte Abrir para trocar.
    [contest] Isso foi para sua partida do torneio. Aperte Abrir para trocar.
    [puzzle] Isso foi para seu enigma. Aperte Abrir para trocar.
    [hidden] Isso foi para seu código oculto. Aperte Abrir para trocar.
    [archive] Isso foi para seu diário antigo. Aperte Abrir para trocar.
}
guess-no-game = Você não tem partida em andamento.
guess-game-damaged = Sua partida está corrompida no meu banco de dados e não pode continuar. Comece outra.
guess-no-game-of-kind = { $kind ->
   *[solo] Você não tem partida solo em andamento. Comece uma com `/newgame`
    [daily] Você não tem desafio diário em andamento. Comece um com `/daily`
    [duel] Você não tem duelo em andamento. Comece um com `/duel`
    [team] Você não tem partida em equipe em andamento. Comece uma com `/team`
    [contest] Você não tem partida de torneio em andamento. Veja o torneio com `/contest`
    [puzzle] Você não tem enigma em andamento. Comece um com `/puzzle`
    [hidden] Você não está jogando nenhum código oculto. Aperte Jogar no de alguém.
    [archive] Você não tem diário antigo em andamento. Comece um com `/daily`
}
guess-awaiting-rival = Você já terminou sua parte do duelo e não tem outra partida.
guess-game-gone = Essa partida não existe mais.
guess-not-your-board = Esse tabuleiro é de outra pessoa, mas você pode ter o seu.
guess-already-tried = { $code } já foi o palpite { $number }. Deu **{ feedback }**.
code-too-long = Isso passa de { $most } caracteres.
code-letter-o = A letra { $typed } não é um dígito. Você quis dizer zero?
code-stray = { $alphabet ->
    [colours] “{ $typed }” não é uma cor.
   *[digits] “{ $typed }” não é um dígito.
}
code-wrong-length = { $alphabet ->
    [colours] { $found ->
        [0] Isso tem { $found } cores, mas precisa ter { $length }.
        [one] Isso tem { $found } cor, mas precisa ter { $length }.
       *[other] Isso tem { $found } cores, mas precisa ter { $length }.
    }
   *[digits] { $found ->
        [0] Isso tem { $found } dígitos, mas precisa ter { $length }.
        [one] Isso tem { $found } dígito, mas precisa ter { $length }.
       *[other] Isso tem { $found } dígitos, mas precisa ter { $length }.
    }
}
code-repeated = O **{ $digit }** está repetido.
code-unused = Neste modo não tem “{ $typed }”.
code-leading-zero = Não pode começar com 0.
code-advice = { $alphabet ->
    [colours] O código tem { $shape }. Ex.: `{ $example }`. As cores são { $colours }.
   *[digits] O código tem { $shape }. Ex.: `{ $example }`.
}

## The guide

guide-warning = { $code } não pode ser o segredo.
guide-why = Na pista { $number }, { $earlier } deu **{ $got }**. Se o segredo fosse { $code }, teria dado { $would }.
guide-free = Nenhum palpite foi gasto.
guide-enter-again = Para chutar mesmo assim, você também pode apertar Enviar de novo.
guide-anyway-button = Chutar mesmo assim
guide-played = { $code } está no seu tabuleiro.
guide-offer = { $guesses } desses palpites não podiam ser o segredo. O guia pode avisar disso, sem custo.
guide-offer-button = Jogar com o guia

## The keypad

keypad-button = Teclado
keypad-key = { $symbol }
keypad-erase = Apagar
keypad-enter = Enviar
keypad-notes = Notas
keypad-draft = Seu palpite: { $draft }
keypad-noting = { $alphabet ->
    [colours] Toque em uma cor: uma vez se está fora, duas se está dentro. No fim, aperte Notas.
   *[digits] Toque em um dígito: uma vez se está fora, duas se está dentro. No fim, aperte Notas.
}
keypad-out = Fora: { $symbols }
keypad-in = Dentro: { $symbols }
keypad-repeated = Já tem um **{ $digit }**.
keypad-full = Já está completo. Aperte Enviar ou Apagar.
keypad-closed = Você não tem mais palpites a dar aqui.
keypad-short = { $alphabet ->
    [colours] { $missing ->
        [one] Ainda falta { $missing } cor.
       *[other] Ainda faltam { $missing } cores.
    }
   *[digits] { $missing ->
        [one] Ainda falta { $missing } dígito.
       *[other] Ainda faltam { $missing } dígitos.
    }
}

## /giveup

giveup-about = Desista e veja o segredo
giveup-button = Desistir
giveup-title = { $kind ->
   *[solo] Desistir da partida solo?
    [daily] Desistir do desafio diário?
    [duel] Desistir do duelo?
    [team] Desistir da partida em equipe?
    [contest] Desistir da partida do torneio?
    [puzzle] Desistir do enigma?
    [hidden] Desistir do código oculto?
    [archive] Desistir do diário antigo?
}
giveup-counted = Você vê o segredo, e a partida conta como { guess-count } na sua média.
giveup-not-counted = Você vê o segredo, e a partida não conta.
giveup-daily = Você gasta uma proteção ou sua sequência acaba, não tem segunda tentativa e você só vê o segredo amanhã.
giveup-duel = A vitória fica com o outro lado.
giveup-contest = Ela conta como { guess-count } no torneio.
giveup-team = A partida acaba para todo mundo neste canal.
giveup-puzzle = Você verá a resposta, e seu rating de enigmas cai.
giveup-hidden = Não tem segunda tentativa e você só vê o segredo quando fechar.
giveup-not-starter = Só quem começou a partida em equipe, ou a moderação, pode desistir dela.

## /leaderboard

leaderboard-about = Veja quem lidera aqui
leaderboard-period = Padrão: geral, ou hoje no ranking de diários
leaderboard-by = Padrão: pontos
leaderboard-mode = Média de qual modo; padrão: o de costume aqui
period-name = { $period ->
   *[all] geral
    [month] este mês
    [week] esta semana
    [today] hoje
    [yesterday] ontem
    [last-week] semana passada
    [last-month] mês passado
}
leaderboard-points = Pontos · { period-name }
leaderboard-average = Média no { mode-name } · { period-name }
leaderboard-streaks = Sequências de diários
leaderboard-duels = Duelos vencidos · { period-name }
leaderboard-dailies = Diários · { period-name }
leaderboard-todays-daily = **Diário de hoje**
leaderboard-activity = Até agora aqui: { game-count } e { player-count }.
leaderboard-dailies-note = Lidera quem resolveu mais no próprio dia. Desempate: menos palpites, depois maior Habilidade
leaderboard-skill = Habilidade nos diários · { period-name }
leaderboard-skill-note = De 0 a 100, a partir de { $dailies ->
    [one] { $dailies } diário
   *[other] { $dailies } diários
}. Um não resolvido conta 0
leaderboard-skill-figure = Habilidade { $skill }
leaderboard-solved = { $solved ->
    [one] { $solved } resolvido
   *[other] { $solved } resolvidos
}
leaderboard-was-empty = Ninguém entrou no ranking.
leaderboard-ratings = Rating de duelos
leaderboard-rating-note = A partir de { $duels ->
    [one] { $duels } duelo ranqueado
   *[other] { $duels } duelos ranqueados
}, contra { $rivals } ou mais oponentes, e um nos últimos { $days } dias
leaderboard-puzzles-note = A partir de { $puzzles } enigmas valendo rating
leaderboard-provisional = ainda sem posição
leaderboard-every-mode = Todos os modos contam
leaderboard-average-note = Palpites por partida, a partir de { game-count }
leaderboard-daily-note = Lidera quem usou menos palpites. Desempate: maior Habilidade
leaderboard-streak-note = Dias seguidos acertando
page-of-pages = página { $page } de { $pages }
leaderboard-kind = { $by ->
   *[points] Pontos
    [average] Média no { mode-name }
    [daily] Diários
    [skill] Habilidade nos diários
    [streak] Sequências de diários
    [duels] Duelos vencidos
    [rating] Rating de duelos
    [puzzles] Rating de enigmas
}
leaderboard-period-choice = { $period ->
   *[all] Geral
    [month] Este mês
    [week] Esta semana
    [today] Hoje
    [yesterday] Ontem
    [last-week] Semana passada
    [last-month] Mês passado
}
leaderboard-no-modes = `mode` não se aplica aqui: só as médias são separadas por modo.
leaderboard-no-periods = { $by ->
   *[streak] `period` não se aplica aqui: estas são as sequências em andamento.
    [rating] `period` não se aplica aqui: estes são os ratings atuais.
    [puzzles] `period` não se aplica aqui: estes são os ratings atuais.
}
leaderboard-namesake = { $name } ({ $mark })
leaderboard-empty = Ninguém no ranking ainda. Saia na frente com `{ $command }`
leaderboard-not-solved = não resolveu
leaderboard-unranked = { $games ->
    [one] falta { $games } partida para entrar no ranking
   *[other] faltam { $games } partidas para entrar no ranking
}
leaderboard-you = ← você
page-previous = Anterior
page-next = Próxima
number = { $number }

## /daily

daily-about = Jogue o desafio diário
daily-day = O número de um diário antigo, para treinar
daily-no-such-day = { $latest ->
    [0] Ainda não houve nenhum diário aqui.
   *[other] Esse diário não existe. Aqui os números vão de 1 a { $latest }.
}
archive-stake = É treino: não muda nenhuma tabela nem sequência.
daily-unfinished = Você não terminou o diário de ontem. Se abrir o de hoje, desiste do de ontem e gasta uma proteção ou perde sua sequência.
daily-unfinished-spared = Você não terminou o diário de ontem. Se abrir o de hoje, desiste do de ontem, mas eu fiquei fora do ar, então sua sequência continua.
daily-finish-button = Terminar o de ontem
daily-next-button = Jogar o de hoje
daily-next = O próximo diário abre { $when }.
daily-used = Você já usou a tentativa de hoje.
daily-first = Você é a primeira pessoa a terminar hoje.
daily-others = { $players ->
    [1] A única outra pessoa que jogou hoje acertou em { guess-count }.
   *[other] Das outras { $players } pessoas de hoje, { $solved ->
        [one] { $solved } acertou
       *[other] { $solved } acertaram
    }, com média de { $average } palpites.
}
daily-others-failed = { $players ->
    [1] A única outra pessoa que jogou hoje não acertou.
   *[other] Nenhuma das outras { $players } pessoas de hoje acertou.
}
daily-beaten = Você está na frente de { $behind ->
    [one] { $behind } pessoa
   *[other] { $behind } pessoas
}.
daily-late = Você terminou depois que o dia virou: sua sequência continua, mas este diário não conta como resolvido nos rankings.
daily-streak = Sequência: { day-count }
daily-par = Par { $par }
daily-par-explained = Par { $par }: o que a melhor estratégia leva com este segredo.
daily-freezes = { $freezes ->
    [1] 1 proteção
   *[other] { $freezes } proteções
}
daily-freeze-earned = Uma semana inteira! Uma proteção salva sua sequência num dia em que você faltar ou perder.
daily-freeze-spent = Uma proteção foi gasta para salvar sua sequência.
daily-others-button = Os outros
daily-no-others = Mais ninguém terminou ainda.
daily-others-for-solvers = Só quem resolveu o diário pode ver os tabuleiros dos outros.
daily-first-win = Seu primeiro diário! Aperte Compartilhar para mostrar à galera, ou jogue valendo pontos com `/newgame`
share-button = Compartilhar
daily-shared-solved = **Acertou em { guess-count }**
daily-shared-late = Terminou depois que o dia virou
daily-shared-unsolved = Não acertou, após { guess-count }
daily-nothing-to-share = Só dá para compartilhar um diário terminado.

## /duel

duel-about = Duele com alguém ou comigo
duel-opponent = Se não indicar ninguém, qualquer pessoa pode aceitar
duel-style = Corrida pelo mesmo segredo, ou turnos em que cada lado esconde o seu; padrão: corrida
duel-level = Jogue contra mim agora mesmo, em turnos
duel-accept-button = Aceitar
duel-decline-button = Recusar
duel-rematch-button = Revanche
duel-challenges = { $challenger } chamou { $opponent } para um duelo!
duel-challenges-anyone = { $challenger } quer duelar! Quem topa?
duel-terms = { $style ->
   *[race] Mesmo segredo, tabuleiros privados. Vence quem usar menos palpites.
    [turns] Cada lado esconde um segredo, e vocês se revezam nos palpites.
}
duel-challenge-time = O convite expira { $when }.
duel-or-the-bot = Ninguém por aqui? Use /duel com a opção level, que eu jogo.
duel-accepted = { $accepter } aceitou o desafio de { $challenger }.
duel-nudge = { $name }, seu tabuleiro está pronto.
duel-time = O duelo acaba { $when }.
duel-withdrawn = { $name } retirou o convite.
duel-declined = { $name } recusou o convite.
duel-against = Contra { $rival }. Vence quem usar menos palpites, e o duelo acaba { $when }.
duel-rival-finished = { $rival } já terminou. Vence quem usar menos palpites, e acaba { $when }.
duel-waiting = Esperando { $rival } terminar. O duelo acaba { $when }.
duel-won = Você venceu o duelo contra { $rival }.
duel-lost = Você perdeu o duelo contra { $rival }.
duel-drawn = Você empatou com { $rival }.
duel-void = O duelo contra { $rival } expirou ou foi resetado, então ninguém venceu.
duel-last-was-void = Seu último duelo expirou ou foi resetado, então ninguém venceu.
duel-last-was-given-up = Com isso, { $name } desiste do duelo contra mim.
duel-result-win = { $name } **venceu!**
duel-result-draw = **Deu empate!**
duel-result-secret = O segredo era { $secret }
duel-side-solved = { $name } acertou em { guess-count }
duel-side-out-of-guesses = { $name } ficou sem palpites
duel-side-gave-up = { $name } desistiu
duel-side-spared = { $name } nem precisou terminar
duel-side-outrun = { $name } não tinha acertado após { guess-count }
duel-rating = { $name }: rating { $rating }
duel-record = { $name } contra { $rival }: { $tally }
duel-unrated-no-guess = Não ranqueado: quem perdeu não deu nenhum palpite.
duel-unrated-limit = Não ranqueado: nas últimas 24 horas, vocês já fizeram três duelos ranqueados entre si, ou alguém apagou os próprios dados.
duel-side-out-of-time = { $name } estourou o tempo
duel-already = Você já está em um duelo, e é um de cada vez.
duel-with-self = Para duelar, você precisa de outra pessoa. Para jogar solo, use `/newgame`
duel-with-bot = Esse bot não duela, mas eu sim: use `/duel` com `level`.
duel-level-with-person = `level` é para jogar contra mim. Tire essa opção ou tire `opponent`.
duel-race-with-bot = Eu só jogo em turnos. Tire `style`.
duel-opponent-busy = { $name } está em um duelo. Tente de novo quando acabar.
duel-challenge-waiting = Seu último convite ainda está de pé. Aperte Recusar para poder fazer outro.
duel-own-challenge = Esse convite é seu. Eu marco você quando alguém aceitar.
duel-not-invited = Esse convite é para outra pessoa. Faça o seu com `/duel`
duel-not-your-challenge = Só quem faz parte do convite pode cancelar.
duel-challenge-gone = Esse convite expirou ou foi cancelado.
duel-challenge-taken = Esse convite já foi aceito.
duel-not-yours = Esse duelo não era seu. Comece o seu com `/duel`
duel-rival-gone = A outra pessoa saiu do jogo. Ache mais alguém com `/duel`

## A duel in turns

bot-name = { $level ->
    [easy] Bot fácil
   *[fair] Bot médio
    [perfect] Bot mestre
}
turns-task = Cada lado esconde um segredo: **{ $shape }**. Vence quem descobrir o do outro com menos palpites.
turns-has-chosen = { $name } já escolheu.
turns-is-choosing = { $name } ainda não escolheu.
turns-choose-by = O tempo para escolher acaba { $when }.
turns-choose-button = Escolher
turns-random-button = Sortear
turns-call-off-button = Encerrar
turns-secret-button = Segredo
turns-form-title = Seu segredo
turns-own-secret = Seu segredo é { $secret }
turns-answer = { $code } deu { $feedback }
turns-to-move = **É a vez de** { $name }. O tempo acaba { $when }.
turns-last-chance = Acertou! { $name } tem **um palpite para empatar.** O tempo acaba { $when }.
turns-last-round = **Última rodada: é a vez de** { $name }. O tempo acaba { $when }.
turns-bots-move = Chutei { $code }: { feedback-in-words }.
turns-secret-was = { $name } escondeu { $secret }
turns-void = Este duelo foi cancelado ou expirou, então ninguém venceu.
turns-nudge-choose = { $name }, seu duelo começou. Escolha seu segredo.
turns-nudge-move = { $name }, é a sua vez.
turns-nudge-over = { $name }, seu duelo acabou.
turns-not-your-turn = Ainda não é a sua vez, então esse palpite não valeu.
turns-elsewhere = Este duelo é jogado em { $channel }, onde seu oponente pode ver. Faça sua jogada lá.
turns-choose-first = Escolha seu segredo primeiro.
turns-rival-is-choosing = O outro lado ainda não escolheu um segredo.
turns-already-chosen = Você já escolheu seu segredo.

## /team

team-about = Jogue em equipe
team-already = Este canal já tem uma partida rolando.
team-found-by = Quem descobriu foi { $name }!
team-task = Todo mundo aqui pode chutar. Descubram o segredo: **{ $shape }**.

## /hide

hide-about = Oculte um código para os outros acharem
hide-challenge-button = Desafiar
hide-results-button = Resultados
hide-hid = { $name } ocultou um código: **{ $shape }**.
hide-challenged = { $name } venceu uma partida em **{ guess-count }**. Você faz melhor com um segredo novo? São { $shape }.
hide-terms = Os outros têm uma tentativa, em privado. Fecha { $when }.
hide-task = Ache o código oculto: **{ $shape }**.
hide-closes = Fecha { $when }.
hide-to-beat = Marca a bater: { guess-count }.
hide-void = O código fechou antes da hora ou um moderador reiniciou a partida. Ela não conta.
hide-beaten = Você superou a marca de { guess-count }!
hide-equalled = Você igualou a marca.
hide-unbeaten = A marca a bater era de { guess-count }.
hide-secret-kept = Não resolvido. Resultados mostra o segredo quando fechar.
hide-still-open = O segredo aparece quando fechar, { $when }.
hide-closed = Já fechou. O segredo era { $secret }
hide-tally = { player-count } · acharam: { $found }
hide-too-many = Você já tem { $most } códigos ocultos abertos aqui, que é o máximo. Cada um fecha depois de um dia.
hide-already-challenged = Você já publicou um desafio dessa partida.
hide-own = Esse é seu, então são os outros que têm de achar.
hide-is-closed = Esse código oculto já fechou.
hide-was-tried = Você já teve sua tentativa com esse código.
hide-another-first = Você ainda está neste outro código oculto. Termine ou desista e aperte Jogar de novo.

## /contest

contest-about = Veja o torneio ou participe
contest-start = Abra um torneio com esta duração (moderação)
contest-games = Quantas partidas cada pessoa joga; padrão: 5
contest-title = Torneio · { mode-name }, { game-count }
contest-result-title = Resultado do torneio · { mode-name }, { game-count }
contest-terms = Cada pessoa recebe seus próprios segredos, e vence quem usar menos palpites no total. Acaba { $when }.
contest-ends = O torneio acaba { $when }.
contest-key = { player-count }. Cada partida conta no máximo { $most } palpites; perdida ou não jogada, conta { $most }.
contest-played = jogou { $played } de { $games }
contest-nobody-played = Ninguém terminou uma partida.
contest-join-button = Participar
contest-next-button = Próxima
contest-standings-button = Classificação
contest-end-button = Encerrar
contest-end-question = Encerrar o torneio agora?
contest-end-consequence = Partidas não terminadas ou não jogadas contam { $most } palpites cada, e o resultado fica valendo.
contest-none = Ainda não teve torneio aqui. A moderação pode abrir um usando `/contest` com `start`.
contest-needs-start = Informe também `start`, para dizer quanto tempo o torneio dura.
contest-going = Já tem um torneio aberto. Encerre esse primeiro, em `/contest`
contest-over = Esse torneio acabou. `/contest` mostra o mais recente.
contest-entry-used = Você já usou sua participação neste torneio.
contest-played-out = Você já jogou todas as suas partidas. `/contest` mostra sua posição.

## The morning's post

morning-title = Saiu o desafio diário de hoje
morning-yesterday = **Ontem, { $date }** · { player-count }
morning-champions = { $champions ->
    [1] **Quem levou o título da semana passada**
   *[other] **{ $champions } pessoas dividiram o título da semana passada**
}
morning-streak = Sequência do servidor: **{ day-count }**
morning-more = …e mais { $more }
morning-unsolved = Ninguém acertou.

## /hint

hint-about = Peça uma dica; conta como mais um palpite
hint-button = Dica
hint-title = Dica
hint-question = Usar uma dica?
hint-price = Ela conta como um palpite a mais.
hint-price-last-point = Ela conta como um palpite a mais, e aí já não dá para ganhar pontos.
hint-price-in-points = Ela conta como um palpite a mais, então acertar no próximo valeria { point-count } em vez de { $before }.
hint-codes-left = { $codes ->
    [one] Só resta { $codes } código possível.
   *[other] Ainda restam { $codes } códigos possíveis.
}
hint-codes-listed = Ainda restam { $codes } códigos possíveis: { $list }.
hint-best = **Melhor palpite: { $code }**
hint-cannot-win = O melhor palpite não pode ser o segredo, mas é o que mais informa: conforme a resposta, divide esses códigos em { $groups } grupos, e o maior tem { $most }.
hint-wrong-notes = Suas notas dizem que { $facts }, mas as pistas mostram que não.
hint-estimate = É uma estimativa: restam códigos demais para ter certeza.
hint-was-free = Antes do primeiro palpite, a dica é grátis.
hint-was-paid = Você já tinha pago por esta, então não custou mais nada.
hint-cost-a-step = Esta dica conta como um palpite a mais.
hint-none = { $kind ->
   *[solo] Não tem dicas no treino, só em partidas solo valendo pontos.
    [daily] Não tem dicas no desafio diário, só em partidas solo valendo pontos.
    [duel] Não tem dicas em duelos, só em partidas solo valendo pontos.
    [team] Não tem dicas em partidas em equipe, só em partidas solo valendo pontos.
    [contest] Não tem dicas em torneios, só em partidas solo valendo pontos.
    [hidden] Não tem dicas no código oculto, só em partidas solo valendo pontos.
    [archive] Não tem dicas no diário antigo, só em partidas solo valendo pontos.
}
hint-moved-on = A partida já avançou, então essa dica não custou nada. Peça de novo para ver outra.

## /review

review-about = Analise sua última partida
review-button = Análise
review-retry-button = Refazer
review-title = Análise · { $game }
review-too-short = **Partida curta demais para avaliar.**
review-all-helped = **Não há Habilidade para avaliar: as dicas fizeram o trabalho.**
review-luck = Sorte { $luck }, de 100
review-skill-and-luck = Habilidade { $skill } · Sorte { $luck }, de 100
review-summary = { $play ->
    [perfect] { $fortune ->
        [good] **Jogo perfeito, com a sorte a seu favor.**
       *[ordinary] **Jogo perfeito, com sorte normal.**
        [bad] **Jogo perfeito, apesar do azar.**
    }
    [strong] { $fortune ->
        [good] **Mandou bem, com a sorte a seu favor.**
       *[ordinary] **Mandou bem, com sorte normal.**
        [bad] **Mandou bem, apesar do azar.**
    }
   *[fair] { $fortune ->
        [good] **Jogo razoável, com a sorte a seu favor.**
       *[ordinary] **Jogo razoável, com sorte normal.**
        [bad] **Jogo razoável, apesar do azar.**
    }
    [loose] { $fortune ->
        [good] **Dá para melhorar, e a sorte ajudou.**
       *[ordinary] **Dá para melhorar, e a sorte foi normal.**
        [bad] **Dá para melhorar, e você deu azar.**
    }
}
review-best = Ideal
review-good = Bom
review-inaccuracy = Mediano
review-mistake = Fraco
review-blunder = Custou caro
review-left = { $codes ->
    [one] Resta { $codes } código
   *[other] Restam { $codes } códigos
}
review-still-left = { $codes ->
    [one] Ainda resta { $codes } código
   *[other] Ainda restam { $codes } códigos
}
review-solved = Acertou!
review-after-hint = após uma dica
review-saves = `{ $better }` economizaria { $share } palpite.
review-saves-whole = `{ $better }` economizaria um palpite inteiro.
review-ignored-clue = Não bate com a pista { $clue }.
review-lost-it = Não combina com a pista { $clue }, e isso perdeu a partida.
review-lesson-first-guess = Neste modo, todo primeiro palpite é igualmente bom. A Habilidade conta a partir do segundo.
review-lesson-helped = Um palpite feito após uma dica não conta para a Habilidade. Tente a próxima partida com menos.
review-lesson-faultless = Nenhum palpite poderia ter sido melhor.
review-lesson-near-faultless = Todos os palpites foram ideais, ou quase.
review-lesson-taught-nothing = O palpite { $number } não revelou nada: dava para deduzir a resposta pelas pistas que você tinha.
review-lesson-lucky-win = O palpite { $number } acertou, com sorte. Outro terminaria mais rápido, em média.
review-lesson-ignored-clue = O palpite { $number } não podia ser o segredo: na pista { $clue }, `{ $code }` deu { $answer }. Confira cada palpite com todas as pistas.
review-lesson-split = O palpite { $number } foi o que custou mais. Escolha palpites cujas respostas possíveis dividam os códigos restantes em grupos pequenos.
review-key = “Restam” indica quantos códigos ainda podiam ser o segredo. A economia de palpites é uma média.
review-key-estimate = ≈ indica uma estimativa.
review-key-cut-short = Só os { $guesses } primeiros palpites são avaliados.
review-nothing = Você ainda não tem partida terminada para analisar. Comece uma com `/newgame`
review-private = Essa partida foi privada, então só quem jogou pode ver a análise.
review-stays-private = Você só pode compartilhar sua própria partida, e só quando ninguém mais puder jogar esse segredo.
review-must-wait = Outros ainda podem jogar esse segredo, então a análise tem que esperar.
review-practice = Essa partida foi um treino, e treinos não têm análise.
review-unfinished = Só dá para analisar uma partida terminada e com palpites.

## The steps of an explanation

list-clauses = { $most }, e { $last }
clause-gap = { ", " }
list-nor = { $most } nem { $last }
place-name = { $place ->
   *[1] primeira
    [2] segunda
    [3] terceira
    [4] quarta
    [5] quinta
    [6] sexta
}
count-in-words = { $count ->
    [0] zero
    [1] um
    [2] dois
    [3] três
    [4] quatro
    [5] cinco
   *[6] seis
}
fact-in = { $symbols } { $many ->
    [1] está
   *[other] estão
} dentro
fact-out = { $symbols } { $many ->
    [1] está
   *[other] estão
} fora
fact-count = { $symbols } { $many ->
    [1] aparece
   *[other] aparecem cada um
} { $bound ->
   *[exactly] exatamente
    [at-least] pelo menos
    [at-most] no máximo
} { $count ->
    [1] uma vez
    [2] duas vezes
   *[other] { count-in-words } vezes
}
fact-at = { $symbol } fica na { $places } posição
fact-not-at = { $symbols } não { $many ->
    [1] fica
   *[other] ficam
} na { $places } posição
fact-no-leading-zero = nenhum código começa com 0
fact-gives = { $symbol } dá { $amount }
fact-because = { $fact } (pois { $grounds })
step-key = { $what ->
   *[digits] Os acertos de um palpite são seus touros mais suas vacas.
    [colours] Os acertos de um palpite são seus touros mais suas vacas. Cada pino do código conta para um só.
    [marks] Um palpite ganha um sinal, de mais ou de menos, por dígito seu que está no código, mesmo repetido. Os sinais vêm ordenados e não apontam dígito algum.
} “Dentro” e “fora” dizem se está no código.
step-things = { $what ->
   *[digits] acertos
    [colours] acertos
    [marks] sinais
    [bulls] touros
    [cows] vacas
    [pluses] sinais de mais
    [minuses] sinais de menos
}
step-amount = { $count ->
    [1] { $what ->
       *[digits] um acerto
        [colours] um acerto
        [marks] um sinal
        [bulls] um touro
        [cows] uma vaca
        [pluses] um sinal de mais
        [minuses] um sinal de menos
    }
    [2] { $what ->
        [cows] duas
       *[other] dois
    } { step-things }
   *[other] { count-in-words } { step-things }
}
step-score = { $guess } { $count ->
    [0] não tem { step-things }
   *[other] tem { step-amount }
}
step-score-of-two = { $guesses } somam { $amount }
step-size = { count-in-words } { $alphabet ->
   *[digits] dígitos
    [colours] pinos
}
step-and = { $many ->
    [1] , e { $given }
   *[other] , { $given }
}
step-but = , mas { $given }
step-clue = { $score }{ $and_given }, então { $facts }.
step-has = { $score }{ $and_given }.
step-then = Sabemos que { $given }, então { $facts }.
step-so = Então { $facts }.
step-without = Sem { $symbol } teria no máximo { $amount }, então { $facts }.
step-repeats = Em { $guess }, { $symbol } sai { $count ->
    [2] duas
   *[other] { count-in-words }
} vezes.
step-otherwise = Senão, sobraria { $scoring ->
   *[bulls] uma vaca
    [pluses] um sinal de menos
}.
step-one-more = Com mais um no código, o pino que sobra dessa cor em { $guess } seria uma vaca.
step-clue-fails = Mas { $score } e, como { $given }, teria { $excess ->
   *[more] mais
    [fewer] menos
} { step-things }.
step-rest-is = { $score }, então { $alphabet ->
   *[digits] os dígitos
    [colours] as cores
} de fora { $many ->
    [1] desse palpite
   *[other] desses palpites
} ocupam { $alphabet ->
   *[digits] exatamente
    [colours] no máximo
} { $count ->
    [1] uma posição
    [2] duas posições
   *[other] { count-in-words } posições
}.
step-rest-full = Desses, { $given }, e não sobra mais lugar, então { $facts }.
step-rest-left = Desses, { $given }, o que deixa só { $left }, então { $facts }.
step-rest-fails = Mas desses, { $given }, e { $excess ->
   *[more] isso é demais
    [fewer] não sobram suficientes
}.
step-compared = De { $from } para { $to }, { $change }, o que { $effect }.
step-change-of-symbols = { $many ->
    [1] troca-se
   *[other] trocam-se
} { $old } por { $new }
step-change-of-places = só { $many ->
    [1] muda a { $places } posição
   *[other] mudam a { $places } posições
}
step-gain = acrescenta { $amount }
step-no-gain = deixa igual o número de { step-things }
step-place = Como { $given }, só sobra { $alphabet ->
   *[digits] um dígito
    [colours] uma cor
} para a { $place } posição: { $facts }.
step-place-fails = Mas, como { $given }, não sobra nada para a { $place } posição.
step-symbol = Como { $given }, só há um jeito de encaixar { $symbol }: { $facts }.
step-no-room = Como { $given }, { $count ->
    [0] não sobra lugar
    [1] só sobra um lugar
   *[other] só sobram { count-in-words } lugares
} para { $symbol }, então { $facts }.
step-symbol-fails = Mas, como { $given }, falta lugar para { $symbol }.
step-length = O código tem { $size }{ $and_given }, então { $facts }.
step-length-fails = Mas o código tem { $size } e, como { $given }, teria { $excess ->
   *[more] mais
    [fewer] menos
}.
step-conflict = Mas não dá para valer tudo junto: { $given }.
step-suppose = Digamos que { $fact }.
step-refuted = Isso é impossível, então { $facts }.

## Why?

why-button = Por quê?
why-title-solution = Solução · { $game }
why-title-guess = O que dava para saber antes do palpite { $number }
why-solved = Então o código é { $code }
why-stuck = Os passos simples acabam aqui. Testando todos os códigos, só um serve: { $code }
why-several = Os passos acabam aqui, e { $codes } códigos servem: { $list }
why-codes-left = Restavam { $codes } códigos. Um palpite os divide em grupos, um para cada resposta possível.
why-split = `{ $code }`, { $many ->
    [1] deixa todos num só grupo de
   *[other] forma grupos de
} { $sizes }
why-played = Seu palpite, { $split }.
why-best = O melhor, { $split }.
why-smaller-groups = Quanto menor o grupo em que você cai, menos palpites faltam.
why-could-win = Além disso, `{ $code }` podia ganar na hora, e seu palpite não.
why-easier-groups = No conjunto, os grupos de `{ $code }` se resolvem mais rápido.

## /puzzle

puzzle-about = Ache o único código que combina com as pistas
puzzle-level = Se não escolher, ajusto ao seu rating, e vale rating
puzzle-task = Só um código combina com estas pistas: **{ $shape }**.
puzzle-retry-task = São as pistas daquela partida, disfarçadas. Só um código combina: **{ $shape }**.
puzzle-rated = Vale rating: acerte de primeira e sem dicas para vencer.
puzzle-slipped = Conta como derrota no seu rating, mas você ainda pode resolver.
puzzle-unrated = Este enigma não vale rating.
puzzle-rating = Rating de enigmas: { $rating }
puzzle-hint-price = O enigma vai contar como derrota no seu rating.
puzzle-already = Você já tem um enigma em andamento. Resolva ou desista para receber outro.
puzzle-still-open = Seu outro jogo acabou e este enigma continua aberto. Se essa era sua resposta, envie de novo.
puzzle-next-button = Outro enigma
puzzle-next-step-button = Próximo passo
sheet-puzzle = Enigma { $number }
sheet-letters = Depois de cada palpite, { bull-letter } conta os touros e { cow-letter } as vacas.
sheet-answers = Respostas

## /stats

stats-about = Veja os números de alguém
stats-player = Padrão: você
stats-mode = Padrão: o mais jogado
stats-title = Estatísticas
stats-none = { $name } ainda não tem estatísticas. Elas aparecem depois da primeira partida terminada: `/newgame`
stats-none-in-mode = **{ title-solo }** · Nenhuma partida solo neste modo ainda.
stats-games = { $wins ->
    [0] **{ title-solo }** · { game-count } · { $wins } vitórias
    [one] **{ title-solo }** · { game-count } · { $wins } vitória
   *[other] **{ title-solo }** · { game-count } · { $wins } vitórias
}
best-play = { $proof ->
   *[proved] jogo perfeito
    [unproved] melhor jogo conhecido
}
stats-average = Média **{ $average }** · { best-play } { $best_play }
stats-best = Melhor partida: { guess-count }
stats-best-or-more = Melhor partida: { guess-count } ou mais
stats-hard = No modo difícil: { game-count } · vitórias: { $wins } · média **{ $average }**
stats-points = **{ point-count }** no total · { $rank }º lugar
stats-dailies = **Diários resolvidos**: { $solved } · sequência { $streak } · recorde { $best }
stats-daily-average = Média de palpites nos diários: **{ $average }**
stats-daily-skill = Habilidade nos diários: **{ $skill }**
stats-daily-spread = Diários por palpites: { $spread }
stats-daily-bar = **{ $guesses }** ×{ $games }
stats-team = Vitórias em equipe: { $wins } · deu o palpite final em { $finds }
stats-duels = Duelos: { $tally }
stats-rating = Rating de duelos: { $rating }
stats-puzzles = Rating de enigmas: **{ $rating }** · vencidos: { $solved } de { $puzzles }
stats-against = Contra { $rival }: { $tally }
stats-latest = Últimas { $games }: { $form }
stats-before = As { $games } anteriores: { $form }
stats-form-average = média **{ $average }**
chart-alt = Gráfico de barras das partidas por número de palpites. { $bars }.
chart-alt-bar = { $label }: { game-count } ({ best-play }: { $percent }%)
chart-player = Participante
chart-best = { $proof ->
   *[proved] Jogo perfeito
    [unproved] Melhor jogo conhecido
}
chart-axis = Palpites usados
chart-trend = 🟡 Palpites em cada uma das últimas { $games }, da mais antiga à mais nova, com a média de cada metade
chart-alt-trend = Palpites nas últimas partidas, em ordem: { $costs }.

## /botguess

botguess-about = Eu descubro seu código
botguess-secret = Informe seu código para ver a partida inteira de uma vez, em privado
botguess-title = O bot adivinha · { mode-name }
botguess-opening = Pense em um código: { $shape }.
botguess-guess = **Meu palpite: { $code }**
botguess-question = { $scoring ->
    [pluses] Quantos sinais de mais e de menos?
   *[bulls] Quantos touros (T) e vacas (V)?
}
botguess-choose = Escolha a resposta
botguess-last-question = Nada mais bate com suas respostas. É esse?
botguess-answer-button = { $scoring ->
    [pluses] { $exact }+ { $near }-
   *[bulls] { feedback-letters }
}
botguess-wrong-button = Código errado
botguess-found = Descobri em { guess-count }!
botguess-form-title = Qual era o seu código?
botguess-real-code = Seu código era { $code }
botguess-mistake = A resposta { $number } estava errada: `{ $code }` dá **{ $right }**, não { $given }.
botguess-no-mistake = Até agora, todas as respostas estão certas para esse código. Continue, que eu chego lá.
botguess-nothing-fits = Nenhum código bate com essas respostas. Recomece com `/botguess`
botguess-not-yours = Esse código é de outra pessoa. Tente o seu com `/botguess`
botguess-finish-first = { $kind ->
   *[solo] Termine sua partida solo primeiro: meus palpites seriam dicas de graça.
    [daily] Termine seu diário primeiro: meus palpites seriam dicas de graça.
    [duel] Termine seu duelo primeiro: meus palpites seriam dicas de graça.
    [contest] Termine sua partida do torneio primeiro: meus palpites seriam dicas de graça.
    [puzzle] Termine seu enigma primeiro: meus palpites seriam dicas de graça.
    [hidden] Termine seu código oculto primeiro: meus palpites seriam dicas de graça.
    [archive] Termine seu diário antigo primeiro: meus palpites seriam dicas de graça.
}
botguess-finish-elsewhere-first = { $kind ->
   *[daily] Termine primeiro o diário que você abriu em outro lugar: meus palpites seriam dicas de graça.
    [duel] Termine primeiro o duelo que você tem em outro lugar: meus palpites seriam dicas de graça.
    [contest] Termine primeiro a partida de torneio que você tem em outro lugar: meus palpites seriam dicas de graça.
    [hidden] Termine primeiro o código oculto que você abriu em outro lugar: meus palpites seriam dicas de graça.
}

## /help

help-about = Regras e comandos
help-topic = { $topic ->
   *[Rules] Regras
    [Modes] Modos
    [Solo] Solo
    [Together] Em grupo
    [Coach] Treinador
    [Server] Servidor
}
help-title = Touros e Vacas · { help-topic }
help-example = Se o segredo for { $secret }
help-next = Primeira vez? Use `/newgame` com `guide:true` e eu aviso se um palpite não puder ser o segredo. O menu tem o resto, como o `/daily`
help-points = Acertar com 1 a { $guesses } palpites vale { $table } pontos.
help-mode = **{ mode-name }**: { $shape }.
help-mode-pays = Vale { $percent }% dos pontos.
help-colours = Digite as cores com números, nomes ou emojis.
help-choose-mode = Escolha um na opção `mode` de `/newgame`, ou torne-o o de costume aqui com `/settings`
help-solo = Só partidas solo valem pontos, e treinos não. Você perde depois de { $limit } palpites, e uma derrota conta como { $cost } na sua média.
help-aids = Com o Teclado você joga só com toques, e o botão Notas risca dígitos. Com `guide:true`, eu aviso se um palpite não puder ser o segredo.
help-hard = Com `hard:true`, um palpite assim perde a partida.
help-daily = O diário é um só segredo para todos. A cada { $days } seguidos você ganha uma proteção, até { $most }, que salva sua sequência num dia ruim. Com `day` você treina um antigo.
help-together = O duelo é uma corrida pelo mesmo segredo; escolhendo turnos em `style`, cada lado esconde o seu. Duelos entre pessoas são ranqueados. Com `level`, você joga contra mim. Dá para ter uma partida de cada tipo ao mesmo tempo, e `/guess` vai para a última que você abriu.
help-coach = Habilidade é o quanto seus palpites chegaram perto dos ideais. Sorte é o quanto as respostas ajudaram; 50 é o normal.

## /privacy

privacy-about = Exporte ou exclua seus dados
privacy-title = Seus dados
privacy-stored = Para cada servidor ou conversa em que você joga, eu guardo seu ID do Discord, nome exibido e nome de usuário, suas partidas, notas e pontuações, sua preferência de teclado, qualquer cargo de campeão que eu tenha dado a você e ações de moderação feitas por você ou sobre você, como um bloqueio.
privacy-seen = Quem resolve um diário pode ver o seu tabuleiro dele. Também guardo os códigos que você oculta e se você quer o guia.
privacy-kept = Eu não consigo ler mensagens. Os dados de um servidor são apagados 30 dias depois que me removem dele, a não ser que alguém volte a jogar lá. Em uma conversa, ou em um servidor em que eu não estou, eles são apagados depois de um ano sem ninguém jogar.
privacy-export-button = Exportar
privacy-delete-button = Excluir
privacy-exported = Aqui estão seus dados. Códigos que dariam spoiler de uma partida ficaram de fora.
privacy-exported-part = Aqui está a parte { $part } dos seus dados, e vem mais por aí. Códigos que dariam spoiler de uma partida ficaram de fora.
privacy-exported-last-part = Aqui está a parte { $part } dos seus dados, que é a última.
privacy-export-failed = Deu algo errado aqui do meu lado, então faltou o resto dos seus dados. Aperte Exportar de novo daqui a pouco.
privacy-delete-title = Excluir todos os seus dados?
privacy-delete-consequence = Suas partidas, pontuações e sequências somem de todos os servidores e conversas, e um duelo em andamento conta como derrota. Não dá para desfazer.
privacy-deleted = Seus dados foram excluídos. Para isso não virar uma segunda chance, guardo por pouco tempo um registro de que você jogou o diário de hoje, um código oculto, um duelo ranqueado recente ou um torneio, e qualquer bloqueio continua. Se você tem o cargo de campeão, guardo essa informação até retirá-lo.
privacy-delete-failed = Deu algo errado aqui do meu lado, e parte dos seus dados pode não ter sido excluída ainda. Aperte Excluir de novo daqui a pouco.

## /inspect

inspect-about = Confira as partidas de alguém
inspect-player = De quem são as partidas
inspect-title = Últimas partidas
inspect-older-title = Partidas anteriores
inspect-older-button = Anteriores
inspect-no-games = Nenhuma partida terminada.
inspect-blocked = **Pessoa bloqueada.** Não pode jogar aqui e não aparece em nenhum ranking.
inspect-unsolved = Não acertou, após { guess-count }
inspect-hints = { $hints ->
    [one] { $hints } dica
   *[other] { $hints } dicas
}
inspect-luck = Sorte { $luck }
inspect-struck = (anulada)
inspect-key = Habilidade 100 em várias partidas seguidas sugere o uso de um programa. Sorte perto de 100 em vários diários seguidos sugere segredo vazado.
inspect-strike-button = Anular { $number }
inspect-restore-button = Restaurar { $number }
inspect-block-button = Bloquear
inspect-unblock-button = Desbloquear
inspect-self = Ninguém pode anular as próprias partidas nem se bloquear.
inspect-manager = Só quem gerencia o servidor pode bloquear alguém que também gerencia, ou anular as partidas dessa pessoa.

## /resetgame

resetgame-about = Resete partidas em andamento
resetgame-player = Padrão: todas as partidas do servidor (só para quem o gerencia)
resetgame-name-a-player = Indique alguém em `player`. Resetar todas as partidas exige a permissão Gerenciar servidor.
resetgame-question = Resetar todas as partidas?
resetgame-consequence = Todas as partidas em andamento e todos os convites deste servidor acabam. Os seus contam como desistência; ninguém mais perde nada.
resetgame-nothing = { $name } não tem partida em andamento.
resetgame-title = Partidas resetadas
resetgame-own = { $moderator } resetou { $games ->
    [one] { $games } partida própria
   *[other] { $games } partidas próprias
}, o que conta como desistência.
resetgame-others = { $moderator } resetou { game-count } de { $name }. Isso não conta como derrota.
resetgame-forfeit = { $moderator } resetou { game-count } de { $name } e, com isso, desistiu do próprio duelo.
resetgame-all = { $moderator } resetou todas as partidas em andamento: { $games } no total.
resetgame-codes-closed = Códigos ocultos fechados: { $codes }. As partidas não terminadas neles não contam.

## /resetscores

resetscores-about = Zere as pontuações
resetscores-player = Padrão: todo mundo
resetscores-undo = Em vez de zerar, desfazer o último reset
resetscores-none = { $name } não tem pontuação aqui.
resetscores-none-any-more = Essa pessoa não tem mais pontuação aqui.
resetscores-question = Zerar pontuações?
resetscores-consequence = Pontos, estatísticas e sequências recomeçam do zero para { $name }. Dá para desfazer depois.
resetscores-consequence-all = Pontos, estatísticas e sequências recomeçam do zero para **todo mundo**. Dá para desfazer depois.
resetscores-title = Pontuações zeradas
resetscores-done = { $moderator } zerou a pontuação de { $name }.
resetscores-done-all = { $moderator } zerou a pontuação de todo mundo.
resetscores-how-to-undo = /resetscores undo:true traz tudo de volta
resetscores-undone-title = Pontuações restauradas
resetscores-undone = { $moderator } desfez o último reset da pontuação de { $name }. O que foi ganho desde então continua valendo.
resetscores-undone-all = { $moderator } desfez o último reset da pontuação de todo mundo. O que foi ganho desde então continua valendo.
resetscores-nothing-to-undo = Não tem nenhum reset para desfazer.
resetscores-was-everyones = O último reset dessa pessoa foi o de todo mundo. Para desfazer, tire `player`.

## /settings

settings-about = Veja ou mude as configurações
settings-mode = As regras de costume aqui, para toda partida e, a partir de amanhã, o desafio diário
settings-timezone = Onde os dias começam e acabam: uma cidade, como São Paulo, ou um fuso, como UTC-3
settings-language = Idioma das respostas e postagens públicas
settings-channel = O canal do jogo; fora dele, as respostas são privadas
settings-announce = Postar nesse canal os resultados de cada manhã e dos torneios
settings-champion-role = Um cargo para quem vencer cada semana
settings-private = Deixar todas as partidas solo privadas, para um canal mais tranquilo
settings-moderator-role = Um cargo que pode resetar partidas
settings-clear = Remover o canal ou um cargo
settings-title = Configurações
settings-not-in-chats = Em uma conversa, só dá para definir `mode`, `timezone` e `language`, então nada mudou.
settings-mode-is = Modo: **{ mode-name }**
settings-mode-is-new = Modo: **{ mode-name }** (no desafio diário, a partir de amanhã)
settings-zone-is = Fuso horário: `{ $zone }` (agora: { $time })
settings-language-is = Idioma: **{ $language }**
settings-role-is = Cargo de moderação: { $role }
settings-private-is = Partidas solo privadas: { $state }
settings-channel-is = Canal: { $channel }
settings-announce-is = Postagens às 08:00: { $state }
settings-champion-role-is = Cargo de campeão: { $role }
settings-on = **sim**
settings-off = **não**
settings-none = **nenhum**
settings-week = Esta semana: { player-count }, { game-count }
settings-deleted = { $setting ->
   *[channel] O canal foi excluído, então dá para jogar em todos e eu não posto nada. Escolha outro em `channel`, ou remova com `clear`.
    [champion_role] O cargo de campeão foi excluído. Escolha outro em `champion_role`, ou remova com `clear`.
    [moderator_role] O cargo de moderação foi excluído. Escolha outro em `moderator_role`, ou remova com `clear`.
}
settings-lacks = Nesse canal me falta: { $permissions }.
permission-name = { $permission ->
   *[view-channel] Ver canal
    [send-messages] Enviar mensagens
    [embed-links] Inserir links
}
settings-needs-to-post = Para postar, preciso das permissões Ver canal, Enviar mensagens e Inserir links nesse canal.
settings-needs-for-role = Para passar o cargo, preciso da permissão Gerenciar cargos, e o meu cargo tem que ficar acima dele.
settings-needs-membership = Ainda não sou membro deste servidor, e preciso ser.
settings-grant = { $link }, se ainda não fez isso.
settings-grant-link = Conceda essas permissões
settings-next-attempt = Vou tentar de novo na próxima postagem, ou às 08:00 no caso do cargo.
settings-failure = { $failure ->
    [cannot-post] Uma postagem falhou: não posso postar nesse canal. Libere nas permissões do canal.
    [channel-gone] Uma postagem falhou: o canal não existe mais. Escolha outro em `channel`.
    [post-unconfirmed] Uma postagem ficou sem confirmação: o Discord não disse se ela chegou, e não arrisquei postar duas vezes.
   *[post-refused] Uma postagem falhou: o Discord recusou. Confira as configurações do canal e o AutoMod.
    [cannot-move-role] Não deu para passar o cargo. Me dê a permissão Gerenciar cargos e arraste o meu cargo para cima dele.
    [role-gone] O cargo de campeão não existe mais. Escolha outro em `champion_role`.
    [champion-left] Alguém que venceu a semana não recebeu o cargo, porque saiu do servidor.
    [needs-two-factor] Não deu para passar o cargo: este servidor exige autenticação de dois fatores, que precisa ser ativada na conta de quem cuida de mim.
    [role-is-powerful] Não dei o cargo de campeão: ele ganhou uma permissão que os outros não têm. Tire essa permissão ou escolha outro em `champion_role`.
}
settings-announce-needs-channel = Informe também `channel`, para eu ter onde postar. Nada mudou.
settings-needs-manage-roles = Definir `champion_role` exige a permissão Gerenciar cargos. Nada mudou.
settings-role-is-automatic = Não dá para dar esse cargo a ninguém: o Discord ou um app decide quem fica com ele. Nada mudou.
settings-role-is-powerful = Esse cargo tem um poder que os outros não têm, então não pode ser prêmio. Um sem permissões serve. Nada mudou.
settings-roles-are-the-same = O cargo de campeão e o de moderação precisam ser diferentes. Nada mudou.
settings-everyone-as-moderator = Isso colocaria todo mundo na moderação. Escolha outro cargo. Nada mudou.
settings-allow-role = O Discord esconde `/resetgame` e `/inspect` desse cargo até você liberá-los também em Config. do servidor > Integrações.
settings-bad-zone = “{ $typed }” não é um fuso horário, então nada mudou. Informe uma cidade grande perto de você, como `São Paulo`, ou um fuso, como `UTC-3`.
settings-near-zone = “{ $typed }” não é um fuso horário, então nada mudou. Você quis dizer algo como { $choices }?
settings-ambiguous-zone = “{ $typed }” pode ser mais de um fuso horário, então nada mudou. Escolha entre { $choices }.
log-heading = { $place ->
    [chat] **Últimas mudanças**
   *[server] **Últimas ações da moderação**
}
log-empty = Nenhuma ainda.
log-time = `{ $day } { month-name } { $time }`
log-reset-games = { $moderator } resetou as partidas de { $name }
log-reset-all-games = { $moderator } resetou todas as partidas
log-reset-scores = { $moderator } zerou a pontuação de { $name }
log-reset-all-scores = { $moderator } zerou todas as pontuações
log-undo-scores = { $moderator } restaurou a pontuação de { $name }
log-undo-all-scores = { $moderator } restaurou todas as pontuações
log-end-team-game = { $moderator } encerrou uma partida em equipe
log-start-contest = { $moderator } abriu um torneio
log-end-contest = { $moderator } encerrou um torneio
log-strike = { $moderator } anulou uma partida de { $name }
log-restore = { $moderator } restaurou uma partida de { $name }
log-block = { $moderator } bloqueou { $name }
log-unblock = { $moderator } desbloqueou { $name }
log-settings = { $moderator } mudou as configurações: `{ $changes }`
log-mode = modo { mode-name }
log-zone = fuso { $zone }
log-setting-on = { $setting ->
   *[private] privado ativado
    [role] cargo definido
    [channel] canal definido
    [announce] postagens ativadas
    [champion] cargo de campeão definido
    [language] idioma definido
}
log-setting-off = { $setting ->
   *[private] privado desativado
    [role] cargo removido
    [channel] canal removido
    [announce] postagens desativadas
    [champion] cargo de campeão removido
    [language] idioma removido
}

## The terminal

terminal-welcome = Digite um código para chutar, ou o nome de um [Botão] para apertá-lo. Tem também /help, /notes, /as NOME e /quit.
terminal-play-again = Jogar de novo? (S/N)
terminal-yes-or-no = Responda S ou N.
terminal-yes-words = s sim
terminal-no-words = n não nao cancelar
terminal-cancelled = Nada mudou.
terminal-impossible-answer = Nenhum código bate com essa resposta. Digite uma das opções, ou Código errado se você se enganou em alguma.
terminal-no-peeking = Nada de espiar! “show” só funciona com --debug.
terminal-secret = Segredo: { $secret }
terminal-name-needed = Informe um nome, como /as Ana
terminal-secret-again = Digite seu segredo de novo, ou “cancel”.
terminal-notes-usage = Use assim: /notes { $example }. A cada vez, a marca passa de fora para dentro, e depois some.
terminal-notes-no-game = As notas são para uma partida sua, e você não tem nenhuma aberta.
terminal-you-are = Agora você é { $name }.
terminal-score = Pontuação total: { $points }
terminal-form = **{ $title }** ({ $shape }, ex.: { $example }):
terminal-role = cargo { $id }
terminal-channel = canal { $id }
terminal-no-such-command = Esse comando não existe. /help mostra a lista.
terminal-usage = Use assim: { $usage }
terminal-usage-name = NOME
terminal-usage-text = TEXTO
