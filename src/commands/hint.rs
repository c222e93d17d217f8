use super::table::Seat;
use super::words::count;
use super::*;
use crate::solver;
use crate::store::{GameId, Kind};

pub(super) const COMMAND: Command = Command {
    name: "hint",
    about: "See the best next guess, for one step on the points table",
    topic: Topic::Coach,
    rank: Rank::Player,
    access: Access::Read,
    options: &[],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    let seat = Seat::current(cx).await?;
    give(cx, seat).await
}

pub(super) async fn ask(cx: &mut Context, game: GameId) -> Outcome {
    let seat = Seat::at(cx, game).await?;
    let puzzle = &seat.game.puzzle;
    if puzzle.hint_is_free() || !seat.game.is_live(cx.now) || !seat.game.pays() {
        return give(cx, seat).await;
    }
    let mut after = puzzle.clone();
    after.take_hint();
    let cost = match (puzzle.prize(), after.prize()) {
        (before, after) if before == after => "It counts as one more guess.".into(),
        (before, after) => format!(
            "It counts as one more guess, so a win on the next would pay {} instead of {before}.",
            count(after, "point")
        ),
    };
    Ok(Reply::send(Message::question("Take a hint?", spans![cost], Button::ConfirmHint(game, puzzle.guesses.len()))))
}

pub(super) async fn confirm(cx: &mut Context, game: GameId, position: usize) -> Outcome {
    let seat = Seat::at(cx, game).await?;
    if seat.game.is_live(cx.now) && seat.game.puzzle.guesses.len() != position {
        return Err(moved_on());
    }
    Ok(give(cx, seat).await?.in_place())
}

/// Reads, solves without a lock, and charges only if the position has not moved meanwhile.
async fn give(cx: &mut Context, seat: Seat) -> Outcome {
    if !seat.game.is_live(cx.now) {
        return seat.too_late(cx).await;
    }
    if !seat.game.pays() {
        let which = if seat.game.kind == Kind::Solo { "practice game" } else { words::kind(seat.game.kind) };
        let advice = format!("There are no hints in a {which}, only in solo games of length 4.");
        return Err(seat.naming_the_game(refuse(spans![advice])));
    }
    let (rules, clues) = (seat.game.puzzle.rules, seat.game.puzzle.clues());
    let position = clues.len();
    let hint = cx.think(move || solver::hint(rules.mode(), &clues)).await?;

    cx.write().await?;
    let mut game = table::own_game(cx, seat.game.id).await?;
    if !game.is_live(cx.now) || game.puzzle.guesses.len() != position {
        return Err(moved_on());
    }
    let cost = match (position, game.puzzle.hint_is_free()) {
        (0, _) => "A hint is free before the first guess.",
        (_, true) => "You had paid for this one, so it cost nothing more.",
        (_, false) => "This hint cost one step: it counts as a guess.",
    };
    game.puzzle.take_hint();
    cx.db.save_progress(&game).await?;

    let left = if hint.left == 1 {
        "Only 1 code still fits.".into()
    } else {
        format!("{} still fit.", count(hint.left, "code"))
    };
    let mut message = Message::new(Tone::Active, "Hint").private(true).line(spans![left]);
    message = message.line(spans![Icon::Idea, strong(format!("Best guess: {}", rules.spell(hint.guess)))]);
    if !hint.fits {
        message = message.line(spans!["It can't be the secret, but it tells you the most."]);
    }
    if !hint.exact {
        message = message.line(spans!["That is an estimate: too many codes are left to be sure."]);
    }
    let prize = format!("{cost} A win on the next guess pays {}.", count(game.puzzle.prize(), "point"));
    Ok(Reply::send(message.paragraph([spans![prize]])))
}

fn moved_on() -> Stop {
    refuse(spans!["The game has moved on, so that hint cost nothing. Ask again for a new one."])
}
