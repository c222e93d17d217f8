use crate::app::{Caller, Command, Outcome, Reply, options, reading};
use crate::game::{BotRound, Mode};
use crate::solver;
use crate::store::Reader;
use crate::views::botguess::{Answer, RealCode, WrongCode};
use crate::views::help::Topic;
use crate::views::{self, Message, say};

pub(super) fn command() -> Command {
    Command::new(
        "botguess",
        say!("botguess-about"),
        Topic::Coach,
        reading(run),
    )
    .button(reading(answer))
    .button(reading(open_form))
    .button(reading(compare))
}

options! {
    struct Args {
        mode: Option<Mode> = say!("option-mode"),
        secret: Option<String> = say!("botguess-secret"),
    }
}

async fn run(_: &mut Reader, caller: &Caller, Args { mode, secret }: Args) -> Outcome {
    let mut round = BotRound {
        player: caller.player(),
        mode: mode.unwrap_or(caller.settings.mode),
        clues: Vec::new(),
    };
    check_allowed(caller, &round).await?;
    caller.note_play().await?;
    // It could be the secret of a game that others are still playing.
    let is_private = secret.is_some();
    if let Some(typed) = secret {
        let secret = round.rules().read_guess(&typed)?;
        let play_out = move || {
            while !round.is_won() {
                round = round.with(round.rules().clue(
                    secret,
                    solver::hint(round.rules().into(), &round.clues).guess,
                ));
            }
            round
        };
        round = caller.call.think(play_out).await?;
    }
    Ok(Reply::send(draw(caller, round).await?.private(is_private)))
}

async fn answer(_: &mut Reader, caller: &Caller, Answer { round }: Answer) -> Outcome {
    check_allowed(caller, &round).await?;
    Ok(Reply::update(draw(caller, round).await?))
}

async fn open_form(_: &mut Reader, caller: &Caller, WrongCode { round }: WrongCode) -> Outcome {
    check_allowed(caller, &round).await?;
    Ok(Reply::form(views::botguess::form(&round)))
}

async fn compare(_: &mut Reader, caller: &Caller, RealCode { round }: RealCode) -> Outcome {
    check_allowed(caller, &round).await?;
    let real = round.rules().read_guess(caller.call.request.typed())?;
    Ok(Reply::update(views::botguess::mistakes(
        &round,
        &caller.person().name,
        real,
        &round.mistakes(real)?,
    )))
}

async fn draw(caller: &Caller, round: BotRound) -> Outcome<Message> {
    if round.is_won() {
        return Ok(views::botguess::found(&round, &caller.person().name));
    }
    let asked = round.clone();
    let (guess, answers) = caller
        .call
        .think(move || asked.next(|clues| solver::hint(asked.rules().into(), clues).guess))
        .await??;
    Ok(views::botguess::question(
        &round,
        &caller.person().name,
        guess,
        answers,
    ))
}

async fn check_allowed(caller: &Caller, round: &BotRound) -> Outcome<()> {
    round.check_answered_by(caller.player())?;
    caller.hand.check_bot_may_guess(caller.now)?;
    let store = &caller.call.services.store;
    for place in store.places_playing_in(caller.player()).await? {
        let mut db = store.read(place);
        let today = db.settings().await?.calendar.daily(caller.now);
        db.hand(caller.player())
            .await?
            .check_bot_may_guess_elsewhere(today, caller.now)?;
    }
    Ok(())
}
