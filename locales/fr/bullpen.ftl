### French. This is a model-made translation which no native speaker has checked.
###
### Glossary. bull: bien placé (B); cow: mal placé (M); secret: code secret, or code; guess: essai (the button is
### Deviner); clue: indice; daily: énigme du jour, or énigme; duel: duel (a challenge is a défi); team game: partie en
### équipe; contest: concours; streak: série; hint: astuce; review: analyse; Skill: Précision; Luck: Chance;
### strike: invalider; keypad: pavé.
###
### The player is “tu”. A no-break space (U+00A0) goes before : ; ! ? % and inside guillemets.

## Pieces that other messages share

guess-count = { $guesses ->
    [one] { $guesses } essai
   *[other] { $guesses } essais
}
point-count = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
game-count = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
day-count = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
player-count = { $players ->
    [one] { $players } personne
   *[other] { $players } personnes
}
mode-name = { $mode ->
   *[classic] Classique
    [plusminus] Plus-moins
    [mastermind] Mastermind
    [baseball] Baseball
    [three] Trois chiffres
    [number] Nombre
    [five] Cinq chiffres
    [super] Super Mastermind
}
code-shape = { $symbols ->
   *[different-digits] { $length } chiffres différents
    [digits] { $length } chiffres, doublons permis
    [colours] { $length } couleurs, doublons permis
    [different-colours] { $length } couleurs différentes
}
code-shape-without-0 = { $shape } de 1 à 9
code-shape-not-0-first = { $shape }, sans 0 en tête
feedback = { $scoring ->
    [pluses] Plus : { $exact }, moins : { $near }
   *[bulls] Bien placés : { $exact }, mal placés : { $near }
}
feedback-in-words = { $scoring ->
    [pluses] { $exact } plus, { $near } moins
   *[bulls] { $exact ->
        [one] { $exact } bien placé
       *[other] { $exact } bien placés
    }, { $near ->
        [one] { $near } mal placé
       *[other] { $near } mal placés
    }
}
feedback-letters = { $exact }{ bull-letter } { $near }{ cow-letter }
bull-letter = B
cow-letter = M
month-name = { $month ->
   *[1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
    [12] déc.
}
date = { $weekday ->
   *[1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
    [7] dim.
} { $day ->
    [1] { $day }er
   *[other] { $day }
} { month-name }
in-minutes = { $minutes ->
    [one] dans { $minutes } minute
   *[other] dans { $minutes } minutes
}
in-hours = { $hours ->
    [one] dans { $hours } heure
   *[other] dans { $hours } heures
}
someone = quelqu’un
sentence-gap = { " " }
list-gap = { ", " }
list-and = { $most } et { $last }
list-or = { $most } ou { $last }
confirm = Confirmer
cancel = Annuler
tally = { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
} · { $drawn ->
    [one] { $drawn } nul
   *[other] { $drawn } nuls
} · { $lost ->
    [one] { $lost } défaite
   *[other] { $lost } défaites
}
rating = **{ $points }** ({ $change })
play = Jouer
play-again = Rejouer
option-mode = Les règles du jeu ; par défaut, celles d’ici
choice-name = { $choice ->
   *[classic] classique
    [plusminus] plus-moins
    [mastermind] mastermind
    [baseball] baseball
    [three] trois chiffres
    [number] nombre
    [five] cinq chiffres
    [super] super mastermind
    [all] depuis le début
    [month] ce mois-ci
    [week] cette semaine
    [today] aujourd’hui
    [yesterday] hier
    [last-week] semaine dernière
    [last-month] mois dernier
    [points] points
    [average] moyenne
    [daily] énigmes du jour
    [skill] précision
    [streak] séries
    [duels] duels
    [rating] cote
    [race] course
    [turns] tour par tour
    [easy] facile
    [fair] moyen
    [perfect] parfait
    [m] 15 minutes
    [h] 1 heure
    [d] 1 jour
    [w] 1 semaine
    [auto] auto
    [channel] salon
    [champion_role] rôle de champion
    [moderator_role] rôle de modo
    [puzzles] problèmes
    [medium] moyen
    [hard] difficile
}

## Limits and failures

unknown-request = Cette version du bot ne connaît pas ça. `/help` liste ce qu’elle sait faire.
button-outdated = Ce bouton vient d’une autre version du bot. Utilise plutôt { $commands }.
unreadable-request = Je n’ai pas pu lire ça, donc rien n’a changé. Si ça recommence, préviens la personne qui gère le bot.
bad-option = Ce choix n’existe pas pour `{ $option }`.
too-fast = { $seconds ->
    [one] Trop vite ! Réessaie dans { $seconds } seconde.
   *[other] Trop vite ! Réessaie dans { $seconds } secondes.
}
too-busy = Je suis débordé. Réessaie dans un instant.
failed = J’ai eu un souci de mon côté. Tes parties et tes points sont intacts : réessaie dans un instant.
unconfirmed = Je n’ai pas pu vérifier que c’était enregistré. Regarde ta partie avant de réessayer.
arrived-too-late = Je l’ai reçu trop tard, donc rien n’a changé. Réessaie.
form-too-late = Le formulaire n’a pas pu s’ouvrir à temps. Appuie à nouveau.
managers-only = C’est réservé aux admins : il faut la permission Gérer le serveur.
moderators-only = C’est réservé aux modos : il faut un rôle avec Gérer les messages, ou le rôle de modo de ce serveur.
administrators-only = Il faut la permission Administrateur pour faire ça à quelqu’un qui l’a.
servers-only = Ça ne marche que sur un serveur.
blocked = La modération t’a interdit de jouer ici. `/privacy` marche toujours.
duel-rival-blocked = Cette personne ne peut pas jouer ici pour le moment.
away-from-home = Tout le monde doit pouvoir le voir, alors fais-le dans { $channel }.
needs-external-apps = Tout le monde doit pouvoir le voir, mais ici mes réponses ne sont visibles que par toi. Il te faut la permission Utiliser des applications externes, ou qu’on m’ajoute au serveur.
embeds-advice = Rien en dessous ? Active les aperçus de liens dans Paramètres > Discussion de Discord.
not-your-question = Cette question était pour quelqu’un d’autre.
ticket-spent = Ce bouton a déjà servi ou a expiré, donc rien n’a changé. Relance la commande.

## The board

title-solo = Solo · { mode-name }
title-practice = Entraînement · { mode-name }, longueur { $length }
title-daily = Énigme du jour · { $date }
title-numbered-daily = Énigme n° { $number } · { $date }
title-past-daily = Ancienne énigme n° { $number } · { $date }
title-duel = { $style ->
   *[race] Duel · { mode-name }
    [turns] Duel au tour par tour · { mode-name }
}
title-team = Équipe · { mode-name }
title-contest = Concours, partie { $round } sur { $rounds } · { mode-name }
title-puzzle = Problème · { mode-name } · { $difficulty ->
    [easy] Facile
   *[medium] Moyen
    [hard] Difficile
}
title-retry = Nouvel essai · { mode-name }
title-hidden = Code caché · { mode-name }
title-in-mode = { $title } · { mode-name }
title-hard = { $title } · Difficile
board-task = Trouve mon code secret : **{ $shape }**.
board-how = Appuie sur Deviner, ou tape `/guess` `{ $example }`
board-how-with-keypad = Compose un essai, puis appuie sur Valider.
board-guide = Le guide est activé : je te préviens si un essai ne peut pas être le code secret.
board-hard = Mode difficile : un essai qui ne respecte pas tous les indices perd la partie. Il n’y a pas de guide.
legend-bull = { $alphabet ->
    [colours] Bien placé : bonne couleur, bonne place
   *[digits] Bien placé : bon chiffre, bonne place
}
legend-cow = { $alphabet ->
    [colours] Mal placé : bonne couleur, autre place
   *[digits] Mal placé : bon chiffre, autre place
}
legend-plus = `+` par chiffre bien placé
legend-minus = `-` par autre chiffre présent dans le code
legend-dot = `·` par chiffre absent
board-solved = { $hints ->
    [0] Trouvé en { guess-count } !
    [one] Trouvé en { guess-count } et { $hints } astuce !
   *[other] Trouvé en { guess-count } et { $hints } astuces !
}
board-earned = **+{ point-count }**
board-out-of-guesses = Essais épuisés. Le code secret était { $secret }
board-broke-a-clue = Perdu : cet essai contredit un indice. Le code secret était { $secret }
board-given-up = Abandon. Le code secret était { $secret }
board-not-solved = Pas trouvé. Le code secret était { $secret }
board-secret-kept = Pas trouvé. D’autres jouent encore, donc le code secret et l’analyse attendront la fin de la journée.
board-duel-ended = Le duel s’est terminé avant que tu aies fini.
board-reset = La modération a annulé cette partie. Elle ne compte pas.
board-struck = La modération a invalidé cette partie, donc elle ne compte pas.
board-prize = Gagner au prochain essai rapporte { point-count }.
board-no-prize = Cette partie ne rapporte pas de points.
board-how-to-earn = Gagner en { guess-count } maximum rapporte aussi des points.
board-first-win = Ta première victoire ! Appuie sur Analyse pour voir comment tu as joué, ou tente l’énigme du jour avec `/daily`
board-guesses-left = Il reste { guess-count }.
board-standing = Depuis le début : { point-count }, rang { $rank }
board-not-counted = Sans aucun essai, la partie ne compte pas.
board-already-over = Cette partie est déjà terminée.
board-other-mode = Jouer dans un autre mode
board-takes-guesses = { $kind ->
   *[solo] /guess joue dans cette partie solo. Appuie sur Ouvrir pour changer.
    [daily] /guess joue dans cette énigme du jour. Appuie sur Ouvrir pour changer.
    [duel] /guess joue dans ce duel. Appuie sur Ouvrir pour changer.
    [team] /guess joue dans cette partie en équipe. Appuie sur Ouvrir pour changer.
    [contest] /guess joue dans cette partie de concours. Appuie sur Ouvrir pour changer.
    [puzzle] /guess joue dans ce problème. Appuie sur Ouvrir pour changer.
    [hidden] /guess joue dans ce code caché. Appuie sur Ouvrir pour changer.
    [archive] /guess joue dans cette ancienne énigme. Appuie sur Ouvrir pour changer.
}
board-which-game = { $kind ->
   *[solo] (partie solo)
    [daily] (énigme du jour)
    [duel] (duel)
    [team] (partie en équipe)
    [contest] (concours)
    [puzzle] (problème)
    [hidden] (code caché)
    [archive] (ancienne énigme)
}

## /newgame

newgame-about = Lancer une partie solo
newgame-length = Une longueur qu’aucun mode n’a est un entraînement, sans points
newgame-private = Personne d’autre ne voit la grille
newgame-guide = Me prévenir quand un essai ne peut pas être le code secret
newgame-hard = Chaque essai doit respecter tous les indices, sinon tu perds
newgame-button = Nouvelle partie
newgame-bad-length = La longueur d’un code va de { $least } à { $most }.
newgame-already = Tu as déjà une partie en cours. Termine-la ou abandonne pour en lancer une autre.
newgame-guide-on = Le guide est activé, pour cette partie et les suivantes.
newgame-guide-off = Le guide est désactivé, pour cette partie et les suivantes.

## /guess

guess-about = Deviner le code secret
guess-code = Par exemple 0123 ; en Mastermind, des chiffres de 1 à 6 ou des noms de couleurs
guess-button = Deviner
guess-open-button = { $kind ->
   *[solo] Ouvrir solo
    [daily] Ouvrir énigme
    [duel] Ouvrir duel
    [team] Ouvrir équipe
    [contest] Ouvrir concours
    [puzzle] Ouvrir problème
    [hidden] Ouvrir code
    [archive] Ouvrir ancienne
}
guess-form-title = { $kind ->
   *[solo] Essai { $number } de ta partie solo
    [daily] Essai { $number } de ton énigme du jour
    [duel] Essai { $number } de ton duel
    [team] Essai { $number } de ta partie en équipe
    [contest] Essai { $number } de ta partie de concours
    [puzzle] Essai { $number } de ton problème
    [hidden] Essai { $number } de ton code caché
    [archive] Essai { $number } de ton ancienne énigme
}
form-example = Par exemple { $example }
form-clues = **Indices, du plus récent au plus ancien**
guess-which = C’est pour quelle partie ? L’essai ne compte pas tant que tu n’as pas choisi.
guess-which-button = { $kind ->
   *[solo] Solo
    [daily] Énigme
    [duel] Duel
    [team] Équipe
    [contest] Concours
    [puzzle] Problème
    [hidden] Code caché
    [archive] Ancienne énigme
}
guess-went-to = { $kind ->
   *[solo] Ça concernait ta partie solo. Appuie sur Ouvrir pour changer.
    [daily] Ça concernait ton énigme du jour. Appuie sur Ouvrir pour changer.
    [duel] Ça concernait ton duel. Appuie sur Ouvrir pour changer.
    [team] Ça concernait ta partie en équipe. Appuie sur Ouvrir pour changer.
    [contest] Ça concernait ta partie de concours. Appuie sur Ouvrir pour changer.
    [puzzle] Ça concernait ton problème. Appuie sur Ouvrir pour changer.
    [hidden] Ça concernait ton code caché. Appuie sur Ouvrir pour changer.
    [archive] Ça concernait ton ancienne énigme. Appuie sur Ouvrir pour changer.
}
guess-no-game = Tu n’as aucune partie en cours.
guess-game-damaged = Ta partie est endommagée dans ma base de données et ne peut pas continuer. Lances-en une autre.
guess-no-game-of-kind = { $kind ->
   *[solo] Tu n’as pas de partie solo en cours. `/newgame` en lance une.
    [daily] Tu n’as pas d’énigme du jour en cours. `/daily` en lance une.
    [duel] Tu n’as pas de duel en cours. `/duel` en lance un.
    [team] Tu n’as pas de partie en équipe en cours. `/team` en lance une.
    [contest] Tu n’as pas de partie de concours en cours. `/contest` affiche le concours.
    [puzzle] Tu n’as pas de problème en cours. `/puzzle` en lance un.
    [hidden] Tu ne joues aucun code caché. Appuie sur Jouer sur celui de quelqu’un.
    [archive] Tu n’as pas d’ancienne énigme en cours. `/daily` en lance une.
}
guess-awaiting-rival = Tu as fini ta part du duel, et tu n’as pas d’autre partie.
guess-game-gone = Cette partie n’existe plus.
guess-not-your-board = Cette grille est à quelqu’un d’autre, mais tu peux avoir la tienne.
guess-already-tried = { $code } a déjà été joué à l’essai { $number }. **{ feedback }**.
code-too-long = Ça dépasse { $most } caractères.
code-letter-o = La lettre { $typed } n’est pas un chiffre. Tu voulais dire zéro ?
code-stray = { $alphabet ->
    [colours] « { $typed } » n’est pas une couleur.
   *[digits] « { $typed } » n’est pas un chiffre.
}
code-wrong-length = { $alphabet ->
    [colours] { $found ->
        [one] Ça fait { $found } couleur, et il en faut { $length }.
       *[other] Ça fait { $found } couleurs, et il en faut { $length }.
    }
   *[digits] { $found ->
        [one] Ça fait { $found } chiffre, et il en faut { $length }.
       *[other] Ça fait { $found } chiffres, et il en faut { $length }.
    }
}
code-repeated = Le **{ $digit }** est répété.
code-unused = Il n’y a pas de « { $typed } » dans ce mode.
code-leading-zero = Il ne peut pas commencer par 0.
code-advice = { $alphabet ->
    [colours] Un code, c’est { $shape }, comme `{ $example }`. Les couleurs : { $colours }.
   *[digits] Un code, c’est { $shape }, comme `{ $example }`.
}

## The guide

guide-warning = { $code } ne peut pas être le code secret.
guide-why = À l’indice { $number }, { $earlier } a donné **{ $got }**. Si le code secret était { $code }, ça aurait donné { $would }.
guide-free = Aucun essai n’a été décompté.
guide-enter-again = Tu peux aussi rappuyer sur Valider pour le jouer.
guide-anyway-button = Jouer quand même
guide-played = { $code } est sur ta grille.
guide-offer = { $guesses } de ces essais ne pouvaient pas être le code. Le guide peut t’en prévenir, sans frais.
guide-offer-button = Jouer avec le guide

## The keypad

keypad-button = Pavé
keypad-key = { $symbol }
keypad-erase = Effacer
keypad-enter = Valider
keypad-notes = Notes
keypad-draft = Ton essai : { $draft }
keypad-noting = { $alphabet ->
    [colours] Touche une couleur : une fois pour l’exclure, deux pour la garder. Appuie sur Notes pour finir.
   *[digits] Touche un chiffre : une fois pour l’exclure, deux pour le garder. Appuie sur Notes pour finir.
}
keypad-out = À exclure : { $symbols }
keypad-in = À garder : { $symbols }
keypad-repeated = Il y a déjà un **{ $digit }**.
keypad-full = C’est complet. Appuie sur Valider ou Effacer.
keypad-closed = Tu n’as plus d’essai à faire ici.
keypad-short = { $alphabet ->
    [colours] { $missing ->
        [one] Il manque encore { $missing } couleur.
       *[other] Il manque encore { $missing } couleurs.
    }
   *[digits] { $missing ->
        [one] Il manque encore { $missing } chiffre.
       *[other] Il manque encore { $missing } chiffres.
    }
}

## /giveup

giveup-about = Abandonner et voir le code
giveup-button = Abandon
giveup-title = { $kind ->
   *[solo] Abandonner la partie solo ?
    [daily] Abandonner l’énigme du jour ?
    [duel] Abandonner le duel ?
    [team] Abandonner la partie en équipe ?
    [contest] Abandonner la partie de concours ?
    [puzzle] Abandonner le problème ?
    [hidden] Abandonner le code caché ?
    [archive] Abandonner l’ancienne énigme ?
}
giveup-counted = Tu verras le code secret, et la partie comptera pour { guess-count } dans ta moyenne.
giveup-not-counted = Tu verras le code secret, et rien ne sera compté.
giveup-daily = Ça coûte un joker ou met fin à ta série, il n’y a pas de seconde tentative, et tu ne verras le code secret que demain.
giveup-duel = Ton adversaire gagne.
giveup-contest = Elle comptera pour { guess-count } dans le concours.
giveup-team = Ça met fin à la partie pour tout le salon.
giveup-puzzle = Tu verras la réponse, et ta cote aux problèmes baissera.
giveup-hidden = Il n’y a pas de seconde tentative, et tu ne verras le code qu’à la clôture.
giveup-not-starter = Seuls les modos et la personne qui a lancé la partie en équipe peuvent l’abandonner.

## /leaderboard

leaderboard-about = Voir qui est en tête ici
leaderboard-period = Par défaut : depuis le début, ou aujourd’hui pour les énigmes du jour
leaderboard-by = Par défaut : points
leaderboard-mode = Le mode dont tu veux la moyenne ; par défaut, celui d’ici
period-name = { $period ->
   *[all] depuis le début
    [month] ce mois-ci
    [week] cette semaine
    [today] aujourd’hui
    [yesterday] hier
    [last-week] semaine dernière
    [last-month] mois dernier
}
leaderboard-points = Points · { period-name }
leaderboard-average = Moyenne en { mode-name } · { period-name }
leaderboard-streaks = Séries d’énigmes du jour
leaderboard-duels = Duels gagnés · { period-name }
leaderboard-dailies = Énigmes du jour · { period-name }
leaderboard-todays-daily = **Énigme du jour**
leaderboard-activity = Jusqu’ici : { game-count } et { player-count }.
leaderboard-dailies-note = Le plus d’énigmes résolues le jour même, puis le moins d’essais, puis la meilleure Précision
leaderboard-skill = Précision aux énigmes · { period-name }
leaderboard-skill-note = Sur 100, à partir de { $dailies } énigmes du jour. Une énigme non résolue vaut 0
leaderboard-skill-figure = Précision { $skill }
leaderboard-solved = { $solved ->
    [one] { $solved } résolue
   *[other] { $solved } résolues
}
leaderboard-was-empty = Personne n’était au classement.
leaderboard-ratings = Cotes en duel
leaderboard-rating-note = À partir de { $duels } duels classés, contre au moins { $rivals } adversaires, dont un ces { $days } derniers jours
leaderboard-puzzles-note = À partir de { $puzzles } problèmes cotés
leaderboard-provisional = pas encore de rang
leaderboard-every-mode = Tous les modes comptent
leaderboard-average-note = Essais par partie, à partir de { game-count }
leaderboard-daily-note = Le moins d’essais, puis la meilleure Précision
leaderboard-streak-note = Jours réussis d’affilée
page-of-pages = page { $page } sur { $pages }
leaderboard-kind = { $by ->
   *[points] Points
    [average] Moyenne en { mode-name }
    [daily] Énigmes du jour
    [skill] Précision aux énigmes
    [streak] Séries d’énigmes du jour
    [duels] Duels gagnés
    [rating] Cotes en duel
    [puzzles] Cotes aux problèmes
}
leaderboard-period-choice = { $period ->
   *[all] Depuis le début
    [month] Ce mois-ci
    [week] Cette semaine
    [today] Aujourd’hui
    [yesterday] Hier
    [last-week] Semaine dernière
    [last-month] Mois dernier
}
leaderboard-no-modes = `mode` ne s’applique pas ici : seules les moyennes sont séparées par mode.
leaderboard-no-periods = { $by ->
   *[streak] `period` ne s’applique pas ici : ce sont les séries en cours.
    [rating] `period` ne s’applique pas ici : ce sont les cotes actuelles.
    [puzzles] `period` ne s’applique pas ici : ce sont les cotes actuelles.
}
leaderboard-namesake = { $name } ({ $mark })
leaderboard-empty = Personne au classement pour l’instant. Ouvre le bal avec `{ $command }`
leaderboard-not-solved = pas trouvé
leaderboard-unranked = encore { game-count } pour avoir un rang
leaderboard-you = ← toi
page-previous = Précédent
page-next = Suivant
number = { $number }

## /daily

daily-about = Jouer à l’énigme du jour
daily-day = Le numéro d’une ancienne énigme, pour s’entraîner
daily-no-such-day = { $latest ->
    [0] Il n’y a pas encore eu d’énigme du jour ici.
   *[other] Cette énigme n’existe pas. Ici, les numéros vont de 1 à { $latest }.
}
archive-stake = C’est un entraînement : aucun classement ni série ne change.
daily-unfinished = Tu n’as pas fini l’énigme d’hier. Si tu ouvres celle du jour, tu l’abandonnes, ce qui coûte un joker ou ta série.
daily-unfinished-spared = Tu n’as pas fini l’énigme d’hier. Si tu ouvres celle du jour, tu l’abandonnes, mais j’étais hors ligne, donc ta série continue.
daily-finish-button = Finir celle d’hier
daily-next-button = Celle du jour
daily-next = Prochaine énigme { $when }.
daily-used = Tu as déjà utilisé ta tentative du jour.
daily-first = Personne n’a fini avant toi aujourd’hui.
daily-others = { $players ->
    [1] La seule autre personne à avoir joué aujourd’hui a trouvé en { guess-count }.
   *[other] Sur { $players } autres personnes aujourd’hui, { $solved ->
        [one] { $solved } a trouvé
       *[other] { $solved } ont trouvé
    }. Nombre moyen d’essais : { $average }.
}
daily-others-failed = { $players ->
    [1] La seule autre personne à avoir joué aujourd’hui n’a pas trouvé.
   *[other] Aucune des { $players } autres personnes n’a trouvé aujourd’hui.
}
daily-beaten = { $behind ->
    [one] Tu devances { $behind } personne.
   *[other] Tu devances { $behind } personnes.
}
daily-late = Terminée en retard : elle préserve ta série, mais ne compte pas comme résolue dans les classements.
daily-streak = Série : { day-count }
daily-par = Par { $par }
daily-par-explained = Par { $par } : ce que met la meilleure stratégie pour ce code.
daily-freezes = { $freezes ->
    [1] 1 joker
   *[other] { $freezes } jokers
}
daily-freeze-earned = Une semaine entière ! Un joker sauve ta série un jour manqué ou perdu.
daily-freeze-spent = Un joker a servi à sauver ta série.
daily-others-button = Les autres
daily-no-others = Personne d’autre ne l’a encore finie.
daily-others-for-solvers = Il faut avoir résolu l’énigme pour voir les grilles des autres.
daily-first-win = Ta première énigme du jour ! Appuie sur Partager pour frimer, ou joue pour des points avec `/newgame`
share-button = Partager
daily-shared-solved = **Trouvé en { guess-count }**
daily-shared-late = Terminée en retard
daily-shared-unsolved = Pas trouvé, après { guess-count }
daily-nothing-to-share = Il faut finir l’énigme du jour pour la partager.

## /duel

duel-about = Défier quelqu’un, ou moi
duel-opponent = Par défaut, tout le monde peut accepter
duel-style = Course vers le même code, ou tour par tour sur celui de l’autre ; course par défaut
duel-level = Jouer contre moi tout de suite, au tour par tour
duel-accept-button = Accepter
duel-decline-button = Refuser
duel-rematch-button = Revanche
duel-challenges = { $challenger } défie { $opponent } !
duel-challenges-anyone = { $challenger } lance un défi ouvert à tout le monde !
duel-terms = { $style ->
   *[race] Même code secret, grilles privées. Qui trouve en moins d’essais gagne.
    [turns] Chaque camp cache un code, puis vous devinez à tour de rôle.
}
duel-challenge-time = Le défi expire { $when }.
duel-or-the-bot = Personne dans le coin ? Ajoute l’option level à /duel, et je joue.
duel-accepted = { $accepter } a accepté le défi de { $challenger }.
duel-nudge = { $name }, ta grille est prête.
duel-time = Le duel se termine { $when }.
duel-withdrawn = { $name } a retiré son défi.
duel-declined = { $name } a refusé le défi.
duel-against = Contre { $rival }. Qui trouve en moins d’essais gagne. Fin { $when }.
duel-rival-finished = { $rival } a fini. Le moins d’essais gagne, et ça se termine { $when }.
duel-waiting = On attend encore { $rival }. Le duel se termine { $when }.
duel-won = Tu as gagné le duel contre { $rival }.
duel-lost = Tu as perdu le duel contre { $rival }.
duel-drawn = Tu as fait match nul avec { $rival }.
duel-void = Le duel contre { $rival } a expiré ou a été annulé, donc personne ne gagne.
duel-last-was-void = Ton dernier duel a expiré ou a été annulé, donc personne ne l’a gagné.
duel-last-was-given-up = Du coup, { $name } abandonne son duel contre moi.
duel-result-win = { $name } **gagne !**
duel-result-draw = **Match nul !**
duel-result-secret = Le code secret était { $secret }
duel-side-solved = { $name } a trouvé en { guess-count }
duel-side-out-of-guesses = { $name } a épuisé ses essais
duel-side-gave-up = { $name } a abandonné
duel-side-spared = { $name } n’a pas eu besoin de finir
duel-side-outrun = { $name } n’avait pas trouvé après { guess-count }
duel-rating = { $name } : cote { $rating }
duel-record = { $name } contre { $rival } : { $tally }
duel-unrated-no-guess = Duel non classé : la personne qui a perdu n’a fait aucun essai.
duel-unrated-limit = Duel non classé : ces dernières 24 heures, vous en avez déjà fait trois ensemble, ou l’un de vous a supprimé ses données.
duel-side-out-of-time = { $name } a dépassé le délai
duel-already = Tu es déjà en duel, et c’est un seul à la fois.
duel-with-self = Tu ne peux pas te défier toi-même. Pour jouer en solo, essaie `/newgame`
duel-with-bot = Ce bot ne fait pas de duels, mais moi si : ajoute `level` à `/duel`.
duel-level-with-person = `level` sert à jouer contre moi. Retire cette option, ou bien `opponent`.
duel-race-with-bot = Je ne joue qu’au tour par tour. Retire `style`.
duel-opponent-busy = { $name } est en plein duel. Réessaie quand ce sera fini.
duel-challenge-waiting = Ton dernier défi est encore en attente. Appuie sur Refuser pour pouvoir en lancer un autre.
duel-own-challenge = C’est ton propre défi. Je te mentionnerai quand quelqu’un l’acceptera.
duel-not-invited = Ce défi est pour quelqu’un d’autre. Lance le tien avec `/duel`
duel-not-your-challenge = Seules les personnes concernées peuvent annuler un défi.
duel-challenge-gone = Ce défi a expiré ou a été annulé.
duel-challenge-taken = Ce défi a déjà été accepté.
duel-not-yours = Ce n’était pas ton duel. Lance le tien avec `/duel`
duel-rival-gone = Ton adversaire a quitté le jeu. Trouve quelqu’un d’autre avec `/duel`

## A duel in turns

bot-name = { $level ->
    [easy] Bot facile
   *[fair] Bot moyen
    [perfect] Bot parfait
}
turns-task = Chaque camp cache un code : **{ $shape }**. Pour gagner, trouve celui de l’autre en moins d’essais.
turns-has-chosen = { $name } a choisi.
turns-is-choosing = { $name } doit encore choisir.
turns-choose-by = Le délai pour choisir expire { $when }.
turns-choose-button = Choisir un code
turns-random-button = Hasard
turns-call-off-button = Annuler
turns-secret-button = Mon code
turns-form-title = Ton code secret
turns-own-secret = Ton code secret est { $secret }
turns-answer = { $code } → { $feedback }
turns-to-move = { $name } **doit jouer.** Le délai expire { $when }.
turns-last-chance = Trouvé ! { $name } a **un essai pour égaliser.** Le délai expire { $when }.
turns-last-round = { $name } **doit jouer, c’est le dernier tour.** Le délai expire { $when }.
turns-bots-move = J’ai joué { $code } : { feedback-in-words }.
turns-secret-was = { $name } avait caché { $secret }
turns-void = Ce duel a été annulé ou a expiré, donc personne ne gagne.
turns-nudge-choose = { $name }, ton duel commence. Choisis ton code secret.
turns-nudge-move = { $name }, à toi de jouer.
turns-nudge-over = { $name }, ton duel est terminé.
turns-not-your-turn = Ce n’est pas encore ton tour, donc cet essai n’a pas été joué.
turns-elsewhere = Ce duel se joue dans { $channel }, où ton adversaire peut le voir. Joue ton coup là-bas.
turns-choose-first = Choisis d’abord ton propre code secret.
turns-rival-is-choosing = Ton adversaire doit encore choisir son code secret.
turns-already-chosen = Tu as déjà choisi ton code secret.

## /team

team-about = Trouver un code ensemble
team-already = Il y a déjà une partie en cours dans ce salon.
team-found-by = Trouvé par { $name } !
team-task = Tout le monde ici peut jouer. À trouver : **{ $shape }**.

## /hide

hide-about = Cacher un code que les autres devront trouver
hide-challenge-button = Défier
hide-results-button = Résultats
hide-hid = { $name } a caché un code : **{ $shape }**.
hide-challenged = { $name } a gagné une partie en **{ guess-count }**. Feras-tu mieux sur un nouveau code ? Il a { $shape }.
hide-terms = Les autres ont une tentative, en privé. Clôture { $when }.
hide-task = Trouve le code caché : **{ $shape }**.
hide-closes = Clôture { $when }.
hide-to-beat = À battre : { guess-count }.
hide-void = Le code a été clos plus tôt, ou un modérateur a réinitialisé la partie. Elle ne compte pas.
hide-beaten = C’est mieux que { guess-count } !
hide-equalled = Tu égales le résultat à battre.
hide-unbeaten = Le résultat à battre était de { guess-count }.
hide-secret-kept = Non résolu. Résultats montrera le code après la clôture.
hide-still-open = Le code sera révélé à la clôture, { $when }.
hide-closed = C’est clos. Le code était { $secret }
hide-tally = { player-count } · trouvé par { $found }
hide-too-many = Tu as déjà { $most } codes cachés ouverts ici, le maximum. Chacun se clôt au bout d’un jour.
hide-already-challenged = Tu as déjà lancé un défi pour cette partie.
hide-own = C’est le tien : c’est aux autres de le trouver.
hide-is-closed = Ce code caché est clos.
hide-was-tried = Tu as déjà eu ta tentative pour ce code.
hide-another-first = Tu es encore sur cet autre code caché. Finis-le ou abandonne, puis appuie de nouveau sur Jouer.

## /contest

contest-about = Voir ou rejoindre le concours
contest-start = Ouvrir un concours de cette durée (modos)
contest-games = Le nombre de parties par personne ; 5 par défaut
contest-title = Concours · { mode-name }, { game-count }
contest-result-title = Résultat du concours · { mode-name }, { game-count }
contest-terms = Chaque personne a ses propres codes secrets, et le plus petit total d’essais l’emporte. Fin { $when }.
contest-ends = Le concours se termine { $when }.
contest-key = { player-count }. Une partie compte au plus pour { $most } essais, et autant si elle est perdue ou non jouée.
contest-played = { $played ->
    [one] { $played } jouée sur { $games }
   *[other] { $played } jouées sur { $games }
}
contest-nobody-played = Personne n’a terminé de partie.
contest-join-button = Participer
contest-next-button = Partie suivante
contest-standings-button = Classement
contest-end-button = Clore
contest-end-question = Clore le concours maintenant ?
contest-end-consequence = Les parties inachevées ou non jouées compteront pour { $most } essais chacune, et le résultat sera définitif.
contest-none = Il n’y a pas encore eu de concours ici. Les modos peuvent en ouvrir un en ajoutant `start` à `/contest`.
contest-needs-start = Ajoute aussi `start`, pour indiquer la durée du concours.
contest-going = Un concours est déjà ouvert. Il faut d’abord le clore, depuis `/contest`
contest-over = Ce concours est terminé. `/contest` affiche le plus récent.
contest-entry-used = Tu as déjà participé à ce concours.
contest-played-out = Tu as joué toutes tes parties. `/contest` montre où tu en es.

## The morning's post

morning-title = L’énigme du jour est ouverte
morning-yesterday = **Hier, { $date }** · { player-count }
morning-champions = { $champions ->
    [1] **Le titre de la semaine dernière**
   *[other] **Le titre de la semaine dernière, partagé à { $champions }**
}
morning-streak = Série du serveur : **{ day-count }**
morning-more = …et { $more } de plus
morning-unsolved = Personne n’a trouvé.

## /hint

hint-about = Demander une astuce, qui compte comme un essai de plus
hint-button = Astuce
hint-title = Astuce
hint-question = Prendre une astuce ?
hint-price = Elle compte comme un essai de plus.
hint-price-last-point = Elle compte comme un essai de plus, et tu ne pourras plus gagner de points.
hint-price-in-points = Elle compte comme un essai de plus : gagner au prochain rapporterait { point-count } au lieu de { $before }.
hint-codes-left = { $codes ->
    [one] Plus que { $codes } code possible.
   *[other] Encore { $codes } codes possibles.
}
hint-codes-listed = Encore { $codes } codes possibles : { $list }.
hint-best = **Meilleur essai : { $code }**
hint-cannot-win = Le meilleur essai ne peut pas être le code secret, mais c’est lui qui t’en apprend le plus : selon sa réponse, il répartit ces codes en { $groups } groupes, et le plus grand en compte { $most }.
hint-wrong-notes = Selon tes notes, { $facts }, mais les indices prouvent le contraire.
hint-estimate = C’est une estimation : il reste trop de codes pour l’affirmer.
hint-was-free = L’astuce est gratuite avant le premier essai.
hint-was-paid = Tu avais déjà payé celle-ci, elle n’a rien coûté de plus.
hint-cost-a-step = Cette astuce compte comme un essai de plus.
hint-none = { $kind ->
   *[solo] Pas d’astuces en entraînement, seulement dans les parties solo à points.
    [daily] Pas d’astuces dans l’énigme du jour, seulement dans les parties solo à points.
    [duel] Pas d’astuces en duel, seulement dans les parties solo à points.
    [team] Pas d’astuces en équipe, seulement dans les parties solo à points.
    [contest] Pas d’astuces en concours, seulement dans les parties solo à points.
    [hidden] Pas d’astuces dans le code caché, seulement dans les parties solo à points.
    [archive] Pas d’astuces dans l’ancienne énigme, seulement dans les parties solo à points.
}
hint-moved-on = La partie a avancé, donc cette astuce n’a rien coûté. Demandes-en une nouvelle.

## /review

review-about = Analyser ta dernière partie
review-button = Analyse
review-retry-button = Réessayer
review-title = Analyse · { $game }
review-too-short = **Trop court pour juger.**
review-all-helped = **Pas de Précision à juger : les astuces ont fait le travail.**
review-luck = Chance { $luck }, sur 100
review-skill-and-luck = Précision { $skill } · Chance { $luck }, sur 100
review-summary = { $play ->
    [perfect] { $fortune ->
        [good] **Jeu parfait, avec la chance de ton côté.**
       *[ordinary] **Jeu parfait, avec une chance normale.**
        [bad] **Jeu parfait, malgré la malchance.**
    }
    [strong] { $fortune ->
        [good] **Jeu solide, avec la chance de ton côté.**
       *[ordinary] **Jeu solide, avec une chance normale.**
        [bad] **Jeu solide, malgré la malchance.**
    }
   *[fair] { $fortune ->
        [good] **Jeu correct, avec la chance de ton côté.**
       *[ordinary] **Jeu correct, avec une chance normale.**
        [bad] **Jeu correct, malgré la malchance.**
    }
    [loose] { $fortune ->
        [good] **Tu peux progresser, et la chance t’a souri.**
       *[ordinary] **Tu peux progresser, et ta chance était normale.**
        [bad] **Tu peux progresser, et tu n’as pas eu de chance.**
    }
}
review-best = Optimal
review-good = Bon
review-inaccuracy = Moyen
review-mistake = Faible
review-blunder = Coûteux
review-left = { $codes ->
    [one] { $codes } code restant
   *[other] { $codes } codes restants
}
review-still-left = { $codes ->
    [one] Toujours { $codes } code restant
   *[other] Toujours { $codes } codes restants
}
review-solved = Trouvé !
review-after-hint = après une astuce
review-saves = `{ $better }` ferait gagner { $share } essai.
review-saves-whole = `{ $better }` ferait gagner un essai entier.
review-ignored-clue = Il contredit l’indice { $clue }.
review-lost-it = Il ne respecte pas l’indice { $clue }, ce qui a perdu la partie.
review-lesson-first-guess = Dans ce mode, tous les premiers essais se valent. La Précision compte à partir du deuxième.
review-lesson-helped = Un essai qui suit une astuce ne compte pas dans la Précision. Tente la prochaine partie avec moins d’astuces.
review-lesson-faultless = Aucun essai n’aurait pu être meilleur.
review-lesson-near-faultless = Chaque essai était optimal, ou presque.
review-lesson-taught-nothing = L’essai { $number } ne t’a rien appris : sa réponse se déduisait de tes indices.
review-lesson-lucky-win = L’essai { $number } était le bon, par chance. Un autre aurait permis de finir plus vite en moyenne.
review-lesson-ignored-clue = L’essai { $number } ne pouvait pas être le code secret : à l’indice { $clue }, `{ $code }` a donné { $answer }. Compare chaque essai à tous les indices.
review-lesson-split = L’essai { $number } t’a coûté le plus cher. Choisis des essais dont les réponses possibles divisent les codes restants en petits groupes.
review-key = Les codes « restants » sont ceux qui peuvent encore être le code secret. Ce qu’un essai ferait gagner est une moyenne.
review-key-estimate = ≈ signale une estimation.
review-key-cut-short = Seuls les { $guesses } premiers essais sont évalués.
review-nothing = Tu n’as pas encore de partie terminée à analyser. Lances-en une avec `/newgame`
review-private = Cette partie était privée : seule la personne qui l’a jouée peut l’analyser.
review-stays-private = Tu ne peux partager que ta propre partie, et seulement quand plus personne ne peut jouer ce code.
review-must-wait = D’autres peuvent encore jouer ce code, donc son analyse doit attendre.
review-practice = C’était un entraînement, et le coach ne les analyse pas.
review-unfinished = Seule une partie terminée, avec au moins un essai, peut être analysée.

## The steps of an explanation

list-clauses = { $most }, et { $last }
clause-gap = { ", " }
list-nor = { $most } ni { $last }
place-name = { $place ->
   *[1] première
    [2] deuxième
    [3] troisième
    [4] quatrième
    [5] cinquième
    [6] sixième
}
count-in-words = { $count ->
    [0] zéro
    [1] un
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
   *[6] six
}
fact-in = { $symbols } { $many ->
    [1] est présent
   *[other] sont présents
}
fact-out = { $symbols } { $many ->
    [1] est absent
   *[other] sont absents
}
fact-count = { $symbols } { $many ->
    [1] apparaît
   *[other] apparaissent chacun
} { $bound ->
   *[exactly] exactement
    [at-least] au moins
    [at-most] au plus
} { $count ->
    [1] une
   *[other] { count-in-words }
} fois
fact-at = { $symbol } est en { $places } position
fact-not-at = { $symbols } { $many ->
    [1] n’est
   *[other] ne sont
} pas en { $places } position
fact-no-leading-zero = aucun code ne commence par 0
fact-gives = { $symbol } donne { $amount }
fact-because = { $fact } (car { $grounds })
step-key = { $what ->
   *[digits] Les bons chiffres d’un essai sont ses bien placés plus ses mal placés.
    [colours] Les bons pions d’un essai sont ses bien placés plus ses mal placés. Chaque pion du code ne compte qu’une fois.
    [marks] Un essai reçoit un signe, plus ou moins, par chiffre présent dans le code, même répété. Les signes sont triés et ne désignent aucun chiffre.
}
step-things = { $what ->
   *[digits] bons chiffres
    [colours] bons pions
    [marks] signes
    [bulls] bien placés
    [cows] mal placés
    [pluses] plus
    [minuses] moins
}
step-amount = { $count ->
    [one] { count-in-words } { $what ->
       *[digits] bon chiffre
        [colours] bon pion
        [marks] signe
        [bulls] bien placé
        [cows] mal placé
        [pluses] plus
        [minuses] moins
    }
   *[other] { count-in-words } { step-things }
}
step-score = { $guess } { $count ->
    [0] n’a pas de { step-things }
   *[other] a { step-amount }
}
step-score-of-two = { $guesses } ont à eux deux { $amount }
step-size = { count-in-words } { $alphabet ->
   *[digits] chiffres
    [colours] pions
}
step-and = { $many ->
    [1] , et { $given }
   *[other] , { $given }
}
step-but = , mais { $given }
step-clue = { $score }{ $and_given }, donc { $facts }.
step-has = { $score }{ $and_given }.
step-then = On sait ceci : { $given }. Donc { $facts }.
step-so = Donc { $facts }.
step-without = Sans { $symbol }, il aurait au plus { $amount }, donc { $facts }.
step-repeats = Dans { $guess }, { $symbol } revient { count-in-words } fois.
step-otherwise = Sinon, il y aurait un { $scoring ->
   *[bulls] mal placé
    [pluses] moins
} de trop.
step-one-more = Avec un de plus dans le code, le pion restant de cette couleur dans { $guess } serait un mal placé.
step-clue-fails = Mais { $score } ; or, comme { $given }, il aurait { $excess ->
   *[more] trop
    [fewer] trop peu
} de { step-things }.
step-rest-is = { $score }, donc { $alphabet ->
   *[digits] les chiffres absents
    [colours] les couleurs absentes
} de { $many ->
    [1] cet essai
   *[other] ces essais
} occupent { $alphabet ->
   *[digits] exactement
    [colours] au plus
} { $count ->
    [0] zéro position
    [1] une position
   *[other] { count-in-words } positions
}.
step-rest-full = Parmi eux, { $given }, et il ne reste plus de place, donc { $facts }.
step-rest-left = Parmi eux, { $given }, ce qui ne laisse que { $left }, donc { $facts }.
step-rest-fails = Mais parmi eux, { $given }, ce qui { $excess ->
   *[more] fait trop
    [fewer] n’en laisse pas assez
}.
step-compared = De { $from } à { $to }, { $change }, ce qui { $effect }.
step-change-of-symbols = on remplace { $old } par { $new }
step-change-of-places = { $many ->
    [1] seule la { $places } position change
   *[other] seules les { $places } positions changent
}
step-gain = fait gagner { $amount }
step-no-gain = ne change pas le nombre de { step-things }
step-place = Comme { $given }, il ne reste { $alphabet ->
   *[digits] qu’un chiffre
    [colours] qu’une couleur
} pour la { $place } position : { $facts }.
step-place-fails = Mais comme { $given }, il ne reste rien pour la { $place } position.
step-symbol = Comme { $given }, il n’y a qu’une façon de placer { $symbol } : { $facts }.
step-no-room = Comme { $given }, il ne reste { $count ->
    [0] aucune place
    [1] qu’une place
   *[other] que { count-in-words } places
} pour { $symbol }, donc { $facts }.
step-symbol-fails = Mais comme { $given }, il manque de la place pour { $symbol }.
step-length = Le code a { $size }{ $and_given }, donc { $facts }.
step-length-fails = Mais le code a { $size } et, comme { $given }, il en aurait { $excess ->
   *[more] davantage
    [fewer] moins
}.
step-conflict = Mais tout cela ne peut pas être vrai à la fois : { $given }.
step-suppose = Partons de cette hypothèse : { $fact }.
step-refuted = C’est impossible, donc { $facts }.

## Why?

why-button = Pourquoi ?
why-title-solution = Solution · { $game }
why-title-guess = Ce que tu pouvais savoir avant l’essai { $number }
why-solved = Le code est donc { $code }
why-stuck = Les étapes simples s’arrêtent ici. En essayant tous les codes, un seul convient : { $code }
why-several = Les étapes s’arrêtent ici, et { $codes } codes conviennent : { $list }
why-codes-left = Il restait { $codes } codes. Un essai les répartit en groupes, un par réponse possible.
why-split = `{ $code }`, { $many ->
    [1] les laisse en un seul groupe de
   *[other] forme des groupes de
} { $sizes }
why-played = Ton essai, { $split }.
why-best = Le meilleur, { $split }.
why-smaller-groups = Plus le groupe où tu tombes est petit, moins il te reste d’essais à faire.
why-could-win = De plus, `{ $code }` pouvait gagner tout de suite, contrairement à ton essai.
why-easier-groups = Dans l’ensemble, les groupes de `{ $code }` se résolvent plus vite.

## /puzzle

puzzle-about = Trouver le seul code qui respecte les indices
puzzle-level = Par défaut, je l’adapte à ta cote, et il est coté
puzzle-task = Un seul code respecte ces indices : **{ $shape }**.
puzzle-retry-task = Ce sont les indices de cette partie, déguisés. Un seul code convient : **{ $shape }**.
puzzle-rated = Coté : réponds juste du premier coup, sans astuce, pour le gagner.
puzzle-slipped = Il compte comme perdu pour ta cote, mais tu peux encore le résoudre.
puzzle-unrated = Ce problème n’est pas coté.
puzzle-rating = Cote aux problèmes : { $rating }
puzzle-hint-price = Le problème comptera alors comme perdu pour ta cote.
puzzle-already = Tu as déjà un problème en cours. Résous-le ou abandonne pour en avoir un autre.
puzzle-still-open = Ton autre partie est finie et ce problème est toujours ouvert. Si c’était ta réponse, renvoie-la.
puzzle-next-button = Problème suivant
puzzle-next-step-button = Étape suivante
sheet-puzzle = Problème { $number }
sheet-letters = Après chaque essai, { bull-letter } compte ses bien placés et { cow-letter } ses mal placés.
sheet-answers = Réponses

## /stats

stats-about = Voir les stats de quelqu’un
stats-player = Toi par défaut
stats-mode = Le plus joué par défaut
stats-title = Statistiques
stats-none = { $name } n’a pas encore de statistiques. Pour en avoir, il faut finir une partie de `/newgame`
stats-none-in-mode = **{ title-solo }** · Pas encore de partie solo dans ce mode.
stats-games = { $wins ->
    [one] **{ title-solo }** · { game-count } · { $wins } victoire
   *[other] **{ title-solo }** · { game-count } · { $wins } victoires
}
best-play = { $proof ->
   *[proved] jeu parfait
    [unproved] meilleur jeu connu
}
stats-average = Moyenne **{ $average }** · { best-play } { $best_play }
stats-best = Meilleure partie : { guess-count }
stats-best-or-more = Meilleure partie : { guess-count } ou plus
stats-hard = En mode difficile : { game-count } · victoires : { $wins } · moyenne **{ $average }**
stats-points = **{ point-count }** au total · rang { $rank }
stats-dailies = **Énigmes du jour** : { leaderboard-solved } · série { $streak } · record { $best }
stats-daily-average = Essais par énigme : **{ $average }** en moyenne
stats-daily-skill = Précision aux énigmes : **{ $skill }**
stats-daily-spread = Énigmes par nombre d’essais : { $spread }
stats-daily-bar = **{ $guesses }** ×{ $games }
stats-team = Victoires en équipe : { $wins }, dont { $finds } en trouvant le code secret
stats-duels = Duels : { $tally }
stats-rating = Cote en duel : { $rating }
stats-puzzles = Cote aux problèmes : **{ $rating }** · gagnés : { $solved } sur { $puzzles }
stats-against = Contre { $rival } : { $tally }
stats-latest = { $games } dernières : { $form }
stats-before = Les { $games } d’avant : { $form }
stats-form-average = moyenne **{ $average }**
chart-alt = Graphique en barres des parties par nombre d’essais. { $bars }.
chart-alt-bar = { $label } : { game-count } ({ best-play } { $percent } %)
chart-player = Parties jouées
chart-best = { $proof ->
   *[proved] Jeu parfait
    [unproved] Meilleur jeu connu
}
chart-axis = Nombre d’essais
chart-trend = 🟡 Essais dans chacune des { $games } dernières, dans l’ordre, avec la moyenne de chaque moitié
chart-alt-trend = Essais dans les dernières parties, dans l’ordre : { $costs }.

## /botguess

botguess-about = Me faire deviner ton code
botguess-secret = Donne ton code pour voir toute la partie d’un coup, en privé
botguess-title = Le bot devine · { mode-name }
botguess-opening = Pense à un code : { $shape }.
botguess-guess = **Mon essai : { $code }**
botguess-question = { $scoring ->
    [pluses] Combien de plus et de moins ?
   *[bulls] Combien de bien placés (B) et de mal placés (M) ?
}
botguess-choose = Choisis la réponse
botguess-last-question = Rien d’autre ne colle avec tes réponses. C’est ça ?
botguess-answer-button = { $scoring ->
    [pluses] { $exact }+ { $near }-
   *[bulls] { feedback-letters }
}
botguess-wrong-button = Mauvais code
botguess-found = Trouvé en { guess-count } !
botguess-form-title = Quel était ton code ?
botguess-real-code = Ton code était { $code }
botguess-mistake = La réponse { $number } était fausse : `{ $code }` donne **{ $right }**, et non { $given }.
botguess-no-mistake = Jusqu’ici, toutes tes réponses sont justes pour ce code. Continue, je vais le trouver.
botguess-nothing-fits = Aucun code ne colle avec ces réponses. Recommence avec `/botguess`
botguess-not-yours = Ce code est à quelqu’un d’autre. Fais-moi deviner le tien avec `/botguess`
botguess-finish-first = { $kind ->
   *[solo] Finis d’abord ta partie solo : mes essais seraient des astuces gratuites.
    [daily] Finis d’abord ton énigme du jour : mes essais seraient des astuces gratuites.
    [duel] Finis d’abord ton duel : mes essais seraient des astuces gratuites.
    [contest] Finis d’abord ta partie de concours : mes essais seraient des astuces gratuites.
    [puzzle] Finis d’abord ton problème : mes essais seraient des astuces gratuites.
    [hidden] Finis d’abord ton code caché : mes essais seraient des astuces gratuites.
    [archive] Finis d’abord ton ancienne énigme : mes essais seraient des astuces gratuites.
}
botguess-finish-elsewhere-first = { $kind ->
   *[daily] Finis d’abord l’énigme du jour que tu as ouverte ailleurs : mes essais seraient des astuces gratuites.
    [duel] Finis d’abord le duel que tu as en cours ailleurs : mes essais seraient des astuces gratuites.
    [contest] Finis d’abord la partie de concours que tu as en cours ailleurs : mes essais seraient des astuces gratuites.
    [hidden] Finis d’abord le code caché que tu as ouvert ailleurs : mes essais seraient des astuces gratuites.
}

## /help

help-about = Règles et commandes
help-topic = { $topic ->
   *[Rules] Règles
    [Modes] Modes
    [Solo] Solo
    [Together] À plusieurs
    [Coach] Coach
    [Server] Serveur
}
help-title = Jeu du code secret · { help-topic }
help-example = Si le code secret est { $secret }
help-next = Tu débutes ? Ajoute `guide:true` à `/newgame`, et je te préviens si un essai ne peut pas être le code. Le menu contient le reste, dont `/daily`
help-points = Gagner en 1 à { $guesses } essais rapporte { $table } points.
help-mode = **{ mode-name }** : { $shape }.
help-mode-pays = Rapporte { $percent } % des points.
help-colours = Tape les couleurs en chiffres, en toutes lettres ou en émojis.
help-choose-mode = Choisis-en un avec l’option `mode` de `/newgame`, ou fais-en celui d’ici avec `/settings`
help-solo = Seules les parties solo rapportent des points, sauf en entraînement. Une partie est perdue après { $limit } essais, et une défaite compte pour { $cost } dans ta moyenne.
help-aids = Le bouton Pavé affiche des touches pour jouer, et Notes sert à barrer des chiffres. Avec `guide:true`, je te préviens si un essai ne peut pas être le code secret.
help-hard = Avec `hard:true`, un tel essai perd la partie.
help-daily = L’énigme du jour est la même pour tous. Chaque série de { $days } donne un joker, jusqu’à { $most }, qui sauve ta série un mauvais jour. Avec `day`, tu t’entraînes sur une ancienne.
help-together = Un duel est une course vers le même code secret ; avec l’option `style` sur « tour par tour », chaque camp cache le sien. Les duels entre personnes sont classés. Avec `level`, c’est moi ton adversaire. Tu peux avoir une partie de chaque type à la fois, et `/guess` joue dans la dernière que tu as ouverte.
help-coach = La Précision dit si tes essais étaient proches des meilleurs. La Chance dit si les réponses t’ont été favorables ; 50, c’est la normale.

## /privacy

privacy-about = Exporter ou supprimer tes données
privacy-title = Tes données
privacy-stored = Pour chaque serveur ou conversation où tu joues, je garde ton identifiant Discord, ton nom d’affichage et ton nom d’utilisateur, tes parties, notes et scores, ton choix d’afficher ou non le pavé, tout rôle de champion que je t’ai donné, et les actions de modération faites par toi ou à ton sujet, comme un blocage.
privacy-seen = Ceux qui résolvent une énigme du jour peuvent voir ta grille. Je garde aussi les codes que tu caches, et ton choix pour le guide.
privacy-kept = Je ne peux pas lire les messages. Les données d’un serveur sont effacées 30 jours après qu’on m’en a retiré, sauf si quelqu’un y rejoue. Dans une conversation, ou un serveur dont je ne suis pas membre, elles le sont après un an sans jouer.
privacy-export-button = Exporter
privacy-delete-button = Supprimer
privacy-exported = Voici tes données. Les codes qui pourraient spoiler une partie n’y sont pas.
privacy-exported-part = Voici le fichier { $part } de tes données, la suite arrive. Les codes qui pourraient spoiler une partie n’y sont pas.
privacy-exported-last-part = Voici le fichier { $part } de tes données, c’est le dernier.
privacy-export-failed = J’ai eu un souci de mon côté, il manque donc le reste de tes données. Rappuie sur Exporter dans un instant.
privacy-delete-title = Supprimer toutes tes données ?
privacy-delete-consequence = Tes parties, scores et séries disparaîtront de tous les serveurs et conversations, et tout duel en cours sera perdu par forfait. C’est irréversible.
privacy-deleted = Tes données sont supprimées. Pour ne pas donner de seconde chance, je garde brièvement une trace de ta participation à l’énigme du jour, à un code caché, à un duel classé récent ou à un concours, et tout blocage est maintenu. Je me souviens d’un rôle de champion jusqu’à ce que je l’aie repris.
privacy-delete-failed = J’ai eu un souci de mon côté, et certaines de tes données ne sont peut-être pas encore supprimées. Rappuie sur Supprimer dans un instant.

## /inspect

inspect-about = Examiner les parties de quelqu’un
inspect-player = La personne dont tu veux voir les parties
inspect-title = Dernières parties
inspect-older-title = Parties précédentes
inspect-older-button = Précédentes
inspect-no-games = Aucune partie terminée.
inspect-blocked = **Personne bloquée.** Elle ne peut pas jouer ici, et ne figure dans aucun classement.
inspect-unsolved = Pas trouvé, après { guess-count }
inspect-hints = { $hints ->
    [one] { $hints } astuce
   *[other] { $hints } astuces
}
inspect-luck = Chance { $luck }
inspect-struck = (invalidée)
inspect-key = Une Précision de 100 partie après partie fait penser à un solveur. Une Chance proche de 100 énigme après énigme fait penser à une fuite du code secret.
inspect-strike-button = Invalider { $number }
inspect-restore-button = Rétablir { $number }
inspect-block-button = Bloquer
inspect-unblock-button = Débloquer
inspect-self = Personne ne peut invalider ses propres parties, ni se bloquer.
inspect-manager = Il faut être admin pour bloquer d’autres admins ou invalider leurs parties.

## /resetgame

resetgame-about = Annuler des parties en cours
resetgame-player = Par défaut, toutes les parties du serveur (admins)
resetgame-name-a-player = Indique quelqu’un dans `player`. Pour annuler toutes les parties, il faut la permission Gérer le serveur.
resetgame-question = Annuler toutes les parties ?
resetgame-consequence = Toutes les parties et tous les défis en cours sur ce serveur prendront fin. Les tiens compteront comme des abandons ; personne d’autre ne perdra rien.
resetgame-nothing = { $name } n’a aucune partie en cours.
resetgame-title = Parties annulées
resetgame-own = { $moderator } a annulé { $games ->
    [1] sa propre partie
   *[other] { $games } de ses propres parties
}, ce qui compte comme un abandon.
resetgame-others = { $moderator } a annulé { game-count } où jouait { $name }. Ça ne compte pas comme une défaite.
resetgame-forfeit = { $moderator } a annulé { game-count } où jouait { $name }, et perd donc son propre duel par forfait.
resetgame-all = { $moderator } a annulé toutes les parties en cours : { $games } au total.
resetgame-codes-closed = Codes cachés clos : { $codes }. Les parties inachevées dessus ne comptent pas.

## /resetscores

resetscores-about = Remettre les scores à zéro
resetscores-player = Tout le monde par défaut
resetscores-undo = Annuler plutôt la dernière remise à zéro
resetscores-none = { $name } n’a pas de scores ici.
resetscores-none-any-more = Cette personne n’a plus de scores ici.
resetscores-question = Remettre les scores à zéro ?
resetscores-consequence = Les points, statistiques et séries repartent de zéro pour { $name }. Tu pourras annuler plus tard.
resetscores-consequence-all = Les points, statistiques et séries repartent de zéro pour **tout le monde**. Tu pourras annuler plus tard.
resetscores-title = Scores remis à zéro
resetscores-done = { $moderator } a remis les scores à zéro pour { $name }.
resetscores-done-all = { $moderator } a remis à zéro les scores de tout le monde.
resetscores-how-to-undo = /resetscores undo:true les rétablit
resetscores-undone-title = Scores rétablis
resetscores-undone = { $moderator } a annulé la dernière remise à zéro pour { $name }. Ce qui a été gagné depuis est conservé.
resetscores-undone-all = { $moderator } a annulé la dernière remise à zéro générale. Ce qui a été gagné depuis est conservé.
resetscores-nothing-to-undo = Il n’y a aucune remise à zéro à annuler.
resetscores-was-everyones = La dernière remise à zéro de cette personne concernait tout le monde. Pour l’annuler, retire `player`.

## /settings

settings-about = Voir ou changer les paramètres
settings-mode = Les règles d’ici, pour chaque partie et, dès demain, l’énigme du jour
settings-timezone = Le fuseau qui délimite les journées : une ville comme Paris, ou un décalage comme UTC+2
settings-language = La langue des réponses publiques et des annonces
settings-channel = Le salon du jeu ; ailleurs, les réponses sont privées
settings-announce = Annoncer dans ce salon les résultats de chaque matin et ceux des concours
settings-champion-role = Un rôle pour qui remporte le titre de la semaine
settings-private = Rendre toutes les parties solo privées, pour un salon plus calme
settings-moderator-role = Un rôle qui peut annuler des parties
settings-clear = Retirer le salon ou un rôle
settings-title = Paramètres
settings-not-in-chats = Dans une conversation, on ne peut régler que `mode`, `timezone` et `language`, donc rien n’a changé.
settings-mode-is = Mode : **{ mode-name }**
settings-mode-is-new = Mode : **{ mode-name }** (pour l’énigme du jour, dès demain)
settings-zone-is = Fuseau horaire : `{ $zone }` (il est { $time })
settings-language-is = Langue : **{ $language }**
settings-role-is = Rôle de modo : { $role }
settings-private-is = Parties solo privées : { $state }
settings-channel-is = Salon : { $channel }
settings-announce-is = Annonces à 8 h : { $state }
settings-champion-role-is = Rôle de champion : { $role }
settings-on = **oui**
settings-off = **non**
settings-none = **aucun**
settings-week = Cette semaine : { player-count }, { game-count }
settings-deleted = { $setting ->
   *[channel] Le salon a été supprimé, donc on peut jouer partout et rien n’est publié. Choisis-en un autre avec `channel`, ou retire-le avec `clear`.
    [champion_role] Le rôle de champion a été supprimé. Choisis-en un autre avec `champion_role`, ou retire-le avec `clear`.
    [moderator_role] Le rôle de modo a été supprimé. Choisis-en un autre avec `moderator_role`, ou retire-le avec `clear`.
}
settings-lacks = Dans ce salon, il me manque : { $permissions }.
permission-name = { $permission ->
   *[view-channel] Voir le salon
    [send-messages] Envoyer des messages
    [embed-links] Intégrer des liens
}
settings-needs-to-post = Pour publier, il me faut les permissions Voir le salon, Envoyer des messages et Intégrer des liens dans ce salon.
settings-needs-for-role = Pour attribuer le rôle, il me faut la permission Gérer les rôles, et mon propre rôle au-dessus.
settings-needs-membership = Je ne suis pas encore membre de ce serveur, et c’est indispensable.
settings-grant = { $link }, si ce n’est pas déjà fait.
settings-grant-link = Accorde ces permissions
settings-next-attempt = Je réessaierai à la prochaine annonce, ou à 8 h pour le rôle.
settings-failure = { $failure ->
    [cannot-post] Une annonce a échoué : je n’ai pas le droit de publier dans ce salon. Autorise-moi dans les permissions du salon.
    [channel-gone] Une annonce a échoué : son salon n’existe plus. Choisis-en un autre avec `channel`.
    [post-unconfirmed] Une annonce n’est pas confirmée : Discord n’a jamais dit si elle était arrivée, et je n’ai pas voulu risquer un doublon.
   *[post-refused] Une annonce a échoué : Discord l’a refusée. Vérifie les paramètres du salon et AutoMod.
    [cannot-move-role] Le rôle n’a pas pu être attribué. Donne-moi la permission Gérer les rôles, et fais glisser mon rôle au-dessus.
    [role-gone] Le rôle de champion n’existe plus. Choisis-en un autre avec `champion_role`.
    [champion-left] Une personne qui a remporté le titre n’a pas reçu le rôle, car elle a quitté le serveur.
    [needs-two-factor] Le rôle n’a pas pu être attribué : ce serveur exige l’authentification à deux facteurs, que mon propriétaire doit activer.
    [role-is-powerful] Le rôle de champion n’a pas été donné, car il a reçu une permission que les autres n’ont pas. Retire-la, ou choisis-en un autre avec `champion_role`.
}
settings-announce-needs-channel = Ajoute aussi `channel`, pour me dire où publier. Rien n’a changé.
settings-needs-manage-roles = Pour régler `champion_role`, il faut la permission Gérer les rôles. Rien n’a changé.
settings-role-is-automatic = Ce rôle ne peut être donné à personne : c’est Discord ou une application qui l’attribue. Rien n’a changé.
settings-role-is-powerful = Ce rôle donne un pouvoir que les autres n’ont pas, il ne doit donc pas servir de récompense. Un rôle sans permission convient. Rien n’a changé.
settings-roles-are-the-same = Le rôle de champion et le rôle de modo doivent être différents. Rien n’a changé.
settings-everyone-as-moderator = Tout le monde deviendrait modo. Choisis un autre rôle. Rien n’a changé.
settings-allow-role = Discord masque `/resetgame` et `/inspect` pour ce rôle tant que tu ne les autorises pas aussi, dans Paramètres du serveur > Intégrations.
settings-bad-zone = « { $typed } » n’est pas un fuseau horaire, donc rien n’a changé. Indique une grande ville près de chez toi, comme `Paris`, ou un décalage, comme `UTC+2`.
settings-near-zone = « { $typed } » n’est pas un fuseau horaire, donc rien n’a changé. Tu pensais peut-être à { $choices } ?
settings-ambiguous-zone = « { $typed } » peut désigner plusieurs fuseaux horaires, donc rien n’a changé. Choisis parmi { $choices }.
log-heading = { $place ->
    [chat] **Derniers changements**
   *[server] **Dernières actions de modération**
}
log-empty = Rien pour l’instant.
log-time = `{ $day } { month-name } { $time }`
log-reset-games = { $moderator } a annulé les parties où jouait { $name }
log-reset-all-games = { $moderator } a annulé toutes les parties
log-reset-scores = { $moderator } a remis les scores à zéro pour { $name }
log-reset-all-scores = { $moderator } a remis à zéro tous les scores
log-undo-scores = { $moderator } a rétabli les scores pour { $name }
log-undo-all-scores = { $moderator } a rétabli tous les scores
log-end-team-game = { $moderator } a mis fin à une partie en équipe
log-start-contest = { $moderator } a ouvert un concours
log-end-contest = { $moderator } a clos un concours
log-strike = { $moderator } a invalidé une partie jouée par { $name }
log-restore = { $moderator } a rétabli une partie jouée par { $name }
log-block = { $moderator } a bloqué { $name }
log-unblock = { $moderator } a débloqué { $name }
log-settings = { $moderator } a changé les paramètres : `{ $changes }`
log-mode = mode { mode-name }
log-zone = fuseau { $zone }
log-setting-on = { $setting ->
   *[private] solo privé activé
    [role] rôle défini
    [channel] salon défini
    [announce] annonces activées
    [champion] rôle de champion défini
    [language] langue définie
}
log-setting-off = { $setting ->
   *[private] solo privé désactivé
    [role] rôle retiré
    [channel] salon retiré
    [announce] annonces désactivées
    [champion] rôle de champion retiré
    [language] langue retirée
}

## The terminal

terminal-welcome = Tape un code pour le jouer, ou le nom d’un [Bouton] pour appuyer dessus. Il y a aussi /help, /notes, /as NOM et /quit.
terminal-play-again = Rejouer ? (O/N)
terminal-yes-or-no = Réponds par O ou N.
terminal-yes-words = o oui
terminal-no-words = n non annuler
terminal-cancelled = Rien n’a changé.
terminal-impossible-answer = Aucun code ne colle avec cette réponse. Tape l’une de celles proposées, ou Mauvais code si tu as fait une erreur avant.
terminal-no-peeking = On ne triche pas ! « show » ne marche qu’avec --debug.
terminal-secret = Code secret : { $secret }
terminal-name-needed = Indique un nom, par exemple /as Camille
terminal-secret-again = Retape ton code secret, ou « cancel ».
terminal-notes-usage = Utilisation : /notes { $example }. À chaque fois, la marque passe de « à exclure » à « à garder », puis disparaît.
terminal-notes-no-game = Les notes servent dans tes propres parties, et tu n’en as aucune d’ouverte.
terminal-you-are = Tu es maintenant { $name }.
terminal-score = Score total : { $points }
terminal-form = **{ $title }** ({ $shape }, par exemple { $example }) :
terminal-role = rôle { $id }
terminal-channel = salon { $id }
terminal-no-such-command = Cette commande n’existe pas. /help en donne la liste.
terminal-usage = Utilisation : { $usage }
terminal-usage-name = NOM
terminal-usage-text = TEXTE
