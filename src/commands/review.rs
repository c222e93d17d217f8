//! `/review`, and the `Why?` of a review or a puzzle.

use super::boards;
use crate::app::{Caller, Command, Outcome, Reply, reading};
use crate::game::{Board, Game, Refusal};
use crate::reasoner;
use crate::solver::{self, Split};
use crate::store::Reader;
use crate::views::explanation::{Reasoning, Why, WhyPage};
use crate::views::help::Topic;
use crate::views::review::{Offers, Review, ShareReview};
use crate::views::{self, Message, say};

pub(super) fn command() -> Command {
    Command::new("review", say!("review-about"), Topic::Coach, reading(run))
        .button(reading(of_board))
        .button(reading(share))
        .button(reading(why))
        .button(reading(turn_page))
}

async fn run(db: &mut Reader, caller: &Caller, (): ()) -> Outcome {
    let game = db
        .last_finished(caller.player())
        .await?
        .ok_or(Refusal::NothingToReview)?;
    game.check_reviewable(caller.player(), &caller.settings.calendar, caller.now)?;
    in_private(db, caller, &game).await
}

async fn of_board(db: &mut Reader, caller: &Caller, Review { game }: Review) -> Outcome {
    let game = boards::reviewable(db, caller, game).await?;
    in_private(db, caller, &game).await
}

async fn in_private(db: &mut Reader, caller: &Caller, game: &Game) -> Outcome {
    let (message, review) = drawn(db, caller, game).await?;
    let board = game.board().clone();
    let missed = caller
        .call
        .think(move || solver::missed_code(&board))
        .await?;
    let offers = Offers {
        can_retry: missed.is_some(),
        can_share: game.check_review_may_be_shared_by(caller.player()).is_ok(),
    };
    let buttons = views::review::buttons(game, &review, offers);
    Ok(Reply::send(message.private(true).row(buttons)))
}

async fn share(db: &mut Reader, caller: &Caller, ShareReview { game }: ShareReview) -> Outcome {
    let game = boards::reviewable(db, caller, game).await?;
    game.check_review_may_be_shared_by(caller.player())?;
    caller.check_may_post()?;
    Ok(Reply::send(drawn(db, caller, &game).await?.0))
}

async fn drawn(
    db: &mut Reader,
    caller: &Caller,
    game: &Game,
) -> Outcome<(Message, solver::Review)> {
    let names = db.names(game.player().as_slice()).await?;
    let board = game.board().clone();
    let review = caller
        .call
        .think(move || solver::review_board(&board))
        .await?
        .ok_or(Refusal::ReviewOfPractice)?;
    let name = names.values().next().map(String::as_str);
    Ok((views::review::review(game, &review).about(name), review))
}

async fn why(db: &mut Reader, caller: &Caller, Why { game, clues }: Why) -> Outcome {
    let first = WhyPage {
        game,
        clues,
        page: 0,
    };
    Ok(Reply::send(explained(db, caller, first).await?))
}

async fn turn_page(db: &mut Reader, caller: &Caller, asked: WhyPage) -> Outcome {
    Ok(Reply::update(explained(db, caller, asked).await?))
}

async fn explained(db: &mut Reader, caller: &Caller, asked: WhyPage) -> Outcome<Message> {
    let game = boards::seen(db, caller, asked.game).await?;
    game.check_explainable(caller.player(), &caller.settings.calendar, caller.now)?;
    let is_solution = game.traits().has_solution;
    let board = game.board().clone();
    let clues = asked.clues;
    let reasoning = caller
        .call
        .think(move || reason(&board, clues, is_solution))
        .await?;
    let reasoning = reasoning.ok_or(Refusal::NoSuchKey)?;
    Ok(views::explanation::page(&game, asked, &reasoning))
}

/// From this many of the board's clues. `None` if it has too few, as only a forged button can ask.
fn reason(board: &Board, clues: usize, is_solution: bool) -> Option<Reasoning> {
    let all = board.clues();
    let (known, later) = all.split_at_checked(clues)?;
    let splits = if is_solution {
        None
    } else {
        let guesses = [
            later.first()?.guess,
            solver::hint(board.into(), known).guess,
        ];
        Some(guesses.map(|guess| Split::of(board.rules(), known, guess)))
    };
    Some(Reasoning {
        explanation: reasoner::explain(board.rules(), known),
        splits,
    })
}
