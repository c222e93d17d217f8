### German. This is a model-made translation, which no native speaker has checked.
###
### Glossary. bull: Bulle; cow: Kuh; secret: Geheimcode (Code for short); guess: Versuch (to guess: raten);
### clue: Hinweis; daily: Tagesrätsel (Rätsel for short); duel: Duell; team game: Teamspiel; contest: Turnier;
### streak: Serie; hint: Tipp; review: Analyse; Skill: Skill; Luck: Glück; strike: streichen; keypad: Tasten.
###
### Players are addressed as du. Person, Gegenüber and Mod leave their gender open.

## Pieces that other messages share

guess-count = { $guesses ->
    [one] { $guesses } Versuch
   *[other] { $guesses } Versuche
}
guess-count-dative = { $guesses ->
    [one] { $guesses } Versuch
   *[other] { $guesses } Versuchen
}
point-count = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
game-count = { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
}
day-count = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
player-count = { $players ->
    [one] { $players } Person
   *[other] { $players } Personen
}
mode-name = { $mode ->
   *[classic] Klassik
    [plusminus] Plusminus
    [mastermind] Mastermind
    [baseball] Baseball
    [three] Drei Ziffern
    [number] Zahl
    [five] Fünf Ziffern
    [super] Super Mastermind
}
code-shape = { $symbols ->
   *[different-digits] { $length } verschiedene Ziffern
    [digits] { $length } Ziffern, Wiederholungen erlaubt
    [colours] { $length } Farben, Wiederholungen erlaubt
    [different-colours] { $length } verschiedene Farben
}
code-shape-without-0 = { $shape } von 1 bis 9
code-shape-not-0-first = { $shape }, vorne keine 0
feedback = { $scoring ->
    [pluses] Plus: { $exact }, Minus: { $near }
   *[bulls] Bullen: { $exact }, Kühe: { $near }
}
feedback-in-words = { $scoring ->
    [pluses] { $exact } Plus, { $near } Minus
   *[bulls] { $exact ->
        [one] { $exact } Bulle
       *[other] { $exact } Bullen
    }, { $near ->
        [one] { $near } Kuh
       *[other] { $near } Kühe
    }
}
feedback-letters = { $exact }{ bull-letter } { $near }{ cow-letter }
bull-letter = B
cow-letter = K
month-name = { $month ->
   *[1] Jan
    [2] Feb
    [3] Mär
    [4] Apr
    [5] Mai
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Okt
    [11] Nov
    [12] Dez
}
date = { $weekday ->
   *[1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
    [7] So
}, { $day }. { month-name }
in-minutes = { $minutes ->
    [one] in { $minutes } Minute
   *[other] in { $minutes } Minuten
}
in-hours = { $hours ->
    [one] in { $hours } Stunde
   *[other] in { $hours } Stunden
}
someone = Unbekannt
sentence-gap = { " " }
list-gap = { ", " }
list-and = { $most } und { $last }
list-or = { $most } oder { $last }
confirm = Bestätigen
cancel = Abbrechen
tally = { $won } gewonnen · { $drawn } remis · { $lost } verloren
rating = **{ $points }** ({ $change })
play = Spielen
play-again = Nochmal
option-mode = Welche Regeln; ohne Angabe die hier üblichen
choice-name = { $choice ->
   *[classic] Klassik
    [plusminus] Plusminus
    [mastermind] Mastermind
    [baseball] Baseball
    [three] Drei Ziffern
    [number] Zahl
    [five] Fünf Ziffern
    [super] Super Mastermind
    [all] Gesamt
    [month] Dieser Monat
    [week] Diese Woche
    [today] Heute
    [yesterday] Gestern
    [last-week] Letzte Woche
    [last-month] Letzter Monat
    [points] Punkte
    [average] Schnitt
    [daily] Tagesrätsel
    [skill] Skill
    [streak] Serie
    [duels] Duelle
    [rating] Wertung
    [race] Wettrennen
    [turns] Abwechselnd
    [easy] Leicht
    [fair] Mittel
    [perfect] Perfekt
    [m] 15 Minuten
    [h] 1 Stunde
    [d] 1 Tag
    [w] 1 Woche
    [auto] Automatisch
    [channel] Kanal
    [champion_role] Champion-Rolle
    [moderator_role] Mod-Rolle
    [puzzles] Logikrätsel
    [medium] Mittel
    [hard] Schwer
}

## Limits and failures

unknown-request = Das kenne ich in dieser Version nicht. `/help` zeigt, was ich kann.
button-outdated = Dieser Button stammt aus einer anderen Version des Bots. Nimm stattdessen { $commands }.
unreadable-request = Das konnte ich nicht lesen, also bleibt alles, wie es war. Passiert es wieder, sag es der Person, die den Bot betreibt.
bad-option = Das steht bei `{ $option }` nicht zur Wahl.
too-fast = { $seconds ->
    [one] Zu schnell! Versuch es in { $seconds } Sekunde noch mal.
   *[other] Zu schnell! Versuch es in { $seconds } Sekunden noch mal.
}
too-busy = Ich habe gerade viel zu tun. Versuch es gleich noch mal.
failed = Bei mir ist etwas schiefgelaufen. Deine Spiele und Punkte sind sicher: Versuch es gleich noch mal.
unconfirmed = Ich weiß nicht sicher, ob das gespeichert wurde. Schau in dein Spiel, bevor du es noch mal versuchst.
arrived-too-late = Das kam zu spät bei mir an, also bleibt alles, wie es war. Versuch es noch mal.
form-too-late = Das hat zu lange gedauert, um das Formular zu öffnen. Drück noch mal.
managers-only = Das darf nur die Serververwaltung: Du brauchst die Berechtigung „Server verwalten“.
moderators-only = Das dürfen nur Mods: Du brauchst eine Rolle mit „Nachrichten verwalten“ oder die Mod-Rolle dieses Servers.
administrators-only = Das darf bei jemandem mit der Berechtigung „Administrator“ nur, wer sie selbst hat.
servers-only = Das geht nur auf einem Server.
blocked = Ein Mod hat dich gesperrt, du kannst hier nicht spielen. `/privacy` geht weiterhin.
duel-rival-blocked = Diese Person kann hier gerade nicht spielen.
away-from-home = Das müssen alle sehen, also mach es in { $channel }.
needs-external-apps = Das müssen alle sehen, aber hier siehst nur du meine Antworten. Dafür brauchst du „Externe Apps verwenden“, oder ich muss zum Server hinzugefügt werden.
embeds-advice = Unten nichts zu sehen? Schalte in Discord unter Einstellungen > Chat die Linkvorschau ein.
not-your-question = Diese Frage war für jemand anderen.
ticket-spent = Der Button wurde schon benutzt oder ist abgelaufen, also bleibt alles, wie es war. Führ den Befehl noch mal aus.

## The board

title-solo = Solo · { mode-name }
title-practice = Training · { mode-name }, Länge { $length }
title-daily = Tagesrätsel · { $date }
title-numbered-daily = Tagesrätsel Nr. { $number } · { $date }
title-past-daily = Altes Rätsel Nr. { $number } · { $date }
title-duel = { $style ->
   *[race] Duell · { mode-name }
    [turns] Duell, abwechselnd · { mode-name }
}
title-team = Team · { mode-name }
title-contest = Turnierspiel { $round } von { $rounds } · { mode-name }
title-puzzle = Logikrätsel · { mode-name } · { $difficulty ->
    [easy] Leicht
   *[medium] Mittel
    [hard] Schwer
}
title-retry = Zweiter Anlauf · { mode-name }
title-hidden = Versteckter Code · { mode-name }
title-in-mode = { $title } · { mode-name }
title-hard = { $title } · Schwer
board-task = Knack meinen Geheimcode: **{ $shape }**.
board-how = Drück „Raten“ oder schreib `/guess` `{ $example }`
board-how-with-keypad = Gib einen Code ein und drück „Enter“.
board-guide = Die Ratehilfe ist an: Ich warne dich, wenn ein Versuch nicht der Geheimcode sein kann.
board-hard = Schwerer Modus: Ein Versuch, der nicht zu allen Hinweisen passt, verliert das Spiel. Es gibt keine Ratehilfe.
legend-bull = { $alphabet ->
    [colours] Bulle: richtige Farbe, richtige Stelle
   *[digits] Bulle: richtige Ziffer, richtige Stelle
}
legend-cow = { $alphabet ->
    [colours] Kuh: richtige Farbe, falsche Stelle
   *[digits] Kuh: richtige Ziffer, falsche Stelle
}
legend-plus = `+` je Ziffer an der richtigen Stelle
legend-minus = `-` je weitere, die im Code vorkommt
legend-dot = `·` je Ziffer, die nicht vorkommt
board-solved = { $hints ->
    [0] In { guess-count-dative } gelöst!
    [one] In { guess-count-dative } und mit { $hints } Tipp gelöst!
   *[other] In { guess-count-dative } und mit { $hints } Tipps gelöst!
}
board-earned = **+{ point-count }**
board-out-of-guesses = Keine Versuche mehr. Der Geheimcode war { $secret }
board-broke-a-clue = Verloren: Der Versuch widerspricht einem Hinweis. Der Geheimcode war { $secret }
board-given-up = Aufgegeben. Der Geheimcode war { $secret }
board-not-solved = Nicht gelöst. Der Geheimcode war { $secret }
board-secret-kept = Nicht gelöst. Andere spielen noch, darum gibt es Geheimcode und Analyse erst, wenn der Tag vorbei ist.
board-duel-ended = Das Duell war vorbei, bevor du fertig warst.
board-reset = Ein Mod hat dieses Spiel zurückgesetzt. Es zählt nicht.
board-struck = Ein Mod hat dieses Spiel gestrichen, darum zählt es nicht.
board-prize = Sieg im nächsten Versuch: { point-count }.
board-no-prize = Dieses Spiel bringt keine Punkte.
board-how-to-earn = Ein Sieg in höchstens { guess-count-dative } bringt auch Punkte.
board-first-win = Dein erster Sieg! Drück „Analyse“, um zu sehen, wie gut du warst, oder probier das Tagesrätsel: `/daily`
board-guesses-left = Noch { guess-count }.
board-standing = Gesamt: { point-count }, Platz { $rank }
board-not-counted = Ohne Versuch zählt das Spiel nicht.
board-already-over = Dieses Spiel ist schon vorbei.
board-other-mode = Anderen Modus spielen
board-takes-guesses = { $kind ->
   *[solo] /guess gilt für dieses Solospiel. Wechsle mit „Öffnen“.
    [daily] /guess gilt für dieses Tagesrätsel. Wechsle mit „Öffnen“.
    [duel] /guess gilt für dieses Duell. Wechsle mit „Öffnen“.
    [team] /guess gilt für dieses Teamspiel. Wechsle mit „Öffnen“.
    [contest] /guess gilt für dieses Turnierspiel. Wechsle mit „Öffnen“.
    [puzzle] /guess gilt für dieses Logikrätsel. Wechsle mit „Öffnen“.
    [hidden] /guess gilt für dieses Coderätsel. Wechsle mit „Öffnen“.
    [archive] /guess gilt für dieses Archivrätsel. Wechsle mit „Öffnen“.
}
board-which-game = { $kind ->
   *[solo] (Solospiel)
    [daily] (Tagesrätsel)
    [duel] (Duell)
    [team] (Teamspiel)
    [contest] (Turnier)
    [puzzle] (Logikrätsel)
    [hidden] (Coderätsel)
    [archive] (Archivrätsel)
}

## /newgame

newgame-about = Starte ein Solospiel
newgame-length = Eine Länge, die kein Modus hat, ist Training, ohne Punkte
newgame-private = Nur du siehst das Spielbrett
newgame-guide = Ratehilfe: warnt dich, wenn ein Versuch nicht der Geheimcode sein kann
newgame-hard = Jeder Versuch muss zu allen Hinweisen passen, sonst verlierst du
newgame-button = Neues Spiel
newgame-bad-length = Ein Code hat { $least } bis { $most } Stellen.
newgame-already = Du hast schon ein laufendes Spiel. Spiel es zu Ende oder gib auf, um ein neues zu starten.
newgame-guide-on = Die Ratehilfe ist an, für dieses Spiel und ab jetzt.
newgame-guide-off = Die Ratehilfe ist aus, für dieses Spiel und ab jetzt.

## /guess

guess-about = Rate den Geheimcode
guess-code = Zum Beispiel 0123, bei Mastermind 1 bis 6 oder Farbnamen
guess-button = Raten
guess-open-button = { $kind ->
   *[solo] Öffnen: Solo
    [daily] Öffnen: Rätsel
    [duel] Öffnen: Duell
    [team] Öffnen: Team
    [contest] Öffnen: Turnier
    [puzzle] Öffnen: Logik
    [hidden] Öffnen: Code
    [archive] Öffnen: Archiv
}
guess-form-title = { $kind ->
   *[solo] Versuch { $number } in deinem Solospiel
    [daily] Versuch { $number } in deinem Tagesrätsel
    [duel] Versuch { $number } in deinem Duell
    [team] Versuch { $number } in eurem Teamspiel
    [contest] Versuch { $number } in deinem Turnierspiel
    [puzzle] Versuch { $number } in deinem Logikrätsel
    [hidden] Versuch { $number } in deinem Coderätsel
    [archive] Versuch { $number } in deinem Archivrätsel
}
form-example = Zum Beispiel { $example }
form-clues = **Bisherige Hinweise, neueste zuerst**
guess-which = Für welches Spiel ist dieser Versuch? Er zählt erst, wenn du eins wählst.
guess-which-button = { $kind ->
   *[solo] Solospiel
    [daily] Tagesrätsel
    [duel] Duell
    [team] Teamspiel
    [contest] Turnier
    [puzzle] Logikrätsel
    [hidden] Coderätsel
    [archive] Archivrätsel
}
guess-went-to = { $kind ->
   *[solo] Das ging an dein Solospiel. Wechsle mit „Öffnen“.
    [daily] Das ging an dein Tagesrätsel. Wechsle mit „Öffnen“.
    [duel] Das ging an dein Duell. Wechsle mit „Öffnen“.
    [team] Das ging an euer Teamspiel. Wechsle mit „Öffnen“.
    [contest] Das ging an dein Turnierspiel. Wechsle mit „Öffnen“.
    [puzzle] Das ging an dein Logikrätsel. Wechsle mit „Öffnen“.
    [hidden] Das ging an dein Coderätsel. Wechsle mit „Öffnen“.
    [archive] Das ging an dein Archivrätsel. Wechsle mit „Öffnen“.
}
guess-no-game = Du hast kein laufendes Spiel.
guess-game-damaged = Dein Spiel ist in meiner Datenbank beschädigt und kann nicht weitergehen. Starte ein neues.
guess-no-game-of-kind = { $kind ->
   *[solo] Du hast kein laufendes Solospiel. `/newgame` startet eins.
    [daily] Du hast kein laufendes Tagesrätsel. `/daily` startet eins.
    [duel] Du hast kein laufendes Duell. `/duel` startet eins.
    [team] Du hast kein laufendes Teamspiel. `/team` startet eins.
    [contest] Du hast kein laufendes Turnierspiel. `/contest` zeigt das Turnier.
    [puzzle] Du hast kein laufendes Logikrätsel. `/puzzle` startet eins.
    [hidden] Du spielst keinen versteckten Code. Drück bei einem „Spielen“.
    [archive] Du hast kein laufendes Archivrätsel. `/daily` startet eins.
}
guess-awaiting-rival = Du bist mit deinem Teil des Duells fertig und hast kein anderes Spiel.
guess-game-gone = Dieses Spiel gibt es nicht mehr.
guess-not-your-board = Dieses Spielbrett gehört jemand anderem, aber du kannst ein eigenes haben.
guess-already-tried = { $code } war schon Versuch { $number } und ergab **{ feedback }**.
code-too-long = Das sind mehr als { $most } Zeichen.
code-letter-o = Der Buchstabe { $typed } ist keine Ziffer. Meintest du die Null?
code-stray = { $alphabet ->
    [colours] „{ $typed }“ ist keine Farbe.
   *[digits] „{ $typed }“ ist keine Ziffer.
}
code-wrong-length = { $alphabet ->
    [colours] { $found ->
        [one] Das ist { $found } Farbe, es müssen aber { $length } sein.
       *[other] Das sind { $found } Farben, es müssen aber { $length } sein.
    }
   *[digits] { $found ->
        [one] Das ist { $found } Ziffer, es müssen aber { $length } sein.
       *[other] Das sind { $found } Ziffern, es müssen aber { $length } sein.
    }
}
code-repeated = Die **{ $digit }** kommt mehrfach vor.
code-unused = In diesem Modus gibt es „{ $typed }“ nicht.
code-leading-zero = Vorne darf keine 0 stehen.
code-advice = { $alphabet ->
    [colours] Ein Code hat { $shape }, etwa `{ $example }`. Die Farben sind { $colours }.
   *[digits] Ein Code hat { $shape }, etwa `{ $example }`.
}

## The guide

guide-warning = { $code } kann nicht der Geheimcode sein.
guide-why = In Hinweis { $number } war die Antwort auf { $earlier }: **{ $got }**. Mit { $code } als Geheimcode wäre sie gewesen: { $would }.
guide-free = Das hat keinen Versuch gekostet.
guide-enter-again = Drück noch mal „Enter“, um trotzdem zu raten.
guide-anyway-button = Trotzdem raten
guide-played = { $code } steht auf deinem Spielbrett.
guide-offer = { $guesses } dieser Versuche konnten nicht der Geheimcode sein. Die Ratehilfe kann dich kostenlos davor warnen.
guide-offer-button = Mit Ratehilfe spielen

## The keypad

keypad-button = Tasten
keypad-key = { $symbol }
keypad-erase = Löschen
keypad-enter = Enter
keypad-notes = Notizen
keypad-draft = Dein Versuch: { $draft }
keypad-noting = { $alphabet ->
    [colours] Drück eine Farbe: einmal für raus, zweimal für drin. Fertig? Drück „Notizen“.
   *[digits] Drück eine Ziffer: einmal für raus, zweimal für drin. Fertig? Drück „Notizen“.
}
keypad-out = Raus: { $symbols }
keypad-in = Drin: { $symbols }
keypad-repeated = Die **{ $digit }** hast du schon.
keypad-full = Der Code ist voll. Drück „Enter“ oder „Löschen“.
keypad-closed = Hier hast du keine Versuche mehr zu machen.
keypad-short = { $alphabet ->
    [colours] { $missing ->
        [one] Es fehlt noch { $missing } Farbe.
       *[other] Es fehlen noch { $missing } Farben.
    }
   *[digits] { $missing ->
        [one] Es fehlt noch { $missing } Ziffer.
       *[other] Es fehlen noch { $missing } Ziffern.
    }
}

## /giveup

giveup-about = Gib auf und deck den Code auf
giveup-button = Aufgeben
giveup-title = { $kind ->
   *[solo] Solospiel aufgeben?
    [daily] Tagesrätsel aufgeben?
    [duel] Duell aufgeben?
    [team] Teamspiel aufgeben?
    [contest] Turnierspiel aufgeben?
    [puzzle] Logikrätsel aufgeben?
    [hidden] Coderätsel aufgeben?
    [archive] Archivrätsel aufgeben?
}
giveup-counted = Du siehst den Geheimcode, und das Spiel zählt in deinem Schnitt als { guess-count }.
giveup-not-counted = Du siehst den Geheimcode, und nichts wird gezählt.
giveup-daily = Es kostet einen Joker oder deine Serie, es gibt keine zweite Chance, und den Geheimcode siehst du erst morgen.
giveup-duel = Dein Gegenüber gewinnt.
giveup-contest = Das Spiel zählt im Turnier als { guess-count }.
giveup-team = Damit endet das Spiel für alle in diesem Kanal.
giveup-puzzle = Du siehst die Lösung, und deine Logikrätsel-Wertung sinkt.
giveup-hidden = Es gibt keine zweite Chance, und den Code siehst du erst, wenn er schließt.
giveup-not-starter = Aufgeben kann nur, wer das Teamspiel gestartet hat, oder ein Mod.

## /leaderboard

leaderboard-about = Sieh, wer hier vorn liegt
leaderboard-period = Ohne Angabe „Gesamt“, beim Tagesrätsel „Heute“
leaderboard-by = Ohne Angabe Punkte
leaderboard-mode = Der Modus für den Schnitt; ohne Angabe der hier übliche
period-name = { $period ->
   *[all] gesamt
    [month] dieser Monat
    [week] diese Woche
    [today] heute
    [yesterday] gestern
    [last-week] letzte Woche
    [last-month] letzter Monat
}
leaderboard-points = Punkte · { period-name }
leaderboard-average = { mode-name }-Schnitt · { period-name }
leaderboard-streaks = Tagesrätsel-Serien
leaderboard-duels = Duellsiege · { period-name }
leaderboard-dailies = Tagesrätsel · { period-name }
leaderboard-todays-daily = **Heutiges Tagesrätsel**
leaderboard-activity = Bisher hier: { game-count }, { player-count }.
leaderboard-dailies-note = Erst die meisten pünktlich gelösten Rätsel, dann die wenigsten Versuche, dann der höhere Skill
leaderboard-skill = Skill im Tagesrätsel · { period-name }
leaderboard-skill-note = Höchstens 100, ab { $dailies } Tagesrätseln. Ein ungelöstes zählt 0
leaderboard-skill-figure = Skill { $skill }
leaderboard-solved = { $solved } gelöst
leaderboard-was-empty = Niemand war platziert.
leaderboard-ratings = Duellwertung
leaderboard-rating-note = Ab { $duels } gewerteten Duellen gegen mindestens { $rivals } Personen, davon eins in den letzten { $days } Tagen
leaderboard-puzzles-note = Ab { $puzzles } gewerteten Logikrätseln
leaderboard-provisional = noch nicht platziert
leaderboard-every-mode = Alle Modi zählen
leaderboard-average-note = { $games ->
    [one] Versuche pro Spiel, ab { $games } Spiel
   *[other] Versuche pro Spiel, ab { $games } Spielen
}
leaderboard-daily-note = Die wenigsten Versuche zuerst, dann der höhere Skill
leaderboard-streak-note = Gelöste Tage in Folge
page-of-pages = Seite { $page } von { $pages }
leaderboard-kind = { $by ->
   *[points] Punkte
    [average] { mode-name }-Schnitt
    [daily] Tagesrätsel
    [skill] Skill im Tagesrätsel
    [streak] Tagesrätsel-Serien
    [duels] Duellsiege
    [rating] Duellwertung
    [puzzles] Logikrätsel-Wertung
}
leaderboard-period-choice = { $period ->
   *[all] Gesamt
    [month] Dieser Monat
    [week] Diese Woche
    [today] Heute
    [yesterday] Gestern
    [last-week] Letzte Woche
    [last-month] Letzter Monat
}
leaderboard-no-modes = `mode` gilt hier nicht: Nur der Schnitt wird pro Modus geführt.
leaderboard-no-periods = { $by ->
   *[streak] `period` gilt hier nicht: Das sind die Serien, die gerade laufen.
    [rating] `period` gilt hier nicht: Das ist die aktuelle Wertung.
    [puzzles] `period` gilt hier nicht: Das ist die aktuelle Wertung.
}
leaderboard-namesake = { $name } ({ $mark })
leaderboard-empty = Noch ist niemand platziert. Mach den Anfang mit `{ $command }`
leaderboard-not-solved = nicht gelöst
leaderboard-unranked = noch { game-count } bis zur Platzierung
leaderboard-you = ← du
page-previous = Zurück
page-next = Weiter
number = { $number }

## /daily

daily-about = Spiel das Tagesrätsel
daily-day = Die Nummer eines alten Tagesrätsels, zum Üben
daily-no-such-day = { $latest ->
    [0] Hier gab es noch kein Tagesrätsel.
   *[other] Dieses Tagesrätsel gibt es nicht. Die Nummern gehen hier von 1 bis { $latest }.
}
archive-stake = Das ist eine Übung: Sie ändert keine Tabelle und keine Serie.
daily-unfinished = Das Tagesrätsel von gestern ist noch offen. Öffnest du das von heute, gibst du es auf, und das kostet einen Joker oder deine Serie.
daily-unfinished-spared = Das Tagesrätsel von gestern ist noch offen. Öffnest du das von heute, gibst du es auf. Ich war aber offline, also bleibt deine Serie.
daily-finish-button = Gestriges lösen
daily-next-button = Heutiges spielen
daily-next = Das nächste Tagesrätsel kommt { $when }.
daily-used = Deine Chance für heute hast du schon genutzt.
daily-first = Vor dir war heute noch niemand fertig.
daily-others = { $players ->
    [1] Die einzige andere Person heute hat es in { guess-count-dative } gelöst.
   *[other] { $solved ->
        [one] Von { $players } anderen hat es heute { $solved } Person gelöst, in { $average } Versuchen.
       *[other] Von { $players } anderen haben es heute { $solved } gelöst, im Schnitt in { $average } Versuchen.
    }
}
daily-others-failed = { $players ->
    [1] Die einzige andere Person heute hat es nicht gelöst.
   *[other] Von den { $players } anderen hat es heute niemand gelöst.
}
daily-beaten = { $behind ->
    [one] Du liegst vor { $behind } Person.
   *[other] Du liegst vor { $behind } Personen.
}
daily-late = Der Tag war schon vorbei: Deine Serie bleibt, aber in den Ranglisten gilt es nicht als gelöst.
daily-streak = Serie: { day-count }
daily-par = Par { $par }
daily-par-explained = Par { $par }: So viele braucht die beste Strategie für diesen Code.
daily-freezes = { $freezes } Joker
daily-freeze-earned = Eine ganze Woche! Ein Joker rettet deine Serie an einem verpassten oder verlorenen Tag.
daily-freeze-spent = Ein Joker hat deine Serie gerettet.
daily-others-button = Andere
daily-no-others = Sonst hat es noch niemand beendet.
daily-others-for-solvers = Nur wer das Tagesrätsel gelöst hat, sieht die Spielbretter der anderen.
daily-first-win = Dein erstes Tagesrätsel! Zeig es mit „Teilen“ den anderen oder spiel um Punkte mit `/newgame`
share-button = Teilen
daily-shared-solved = **In { guess-count-dative } gelöst**
daily-shared-late = Erst nach Tagesende fertig
daily-shared-unsolved = Nicht gelöst, nach { guess-count-dative }
daily-nothing-to-share = Teilen kannst du nur ein beendetes Tagesrätsel.

## /duel

duel-about = Spiel gegen andere oder mich
duel-opponent = Ohne Angabe dürfen alle annehmen
duel-style = Wettrennen um denselben Code oder abwechselnd den des Gegenübers raten; ohne Angabe Wettrennen
duel-level = Spiel sofort gegen mich, abwechselnd
duel-accept-button = Annehmen
duel-decline-button = Ablehnen
duel-rematch-button = Revanche
duel-challenges = { $challenger } fordert { $opponent } heraus!
duel-challenges-anyone = { $challenger } sucht ein Duell. Wer traut sich?
duel-terms = { $style ->
   *[race] Gleicher Geheimcode, private Spielbretter. Wer weniger Versuche braucht, gewinnt.
    [turns] Ihr versteckt je einen Geheimcode und ratet abwechselnd.
}
duel-challenge-time = Das Angebot endet { $when }.
duel-or-the-bot = Niemand da? Gib bei /duel „level“ an, dann spiele ich.
duel-accepted = { $accepter } hat die Herausforderung von { $challenger } angenommen.
duel-nudge = { $name }, dein Spielbrett ist bereit.
duel-time = Das Duell endet { $when }.
duel-withdrawn = { $name } hat die Herausforderung zurückgezogen.
duel-declined = { $name } hat die Herausforderung abgelehnt.
duel-against = Gegen { $rival }. Wer weniger Versuche braucht, gewinnt. Das Duell endet { $when }.
duel-rival-finished = { $rival } ist fertig. Weniger Versuche gewinnen, und es endet { $when }.
duel-waiting = { $rival } ist noch nicht fertig. Das Duell endet { $when }.
duel-won = Du hast das Duell gegen { $rival } gewonnen.
duel-lost = Du hast das Duell gegen { $rival } verloren.
duel-drawn = Remis gegen { $rival }.
duel-void = Das Duell gegen { $rival } ist abgelaufen oder wurde zurückgesetzt, also hat niemand gewonnen.
duel-last-was-void = Dein letztes Duell ist abgelaufen oder wurde zurückgesetzt, also hat niemand gewonnen.
duel-last-was-given-up = Damit gibt { $name } das Duell gegen mich auf.
duel-result-win = { $name } **gewinnt!**
duel-result-draw = **Remis!**
duel-result-secret = Der Geheimcode war { $secret }
duel-side-solved = { $name } hat es in { guess-count-dative } gelöst
duel-side-out-of-guesses = { $name } hatte keine Versuche mehr
duel-side-gave-up = { $name } hat aufgegeben
duel-side-spared = { $name } musste nicht zu Ende spielen
duel-side-outrun = { $name } hatte es nach { guess-count-dative } nicht gelöst
duel-rating = { $name }: Wertung { $rating }
duel-record = { $name } gegen { $rival }: { $tally }
duel-unrated-no-guess = Nicht gewertet, weil die unterlegene Seite nie geraten hat.
duel-unrated-limit = Nicht gewertet: In den letzten 24 Stunden hattet ihr schon drei gewertete Duelle, oder jemand von euch hat die eigenen Daten gelöscht.
duel-side-out-of-time = { $name } hat die Zeit überschritten
duel-already = Du bist schon in einem Duell, und es geht immer nur eins.
duel-with-self = Du kannst dich nicht selbst herausfordern. Allein spielst du mit `/newgame`
duel-with-bot = Dieser Bot spielt keine Duelle, ich aber schon: Wähl bei `/duel` ein `level`.
duel-level-with-person = `level` ist für Duelle gegen mich. Lass entweder das oder `opponent` weg.
duel-race-with-bot = Ich spiele nur abwechselnd. Lass `style` weg.
duel-opponent-busy = { $name } ist gerade in einem Duell. Versuch es danach noch mal.
duel-challenge-waiting = Deine letzte Herausforderung ist noch offen. Drück dort „Ablehnen“, um eine neue zu starten.
duel-own-challenge = Das ist deine eigene Herausforderung. Ich pinge dich, wenn jemand annimmt.
duel-not-invited = Diese Herausforderung gilt jemand anderem. Starte deine eigene mit `/duel`
duel-not-your-challenge = Nur die Beteiligten können eine Herausforderung absagen.
duel-challenge-gone = Diese Herausforderung ist abgelaufen oder wurde abgesagt.
duel-challenge-taken = Diese Herausforderung wurde schon angenommen.
duel-not-yours = Das war nicht dein Duell. Starte dein eigenes mit `/duel`
duel-rival-gone = Dein Gegenüber hat das Spiel verlassen. Such dir jemand Neues mit `/duel`

## A duel in turns

bot-name = { $level ->
    [easy] Bot Leicht
   *[fair] Bot Mittel
    [perfect] Bot Perfekt
}
turns-task = Ihr versteckt je einen Geheimcode: **{ $shape }**. Wer den des Gegenübers in weniger Versuchen knackt, gewinnt.
turns-has-chosen = { $name } ist bereit.
turns-is-choosing = { $name } muss noch wählen.
turns-choose-by = Die Zeit zum Wählen endet { $when }.
turns-choose-button = Code wählen
turns-random-button = Zufall
turns-call-off-button = Absagen
turns-secret-button = Mein Code
turns-form-title = Dein Geheimcode
turns-own-secret = Dein Geheimcode ist { $secret }
turns-answer = { $code } ergab: { $feedback }
turns-to-move = { $name } **ist dran.** Die Zeit läuft { $when } ab.
turns-last-chance = Gelöst! { $name } hat **einen Versuch für ein Remis.** Die Zeit läuft { $when } ab.
turns-last-round = { $name } **ist dran, letzte Runde.** Die Zeit läuft { $when } ab.
turns-bots-move = Ich habe { $code } geraten: { feedback-in-words }.
turns-secret-was = { $name } hatte { $secret }
turns-void = Dieses Duell wurde abgesagt oder ist abgelaufen, also hat niemand gewonnen.
turns-nudge-choose = { $name }, dein Duell geht los. Wähl deinen Geheimcode.
turns-nudge-move = { $name }, du bist dran.
turns-nudge-over = { $name }, dein Duell ist vorbei.
turns-not-your-turn = Du bist noch nicht dran, darum zählt dieser Versuch nicht.
turns-elsewhere = Dieses Duell wird in { $channel } gespielt, wo dein Gegenüber es sieht. Mach deinen Zug dort.
turns-choose-first = Wähl zuerst deinen eigenen Geheimcode.
turns-rival-is-choosing = Dein Gegenüber muss noch einen Geheimcode wählen.
turns-already-chosen = Du hast deinen Geheimcode schon gewählt.

## /team

team-about = Knackt gemeinsam einen Code
team-already = In diesem Kanal läuft schon ein Spiel.
team-found-by = { $name } hat den Code geknackt!
team-task = Alle hier dürfen raten. Gesucht: **{ $shape }**.

## /hide

hide-about = Versteck einen Code, den andere finden sollen
hide-challenge-button = Herausfordern
hide-results-button = Ergebnisse
hide-hid = { $name } hat einen Code versteckt: **{ $shape }**.
hide-challenged = { $name } hat gewonnen: **{ guess-count }**. Schaffst du es mit einem neuen Code besser? Er hat { $shape }.
hide-terms = Alle anderen haben eine Chance, privat. Er schließt { $when }.
hide-task = Finde den versteckten Code: **{ $shape }**.
hide-closes = Er schließt { $when }.
hide-to-beat = Zu schlagen: { guess-count }.
hide-void = Der Code wurde vorzeitig geschlossen, oder ein Mod hat das Spiel zurückgesetzt. Es zählt nicht.
hide-beaten = Vorgabe ({ guess-count }) geschlagen!
hide-equalled = Gleichstand mit der Vorgabe.
hide-unbeaten = Die Vorgabe war: { guess-count }.
hide-secret-kept = Nicht gelöst. „Ergebnisse“ zeigt den Code, sobald er geschlossen ist.
hide-still-open = Der Code wird gezeigt, wenn er schließt: { $when }.
hide-closed = Er ist geschlossen. Der Code war { $secret }
hide-tally = { player-count } · gefunden: { $found }
hide-too-many = Du hast hier schon { $most } versteckte Codes offen, mehr geht nicht. Jeder schließt nach einem Tag.
hide-already-challenged = Zu diesem Spiel hast du schon herausgefordert.
hide-own = Das ist deiner, den sollen die anderen finden.
hide-is-closed = Dieser versteckte Code ist geschlossen.
hide-was-tried = Deine Chance für diesen Code hattest du schon.
hide-another-first = Du bist noch bei diesem anderen Code. Beende ihn oder gib auf, und drück dann wieder „Spielen“.

## /contest

contest-about = Turnier ansehen, mitspielen
contest-start = Eröffne ein Turnier mit dieser Dauer (Mods)
contest-games = Wie viele Spiele pro Person; ohne Angabe 5
contest-title = Turnier · { mode-name }, { game-count }
contest-result-title = Turnierergebnis · { mode-name }, { game-count }
contest-terms = Alle bekommen eigene Geheimcodes. Wer insgesamt die wenigsten Versuche braucht, gewinnt. Das Turnier endet { $when }.
contest-ends = Das Turnier endet { $when }.
contest-key = { player-count }. Ein Spiel zählt höchstens { $most } Versuche, ein verlorenes oder nicht gespieltes immer { $most }.
contest-played = { $played } von { $games } gespielt
contest-nobody-played = Niemand hat ein Spiel beendet.
contest-join-button = Mitspielen
contest-next-button = Nächstes Spiel
contest-standings-button = Tabelle
contest-end-button = Beenden
contest-end-question = Turnier jetzt beenden?
contest-end-consequence = Offene und nicht gespielte Spiele zählen je { $most } Versuche, und das Ergebnis steht fest.
contest-none = Hier gab es noch kein Turnier. Mods eröffnen eins mit `/contest` und der Option `start`.
contest-needs-start = Gib auch `start` an, also wie lange das Turnier dauert.
contest-going = Es läuft schon ein Turnier. Beende es zuerst über `/contest`
contest-over = Dieses Turnier ist vorbei. `/contest` zeigt das neueste.
contest-entry-used = An diesem Turnier hast du schon teilgenommen.
contest-played-out = Du hast alle deine Spiele gespielt. `/contest` zeigt, wo du stehst.

## The morning's post

morning-title = Das neue Tagesrätsel ist da
morning-yesterday = **Gestern, { $date }** · { player-count }
morning-champions = { $champions ->
    [1] **Champion der letzten Woche**
   *[other] **Die { $champions } Champions der letzten Woche**
}
morning-streak = Serie dieses Servers: **{ day-count }**
morning-more = { $more ->
    [one] … und { $more } weitere Person
   *[other] … und { $more } weitere
}
morning-unsolved = Niemand hat es gelöst.

## /hint

hint-about = Hol dir einen Tipp; er zählt als ein Versuch mehr
hint-button = Tipp
hint-title = Tipp
hint-question = Willst du einen Tipp?
hint-price = Er zählt als zusätzlicher Versuch.
hint-price-last-point = Er zählt als zusätzlicher Versuch, danach gibt es keine Punkte mehr.
hint-price-in-points = Er zählt als zusätzlicher Versuch, also brächte ein Sieg im nächsten Versuch { point-count } statt { $before }.
hint-codes-left = { $codes ->
    [one] Nur { $codes } Code passt noch.
   *[other] { $codes } Codes passen noch.
}
hint-codes-listed = { $codes } Codes passen noch: { $list }.
hint-best = **Bester Versuch: { $code }**
hint-cannot-win = Der beste Versuch kann nicht der Geheimcode sein, verrät aber am meisten: Je nach Antwort teilt er diese Codes in { $groups } Gruppen, und die größte hat { $most }.
hint-wrong-notes = Laut deinen Notizen gilt: { $facts }. Die Hinweise widerlegen das.
hint-estimate = Das ist geschätzt: Es sind zu viele Codes übrig, um sicher zu sein.
hint-was-free = Vor dem ersten Versuch ist ein Tipp gratis.
hint-was-paid = Diesen Tipp hattest du schon bezahlt, er kostet also nichts extra.
hint-cost-a-step = Dieser Tipp zählt als zusätzlicher Versuch.
hint-none = { $kind ->
   *[solo] Im Training gibt es keine Tipps, nur in Solospielen um Punkte.
    [daily] Im Tagesrätsel gibt es keine Tipps, nur in Solospielen um Punkte.
    [duel] Im Duell gibt es keine Tipps, nur in Solospielen um Punkte.
    [team] Im Teamspiel gibt es keine Tipps, nur in Solospielen um Punkte.
    [contest] Im Turnier gibt es keine Tipps, nur in Solospielen um Punkte.
    [hidden] Im Coderätsel gibt es keine Tipps, nur in Solospielen um Punkte.
    [archive] Im Archivrätsel gibt es keine Tipps, nur in Solospielen um Punkte.
}
hint-moved-on = Das Spiel ist schon weiter, darum hat der Tipp nichts gekostet. Frag noch mal für einen neuen.

## /review

review-about = Lern aus dem letzten Spiel
review-button = Analyse
review-retry-button = Nochmal
review-title = Analyse · { $game }
review-too-short = **Zu kurz für ein Urteil.**
review-all-helped = **Kein Skill zu bewerten, denn die Tipps haben die Arbeit gemacht.**
review-luck = Glück { $luck } von 100
review-skill-and-luck = Skill { $skill } · Glück { $luck }, jeweils von 100
review-summary = { $play ->
    [perfect] { $fortune ->
        [good] **Perfekt gespielt, und Glück hattest du auch.**
       *[ordinary] **Perfekt gespielt, mit normalem Glück.**
        [bad] **Perfekt gespielt, aber Pech gehabt.**
    }
    [strong] { $fortune ->
        [good] **Stark gespielt, und Glück hattest du auch.**
       *[ordinary] **Stark gespielt, mit normalem Glück.**
        [bad] **Stark gespielt, aber Pech gehabt.**
    }
   *[fair] { $fortune ->
        [good] **Ordentlich gespielt, und Glück hattest du auch.**
       *[ordinary] **Ordentlich gespielt, mit normalem Glück.**
        [bad] **Ordentlich gespielt, aber Pech gehabt.**
    }
    [loose] { $fortune ->
        [good] **Noch Luft nach oben, aber du hattest Glück.**
       *[ordinary] **Noch Luft nach oben, bei normalem Glück.**
        [bad] **Noch Luft nach oben, und Pech kam dazu.**
    }
}
review-best = Optimal
review-good = Gut
review-inaccuracy = Mäßig
review-mistake = Schwach
review-blunder = Patzer
review-left = { $codes ->
    [one] { $codes } Code übrig
   *[other] { $codes } Codes übrig
}
review-still-left = { $codes ->
    [one] Immer noch { $codes } Code übrig
   *[other] Immer noch { $codes } Codes übrig
}
review-solved = Gelöst!
review-after-hint = nach einem Tipp
review-saves = `{ $better }` hätte { $share } Versuche gespart.
review-saves-whole = `{ $better }` hätte einen ganzen Versuch gespart.
review-ignored-clue = Passt nicht zu Hinweis { $clue }.
review-lost-it = Er passt nicht zu Hinweis { $clue }, und das hat das Spiel verloren.
review-lesson-first-guess = In diesem Modus ist jeder erste Versuch gleich gut. Skill zählt ab dem zweiten.
review-lesson-helped = Ein Versuch nach einem Tipp zählt nicht für Skill. Probier das nächste Spiel mit weniger Tipps.
review-lesson-faultless = Kein Versuch hätte besser sein können.
review-lesson-near-faultless = Jeder Versuch war optimal oder ganz nah dran.
review-lesson-taught-nothing = Versuch { $number } brachte nichts Neues: Die Antwort ergab sich schon aus deinen Hinweisen.
review-lesson-lucky-win = Versuch { $number } war ein Glückstreffer. Ein anderer hätte im Schnitt schneller zum Ziel geführt.
review-lesson-ignored-clue = Versuch { $number } konnte nicht der Geheimcode sein. In Hinweis { $clue } war die Antwort auf `{ $code }`: { $answer }. Vergleiche jeden Versuch mit allen Hinweisen.
review-lesson-split = Versuch { $number } hat am meisten gekostet. Wähl Versuche, deren mögliche Antworten die übrigen Codes in kleine Gruppen teilen.
review-key = „Übrig“ zählt die Codes, die noch der Geheimcode sein könnten. Gesparte Versuche sind Durchschnittswerte.
review-key-estimate = ≈ steht für eine Schätzung.
review-key-cut-short = Nur die ersten { $guesses } Versuche werden bewertet.
review-nothing = Du hast noch kein beendetes Spiel für eine Analyse. Starte eins mit `/newgame`
review-private = Dieses Spiel war privat. Die Analyse sieht nur, wer es gespielt hat.
review-stays-private = Du kannst nur dein eigenes Spiel teilen, und nur, wenn niemand mehr diesen Geheimcode spielen kann.
review-must-wait = Andere können diesen Code noch spielen, darum muss die Analyse warten.
review-practice = Das war ein Training, und das analysiert der Coach nicht.
review-unfinished = Eine Analyse gibt es nur für beendete Spiele mit mindestens einem Versuch.

## The steps of an explanation

list-clauses = { $most }, und { $last }
clause-gap = { ", " }
list-nor = { $most } oder { $last }
place-name = { $place ->
   *[1] erster
    [2] zweiter
    [3] dritter
    [4] vierter
    [5] fünfter
    [6] sechster
}
count-in-words = { $count ->
    [0] keine
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
   *[6] sechs
}
fact-in = { $symbols } { $many ->
    [1] ist
   *[other] sind
} drin
fact-out = { $symbols } { $many ->
    [1] ist
   *[other] sind
} raus
fact-count = { $symbols } { $many ->
    [1] kommt
   *[other] kommen je
} { $bound ->
   *[exactly] genau
    [at-least] mindestens
    [at-most] höchstens
} { $count ->
    [1] einmal
   *[other] { count-in-words }mal
} vor
fact-at = { $symbol } steht an { $places } Stelle
fact-not-at = { $symbols } { $many ->
    [1] steht
   *[other] stehen
} nicht an { $places } Stelle
fact-no-leading-zero = kein Code beginnt mit 0
fact-gives = { $symbol } bringt { $amount }
fact-because = { $fact } (denn { $grounds })
step-key = { $what ->
   *[digits] Die Treffer eines Versuchs sind seine Bullen plus seine Kühe.
    [colours] Die Treffer eines Versuchs sind seine Bullen plus seine Kühe. Jeder Stift im Code zählt nur für einen davon.
    [marks] Ein Versuch bekommt ein Zeichen, Plus oder Minus, für jede seiner Ziffern, die im Code ist, auch für wiederholte. Die Zeichen sind sortiert und zeigen auf keine Ziffer.
} „Drin“ und „raus“ sagen, ob etwas im Code ist.
step-things = { $what ->
   *[digits] Treffer
    [colours] Treffer
    [marks] Zeichen
    [bulls] Bullen
    [cows] Kühe
    [pluses] Plus
    [minuses] Minus
}
step-amount = { $count ->
    [1] { $what ->
       *[digits] einen Treffer
        [colours] einen Treffer
        [marks] ein Zeichen
        [bulls] einen Bullen
        [cows] eine Kuh
        [pluses] ein Plus
        [minuses] ein Minus
    }
   *[other] { count-in-words } { step-things }
}
step-score = { $guess } hat { step-amount }
step-score-of-two = { $guesses } haben zusammen { $amount }
step-size = { count-in-words } { $alphabet ->
   *[digits] Ziffern
    [colours] Stifte
}
step-and = { $many ->
    [1] , und { $given }
   *[other] , { $given }
}
step-but = , aber { $given }
step-clue = { $score }{ $and_given }, also gilt: { $facts }.
step-has = { $score }{ $and_given }.
step-then = Bekannt ist: { $given }; also gilt: { $facts }.
step-so = Also gilt: { $facts }.
step-without = Ohne { $symbol } gäbe es höchstens { $amount }, also gilt: { $facts }.
step-repeats = In { $guess } steht { $symbol } { count-in-words }mal.
step-otherwise = Sonst gäbe es { $scoring ->
   *[bulls] eine Kuh
    [pluses] ein Minus
} zu viel.
step-one-more = Mit einem mehr im Code wäre der übrige Stift dieser Farbe in { $guess } eine Kuh.
step-clue-fails = Aber { $score }, und { $given }, also wären es zu { $excess ->
   *[more] viele
    [fewer] wenige
} { step-things }.
step-rest-is = { $score }, also { $count ->
    [0] bleibt keine Stelle
    [1] bleibt { $alphabet ->
       *[digits] genau
        [colours] höchstens
    } eine Stelle
   *[other] bleiben { $alphabet ->
       *[digits] genau
        [colours] höchstens
    } { count-in-words } Stellen
} für { $alphabet ->
   *[digits] Ziffern
    [colours] Farben
}, die { $many ->
    [1] dieser Versuch nicht hat
   *[other] keiner der beiden hat
}.
step-rest-full = Von diesen ist bekannt: { $given }. Mehr Platz ist nicht, also gilt: { $facts }.
step-rest-left = Von diesen ist bekannt: { $given }. Das lässt nur { $left } übrig, also gilt: { $facts }.
step-rest-fails = Aber von diesen ist bekannt: { $given }. { $excess ->
   *[more] Das sind zu viele
    [fewer] Das lässt zu wenige übrig
}.
step-compared = Von { $from } zu { $to } { $change }, was { $effect }.
step-change-of-symbols = { $many ->
    [1] wird
   *[other] werden
} { $old } durch { $new } ersetzt
step-change-of-places = ändert sich nur etwas an { $places } Stelle
step-gain = { $amount } mehr bringt
step-no-gain = die Zahl der { step-things } nicht ändert
step-place = Bekannt ist: { $given }; an { $place } Stelle bleibt also nur eine { $alphabet ->
   *[digits] Ziffer
    [colours] Farbe
}: { $facts }.
step-place-fails = Aber { $given }, also kann an { $place } Stelle nichts mehr stehen.
step-symbol = Bekannt ist: { $given }; { $symbol } passt also nur auf eine Art hinein: { $facts }.
step-no-room = Bekannt ist: { $given }; für { $symbol } { $count ->
    [0] bleibt keine Stelle
    [1] bleibt nur eine Stelle
   *[other] bleiben nur { count-in-words } Stellen
}, also gilt: { $facts }.
step-symbol-fails = Aber { $given }, also fehlt der Platz für { $symbol }.
step-length = Der Code hat { $size }{ $and_given }, also gilt: { $facts }.
step-length-fails = Aber der Code hat { $size }, und { $given }, also wären es { $excess ->
   *[more] mehr
    [fewer] weniger
}.
step-conflict = Aber das kann nicht alles stimmen: { $given }.
step-suppose = Angenommen, { $fact }.
step-refuted = Das kann nicht sein, also gilt: { $facts }.

## Why?

why-button = Warum?
why-title-solution = Lösungsweg · { $game }
why-title-guess = Was du vor Versuch { $number } wissen konntest
why-solved = Der Code ist also { $code }
why-stuck = Hier enden die einfachen Schritte. Probiert man alle Codes, passt nur einer: { $code }
why-several = Hier enden die Schritte, und { $codes } Codes passen: { $list }
why-codes-left = Damit blieben { $codes } Codes. Ein Versuch teilt sie in Gruppen, eine für jede mögliche Antwort.
why-split = `{ $code }`, { $many ->
    [1] lässt alle in einer Gruppe von
   *[other] bildet Gruppen von
} { $sizes }
why-played = Dein Versuch, { $split }.
why-best = Der beste, { $split }.
why-smaller-groups = Je kleiner die Gruppe, in der du landest, desto weniger Versuche brauchst du noch.
why-could-win = Außerdem hätte `{ $code }` sofort gewinnen können, dein Versuch nicht.
why-easier-groups = Insgesamt lassen sich die Gruppen von `{ $code }` schneller lösen.

## /puzzle

puzzle-about = Finde den einen Code, der zu den Hinweisen passt
puzzle-level = Ohne Angabe passend zu deiner Wertung, und dann gewertet
puzzle-task = Genau ein Code passt zu diesen Hinweisen: **{ $shape }**.
puzzle-retry-task = Das sind die Hinweise aus dem Spiel, nur verkleidet. Genau ein Code passt: **{ $shape }**.
puzzle-rated = Gewertet: Antworte gleich richtig und ohne Tipp, um zu gewinnen.
puzzle-slipped = Für deine Wertung zählt es als verloren, aber du kannst es noch lösen.
puzzle-unrated = Dieses Logikrätsel wird nicht gewertet.
puzzle-rating = Logikrätsel-Wertung: { $rating }
puzzle-hint-price = Das Logikrätsel zählt dann für deine Wertung als verloren.
puzzle-already = Du hast schon ein Logikrätsel. Löse es oder gib auf, um ein neues zu bekommen.
puzzle-still-open = Dein anderes Spiel ist vorbei, und dieses Logikrätsel ist noch offen. War das deine Antwort darauf, schick sie noch einmal.
puzzle-next-button = Nächstes Rätsel
puzzle-next-step-button = Nächster Schritt
sheet-puzzle = Rätsel { $number }
sheet-letters = Hinter jedem Versuch zählt { bull-letter } die Bullen und { cow-letter } die Kühe.
sheet-answers = Lösungen

## /stats

stats-about = Sieh dir eine Statistik an
stats-player = Ohne Angabe du selbst
stats-mode = Ohne Angabe der meistgespielte
stats-title = Statistik
stats-none = { $name } hat noch keine Statistik. Sie beginnt mit einem beendeten `/newgame`
stats-none-in-mode = **{ title-solo }** · Noch keine Solospiele in diesem Modus.
stats-games = { $wins ->
    [one] **{ title-solo }** · { game-count } · { $wins } Sieg
   *[other] **{ title-solo }** · { game-count } · { $wins } Siege
}
best-play = { $proof ->
   *[proved] perfektes Spiel
    [unproved] bestes bekanntes Spiel
}
stats-average = Schnitt **{ $average }** · { best-play } { $best_play }
stats-best = Bestes Spiel: { guess-count }
stats-best-or-more = Bestes Spiel: { guess-count } oder mehr
stats-hard = Im schweren Modus: { game-count } · { $wins } gewonnen · Schnitt **{ $average }**
stats-points = **{ point-count }** insgesamt · Platz { $rank }
stats-dailies = **Tagesrätsel**: { $solved } gelöst · Serie { $streak } · Rekord { $best }
stats-daily-average = Tagesrätsel-Schnitt: **{ $average }** Versuche
stats-daily-skill = Tagesrätsel-Skill: **{ $skill }**
stats-daily-spread = Tagesrätsel nach Versuchen: { $spread }
stats-daily-bar = **{ $guesses }** ×{ $games }
stats-team = Teamsiege: { $wins }, davon { $finds } selbst geknackt
stats-duels = Duelle: { $tally }
stats-rating = Duell-Wertung: { $rating }
stats-puzzles = Logikrätsel-Wertung: **{ $rating }** · { $solved } von { $puzzles } gewonnen
stats-against = Gegen { $rival }: { $tally }
stats-latest = Letzte { $games }: { $form }
stats-before = Die { $games } davor: { $form }
stats-form-average = Schnitt **{ $average }**
chart-alt = Balkendiagramm der Spiele nach Zahl der Versuche. { $bars }.
chart-alt-bar = { $label }: { game-count } ({ best-play } { $percent } %)
chart-player = Gespielt
chart-best = { $proof ->
   *[proved] Perfektes Spiel
    [unproved] Bestes bekanntes Spiel
}
chart-axis = Versuche
chart-trend = 🟡 Versuche in den letzten { $games }, das älteste zuerst, mit dem Schnitt jeder Hälfte
chart-alt-trend = Versuche in den letzten Spielen, der Reihe nach: { $costs }.

## /botguess

botguess-about = Lass mich deinen Code knacken
botguess-secret = Gib deinen Code an, um das ganze Spiel sofort und privat zu sehen
botguess-title = Der Bot rät · { mode-name }
botguess-opening = Denk dir einen Code aus: { $shape }.
botguess-guess = **Mein Versuch: { $code }**
botguess-question = { $scoring ->
    [pluses] Wie viele Plus und Minus?
   *[bulls] Wie viele Bullen (B) und Kühe (K)?
}
botguess-choose = Wähle die Antwort
botguess-last-question = Nichts anderes passt zu deinen Antworten. Ist das dein Code?
botguess-answer-button = { $scoring ->
    [pluses] { $exact }+ { $near }-
   *[bulls] { feedback-letters }
}
botguess-wrong-button = Falscher Code
botguess-found = In { guess-count-dative } geknackt!
botguess-form-title = Was war dein Code?
botguess-real-code = Dein Code war { $code }
botguess-mistake = Antwort { $number } war falsch. Richtig für `{ $code }` ist: **{ $right }** statt { $given }.
botguess-no-mistake = Für diesen Code stimmen bisher alle Antworten. Mach weiter, dann finde ich ihn.
botguess-nothing-fits = Zu diesen Antworten passt kein Code. Fang neu an mit `/botguess`
botguess-not-yours = Dieser Code gehört jemand anderem. Probier deinen eigenen mit `/botguess`
botguess-finish-first = { $kind ->
   *[solo] Beende erst dein Solospiel: Meine Versuche wären Gratistipps.
    [daily] Beende erst dein Tagesrätsel: Meine Versuche wären Gratistipps.
    [duel] Beende erst dein Duell: Meine Versuche wären Gratistipps.
    [contest] Beende erst dein Turnierspiel: Meine Versuche wären Gratistipps.
    [puzzle] Beende erst dein Logikrätsel: Meine Versuche wären Gratistipps.
    [hidden] Beende erst dein Coderätsel: Meine Versuche wären Gratistipps.
    [archive] Beende erst dein Archivrätsel: Meine Versuche wären Gratistipps.
}
botguess-finish-elsewhere-first = { $kind ->
   *[daily] Beende erst das Tagesrätsel, das du woanders offen hast: Meine Versuche wären Gratistipps.
    [duel] Beende erst das Duell, das du woanders offen hast: Meine Versuche wären Gratistipps.
    [contest] Beende erst das Turnierspiel, das du woanders offen hast: Meine Versuche wären Gratistipps.
    [hidden] Beende erst das Coderätsel, das du woanders offen hast: Meine Versuche wären Gratistipps.
}

## /help

help-about = Regeln und Befehle
help-topic = { $topic ->
   *[Rules] Regeln
    [Modes] Modi
    [Solo] Solo
    [Together] Gemeinsam
    [Coach] Coach
    [Server] Server
}
help-title = Bullen und Kühe · { help-topic }
help-example = Angenommen, der Geheimcode ist { $secret }
help-next = Neu hier? Gib `/newgame` `guide:true` mit, dann warne ich vor Versuchen, die nicht stimmen können. Den Rest hat das Menü, etwa `/daily`
help-points = Ein Sieg in 1 bis { $guesses } Versuchen bringt { $table } Punkte.
help-mode = **{ mode-name }**: { $shape }.
help-mode-pays = Bringt { $percent } % der Punkte.
help-colours = Gib Farben als Ziffern, Namen oder Emojis ein.
help-choose-mode = Wähle einen mit der Option `mode` von `/newgame`, oder mach ihn hier zum üblichen mit `/settings`
help-solo = Nur Solospiele bringen Punkte, Training nicht. Nach { $limit } Versuchen ist ein Spiel verloren, und eine Niederlage zählt in deinem Schnitt als { $cost } Versuche.
help-aids = Mit „Tasten“ spielst du per Antippen, und mit „Notizen“ streichst du dort Ziffern durch. Mit `guide:true` warne ich dich, wenn ein Versuch nicht der Geheimcode sein kann.
help-hard = Mit `hard:true` verliert so ein Versuch das Spiel.
help-daily = Das Tagesrätsel ist für alle dasselbe. Je { $days } in Folge bringen einen Joker, bis zu { $most }, der deine Serie an einem schlechten Tag rettet. Mit `day` übst du an einem alten.
help-together = Ein Duell ist ein Wettrennen um denselben Geheimcode. Wählt ihr bei `style` „Abwechselnd“, versteckt ihr je einen eigenen. Duelle zwischen Menschen werden gewertet. Mit einem `level` spielst du gegen mich. Du kannst von jeder Art ein Spiel offen haben, und `/guess` gilt für das zuletzt geöffnete.
help-coach = Skill zeigt, wie nah deine Versuche an den besten waren. Glück zeigt, wie günstig die Antworten ausfielen; 50 ist normal.

## /privacy

privacy-about = Daten exportieren, löschen
privacy-title = Deine Daten
privacy-stored = Für jeden Server oder Chat, in dem du spielst, speichere ich deine Discord-ID, deinen Anzeige- und Benutzernamen, deine Spiele, Notizen und Ergebnisse, deine Einstellung für „Tasten“, jede Champion-Rolle, die ich dir gegeben habe, und Mod-Aktionen, die von dir stammen oder dich betreffen, etwa eine Sperre.
privacy-seen = Wer ein Tagesrätsel löst, kann dein Spielbrett dazu sehen. Ich speichere auch die Codes, die du versteckst, und ob du die Ratehilfe willst.
privacy-kept = Ich kann keine Nachrichten lesen. Werde ich von einem Server entfernt, lösche ich seine Daten nach 30 Tagen, außer jemand spielt dort wieder. In einem Chat oder auf einem Server, auf dem ich nicht bin, werden sie nach einem Jahr ohne Spiel gelöscht.
privacy-export-button = Exportieren
privacy-delete-button = Löschen
privacy-exported = Hier sind deine Daten. Codes, die ein Spiel spoilern könnten, sind nicht dabei.
privacy-exported-part = Hier ist Teil { $part } deiner Daten, es folgt noch mehr. Codes, die ein Spiel spoilern könnten, sind nicht dabei.
privacy-exported-last-part = Hier ist Teil { $part } deiner Daten, der letzte.
privacy-export-failed = Bei mir ist etwas schiefgelaufen, darum fehlt der Rest deiner Daten. Drück gleich noch mal „Exportieren“.
privacy-delete-title = Alle deine Daten löschen?
privacy-delete-consequence = Deine Spiele, Ergebnisse und Serien verschwinden aus allen Servern und Chats, und ein laufendes Duell gilt als aufgegeben. Das lässt sich nicht rückgängig machen.
privacy-deleted = Deine Daten sind gelöscht. Damit das keine zweite Chance bringt, bleibt kurz vermerkt, ob du beim heutigen Tagesrätsel, einem versteckten Code, einem kürzlich gewerteten Duell oder einem Turnier dabei warst, und eine Sperre bleibt bestehen. Eine Champion-Rolle merke ich mir, bis ich sie zurückgenommen habe.
privacy-delete-failed = Bei mir ist etwas schiefgelaufen, und ein Teil deiner Daten ist vielleicht noch nicht gelöscht. Drück gleich noch mal „Löschen“.

## /inspect

inspect-about = Prüf die Spiele einer Person
inspect-player = Wessen Spiele
inspect-title = Letzte Spiele
inspect-older-title = Frühere Spiele
inspect-older-button = Frühere
inspect-no-games = Keine beendeten Spiele.
inspect-blocked = **Gesperrt.** Die Person kann hier nicht spielen und steht in keiner Rangliste.
inspect-unsolved = Nicht gelöst, nach { guess-count-dative }
inspect-hints = { $hints ->
    [one] { $hints } Tipp
   *[other] { $hints } Tipps
}
inspect-luck = Glück { $luck }
inspect-struck = (gestrichen)
inspect-key = Immer wieder Skill 100 deutet auf ein Lösungsprogramm hin. Immer wieder Glück nahe 100 im Tagesrätsel deutet auf einen verratenen Geheimcode hin.
inspect-strike-button = { $number } streichen
inspect-restore-button = { $number } werten
inspect-block-button = Sperren
inspect-unblock-button = Entsperren
inspect-self = Niemand kann eigene Spiele streichen oder sich selbst sperren.
inspect-manager = Nur wer den Server verwaltet, kann andere aus der Serververwaltung sperren oder ihre Spiele streichen.

## /resetgame

resetgame-about = Annulliere offene Spiele
resetgame-player = Ohne Angabe alle Spiele auf dem Server (Serververwaltung)
resetgame-name-a-player = Gib `player` an. Um alle Spiele zurückzusetzen, brauchst du die Berechtigung „Server verwalten“.
resetgame-question = Alle Spiele zurücksetzen?
resetgame-consequence = Alle offenen Spiele und Herausforderungen auf diesem Server enden. Deine gelten als aufgegeben; sonst verliert niemand etwas.
resetgame-nothing = { $name } hat kein offenes Spiel.
resetgame-title = Spiele zurückgesetzt
resetgame-own = { $games ->
    [one] { $moderator } hat { $games } eigenes Spiel zurückgesetzt. Das gilt als Aufgabe.
   *[other] { $moderator } hat { $games } eigene Spiele zurückgesetzt. Das gilt als Aufgabe.
}
resetgame-others = { $moderator } hat { game-count } von { $name } zurückgesetzt. Das zählt nicht als Niederlage.
resetgame-forfeit = { $moderator } hat { game-count } von { $name } zurückgesetzt und damit das eigene Duell aufgegeben.
resetgame-all = { $moderator } hat alle offenen Spiele zurückgesetzt: insgesamt { $games }.
resetgame-codes-closed = Geschlossene versteckte Codes: { $codes }. Offene Spiele dazu zählen nicht.

## /resetscores

resetscores-about = Setz Ergebnisse zurück
resetscores-player = Ohne Angabe alle
resetscores-undo = Stattdessen den letzten Reset rückgängig machen
resetscores-none = { $name } hat hier keine Ergebnisse.
resetscores-none-any-more = Diese Person hat hier keine Ergebnisse mehr.
resetscores-question = Ergebnisse zurücksetzen?
resetscores-consequence = Punkte, Statistiken und Serien fangen für { $name } von vorn an. Du kannst das später rückgängig machen.
resetscores-consequence-all = Punkte, Statistiken und Serien fangen für **alle** von vorn an. Du kannst das später rückgängig machen.
resetscores-title = Ergebnisse zurückgesetzt
resetscores-done = { $moderator } hat die Ergebnisse von { $name } zurückgesetzt.
resetscores-done-all = { $moderator } hat die Ergebnisse von allen zurückgesetzt.
resetscores-how-to-undo = /resetscores undo:true holt sie zurück
resetscores-undone-title = Ergebnisse wiederhergestellt
resetscores-undone = { $moderator } hat den letzten Reset für { $name } rückgängig gemacht. Was seitdem erspielt wurde, bleibt.
resetscores-undone-all = { $moderator } hat den letzten Reset für alle rückgängig gemacht. Was seitdem erspielt wurde, bleibt.
resetscores-nothing-to-undo = Es gibt keinen Reset, der sich rückgängig machen lässt.
resetscores-was-everyones = Der letzte Reset dieser Person galt für alle. Lass `player` weg, um ihn rückgängig zu machen.

## /settings

settings-about = Einstellungen sehen, ändern
settings-mode = Die hier üblichen Regeln, für jedes Spiel und ab morgen das Tagesrätsel
settings-timezone = Bestimmt, wann der Tag wechselt: eine Stadt wie Berlin oder eine Abweichung wie UTC+2
settings-language = Die Sprache öffentlicher Antworten und Posts
settings-channel = Der Spielkanal; woanders sind Antworten privat
settings-announce = Jeden Morgen die Ergebnisse im Spielkanal posten, dazu die von Turnieren
settings-champion-role = Eine Rolle für die Champions der Woche
settings-private = Alle Solospiele privat machen, damit der Kanal ruhig bleibt
settings-moderator-role = Eine Rolle, die Spiele zurücksetzen darf
settings-clear = Den Kanal oder eine Rolle entfernen
settings-title = Einstellungen
settings-not-in-chats = In einem Chat lassen sich nur `mode`, `timezone` und `language` einstellen, also bleibt alles, wie es war.
settings-mode-is = Modus: **{ mode-name }**
settings-mode-is-new = Modus: **{ mode-name }** (fürs Tagesrätsel ab morgen)
settings-zone-is = Zeitzone: `{ $zone }` (jetzt { $time })
settings-language-is = Sprache: **{ $language }**
settings-role-is = Mod-Rolle: { $role }
settings-private-is = Private Solospiele: { $state }
settings-channel-is = Kanal: { $channel }
settings-announce-is = Posts um 08:00: { $state }
settings-champion-role-is = Champion-Rolle: { $role }
settings-on = **an**
settings-off = **aus**
settings-none = **nicht gesetzt**
settings-week = Diese Woche: { player-count }, { game-count }
settings-deleted = { $setting ->
   *[channel] Der Kanal wurde gelöscht, also kann man überall spielen, und ich poste nichts. Wähl mit `channel` einen anderen oder entferne ihn mit `clear`.
    [champion_role] Die Champion-Rolle wurde gelöscht. Wähl mit `champion_role` eine andere oder entferne sie mit `clear`.
    [moderator_role] Die Mod-Rolle wurde gelöscht. Wähl mit `moderator_role` eine andere oder entferne sie mit `clear`.
}
settings-lacks = In diesem Kanal fehlt mir: { $permissions }.
permission-name = { $permission ->
   *[view-channel] „Kanal anzeigen“
    [send-messages] „Nachrichten senden“
    [embed-links] „Links einbetten“
}
settings-needs-to-post = Zum Posten brauche ich im Spielkanal „Kanal anzeigen“, „Nachrichten senden“ und „Links einbetten“.
settings-needs-for-role = Um die Rolle weiterzugeben, brauche ich „Rollen verwalten“, und meine eigene Rolle muss über ihr stehen.
settings-needs-membership = Ich bin noch kein Mitglied dieses Servers, muss aber eins sein.
settings-grant = { $link }, falls noch nicht geschehen.
settings-grant-link = Berechtigungen erteilen
settings-next-attempt = Ich versuche es beim nächsten Post wieder, bei der Rolle um 08:00.
settings-failure = { $failure ->
    [cannot-post] Ein Post ist fehlgeschlagen: Ich darf in dem Kanal nicht posten. Erlaub es mir in den Kanalberechtigungen.
    [channel-gone] Ein Post ist fehlgeschlagen: Den Kanal gibt es nicht mehr. Wähl mit `channel` einen anderen.
    [post-unconfirmed] Ein Post ist unbestätigt: Discord hat nie gemeldet, ob er ankam, und ich wollte ihn nicht doppelt posten.
   *[post-refused] Ein Post ist fehlgeschlagen: Discord hat ihn abgelehnt. Prüf die Kanaleinstellungen und AutoMod.
    [cannot-move-role] Ich konnte die Rolle nicht weitergeben. Gib mir „Rollen verwalten“ und zieh meine Rolle über sie.
    [role-gone] Die Champion-Rolle gibt es nicht mehr. Wähl mit `champion_role` eine andere.
    [champion-left] Ein Champion ist nicht mehr auf dem Server und hat die Rolle darum nicht bekommen.
    [needs-two-factor] Ich konnte die Rolle nicht weitergeben: Dieser Server verlangt Zwei-Faktor-Authentifizierung. Wer mich betreibt, muss sie einschalten.
    [role-is-powerful] Die Champion-Rolle wurde nicht vergeben, weil sie jetzt eine Berechtigung hat, die andere nicht haben. Entferne sie oder wähl mit `champion_role` eine andere Rolle.
}
settings-announce-needs-channel = Gib auch einen `channel` an, in dem ich posten soll. Nichts wurde geändert.
settings-needs-manage-roles = Für `champion_role` brauchst du die Berechtigung „Rollen verwalten“. Nichts wurde geändert.
settings-role-is-automatic = Diese Rolle lässt sich nicht vergeben: Discord oder eine App bestimmt, wer sie hat. Nichts wurde geändert.
settings-role-is-powerful = Diese Rolle darf mehr als andere, also darf sie kein Preis sein. Eine ohne Berechtigungen genügt. Nichts wurde geändert.
settings-roles-are-the-same = Champion-Rolle und Mod-Rolle müssen verschieden sein. Nichts wurde geändert.
settings-everyone-as-moderator = Damit wären alle Mods. Wähl eine andere Rolle. Nichts wurde geändert.
settings-allow-role = Discord verbirgt `/resetgame` und `/inspect` vor dieser Rolle, bis du sie auch unter Servereinstellungen > Integrationen erlaubst.
settings-bad-zone = „{ $typed }“ ist keine Zeitzone, also bleibt alles, wie es war. Gib eine Großstadt in deiner Nähe an, etwa `Berlin`, oder eine Abweichung wie `UTC+2`.
settings-near-zone = „{ $typed }“ ist keine Zeitzone, also bleibt alles, wie es war. Meintest du so etwas wie { $choices }?
settings-ambiguous-zone = „{ $typed }“ passt zu mehreren Zeitzonen, also bleibt alles, wie es war. Wähl aus { $choices }.
log-heading = { $place ->
    [chat] **Letzte Änderungen**
   *[server] **Letzte Mod-Aktionen**
}
log-empty = Noch keine.
log-time = `{ $day }. { month-name } { $time }`
log-reset-games = { $moderator } hat die Spiele von { $name } zurückgesetzt
log-reset-all-games = { $moderator } hat alle Spiele zurückgesetzt
log-reset-scores = { $moderator } hat die Ergebnisse von { $name } zurückgesetzt
log-reset-all-scores = { $moderator } hat alle Ergebnisse zurückgesetzt
log-undo-scores = { $moderator } hat die Ergebnisse von { $name } wiederhergestellt
log-undo-all-scores = { $moderator } hat alle Ergebnisse wiederhergestellt
log-end-team-game = { $moderator } hat ein Teamspiel beendet
log-start-contest = { $moderator } hat ein Turnier eröffnet
log-end-contest = { $moderator } hat ein Turnier beendet
log-strike = { $moderator } hat ein Spiel von { $name } gestrichen
log-restore = { $moderator } hat ein Spiel von { $name } wieder gewertet
log-block = { $moderator } hat { $name } gesperrt
log-unblock = { $moderator } hat { $name } entsperrt
log-settings = { $moderator } hat Einstellungen geändert: `{ $changes }`
log-mode = Modus { mode-name }
log-zone = Zeitzone { $zone }
log-setting-on = { $setting ->
   *[private] privat an
    [role] Rolle gesetzt
    [channel] Kanal gesetzt
    [announce] Posts an
    [champion] Champion-Rolle gesetzt
    [language] Sprache gesetzt
}
log-setting-off = { $setting ->
   *[private] privat aus
    [role] Rolle entfernt
    [channel] Kanal entfernt
    [announce] Posts aus
    [champion] Champion-Rolle entfernt
    [language] Sprache entfernt
}

## The terminal

terminal-welcome = Gib einen Code ein, um zu raten, oder den Namen eines [Buttons], um ihn zu drücken. Außerdem: /help, /notes, /as NAME und /quit.
terminal-play-again = Noch mal spielen? (J/N)
terminal-yes-or-no = Bitte antworte mit J oder N.
terminal-yes-words = j ja
terminal-no-words = n nein abbrechen
terminal-cancelled = Nichts wurde geändert.
terminal-impossible-answer = Zu dieser Antwort passt kein Code. Gib eine der angebotenen ein, oder „Falscher Code“, wenn eine frühere falsch war.
terminal-no-peeking = Nicht spicken! „show“ geht nur mit --debug.
terminal-secret = Geheimcode: { $secret }
terminal-name-needed = Gib einen Namen an, etwa /as Kim
terminal-secret-again = Gib deinen Geheimcode noch mal ein, oder „cancel“.
terminal-notes-usage = So geht es: /notes { $example }. Die Markierung wechselt jedes Mal: erst raus, dann drin, dann keine.
terminal-notes-no-game = Notizen gibt es nur für eigene Spiele, und du hast keins offen.
terminal-you-are = Du bist jetzt { $name }.
terminal-score = Gesamtpunkte: { $points }
terminal-form = **{ $title }** ({ $shape }, etwa { $example }):
terminal-role = Rolle { $id }
terminal-channel = Kanal { $id }
terminal-no-such-command = Diesen Befehl gibt es nicht. /help zeigt alle.
terminal-usage = So geht es: { $usage }
terminal-usage-name = NAME
terminal-usage-text = TEXT
