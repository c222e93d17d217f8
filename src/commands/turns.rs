//! Hiding a secret, before a duel in turns. Its moves are guesses like any other.

use super::boards;
use crate::app::{Caller, Command, Outcome, Reply, reading, writing};
use crate::game::formats::Turns;
use crate::game::{Code, Format, Game, GameId, Place, Refusal};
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

async fn open_form(
    db: &mut Reader,
    caller: &Caller,
    ChooseSecret { game }: ChooseSecret,
) -> Outcome {
    let mut turns = pressed(db, caller, game).await?;
    if !turns.duel.is_running() {
        return caller.call.write(boards::too_late, turns.seat().id).await;
    }
    turns.check_may_choose()?;
    caller.bring_here(&mut turns)?;
    Ok(Reply::form(views::turns::form(&turns)))
}

async fn submit(tx: &mut Tx, caller: &Caller, SecretForm { game }: SecretForm) -> Outcome {
    let turns = pressed(tx, caller, game).await?;
    let secret = turns
        .seat()
        .board
        .rules()
        .read_guess(caller.call.request.typed())?;
    choose(tx, caller, turns, Some(secret)).await
}

async fn at_random(tx: &mut Tx, caller: &Caller, RandomSecret { game }: RandomSecret) -> Outcome {
    let turns = pressed(tx, caller, game).await?;
    choose(tx, caller, turns, None).await
}

async fn choose(tx: &mut Tx, caller: &Caller, mut turns: Turns, secret: Option<Code>) -> Outcome {
    if !turns.duel.is_running() {
        return boards::too_late(tx, caller, turns.seat().id).await;
    }
    let before = Game::Turns(turns.clone());
    caller.bring_here(&mut turns)?;
    turns.choose(caller.actor(), secret)?;
    // In the terminal, both players look at one screen.
    let reminder =
        (caller.call.request.place != Place::Terminal).then_some(views::turns::own_secret(&turns)?);
    let reply = boards::save_and_show(tx, caller, &before, Game::Turns(turns), None).await?;
    Ok(reply.in_place().then(reminder))
}

async fn show(db: &mut Reader, caller: &Caller, ShowSecret { game }: ShowSecret) -> Outcome {
    Ok(Reply::send(views::turns::own_secret(
        &pressed(db, caller, game).await?,
    )?))
}

/// On an old message the duel may have begun, and then the board is only brought up to date.
async fn call_off(tx: &mut Tx, caller: &Caller, CallOff { game }: CallOff) -> Outcome {
    let game = boards::pressed(tx, caller, game).await?;
    let after = match &game {
        Game::Turns(turns) if turns.is_choosing() => game.given_up(caller.actor())?,
        _ => game.clone(),
    };
    Ok(boards::save_and_show(tx, caller, &game, after, None)
        .await?
        .in_place())
}

async fn pressed(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<Turns> {
    match boards::pressed(db, caller, id).await? {
        Game::Turns(turns) => Ok(turns),
        _ => Err(Refusal::NotYourDuel.into()),
    }
}
