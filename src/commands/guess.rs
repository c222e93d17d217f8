use super::table::Seat;
use super::*;
use crate::game::AlreadyTried;
use crate::store::{GameId, State};

pub(super) const COMMAND: Command = Command {
    name: "guess",
    about: "Guess the secret",
    topic: Topic::Solo,
    rank: Rank::Player,
    access: Access::Write,
    options: &[Opt::new("code", "Like 0123, or RGBY in Mastermind", Accepts::Text).required()],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    let seat = Seat::current(cx).await?;
    guess(cx, seat, &cx.request.text("code").unwrap_or_default()).await
}

pub(super) async fn open_form(cx: &mut Context, game: GameId) -> Outcome {
    let seat = Seat::at(cx, game).await?;
    if !seat.game.is_live(cx.now) {
        return seat.too_late(cx).await;
    }
    let (puzzle, rules) = (&seat.game.puzzle, seat.game.puzzle.rules);
    let form = Form {
        submit: Button::GuessForm(game),
        title: format!("Guess {} of your {}", puzzle.guesses.len() + 1, words::kind(seat.game.kind)),
        label: words::shape(rules),
        example: words::example(rules),
        clues: words::clue_list(rules, &puzzle.clues()),
    };
    Ok(Response::Form(form).into())
}

pub(super) async fn submit(cx: &mut Context, game: GameId) -> Outcome {
    let seat = Seat::at(cx, game).await?;
    Ok(guess(cx, seat, &cx.request.typed()).await?.in_place())
}

async fn guess(cx: &mut Context, mut seat: Seat, typed: &str) -> Outcome {
    if !seat.game.is_live(cx.now) {
        return seat.too_late(cx).await;
    }
    let (rules, index) = (seat.game.puzzle.rules, seat.game.puzzle.guesses.len());
    let played = words::read_code(rules, typed).and_then(|code| {
        seat.game.puzzle.guess(code).map_err(|AlreadyTried { number, clue }| {
            let feedback = strong(words::feedback(rules.mode(), clue.feedback));
            refuse(spans![words::code(rules, code), format!(" was already guess {number}. It got "), feedback, "."])
        })
    });
    played.map_err(|refusal| seat.naming_the_game(refusal))?;
    seat.touch(cx, Some(index)).await?;
    if seat.game.puzzle.is_solved() {
        seat.end(cx, State::Won).await?;
    } else if seat.game.puzzle.is_out_of_guesses() {
        seat.end(cx, State::Lost).await?;
    }
    seat.show(cx, None).await
}
