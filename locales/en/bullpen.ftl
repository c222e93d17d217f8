### Every word that a player sees. The other languages are written from this file.
###
### Glossary. The hidden code is the *secret*, and a *guess* with its *feedback* is a *clue*. A *bull* is a symbol
### in its right place, and a *cow* is one in a wrong place. A game is *solo*, the *daily*, a *duel*, a *team* game
### or part of a *contest*. *Skill* and *Luck* are the coach's marks. To *strike* a game takes it out of all totals.
###
### **Bold** and `code` are the only markup, and code that is just a `/command` becomes a link to it. A message
### that selects on $mode or $kind has a variant for each mode, or each kind of game. $shape is what `code-shape`
### says, and $when is a countdown, like “in 3 hours”. Numbers get their language's separators as they are written.

## Pieces that other messages share

guess-count = { $guesses ->
    [one] 1 guess
   *[other] { $guesses } guesses
}
point-count = { $points ->
    [one] 1 point
   *[other] { $points } points
}
game-count = { $games ->
    [one] 1 game
   *[other] { $games } games
}
day-count = { $days ->
    [one] 1 day
   *[other] { $days } days
}
player-count = { $players ->
    [one] 1 player
   *[other] { $players } players
}
mode-name = { $mode ->
   *[classic] Classic
    [plusminus] Plusminus
    [mastermind] Mastermind
    [baseball] Baseball
    [three] Three digits
    [number] Number
    [five] Five digits
    [super] Super Mastermind
}
code-shape = { $symbols ->
   *[different-digits] { $length } different digits
    [digits] { $length } digits, repeats allowed
    [colours] { $length } colours, repeats allowed
    [different-colours] { $length } different colours
}
code-shape-without-0 = { $shape } from 1 to 9
code-shape-not-0-first = { $shape }, not starting with 0
feedback = { $scoring ->
    [pluses] Pluses: { $exact }, Minuses: { $near }
   *[bulls] Bulls: { $exact }, Cows: { $near }
}
feedback-in-words = { $scoring ->
    [pluses] { $exact ->
        [one] 1 plus
       *[other] { $exact } pluses
    }, { $near ->
        [one] 1 minus
       *[other] { $near } minuses
    }
   *[bulls] { $exact ->
        [one] 1 bull
       *[other] { $exact } bulls
    }, { $near ->
        [one] 1 cow
       *[other] { $near } cows
    }
}
# For where there are no pictures of the animals. Every result must be equally wide.
feedback-letters = { $exact }{ bull-letter } { $near }{ cow-letter }
bull-letter = B
cow-letter = C
month-name = { $month ->
   *[1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
    [12] Dec
}
date = { $weekday ->
   *[1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
    [7] Sun
} { $day } { month-name }
in-minutes = { $minutes ->
    [one] in 1 minute
   *[other] in { $minutes } minutes
}
in-hours = in { $hours } hours
# In place of the name of a player who has deleted their data.
someone = someone
# Between two sentences on a line, and between the items of a list.
sentence-gap = { " " }
list-gap = { ", " }
list-and = { $most } and { $last }
list-or = { $most } or { $last }
confirm = Confirm
cancel = Cancel
tally = { $won } won · { $drawn } drawn · { $lost } lost
rating = **{ $points }** ({ $change })
play = Play
play-again = Play again
option-mode = Which rules; the usual ones here if you don't say
# What Discord's menu shows for an option's choices. In English these are the values themselves.
choice-name = { $choice ->
   *[classic] classic
    [plusminus] plusminus
    [mastermind] mastermind
    [baseball] baseball
    [three] three
    [number] number
    [five] five
    [super] super
    [all] all
    [month] month
    [week] week
    [today] today
    [yesterday] yesterday
    [last-week] last-week
    [last-month] last-month
    [points] points
    [average] average
    [daily] daily
    [skill] skill
    [streak] streak
    [duels] duels
    [rating] rating
    [race] race
    [turns] turns
    [easy] easy
    [fair] fair
    [perfect] perfect
    [m] 15m
    [h] 1h
    [d] 1d
    [w] 1w
    [auto] auto
    [channel] channel
    [champion_role] champion_role
    [moderator_role] moderator_role
    [puzzles] puzzles
    [medium] medium
    [hard] hard
}

## Limits and failures

unknown-request = This version of the bot doesn't know that one. `/help` lists what it can do.
button-outdated = That button is from another version of the bot. Use { $commands } instead.
unreadable-request = I couldn't read that, so nothing changed. If it happens again, tell the bot's owner.
bad-option = That is not a choice for `{ $option }`.
too-fast = { $seconds ->
    [one] Too fast! Try again in 1 second.
   *[other] Too fast! Try again in { $seconds } seconds.
}
too-busy = I'm very busy. Try again in a moment.
failed = Something went wrong on my side. Your games and points are safe: try again in a moment.
unconfirmed = I couldn't make sure that was saved. Look at your game before you try again.
arrived-too-late = That reached me too late, so nothing changed. Try again.
form-too-late = That took too long for a form to open. Press it again.
managers-only = Only a manager can do that: it takes the Manage Server permission.
moderators-only = Only a moderator can do that: it takes a role with Manage Messages, or this server's moderator role.
administrators-only = Only an administrator can do that to an administrator.
servers-only = That works only in a server.
blocked = A moderator has blocked you from playing here. `/privacy` still works.
duel-rival-blocked = They can't play here at the moment.
away-from-home = Everyone needs to see that, so do it in { $channel }.
needs-external-apps = Everyone needs to see that, but here only you can see my replies. That changes if you have Use External Apps, or if I am added to the server.
embeds-advice = Nothing below? Turn on embeds and link previews in Discord's Settings > Chat.
not-your-question = That question was for someone else.
ticket-spent = That button has been used or has expired, so nothing changed. Run the command again.

## The board

title-solo = Solo · { mode-name }
title-practice = Practice · { mode-name }, { $length } long
title-daily = Daily · { $date }
title-numbered-daily = Daily #{ $number } · { $date }
title-past-daily = Past daily #{ $number } · { $date }
title-duel = { $style ->
   *[race] Duel · { mode-name }
    [turns] Duel in turns · { mode-name }
}
title-team = Team · { mode-name }
title-contest = Contest game { $round } of { $rounds } · { mode-name }
title-puzzle = Puzzle · { mode-name } · { $difficulty ->
    [easy] Easy
   *[medium] Medium
    [hard] Hard
}
title-retry = Retry · { mode-name }
title-hidden = Hidden code · { mode-name }
title-in-mode = { $title } · { mode-name }
title-hard = { $title } · Hard
board-task = Find my secret: **{ $shape }**.
board-how = Press Guess, or type `/guess` `{ $example }`
board-how-with-keypad = Tap out a guess, then press Enter.
board-guide = The guide is on: I'll warn you if a guess can't be the secret.
board-hard = Hard mode: a guess that doesn't fit every clue loses the game. There is no guide.
legend-bull = { $alphabet ->
    [colours] Bull: right colour, right place
   *[digits] Bull: right digit, right place
}
legend-cow = { $alphabet ->
    [colours] Cow: right colour, wrong place
   *[digits] Cow: right digit, wrong place
}
legend-plus = `+` for each digit in its place
legend-minus = `-` for each other that is in the secret
legend-dot = `·` for each that is not
board-solved = { $hints ->
    [0] Solved in { guess-count }!
    [one] Solved in { guess-count } and 1 hint!
   *[other] Solved in { guess-count } and { $hints } hints!
}
board-earned = **+{ point-count }**
board-out-of-guesses = Out of guesses. The secret was { $secret }
board-broke-a-clue = Lost, since that guess broke a clue. The secret was { $secret }
board-given-up = Given up. The secret was { $secret }
board-not-solved = Not solved. The secret was { $secret }
board-secret-kept = Not solved. Others are still playing, so the secret and the review wait until the day is over.
board-duel-ended = The duel ended before you had finished.
board-reset = A moderator reset this game. It counts for nothing.
board-struck = A moderator struck this game, so it counts for nothing.
board-prize = A win on the next guess pays { point-count }.
board-no-prize = This game pays no points.
board-how-to-earn = A win within { guess-count } also earns points.
board-first-win = Your first win! Next, press Review to see how you did, or try today's `/daily`
board-guesses-left = { guess-count } left.
board-standing = All time: { point-count }, rank #{ $rank }
board-not-counted = With no guess made, it doesn't count.
board-already-over = This game is already over.
board-other-mode = Play another mode
board-takes-guesses = { $kind ->
   *[solo] /guess goes to this solo game. Press Open to switch.
    [daily] /guess goes to this daily. Press Open to switch.
    [duel] /guess goes to this duel. Press Open to switch.
    [team] /guess goes to this team game. Press Open to switch.
    [contest] /guess goes to this contest game. Press Open to switch.
    [puzzle] /guess goes to this puzzle. Press Open to switch.
    [hidden] /guess goes to this hidden code. Press Open to switch.
    [archive] /guess goes to this past daily. Press Open to switch.
}
# After a line of feedback in the terminal, when the player has several games.
board-which-game = { $kind ->
   *[solo] (solo game)
    [daily] (daily)
    [duel] (duel)
    [team] (team game)
    [contest] (contest)
    [puzzle] (puzzle)
    [hidden] (hidden code)
    [archive] (past daily)
}

## /newgame

newgame-about = Start a solo game
newgame-length = A length that no mode has is practice, for no points
newgame-private = Only you see the board
newgame-guide = Warn me when a guess can't be the secret; I remember this
newgame-hard = Every guess must fit all the clues, or you lose
newgame-button = New game
newgame-bad-length = A code is { $least } to { $most } long.
newgame-already = You already have a game going. Finish it or give up to start another.
newgame-guide-on = The guide is on, for this game and from now on.
newgame-guide-off = The guide is off, for this game and from now on.

## /guess

guess-about = Guess the secret
guess-code = Like 0123, or RGBY in Mastermind
guess-button = Guess
guess-open-button = { $kind ->
   *[solo] Open solo
    [daily] Open daily
    [duel] Open duel
    [team] Open team
    [contest] Open contest
    [puzzle] Open puzzle
    [hidden] Open hidden code
    [archive] Open past daily
}
guess-form-title = { $kind ->
   *[solo] Guess { $number } of your solo game
    [daily] Guess { $number } of your daily
    [duel] Guess { $number } of your duel
    [team] Guess { $number } of your team game
    [contest] Guess { $number } of your contest game
    [puzzle] Guess { $number } of your puzzle
    [hidden] Guess { $number } of your hidden code
    [archive] Guess { $number } of your past daily
}
form-example = Like { $example }
form-clues = **Clues so far, newest first**
guess-which = Which game is that guess for? It isn't spent until you choose one.
guess-which-button = { $kind ->
   *[solo] Solo game
    [daily] Daily
    [duel] Duel
    [team] Team game
    [contest] Contest
    [puzzle] Puzzle
    [hidden] Hidden code
    [archive] Past daily
}
# Under a refusal, to say which game refused.
guess-went-to = { $kind ->
   *[solo] That went to your solo game. Press Open to switch.
    [daily] That went to your daily. Press Open to switch.
    [duel] That went to your duel. Press Open to switch.
    [team] That went to your team game. Press Open to switch.
    [contest] That went to your contest game. Press Open to switch.
    [puzzle] That went to your puzzle. Press Open to switch.
    [hidden] That went to your hidden code. Press Open to switch.
    [archive] That went to your past daily. Press Open to switch.
}
guess-no-game = You have no game in progress.
guess-game-damaged = Your game is damaged in my database, and cannot go on. Start another.
guess-no-game-of-kind = { $kind ->
   *[solo] You have no solo game in progress. `/newgame` starts one.
    [daily] You have no daily in progress. `/daily` starts one.
    [duel] You have no duel in progress. `/duel` starts one.
    [team] You have no team game in progress. `/team` starts one.
    [contest] You have no contest game in progress. `/contest` shows the contest.
    [puzzle] You have no puzzle in progress. `/puzzle` starts one.
    [hidden] You are not playing a hidden code. Press Play on someone's.
    [archive] You have no past daily in progress. `/daily` starts one.
}
guess-awaiting-rival = You have finished your side of the duel, and have no other game.
guess-game-gone = That game no longer exists.
guess-not-your-board = That board is someone else's, but you can have your own.
guess-already-tried = { $code } was already guess { $number }. It got **{ feedback }**.
code-too-long = That is over { $most } characters.
code-letter-o = The letter { $typed } is not a digit. Did you mean zero?
code-stray = { $alphabet ->
    [colours] “{ $typed }” is not a colour.
   *[digits] “{ $typed }” is not a digit.
}
code-wrong-length = { $alphabet ->
    [colours] { $found ->
        [one] That has 1 colour, and it needs { $length }.
       *[other] That has { $found } colours, and it needs { $length }.
    }
   *[digits] { $found ->
        [one] That has 1 digit, and it needs { $length }.
       *[other] That has { $found } digits, and it needs { $length }.
    }
}
code-repeated = **{ $digit }** is repeated.
code-unused = This mode has no “{ $typed }”.
code-leading-zero = It can't start with 0.
code-advice = { $alphabet ->
    [colours] A code is { $shape }, like `{ $example }`. The colours are { $colours }.
   *[digits] A code is { $shape }, like `{ $example }`.
}

## The guide

guide-warning = { $code } can't be the secret.
guide-why = In clue { $number }, { $earlier } got **{ $got }**. If the secret were { $code }, it would have got { $would }.
guide-free = No guess was spent.
guide-enter-again = Enter again also plays it.
guide-anyway-button = Guess anyway
guide-played = { $code } is on your board.
guide-offer = { $guesses } of those guesses could not have been the secret. The guide can warn you of that, at no cost.
guide-offer-button = Play with the guide

## The keypad

keypad-button = Keypad
keypad-key = { $symbol }
keypad-erase = Erase
keypad-enter = Enter
keypad-notes = Notes
keypad-draft = Your guess: { $draft }
keypad-noting = { $alphabet ->
    [colours] Tap a colour: once for out, twice for in. Press Notes when done.
   *[digits] Tap a digit: once for out, twice for in. Press Notes when done.
}
keypad-out = Out: { $symbols }
keypad-in = In: { $symbols }
keypad-repeated = It has a **{ $digit }** already.
keypad-full = It's full. Press Enter or Erase.
keypad-closed = You have no more guesses to make here.
keypad-short = { $alphabet ->
    [colours] { $missing ->
        [one] Tap 1 more colour first.
       *[other] Tap { $missing } more colours first.
    }
   *[digits] { $missing ->
        [one] Tap 1 more digit first.
       *[other] Tap { $missing } more digits first.
    }
}

## /giveup

giveup-about = End it and see the secret
giveup-button = Give up
giveup-title = { $kind ->
   *[solo] Give up the solo game?
    [daily] Give up the daily?
    [duel] Give up the duel?
    [team] Give up the team game?
    [contest] Give up the contest game?
    [puzzle] Give up the puzzle?
    [hidden] Give up the hidden code?
    [archive] Give up the past daily?
}
giveup-counted = You'll see the secret, and it counts as { guess-count } in your average.
giveup-not-counted = You'll see the secret, and nothing is counted.
giveup-daily = It spends a freeze or ends your streak, there is no second attempt, and you see the secret only tomorrow.
giveup-duel = Your opponent wins.
giveup-contest = It counts as { guess-count } in the contest.
giveup-team = It ends the game for everyone in this channel.
giveup-puzzle = You'll see the answer, and your puzzle rating goes down.
giveup-hidden = There is no second try, and you see the secret only when it closes.
giveup-not-starter = Only whoever started the team game, or a moderator, can give it up.

## /leaderboard

leaderboard-about = See who leads here
leaderboard-period = All time if you don't say, or today for the daily
leaderboard-by = Points if you don't say
leaderboard-mode = Which mode's average; the usual one here if you don't say
period-name = { $period ->
   *[all] all time
    [month] this month
    [week] this week
    [today] today
    [yesterday] yesterday
    [last-week] last week
    [last-month] last month
}
leaderboard-points = Points · { period-name }
leaderboard-average = { mode-name } average · { period-name }
leaderboard-streaks = Daily streaks
leaderboard-duels = Duels won · { period-name }
leaderboard-dailies = Dailies · { period-name }
leaderboard-todays-daily = **Today's daily**
leaderboard-activity = Played here so far: { game-count }, by { player-count }.
leaderboard-dailies-note = Most solved on the day, then fewest guesses, then the higher Skill
leaderboard-skill = Skill in dailies · { period-name }
leaderboard-skill-note = Out of 100, from { $dailies } dailies. An unsolved one counts 0
leaderboard-skill-figure = Skill { $skill }
leaderboard-solved = { $solved } solved
leaderboard-was-empty = Nobody was listed.
leaderboard-ratings = Duel ratings
leaderboard-rating-note = From { $duels } rated duels, against { $rivals } or more opponents, and one in the last { $days } days
leaderboard-puzzles-note = From { $puzzles } rated puzzles
leaderboard-provisional = not ranked yet
leaderboard-every-mode = All modes count
leaderboard-average-note = Guesses a game, from { game-count }
leaderboard-daily-note = Fewest guesses first, then the higher Skill
leaderboard-streak-note = Days solved in a row
page-of-pages = page { $page } of { $pages }
leaderboard-kind = { $by ->
   *[points] Points
    [average] { mode-name } average
    [daily] Dailies
    [skill] Skill in dailies
    [streak] Daily streaks
    [duels] Duels won
    [rating] Duel ratings
    [puzzles] Puzzle ratings
}
leaderboard-period-choice = { $period ->
   *[all] All time
    [month] This month
    [week] This week
    [today] Today
    [yesterday] Yesterday
    [last-week] Last week
    [last-month] Last month
}
leaderboard-no-modes = `mode` does not apply here: only averages are kept by mode.
leaderboard-no-periods = { $by ->
   *[streak] `period` does not apply here: these are the streaks that are going now.
    [rating] `period` does not apply here: these are the ratings as they are now.
    [puzzles] `period` does not apply here: these are the ratings as they are now.
}
leaderboard-namesake = { $name } ({ $mark })
leaderboard-empty = Nobody is listed yet. Be the first with `{ $command }`
leaderboard-not-solved = not solved
leaderboard-unranked = { $games ->
    [one] 1 more game to be ranked
   *[other] { $games } more games to be ranked
}
leaderboard-you = ← you
page-previous = Previous
page-next = Next
number = { $number }

## /daily

daily-about = Find today's secret
daily-day = The number of a past daily, to play for practice
daily-no-such-day = { $latest ->
    [0] There has been no daily here yet.
   *[other] There is no such daily. The numbers here go from 1 to { $latest }.
}
archive-stake = This is practice: it changes no table or streak.
daily-unfinished = Yesterday's daily is unfinished. Opening today's gives it up, which spends a freeze or ends your streak.
daily-unfinished-spared = Yesterday's daily is unfinished. Opening today's gives it up, but I was away, so your streak is safe.
daily-finish-button = Finish yesterday's
daily-next-button = Play today's
daily-next = The next daily opens { $when }.
daily-used = You have used today's attempt.
daily-first = You are the first to finish today.
daily-others = { $players ->
    [one] The one other player today solved it in { guess-count }.
   *[other] Of { $players } others today, { $solved } solved it, in { $average } guesses on average.
}
daily-others-failed = { $players ->
    [one] The one other player today didn't solve it.
   *[other] None of the { $players } others today has solved it.
}
daily-beaten = You are ahead of { $behind }.
daily-late = Its day was over, so it keeps your streak but is not in the tables as solved.
daily-streak = Streak: { day-count }
daily-par = Par { $par }
daily-par-explained = Par { $par }: what the best strategy takes on this secret.
daily-freezes = { $freezes ->
    [1] 1 freeze
   *[other] { $freezes } freezes
}
daily-freeze-earned = A full week! A freeze saves your streak on a day that you miss or lose.
daily-freeze-spent = A freeze was spent to save your streak.
daily-others-button = Others
daily-no-others = Nobody else has finished it yet.
daily-others-for-solvers = Only someone who has solved a daily can see the others' boards.
daily-first-win = Your first daily! Press Share to show it off, or play for points with `/newgame`
share-button = Share
daily-shared-solved = **Solved in { guess-count }**
daily-shared-late = Finished after its day
daily-shared-unsolved = Not solved, after { guess-count }
daily-nothing-to-share = Only a finished daily can be shared.

## /duel

duel-about = Play a friend, or me
duel-opponent = Anyone may accept if you don't say
duel-style = Race to one secret, or take turns at each other's; race if you don't say
duel-level = Play against me, in turns, at once
duel-accept-button = Accept
duel-decline-button = Decline
duel-rematch-button = Rematch
duel-challenges = { $challenger } challenges { $opponent }!
duel-challenges-anyone = { $challenger } challenges anyone!
duel-terms = { $style ->
   *[race] Same secret, private boards. Fewer guesses wins.
    [turns] You each hide a secret, and take turns to guess.
}
duel-challenge-time = The offer ends { $when }.
duel-or-the-bot = Nobody about? Give /duel a level, and I'll play.
duel-accepted = { $accepter } accepted { $challenger }'s challenge.
duel-nudge = { $name }, your board is ready.
duel-time = The duel ends { $when }.
duel-withdrawn = { $name } withdrew the challenge.
duel-declined = { $name } declined the challenge.
duel-against = Against { $rival }. Fewer guesses wins, and it ends { $when }.
duel-rival-finished = { $rival } has finished. Fewer guesses wins, and it ends { $when }.
duel-waiting = Waiting for { $rival } to finish. It ends { $when }.
duel-won = You won the duel against { $rival }.
duel-lost = You lost the duel against { $rival }.
duel-drawn = You drew with { $rival }.
duel-void = The duel against { $rival } lapsed or was reset, so nobody won.
duel-last-was-void = Your last duel lapsed or was reset, so nobody won it.
duel-last-was-given-up = That gives up the duel between { $name } and me.
duel-result-win = { $name } **wins!**
duel-result-draw = **It's a draw!**
duel-result-secret = The secret was { $secret }
duel-side-solved = { $name } solved it in { guess-count }
duel-side-out-of-guesses = { $name } ran out of guesses
duel-side-gave-up = { $name } gave up
duel-side-spared = { $name } did not need to finish
duel-side-outrun = { $name } had not solved it after { guess-count }
duel-rating = { $name }: rating { $rating }
duel-record = { $name } against { $rival }: { $tally }
duel-unrated-no-guess = Unrated, since the loser never guessed.
duel-unrated-limit = Unrated: in the last 24 hours you have had your three together, or one of you deleted their data.
duel-side-out-of-time = { $name } ran out of time
duel-already = You are in a duel already, and it's one at a time.
duel-with-self = You can't duel yourself. For a game alone, try `/newgame`
duel-with-bot = That bot doesn't duel, but I do: give `/duel` a `level`.
duel-level-with-person = `level` is for playing against me. Leave out either that or `opponent`.
duel-race-with-bot = I play only in turns. Leave out `style`.
duel-opponent-busy = { $name } is in a duel. Try again when it ends.
duel-challenge-waiting = Your last challenge is still waiting. Decline it to make another.
duel-own-challenge = That's your own challenge. You'll be pinged when someone accepts.
duel-not-invited = That challenge is for someone else. Make your own with `/duel`
duel-not-your-challenge = Only its own players can call off a challenge.
duel-challenge-gone = That challenge has lapsed or been called off.
duel-challenge-taken = That challenge was already accepted.
duel-not-yours = That duel was not yours. Start your own with `/duel`
duel-rival-gone = Your opponent has left the game. Find another with `/duel`

## A duel in turns

bot-name = { $level ->
    [easy] Easy bot
   *[fair] Fair bot
    [perfect] Perfect bot
}
turns-task = Each of you hides a secret: **{ $shape }**. Find the other's in fewer guesses to win.
turns-has-chosen = { $name } is ready.
turns-is-choosing = { $name } has yet to choose.
turns-choose-by = Time to choose ends { $when }.
turns-choose-button = Choose secret
turns-random-button = Random
turns-call-off-button = Call off
turns-secret-button = My secret
turns-form-title = Your secret
turns-own-secret = Your secret is { $secret }
turns-answer = { $code } got { $feedback }
turns-to-move = { $name } **to move.** Time runs out { $when }.
turns-last-chance = Solved! { $name } has **one guess to draw.** Time runs out { $when }.
turns-last-round = { $name } **to move, in the last round.** Time runs out { $when }.
turns-bots-move = I guessed { $code }: { feedback-in-words }.
turns-secret-was = { $name } hid { $secret }
turns-void = This duel was called off, or it lapsed, so nobody won.
turns-nudge-choose = { $name }, your duel is on. Choose your secret.
turns-nudge-move = { $name }, it's your move.
turns-nudge-over = { $name }, your duel is over.
turns-not-your-turn = It's not your turn yet, so that wasn't played.
turns-elsewhere = This duel is played in { $channel }, where your opponent can see it. Make your move there.
turns-choose-first = Choose your own secret first.
turns-rival-is-choosing = Your opponent has yet to choose a secret.
turns-already-chosen = You have chosen your secret already.

## /team

team-about = Solve one together
team-already = This channel already has a game going.
team-found-by = Found by { $name }!
team-task = Anyone here can guess. Find **{ $shape }**.

## /hide

hide-about = Hide a code for others to find
hide-challenge-button = Challenge
hide-results-button = Results
hide-hid = { $name } hid a code: **{ $shape }**.
hide-challenged = { $name } won a game in **{ guess-count }**. Can you do better, on a new secret? It is { $shape }.
hide-terms = Everyone else can play it once, in private. It closes { $when }.
hide-task = Find the hidden code: **{ $shape }**.
hide-closes = It closes { $when }.
hide-to-beat = To beat: { guess-count }.
hide-void = The code closed early, or a moderator reset this game. It counts for nothing.
hide-beaten = That beats { guess-count }!
hide-equalled = That equals the result to beat.
hide-unbeaten = The result to beat was { guess-count }.
hide-secret-kept = Not solved. Results will show the secret once it has closed.
hide-still-open = The secret shows when it closes, { $when }.
hide-closed = It has closed. The secret was { $secret }
hide-tally = { player-count } · { $found } found it
hide-too-many = You have { $most } hidden codes open here, which is the most. Each closes after a day.
hide-already-challenged = You have posted a challenge for that game already.
hide-own = That one is yours, so it is for the others to find.
hide-is-closed = That hidden code has closed.
hide-was-tried = You have had your try at that code.
hide-another-first = You are still on this other hidden code. Finish it or give up, then press Play again.

## /contest

contest-about = See or join the contest
contest-start = Open one that lasts this long (moderators)
contest-games = How many games each player gets; 5 if you don't say
contest-title = Contest · { mode-name }, { game-count }
contest-result-title = Contest result · { mode-name }, { game-count }
contest-terms = Everyone has secrets of their own, and the fewest guesses in all wins. It ends { $when }.
contest-ends = The contest ends { $when }.
contest-key = { player-count }. A game counts at most { $most }, and so does one that is lost or not played.
contest-played = { $played } of { $games } played
contest-nobody-played = Nobody finished a game.
contest-join-button = Join
contest-next-button = Next game
contest-standings-button = Standings
contest-end-button = End
contest-end-question = End the contest now?
contest-end-consequence = Games that are unfinished or not played count { $most } each, and the result stands.
contest-none = There has been no contest here yet. A moderator opens one by giving `/contest` a `start`.
contest-needs-start = Give `start` too, to say how long the contest lasts.
contest-going = A contest is open already. End it first, from `/contest`
contest-over = That contest is over. `/contest` shows the latest.
contest-entry-used = You have had your entry in this contest.
contest-played-out = You have played all your games. `/contest` shows how you stand.

## The morning's post

morning-title = Today's daily is open
morning-yesterday = **Yesterday, { $date }** · { player-count }
morning-champions = { $champions ->
    [one] **Last week's champion**
   *[other] **Last week's { $champions } champions**
}
morning-streak = This server's streak: **{ day-count }**
morning-more = …and { $more } more
morning-unsolved = Nobody solved it.

## /hint

hint-about = Get a hint; it counts as one more guess
hint-button = Hint
hint-title = Hint
hint-question = Take a hint?
hint-price = It counts as one more guess.
hint-price-last-point = It counts as one more guess, which is too many to win points.
hint-price-in-points = It counts as one more guess, so a win on the next would pay { point-count } instead of { $before }.
hint-codes-left = { $codes ->
    [one] Only 1 code still fits.
   *[other] { $codes } codes still fit.
}
hint-codes-listed = { $codes } codes still fit: { $list }.
hint-best = **Best guess: { $code }**
hint-cannot-win = The best guess can't be the secret, but it tells you the most: it splits those codes into { $groups } groups by its answer, and the largest has { $most }.
hint-wrong-notes = Your notes say that { $facts }, but the clues disprove that.
hint-estimate = That is an estimate: too many codes are left to be sure.
hint-was-free = A hint is free before the first guess.
hint-was-paid = You had paid for this one, so it cost nothing more.
hint-cost-a-step = This hint counts as one more guess.
hint-none = { $kind ->
   *[solo] There are no hints in a practice game, only in solo games for points.
    [daily] There are no hints in a daily, only in solo games for points.
    [duel] There are no hints in a duel, only in solo games for points.
    [team] There are no hints in a team game, only in solo games for points.
    [contest] There are no hints in a contest, only in solo games for points.
    [hidden] There are no hints in a hidden code, only in solo games for points.
    [archive] There are no hints in a past daily, only in solo games for points.
}
hint-moved-on = The game has moved on, so that hint cost nothing. Ask again for a new one.

## /review

review-about = Learn from your last game
review-button = Review
review-retry-button = Retry
review-title = Review · { $game }
review-too-short = **Too short to judge.**
review-all-helped = **No Skill to judge, since the hints did the work.**
review-luck = Luck { $luck }, out of 100
review-skill-and-luck = Skill { $skill } · Luck { $luck }, out of 100
review-summary = { $play ->
    [perfect] { $fortune ->
        [good] **Perfect play, with luck on your side.**
       *[ordinary] **Perfect play, with ordinary luck.**
        [bad] **Perfect play, against bad luck.**
    }
    [strong] { $fortune ->
        [good] **Strong play, with luck on your side.**
       *[ordinary] **Strong play, with ordinary luck.**
        [bad] **Strong play, against bad luck.**
    }
   *[fair] { $fortune ->
        [good] **Decent play, with luck on your side.**
       *[ordinary] **Decent play, with ordinary luck.**
        [bad] **Decent play, against bad luck.**
    }
    [loose] { $fortune ->
        [good] **Room to grow, and luck was on your side.**
       *[ordinary] **Room to grow, with ordinary luck.**
        [bad] **Room to grow, and luck was against you.**
    }
}
review-best = Best
review-good = Good
review-inaccuracy = So-so
review-mistake = Weak
review-blunder = Costly
review-left = { $codes ->
    [one] 1 code left
   *[other] { $codes } codes left
}
review-still-left = { $codes ->
    [one] Still 1 code left
   *[other] Still { $codes } codes left
}
review-solved = Solved!
review-after-hint = after a hint
review-saves = `{ $better }` would save { $share } of a guess.
review-saves-whole = `{ $better }` would save a whole guess.
review-ignored-clue = It doesn't fit clue { $clue }.
review-lost-it = It doesn't fit clue { $clue }, which lost the game.
review-lesson-first-guess = All first guesses are equally good in this mode. Skill begins with the second.
review-lesson-helped = A guess that follows a hint is left out of Skill. Try the next game with fewer.
review-lesson-faultless = No guess could have been better.
review-lesson-near-faultless = Every guess was the best, or very close to it.
review-lesson-taught-nothing = Guess { $number } taught you nothing: its answer followed from the clues that you had.
review-lesson-lucky-win = Guess { $number } won, with luck. Another would have finished sooner on average.
review-lesson-ignored-clue = Guess { $number } could not be the secret: in clue { $clue }, `{ $code }` got { $answer }. Check each guess against every clue.
review-lesson-split = Guess { $number } cost the most. Choose guesses whose possible answers split the codes left into small groups.
review-key = “Left” counts the codes that could still be the secret. What a guess would save is an average.
review-key-estimate = ≈ marks an estimate.
review-key-cut-short = Only the first { $guesses } guesses are judged.
review-nothing = You have no finished game to review yet. Start one with `/newgame`
review-private = That game was private, so only its player can review it.
review-stays-private = Only your own game can be shared, and only when nobody else can still play its secret.
review-must-wait = Others can still play that secret, so its review has to wait.
review-practice = That was a practice game, which the coach does not review.
review-unfinished = Only a finished game with guesses can be reviewed.

## The steps of an explanation

# A step is a sentence whose $given and $facts are made of these clauses. $many is how many symbols, places or
# guesses are named, for a language that has plurals.
list-clauses = { $most }, and { $last }
clause-gap = { ", " }
list-nor = { $most } or { $last }
place-name = { $place ->
   *[1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
}
count-in-words = { $count ->
    [0] none
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
   *[6] six
}
fact-in = { $symbols } { $many ->
    [1] is
   *[other] are
} in
fact-out = { $symbols } { $many ->
    [1] is
   *[other] are
} out
fact-count = { $symbols } { $many ->
    [1] appears
   *[other] each appear
} { $bound ->
   *[exactly] exactly
    [at-least] at least
    [at-most] at most
} { $count ->
    [1] once
    [2] twice
   *[other] { count-in-words } times
}
fact-at = { $symbol } is { $many ->
    [2] both { $places }
   *[other] { $places }
}
fact-not-at = { $symbols } { $many ->
    [1] is
   *[other] are
} not { $places }
fact-no-leading-zero = no code starts with 0
fact-gives = { $symbol } gives { $amount }
fact-because = { $fact } (as { $grounds })
step-key = { $what ->
   *[digits] A guess's right digits are its bulls plus its cows.
    [colours] A guess's right pegs are its bulls plus its cows. One peg of the code can make only one peg of a guess right.
    [marks] A guess gets a mark, plus or minus, for each of its digits that is in the code, even a repeated one. The marks are sorted, and point at no digit.
} “In” and “out” mean in the code or not.
# What a clue counts.
step-things = { $what ->
   *[digits] right digits
    [colours] right pegs
    [marks] marks
    [bulls] bulls
    [cows] cows
    [pluses] pluses
    [minuses] minuses
}
step-amount = { $count ->
    [0] no { step-things }
    [1] one { $what ->
       *[digits] right digit
        [colours] right peg
        [marks] mark
        [bulls] bull
        [cows] cow
        [pluses] plus
        [minuses] minus
    }
   *[other] { count-in-words } { step-things }
}
step-score = { $guess } has { step-amount }
step-score-of-two = { $guesses } have { $amount } between them
step-size = { count-in-words } { $alphabet ->
   *[digits] digits
    [colours] pegs
}
# Either is the $and_given of a sentence below, which is empty if the step rests on no earlier fact.
step-and = { $many ->
    [1] , and { $given }
   *[other] , { $given }
}
step-but = , but { $given }
step-clue = { $score }{ $and_given }, so { $facts }.
step-has = { $score }{ $and_given }.
step-then = We know that { $given }, so { $facts }.
step-so = So { $facts }.
step-without = Without { $symbol } it could have only { $amount }, so { $facts }.
step-repeats = In { $guess }, { $symbol } comes { $count ->
    [2] twice
   *[other] { count-in-words } times
}.
step-otherwise = Otherwise there would be one { $scoring ->
   *[bulls] cow
    [pluses] minus
} too many.
step-one-more = If the code had one more, the spare peg of that colour in { $guess } would be a cow.
# Each that fails is the contradiction at the end of a supposition.
step-clue-fails = But { $score }, and since { $given }, it would have too { $excess ->
   *[more] many
    [fewer] few
} { step-things }.
step-rest-is = { $score }, so the code has { $alphabet ->
   *[digits] { $count ->
        [0] no digits
        [1] one digit
       *[other] { count-in-words } digits
    }
    [colours] { $count ->
        [0] no room for colours
        [1] room for only one peg of a colour
       *[other] room for only { count-in-words } pegs of colours
    }
} from outside { $many ->
    [1] that guess
   *[other] those guesses
}.
step-rest-full = Of those, { $given }, which leaves no more room, so { $facts }.
step-rest-left = Of those, { $given }, which leaves only { $left }, so { $facts }.
step-rest-fails = But of those, { $given }, which { $excess ->
   *[more] is too many
    [fewer] leaves too few
}.
step-compared = From { $from } to { $to }, { $change }, and { $effect }.
step-change-of-symbols = { $old } { $many ->
    [1] is
   *[other] are
} swapped for { $new }
step-change-of-places = only the { $places } { $many ->
    [1] place changes
   *[other] places change
}
step-gain = the guess gains { $amount }
step-no-gain = the number of { step-things } stays the same
step-place = Since { $given }, only one { $alphabet ->
   *[digits] digit
    [colours] colour
} is left for the { $place } place: { $facts }.
step-place-fails = But since { $given }, nothing is left for the { $place } place.
step-symbol = Since { $given }, there is only one way to fit { $symbol } in: { $facts }.
step-no-room = Since { $given }, { $count ->
    [0] no place is
    [1] only one place is
   *[other] only { count-in-words } places are
} left for { $symbol }, so { $facts }.
step-symbol-fails = But since { $given }, there is not enough room for { $symbol }.
step-length = The code has { $size }{ $and_given }, so { $facts }.
step-length-fails = But the code has { $size }, and since { $given }, it would have { $excess ->
   *[more] more
    [fewer] fewer
}.
step-conflict = But these cannot all be true: { $given }.
step-suppose = Suppose that { $fact }.
step-refuted = That cannot be, so { $facts }.

## Why?

why-button = Why?
why-title-solution = Solution · { $game }
why-title-guess = What you could know before guess { $number }
why-solved = So the code is { $code }
why-stuck = The simple steps run out here. Trying every code shows that only one fits: { $code }
why-several = The steps run out here, and { $codes } codes fit: { $list }
why-codes-left = That left { $codes } codes. A guess splits them into groups, one for each answer that it can get.
why-split = `{ $code }`, { $many ->
    [1] left them all in one group of
   *[other] makes groups of
} { $sizes }
why-played = Your guess, { $split }.
why-best = The best, { $split }.
why-smaller-groups = The smaller the group that you end up in, the fewer guesses are left to make.
why-could-win = `{ $code }` could also have won at once, which your guess could not.
why-easier-groups = Taken together, the groups of `{ $code }` are quicker to finish.

## /puzzle

puzzle-about = Find the one code that fits the clues
puzzle-level = If you don't say, I match your rating, and it is rated
puzzle-task = Exactly one code fits these clues: **{ $shape }**.
puzzle-retry-task = These are that game's clues, in disguise. Exactly one code fits: **{ $shape }**.
puzzle-rated = Rated: answer right the first time, with no hint, to win it.
puzzle-slipped = It counts as lost for your rating, but you can still solve it.
puzzle-unrated = This puzzle is not rated.
puzzle-rating = Puzzle rating: { $rating }
puzzle-hint-price = The puzzle then counts as lost for your rating.
puzzle-already = You have a puzzle going. Solve it or give up to get another.
puzzle-still-open = Your other game is over, and this puzzle is still open. If that was your answer to it, send it again.
puzzle-next-button = Next puzzle
puzzle-next-step-button = Next step
sheet-puzzle = Puzzle { $number }
sheet-letters = After each guess, { bull-letter } counts its bulls and { cow-letter } its cows.
sheet-answers = Answers

## /stats

stats-about = See a player's record
stats-player = You if you don't say
stats-mode = The most played if you don't say
stats-title = Statistics
stats-none = { $name } has no statistics yet. They begin with a finished `/newgame`
stats-none-in-mode = **{ title-solo }** · No solo games in this mode yet.
stats-games = { $wins ->
    [one] **{ title-solo }** · { game-count } · 1 win
   *[other] **{ title-solo }** · { game-count } · { $wins } wins
}
best-play = { $proof ->
   *[proved] perfect play
    [unproved] best known play
}
stats-average = Average **{ $average }** · { best-play } { $best_play }
stats-best = Best game: { guess-count }
stats-best-or-more = Best game: { guess-count } or more
stats-hard = In hard mode: { game-count } · { $wins } won · average **{ $average }**
stats-points = **{ point-count }** in all · rank #{ $rank }
stats-dailies = **Dailies**: { $solved } solved · streak { $streak } · best { $best }
stats-daily-average = Daily average: **{ $average }** guesses
stats-daily-skill = Daily Skill: **{ $skill }**
stats-daily-spread = Dailies by guesses: { $spread }
stats-daily-bar = **{ $guesses }** ×{ $games }
stats-team = Team games won: { $wins }, and found the secret in { $finds }
stats-duels = Duels: { $tally }
stats-rating = Duel rating: { $rating }
stats-puzzles = Puzzle rating: **{ $rating }** · { $solved } of { $puzzles } won
stats-against = Against { $rival }: { $tally }
stats-latest = Last { $games }: { $form }
stats-before = The { $games } before: { $form }
stats-form-average = average **{ $average }**
chart-alt = Bar chart of games by guesses taken. { $bars }.
chart-alt-bar = { $label }: { game-count } ({ best-play } { $percent }%)
# The chart's legend. Its rows are numbers of guesses, and each has a bar for the player and one for the best play.
chart-player = Player
chart-best = { $proof ->
   *[proved] Perfect play
    [unproved] Best known play
}
chart-axis = Guesses taken
chart-trend = 🟡 Guesses in each of the last { $games }, oldest first, with each half's average
chart-alt-trend = Guesses in the latest games, oldest first: { $costs }.

## /botguess

botguess-about = Let me find your code
botguess-secret = Give your code to see the whole game at once, privately
botguess-title = Bot guesses · { mode-name }
botguess-opening = Think of a code: { $shape }.
botguess-guess = **My guess: { $code }**
botguess-question = { $scoring ->
    [pluses] How many pluses and minuses?
   *[bulls] How many bulls (B) and cows (C)?
}
botguess-choose = Choose the answer
botguess-last-question = Nothing else fits your answers. Is that it?
# Five of these must fit across a phone.
botguess-answer-button = { $scoring ->
    [pluses] { $exact }+ { $near }-
   *[bulls] { feedback-letters }
}
# For a player who finds that no answer fits their code.
botguess-wrong-button = Wrong code
botguess-found = Found it in { guess-count }!
botguess-form-title = What was your code?
botguess-real-code = Your code was { $code }
botguess-mistake = Answer { $number } was mistaken: `{ $code }` has **{ $right }**, not { $given }.
botguess-no-mistake = Every answer so far is right for that code. Carry on, and I'll find it.
botguess-nothing-fits = No code fits those answers. Start again with `/botguess`
botguess-not-yours = That code is someone else's. Try your own with `/botguess`
botguess-finish-first = { $kind ->
   *[solo] Finish your solo game first: my guesses would be free hints.
    [daily] Finish your daily first: my guesses would be free hints.
    [duel] Finish your duel first: my guesses would be free hints.
    [contest] Finish your contest game first: my guesses would be free hints.
    [puzzle] Finish your puzzle first: my guesses would be free hints.
    [hidden] Finish your hidden code first: my guesses would be free hints.
    [archive] Finish your past daily first: my guesses would be free hints.
}
botguess-finish-elsewhere-first = { $kind ->
   *[daily] Finish the daily that you have open elsewhere first: my guesses would be free hints.
    [duel] Finish the duel that you have going elsewhere first: my guesses would be free hints.
    [contest] Finish the contest game that you have going elsewhere first: my guesses would be free hints.
    [hidden] Finish the hidden code that you have open elsewhere first: my guesses would be free hints.
}

## /help

help-about = Rules and commands
help-topic = { $topic ->
   *[Rules] Rules
    [Modes] Modes
    [Solo] Solo
    [Together] Together
    [Coach] Coach
    [Server] Server
}
help-title = Bulls and Cows · { help-topic }
help-example = If the secret is { $secret }
help-next = New to it? Type `/newgame` `guide:true`, and I'll warn you when a guess can't be the secret. There is also a `/daily` for everyone, and more in the menu.
help-points = A win in 1 to { $guesses } guesses pays { $table } points.
help-mode = **{ mode-name }**: { $shape }.
help-mode-pays = It pays { $percent }%.
help-colours = Type colours as initials, names, emoji or digits.
help-choose-mode = Choose one with the `mode` option of `/newgame`, or make it the usual one here with `/settings`
help-solo = Only solo games pay points, and practice does not. A game is lost after { $limit } guesses, and a loss counts as { $cost } in your average.
help-aids = Keypad lets you play by taps, and its Notes cross digits out. With `guide:true`, I warn you if a guess can't be the secret.
help-hard = With `hard:true`, such a guess loses the game.
help-daily = The daily is one secret for everyone here. Each { $days } solved in a row earn a freeze, up to { $most }, which saves your streak on a bad day. To practise on a past daily, use its `day` option.
help-together = A duel is a race to one secret, or with `style:turns` you each hide your own. Duels between people are rated. With a `level`, I am your opponent. You can have one game of each kind at once, and `/guess` goes to the one that you last opened.
help-coach = Skill is how near your guesses came to the best. Luck is how kind the answers were; 50 is ordinary.

## /privacy

privacy-about = Export or delete your data
privacy-title = Your data
privacy-stored = For each server or chat where you play, I store your Discord id, display name and username, your games, notes and scores, your choice of keypad, any champion's role that I gave you, and moderator actions by or about you, such as a block.
privacy-seen = Those who solve a daily can see your board for it. I also keep the codes that you hide, and whether you want the guide.
privacy-kept = I can't read messages. A server's data is erased 30 days after I am removed from it, unless someone plays there again. In a chat, or a server that I am not in, it goes after a year without play.
privacy-export-button = Export
privacy-delete-button = Delete
privacy-exported = Here is your data. Codes that could spoil a game are left out.
privacy-exported-part = Here is part { $part } of your data, and more follows. Codes that could spoil a game are left out.
privacy-exported-last-part = Here is part { $part } of your data, which is the last.
privacy-export-failed = Something went wrong on my side, so the rest of your data is missing. Press Export again in a moment.
privacy-delete-title = Delete all your data?
privacy-delete-consequence = Your games, scores and streaks go from every server and chat, and a duel in progress is forfeited. This cannot be undone.
privacy-deleted = Your data is deleted. So that this gives no second chances, a mark stays briefly of today's daily, a hidden code, a recent rated duel or a contest that you were in, and any block stays. I remember a champion's role until I have taken it back.
privacy-delete-failed = Something went wrong on my side, and some of your data may not be deleted yet. Press Delete again in a moment.

## /inspect

inspect-about = Look into a player's games
inspect-player = Whose games
inspect-title = Latest games
inspect-older-title = Earlier games
inspect-older-button = Earlier
inspect-no-games = No finished games.
inspect-blocked = **Blocked.** They cannot play here, and are on no leaderboard.
inspect-unsolved = Not solved, after { guess-count }
inspect-hints = { $hints ->
    [one] 1 hint
   *[other] { $hints } hints
}
inspect-luck = Luck { $luck }
inspect-struck = (struck)
inspect-key = Skill of 100 in game after game suggests a solver. Luck near 100 in daily after daily suggests a leaked secret.
inspect-strike-button = Strike { $number }
inspect-restore-button = Restore { $number }
inspect-block-button = Block
inspect-unblock-button = Unblock
inspect-self = Nobody can strike their own games, or block themselves.
inspect-manager = Only a manager can strike a manager's games, or block them.

## /resetgame

resetgame-about = Void unfinished games
resetgame-player = Every game in the server if you don't say (managers)
resetgame-name-a-player = Name a `player`. Resetting every game takes the Manage Server permission.
resetgame-question = Reset every game?
resetgame-consequence = Every unfinished game and challenge in this server ends. Yours count as given up; nobody else loses anything.
resetgame-nothing = { $name } has no unfinished game.
resetgame-title = Games reset
resetgame-own = { $moderator } reset { game-count } of their own, which counts as giving up.
resetgame-others = { $moderator } reset { game-count } of { $name }. That counts as no loss.
resetgame-forfeit = { $moderator } reset { game-count } of { $name }, forfeiting their own duel.
resetgame-all = { $moderator } reset every unfinished game: { $games } in all.
resetgame-codes-closed = Hidden codes closed: { $codes }. Unfinished tries at them count for nothing.

## /resetscores

resetscores-about = Start scores afresh
resetscores-player = Everyone if you don't say
resetscores-undo = Reverse the latest reset instead
resetscores-none = { $name } has no scores here.
resetscores-none-any-more = That player has no scores here any more.
resetscores-question = Reset scores?
resetscores-consequence = Points, statistics and streaks start afresh for { $name }. You can undo it later.
resetscores-consequence-all = Points, statistics and streaks start afresh for **everyone**. You can undo it later.
resetscores-title = Scores reset
resetscores-done = { $moderator } reset the scores of { $name }.
resetscores-done-all = { $moderator } reset the scores of everyone.
resetscores-how-to-undo = /resetscores undo:true brings them back
resetscores-undone-title = Scores restored
resetscores-undone = { $moderator } undid the latest reset of { $name }. What was earned since is kept.
resetscores-undone-all = { $moderator } undid the latest reset of everyone. What was earned since is kept.
resetscores-nothing-to-undo = There is no reset to undo.
resetscores-was-everyones = That player's latest reset was everyone's. To undo it, leave out `player`.

## /settings

settings-about = See or change settings
settings-mode = The usual rules here, for every game and from tomorrow the daily
settings-timezone = Where days begin and end: a city like Oslo, or an offset like UTC+2
settings-language = The language of public replies and posts
settings-channel = The game's home; elsewhere, replies are private
settings-announce = Post each morning's results, and contests', in that channel
settings-champion-role = A role for each week's champions
settings-private = Make every solo game private, for a quiet channel
settings-moderator-role = A role that may reset games
settings-clear = Unset the channel or a role
settings-title = Settings
settings-not-in-chats = In a chat, only `mode`, `timezone` and `language` can be set, so nothing changed.
settings-mode-is = Mode: **{ mode-name }**
settings-mode-is-new = Mode: **{ mode-name }** (for the daily, from tomorrow)
settings-zone-is = Time zone: `{ $zone }` (now { $time })
settings-language-is = Language: **{ $language }**
settings-role-is = Moderator role: { $role }
settings-private-is = Private solo games: { $state }
settings-channel-is = Channel: { $channel }
settings-announce-is = Posts at 08:00: { $state }
settings-champion-role-is = Champion's role: { $role }
settings-on = **on**
settings-off = **off**
settings-none = **none**
settings-week = This week: { player-count }, { game-count }
settings-deleted = { $setting ->
   *[channel] The channel was deleted, so games work everywhere and nothing is posted. Choose another `channel`, or `clear` it.
    [champion_role] The champion's role was deleted. Choose another `champion_role`, or `clear` it.
    [moderator_role] The moderator role was deleted. Choose another `moderator_role`, or `clear` it.
}
settings-lacks = In that channel I lack: { $permissions }.
permission-name = { $permission ->
   *[view-channel] View Channel
    [send-messages] Send Messages
    [embed-links] Embed Links
}
settings-needs-to-post = To post, I need View Channel, Send Messages and Embed Links in that channel.
settings-needs-for-role = To move the role, I need Manage Roles, and my own role above it.
settings-needs-membership = I am not a member of this server yet, and must be one.
settings-grant = { $link }, if you haven't.
settings-grant-link = Grant these
settings-next-attempt = I will try again with the next post, or at 08:00 for the role.
settings-failure = { $failure ->
    [cannot-post] A post failed: I may not post in that channel. Let me, in the channel's permissions.
    [channel-gone] A post failed: its channel is gone. Choose another `channel`.
    [post-unconfirmed] A post is unconfirmed: Discord never said whether it arrived, and I didn't risk posting it twice.
   *[post-refused] A post failed: Discord refused it. Check the channel's settings and AutoMod.
    [cannot-move-role] The role could not be moved. Give me Manage Roles, and drag my role above it.
    [role-gone] The champion's role is gone. Choose another `champion_role`.
    [champion-left] A champion didn't get the role, as they have left the server.
    [needs-two-factor] The role could not be moved: this server requires two-factor sign-in, which my owner must turn on.
    [role-is-powerful] The champion's role was not given, since it has gained a permission that others lack. Remove that, or choose another `champion_role`.
}
settings-announce-needs-channel = Give a `channel` too, for me to post in. Nothing changed.
settings-needs-manage-roles = Setting `champion_role` takes the Manage Roles permission. Nothing changed.
settings-role-is-automatic = Nobody can be given that role: Discord or an app decides who has it. Nothing changed.
settings-role-is-powerful = That role has a power that others lack, so it must not be a prize. One with no permissions will do. Nothing changed.
settings-roles-are-the-same = The champion's role and the moderator role must differ. Nothing changed.
settings-everyone-as-moderator = That would make everyone a moderator. Choose another role. Nothing changed.
settings-allow-role = Discord hides `/resetgame` and `/inspect` from that role until you also allow them, under Server Settings > Integrations.
settings-bad-zone = “{ $typed }” is not a time zone, so nothing changed. Give a large city near you, like `Oslo`, or an offset, like `UTC+2`.
settings-near-zone = “{ $typed }” is not a time zone, so nothing changed. Did you mean one like { $choices }?
settings-ambiguous-zone = “{ $typed }” could be more than one time zone, so nothing changed. Choose from { $choices }.
log-heading = { $place ->
    [chat] **Latest changes**
   *[server] **Latest moderator actions**
}
log-empty = None yet.
log-time = `{ $day } { month-name } { $time }`
log-reset-games = { $moderator } reset the games of { $name }
log-reset-all-games = { $moderator } reset every game
log-reset-scores = { $moderator } reset the scores of { $name }
log-reset-all-scores = { $moderator } reset all scores
log-undo-scores = { $moderator } restored the scores of { $name }
log-undo-all-scores = { $moderator } restored all scores
log-end-team-game = { $moderator } ended a team game
log-start-contest = { $moderator } opened a contest
log-end-contest = { $moderator } ended a contest
log-strike = { $moderator } struck a game of { $name }
log-restore = { $moderator } restored a game of { $name }
log-block = { $moderator } blocked { $name }
log-unblock = { $moderator } unblocked { $name }
log-settings = { $moderator } changed settings: `{ $changes }`
log-mode = mode { mode-name }
log-zone = zone { $zone }
log-setting-on = { $setting ->
   *[private] private on
    [role] role set
    [channel] channel set
    [announce] posts on
    [champion] champion's role set
    [language] language set
}
log-setting-off = { $setting ->
   *[private] private off
    [role] role cleared
    [channel] channel cleared
    [announce] posts off
    [champion] champion's role cleared
    [language] language cleared
}

## The terminal

terminal-welcome = Type a code to guess it, or a [Button]'s name to press it. Also /help, /notes, /as NAME and /quit.
terminal-play-again = Play again? (Y/N)
terminal-yes-or-no = Please answer Y or N.
# What may be typed for each answer, in lower case. The English words work in every language.
terminal-yes-words = y yes
terminal-no-words = n no cancel
terminal-cancelled = Nothing changed.
terminal-impossible-answer = No code fits that answer. Type one of those offered, or Wrong code if one was mistaken.
terminal-no-peeking = No peeking! “show” works only with --debug.
terminal-secret = Secret: { $secret }
terminal-name-needed = Give a name, like /as Bodil
terminal-secret-again = Type your secret again, or “cancel”.
terminal-notes-usage = Use it like this: /notes { $example }. Each time, a mark moves on from out to in, and then to none.
terminal-notes-no-game = Notes are for a game of your own, and you have none open.
terminal-you-are = You are now { $name }.
terminal-score = Total score: { $points }
terminal-form = **{ $title }** ({ $shape }, like { $example }):
terminal-role = role { $id }
terminal-channel = channel { $id }
terminal-no-such-command = There is no such command. /help lists them.
terminal-usage = Use it like this: { $usage }
terminal-usage-name = NAME
terminal-usage-text = TEXT
