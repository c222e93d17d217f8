use crate::app::{Caller, Command, Outcome, Reply, reading};
use crate::game::{Game, Refusal};
use crate::solver;
use crate::store::Reader;
use crate::views::help::Topic;
use crate::views::review::Review;
use crate::views::{self, say};

pub(super) fn command() -> Command {
    Command::new("review", say!("review-about"), Topic::Coach, reading(run))
        .button(reading(of_board))
}

async fn run(db: &mut Reader, caller: &Caller, (): ()) -> Outcome {
    let game = db
        .last_finished(caller.player())
        .await?
        .ok_or(Refusal::NothingToReview)?;
    review(db, caller, game).await
}

async fn of_board(db: &mut Reader, caller: &Caller, Review { game }: Review) -> Outcome {
    let game = db
        .game(game)
        .await?
        .ok_or(Refusal::GameGone)?
        .seen_by(caller.player());
    review(db, caller, game).await
}

async fn review(db: &mut Reader, caller: &Caller, game: Game) -> Outcome {
    game.check_reviewable(caller.player(), caller.today())?;
    let name = db
        .names(game.player().as_slice())
        .await?
        .into_values()
        .next();
    let board = game.board().clone();
    let review = caller
        .call
        .think(move || solver::review_board(&board))
        .await?
        .ok_or(Refusal::ReviewOfPractice)?;
    // A passer-by's curiosity should not fill the channel.
    let is_private = game.is_shown_privately(&caller.settings)
        || game.check_playable_by(caller.player()).is_err();
    Ok(Reply::send(
        views::review::review(&game, &review)
            .about(name.as_deref())
            .private(is_private),
    ))
}
