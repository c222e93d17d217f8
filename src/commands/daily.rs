use super::boards;
use crate::app::{Caller, Command, Outcome, Reply, reading, writing};
use crate::game::formats::Daily;
use crate::game::{Game, Refusal, Track};
use crate::store::{Reader, Tx};
use crate::views::daily::{NextDaily, PlayDaily, Share};
use crate::views::help::Topic;
use crate::views::{self, say};

pub(super) fn command() -> Command {
    Command::new(
        "daily",
        say!("daily-about"),
        Topic::Together,
        writing(run::<()>),
    )
    .button(writing(run::<PlayDaily>))
    .button(writing(open_todays))
    .button(reading(share))
}

/// Opening today's ends the last one, so a player who is still on that is asked first.
async fn run<Args>(tx: &mut Tx, caller: &Caller, _: Args) -> Outcome {
    match caller.hand.of_kind(Daily::KIND) {
        Some(Game::Daily(earlier))
            if earlier.is_worth_finishing(&caller.settings.calendar, caller.now) =>
        {
            Ok(Reply::send(views::daily::which_day(
                caller.settings.calendar.outages.spared(earlier.day),
            )))
        }
        _ => open_todays(tx, caller, NextDaily {}).await,
    }
}

async fn open_todays(tx: &mut Tx, caller: &Caller, _: NextDaily) -> Outcome {
    let calendar = &caller.settings.calendar;
    let today = caller.today();
    if let Some(game) = tx.daily(caller.player(), today).await? {
        return boards::open(tx, caller, &game, None).await;
    }
    if tx
        .has_daily_mark(caller.player(), today, caller.now)
        .await?
    {
        return Err(views::daily::attempt_used(calendar, caller.now).into());
    }
    if let Some(before @ Game::Daily(earlier)) = caller.hand.of_kind(Daily::KIND) {
        caller
            .save(tx, before, &mut Game::Daily(earlier.superseded(caller.now)))
            .await?;
    }
    caller.enrol(tx);
    let mode = caller.settings.mode_of_daily(today);
    let (mode, secret) = tx
        .daily_secret(today, mode, caller.new_secret(mode.rules()))
        .await?;
    boards::start(
        tx,
        caller,
        Game::Daily(Daily::new(caller.actor(), calendar, mode, secret)),
    )
    .await
}

async fn share(db: &mut Reader, caller: &Caller, Share { game }: Share) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    caller.check_may_post()?;
    let daily = match &game {
        Game::Daily(daily) if game.board().is_played_out() => daily,
        _ => return Err(Refusal::NothingToShare.into()),
    };
    let streak = caller.standing(db, Track::Streak, caller.player()).await?;
    Ok(Reply::send(views::daily::shared(
        daily,
        &caller.person().name,
        streak.as_ref(),
    )))
}
