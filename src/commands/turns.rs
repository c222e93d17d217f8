//! Hiding a secret, before a duel in turns. Its moves are guesses like any other.

use super::boards;
use crate::app::{Caller, Command, Outcome, Reply, reading, writing};
use crate::game::{Code, Duel, Game, GameId, Place, Refusal};
use crate::store::{Reader, Tx};
use crate::views;
use crate::views::turns::{CallOff, ChooseSecret, RandomSecret, SecretForm, ShowSecret};

pub(super) fn with_secrets(command: Command) -> Command {
    command
        .button(reading(open_form))
        .button(writing(submit))
        .button(writing(at_random))
        .button(reading(show))
        .button(writing(call_off))
}

async fn open_form(db: &mut Reader, caller: &Caller, ChooseSecret { game }: ChooseSecret) -> Outcome {
    let duel = pressed(db, caller, game).await?;
    if !duel.is_running() {
        return caller.call.write(boards::too_late, duel.own.id).await;
    }
    duel.check_may_choose()?;
    caller.seated_at(&duel)?;
    Ok(Reply::form(views::turns::form(&duel)))
}

async fn submit(tx: &mut Tx, caller: &Caller, SecretForm { game }: SecretForm) -> Outcome {
    let duel = pressed(tx, caller, game).await?;
    let secret = duel.own.board.rules().read_guess(caller.call.request.typed())?;
    choose(tx, caller, duel, Some(secret)).await
}

async fn at_random(tx: &mut Tx, caller: &Caller, RandomSecret { game }: RandomSecret) -> Outcome {
    let duel = pressed(tx, caller, game).await?;
    choose(tx, caller, duel, None).await
}

async fn choose(tx: &mut Tx, caller: &Caller, duel: Duel, secret: Option<Code>) -> Outcome {
    if !duel.is_running() {
        return boards::too_late(tx, caller, duel.own.id).await;
    }
    let chosen = caller.seated_at(&duel)?.with_secret(caller.actor(), secret)?;
    // In the terminal, both players look at one screen.
    let reminder = (caller.call.request.place != Place::Terminal).then_some(views::turns::own_secret(&chosen)?);
    Ok(boards::save_and_show(tx, caller, &Game::Duel(duel), Game::Duel(chosen), None).await?.in_place().then(reminder))
}

async fn show(db: &mut Reader, caller: &Caller, ShowSecret { game }: ShowSecret) -> Outcome {
    Ok(Reply::send(views::turns::own_secret(&pressed(db, caller, game).await?)?))
}

/// On an old message the duel may have begun, and then the board is only brought up to date.
async fn call_off(tx: &mut Tx, caller: &Caller, CallOff { game }: CallOff) -> Outcome {
    let game = boards::pressed(tx, caller, game).await?;
    let after = if game.is_being_set_up() { game.given_up(caller.actor())? } else { game.clone() };
    Ok(boards::save_and_show(tx, caller, &game, after, None).await?.in_place())
}

async fn pressed(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<Duel> {
    Ok(boards::pressed(db, caller, id).await?.in_turns().ok_or(Refusal::NotYourDuel)?.clone())
}
