//! A board's keys. Each answers by updating the board, and only Enter spends a guess.

use super::{boards, guess};
use crate::app::{Call, Caller, Command, Outcome, Reply, plain, reading, writing};
use crate::game::{Game, GameId, Refusal};
use crate::keypad::Draft;
use crate::store::{Reader, Tx};
use crate::views;
use crate::views::keypad::{Enter, Erase, Key, Keypad, Notes};

pub(super) fn with_keys(command: Command) -> Command {
    command
        .button(writing(switch))
        .button(plain(key).for_taps())
        .button(reading(erase).for_taps())
        .button(reading(notes).for_taps())
        .button(writing(enter).for_taps())
}

async fn switch(tx: &mut Tx, caller: &Caller, Keypad { game, on }: Keypad) -> Outcome {
    let game = boards::pressed(tx, caller, game).await?;
    if !game.has_keys_on_board() {
        return match game.is_live(caller.now) {
            true => Ok(Reply::send(views::keypad::apart(
                &game,
                &Draft::default(),
                caller.now,
            ))),
            false => boards::too_late(tx, caller, game.id()).await,
        };
    }
    let caller = &mut caller.clone();
    caller.keypads = caller.keypads.with(game.board().rules(), on);
    tx.save_keypads(caller.player(), caller.keypads);
    Ok(boards::open(tx, caller, &game, None).await?.in_place())
}

/// A mark is stored, so it takes the lock, and a tap in a guess does not.
async fn key(call: Call, key: Key) -> Outcome {
    if call.is_noting(key.game) {
        call.write(mark, key).await
    } else {
        call.read(add, key).await
    }
}

async fn add(db: &mut Reader, caller: &Caller, Key { game, symbol }: Key) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    tap(db, caller, &game, |draft| {
        draft.add(game.board().rules(), symbol)
    })
    .await
}

async fn mark(tx: &mut Tx, caller: &Caller, Key { game, symbol }: Key) -> Outcome {
    let game = own_board(tx, caller, game).await?;
    Ok(boards::save_and_show(
        tx,
        caller,
        &game,
        game.marked(caller.actor(), symbol)?,
        None,
    )
    .await?
    .in_place())
}

async fn erase(db: &mut Reader, caller: &Caller, Erase { game }: Erase) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    tap(db, caller, &game, |draft| {
        draft.erase();
        Ok(())
    })
    .await
}

async fn notes(db: &mut Reader, caller: &Caller, Notes { game }: Notes) -> Outcome {
    let game = own_board(db, caller, game).await?;
    tap(db, caller, &game, |draft| {
        draft.is_noting = !draft.is_noting;
        Ok(())
    })
    .await
}

async fn enter(tx: &mut Tx, caller: &Caller, Enter { game }: Enter) -> Outcome {
    let game = boards::pressed(tx, caller, game).await?;
    if !game.is_live(caller.now) {
        return boards::too_late(tx, caller, game.id()).await;
    }
    let played = caller
        .draft(&game)
        .code(game.board().rules())
        .and_then(|code| boards::after_guess(caller, &game, code));
    match played {
        Ok(after) => match guess::warning(&game, &after, caller.pressed_message()) {
            Some(warning)
                if !caller.change_draft(&game, |draft| {
                    draft.overrules_guide(caller.call.request.id.time())
                })? =>
            {
                Err(views::guess::or_enter_again(warning).into())
            }
            _ => {
                let after = boards::with_bots_reply(caller, after)?;
                let pad = (!after.has_keys_on_board())
                    .then(|| views::keypad::apart(&after, &Draft::default(), caller.now));
                let reply = boards::save_and_show(tx, caller, &game, after, None).await?;
                Ok(match pad {
                    Some(pad) => reply.after_update(pad),
                    None => reply.in_place(),
                })
            }
        },
        // It is the second half of a double tap.
        Err(_) if caller.draft(&game).symbols().is_empty() => {
            redraw(tx, caller, &game, Ok(())).await
        }
        Err(refusal) => redraw(tx, caller, &game, Err(refusal)).await,
    }
}

async fn tap(
    db: &mut Reader,
    caller: &Caller,
    game: &Game,
    change: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
) -> Outcome {
    if !game.is_live(caller.now) {
        return caller.call.write(boards::too_late, game.id()).await;
    }
    redraw(db, caller, game, caller.change_draft(game, change)?).await
}

/// A refusal goes on the board, since a message of its own would push the keys off a phone's
/// screen.
async fn redraw(
    db: &mut Reader,
    caller: &Caller,
    game: &Game,
    tapped: Result<(), Refusal>,
) -> Outcome {
    let mut board = match game.has_keys_on_board() {
        true => boards::draw(db, caller, game, None).await?,
        false => views::keypad::apart(game, &caller.draft(game), caller.now),
    };
    board
        .lines
        .extend(tapped.err().map(views::keypad::objection));
    Ok(Reply::update(board))
}

/// For notes, which a shared board does not have.
async fn own_board(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<Game> {
    Some(boards::pressed(db, caller, id).await?)
        .filter(Game::has_keys_on_board)
        .ok_or(Refusal::NoSuchKey.into())
}
