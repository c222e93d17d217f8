use super::boards;
use crate::app::{Caller, Command, Outcome, Reply, reading, writing};
use crate::game::{Game, GivingUp};
use crate::store::{Reader, Tx};
use crate::views::giveup::{ConfirmGiveUp, ConfirmGiveUpHere, GiveUp};
use crate::views::help::Topic;
use crate::views::{self, say};

pub(super) fn command() -> Command {
    Command::new("giveup", say!("giveup-about"), Topic::Solo, writing(run))
        .button(reading(ask))
        .button(writing(confirm))
        .button(writing(confirm_here))
}

async fn run(tx: &mut Tx, caller: &Caller, (): ()) -> Outcome {
    match caller.hand.current()? {
        game if game.traits().giving_up != GivingUp::IsFinal || !game.is_live(caller.now) => {
            give_up(tx, caller, game).await
        }
        game => question(caller, game),
    }
}

async fn ask(db: &mut Reader, caller: &Caller, GiveUp { game }: GiveUp) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    if !game.is_live(caller.now) {
        return caller.call.write(boards::too_late, game.id()).await;
    }
    if game.is_shared() {
        question(caller, &game)
    } else {
        question_on_board(db, caller, &game).await
    }
}

async fn confirm(
    tx: &mut Tx,
    caller: &Caller,
    ConfirmGiveUp { game, position }: ConfirmGiveUp,
) -> Outcome {
    let game = boards::pressed(tx, caller, game).await?;
    let reply = if game.has_come_to_count(position) {
        question(caller, &game)?
    } else {
        give_up(tx, caller, &game).await?
    };
    Ok(reply.in_place_of_question())
}

async fn confirm_here(
    tx: &mut Tx,
    caller: &Caller,
    ConfirmGiveUpHere { game, position }: ConfirmGiveUpHere,
) -> Outcome {
    let game = boards::pressed(tx, caller, game).await?;
    if game.has_come_to_count(position) {
        return question_on_board(tx, caller, &game).await;
    }
    Ok(give_up(tx, caller, &game).await?.in_place())
}

async fn question_on_board(db: &mut Reader, caller: &Caller, game: &Game) -> Outcome {
    Ok(Reply::update(views::giveup::question_on(
        boards::draw(db, caller, game, None).await?,
        game,
    )))
}

fn question(caller: &Caller, game: &Game) -> Outcome {
    game.check_may_give_up(caller.actor())
        .map_err(|refusal| boards::refused_by(game, caller, refusal))?;
    Ok(Reply::send(views::giveup::question(game)))
}

async fn give_up(tx: &mut Tx, caller: &Caller, game: &Game) -> Outcome {
    if !game.is_live(caller.now) {
        return boards::too_late(tx, caller, game.id()).await;
    }
    let after = game.given_up(caller.actor())?;
    if let Some(action) = game.logged_on_giving_up(caller.player()) {
        caller.record(tx, action);
    }
    boards::save_and_show(tx, caller, game, after, None).await
}
