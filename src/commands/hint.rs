use super::boards;
use crate::app::{Caller, Command, Outcome, Reply, reading};
use crate::game::{Game, GameId, HintPrice, Refusal};
use crate::solver;
use crate::store::{Reader, Tx};
use crate::views::help::Topic;
use crate::views::hint::{ConfirmHint, Hint};
use crate::views::{self, Message, say};

pub(super) fn command() -> Command {
    Command::new("hint", say!("hint-about"), Topic::Coach, reading(run))
        .button(reading(ask))
        .button(reading(confirm))
}

async fn run(_: &mut Reader, caller: &Caller, (): ()) -> Outcome {
    give(caller, caller.hand.current()?).await
}

async fn ask(db: &mut Reader, caller: &Caller, Hint { game }: Hint) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    if game.traits().has_hints
        && game.is_live(caller.now)
        && game.board().hint_price() == HintPrice::OneStep
    {
        let board = boards::draw(db, caller, &game, None).await?;
        return Ok(Reply::update(views::hint::question_on(board, &game)));
    }
    give(caller, &game).await
}

async fn confirm(
    db: &mut Reader,
    caller: &Caller,
    ConfirmHint { game, position }: ConfirmHint,
) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    if !game.is_live(caller.now) {
        return caller.call.write(boards::too_late, game.id()).await;
    }
    let (game, hint) = match game.position() == position {
        true => buy(caller, &game).await?,
        false => (game, views::refusal::advice(Refusal::MovedOn)),
    };
    Ok(Reply::update(boards::draw(db, caller, &game, None).await?).then(hint))
}

async fn give(caller: &Caller, game: &Game) -> Outcome {
    if !game.is_live(caller.now) {
        return caller.call.write(boards::too_late, game.id()).await;
    }
    Ok(Reply::send(buy(caller, game).await?.1))
}

/// Solves without a lock, and then charges for it. Returns the game as that leaves it, and the
/// hint.
async fn buy(caller: &Caller, game: &Game) -> Outcome<(Game, Message)> {
    game.check_has_hints()
        .map_err(|refusal| boards::refused_by(game, caller, refusal))?;
    let board = game.board();
    let variant = board.into();
    let clues = board.clues();
    let hint = caller
        .call
        .think(move || solver::hint(variant, &clues))
        .await?;
    caller
        .call
        .write(charge, (game.id(), game.position(), hint))
        .await
}

async fn charge(
    tx: &mut Tx,
    caller: &Caller,
    (game, position, hint): (GameId, usize, solver::Hint),
) -> Outcome<(Game, Message)> {
    let game = boards::pressed(tx, caller, game).await?;
    if !game.is_live(caller.now) || game.position() != position {
        return Err(Refusal::MovedOn.into());
    }
    let mut helped = game.with_hint();
    caller.save(tx, &game, &mut helped).await?;
    Ok((helped, views::hint::hint(&game, &hint)))
}
