use super::boards;
use crate::app::{Caller, Command, Outcome, Reply, options, reading, writing};
use crate::game::Game;
use crate::store::{Reader, Tx};
use crate::views::guess::{Guess, GuessForm, Open};
use crate::views::help::Topic;
use crate::views::{self, say};

pub(super) fn command() -> Command {
    Command::new("guess", say!("guess-about"), Topic::Solo, writing(run))
        .button(reading(open_form))
        .button(writing(submit))
        .button(writing(switch))
}

options! {
    struct Args {
        code: String = say!("guess-code"),
    }
}

async fn run(tx: &mut Tx, caller: &Caller, Args { code }: Args) -> Outcome {
    guess(tx, caller, caller.hand.current()?, &code).await
}

async fn open_form(db: &mut Reader, caller: &Caller, Guess { game }: Guess) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    if !game.is_live(caller.now) {
        return caller.call.write(boards::too_late, game.id()).await;
    }
    Ok(Reply::form(views::guess::form(&game)))
}

async fn submit(tx: &mut Tx, caller: &Caller, GuessForm { game }: GuessForm) -> Outcome {
    let game = boards::pressed(tx, caller, game).await?;
    Ok(guess(tx, caller, &game, caller.call.request.typed()).await?.in_place())
}

async fn switch(tx: &mut Tx, caller: &Caller, Open { kind }: Open) -> Outcome {
    boards::open_kind(tx, caller, kind).await
}

async fn guess(tx: &mut Tx, caller: &Caller, game: &Game, typed: &str) -> Outcome {
    if !game.is_live(caller.now) {
        return boards::too_late(tx, caller, game.id()).await;
    }
    let after = game.board().rules().read_guess(typed).and_then(|code| game.after_guess(caller.actor(), code));
    let after = after.map_err(|refusal| boards::refused_by(game, caller, refusal))?;
    boards::save_and_show(tx, caller, game, after, None).await
}
