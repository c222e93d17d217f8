//! Today's daily, and past ones. Par takes some thought, so a new day's code is drawn before the
//! lock.

use super::boards;
use crate::app::{
    Accepts, Caller, Choice, Command, OptionType, Outcome, Reply, Value, options, reading,
};
use crate::game::formats::{Daily, DailyCode, PastDaily};
use crate::game::{Code, Game, Mode, Refusal, Track};
use crate::solver;
use crate::store::{Reader, Tx};
use crate::views::daily::{NextDaily, Others, OthersPage, PlayDaily, Share};
use crate::views::help::Topic;
use crate::views::{self, say};

/// Of the longest that are shown, no more fit in a message.
const BOARDS_A_PAGE: u32 = 4;

pub(super) fn command() -> Command {
    Command::new("daily", say!("daily-about"), Topic::Together, reading(run))
        .suggesting(reading(suggest))
        .button(reading(play))
        .button(reading(open_todays))
        .button(reading(share))
        .button(reading(others))
        .button(reading(turn_page))
}

options! {
    struct Args {
        day: Option<Number> = say!("daily-day"),
    }
}

struct Number(u32);

impl OptionType for Number {
    const ACCEPTS: Accepts = Accepts::SuggestedNumber;

    fn read(value: Option<&Value>) -> Option<Self> {
        match *value? {
            Value::Number(number) => number.try_into().ok().map(Self),
            _ => None,
        }
    }
}

async fn run(db: &mut Reader, caller: &Caller, Args { day }: Args) -> Outcome {
    let Some(Number(number)) = day else {
        return play(db, caller, PlayDaily {}).await;
    };
    match db.daily_code_numbered(number).await? {
        Some(code) if code.day == caller.today() => play(db, caller, PlayDaily {}).await,
        Some(code) if code.day < caller.today() => {
            let par = Some(par_of(caller, code.mode, code.secret).await?);
            caller
                .call
                .write(open_past, DailyCode { par, ..code })
                .await
        }
        _ => Err(Refusal::NoSuchDaily(db.dailies_so_far().await?).into()),
    }
}

async fn suggest(db: &mut Reader, caller: &Caller, typed: String) -> Outcome {
    let digits = String::from_iter(typed.chars().filter(char::is_ascii_digit));
    let left = db
        .dailies_left(caller.player(), caller.today(), &digits, Choice::MOST)
        .await?;
    Ok(Reply::choices(left.into_iter().map(|(number, day)| {
        Choice {
            label: views::archive::suggestion(number, day),
            value: number.into(),
        }
    })))
}

/// Opening today's ends the last one, so a player who is still on that is asked first.
async fn play(db: &mut Reader, caller: &Caller, _: PlayDaily) -> Outcome {
    let calendar = &caller.settings.calendar;
    match caller.hand.of_kind(Daily::KIND) {
        Some(Game::Daily(earlier)) if earlier.is_worth_finishing(calendar, caller.now) => {
            Ok(Reply::send(views::daily::which_day(
                calendar.outages.spared(earlier.day),
            )))
        }
        _ => open_todays(db, caller, NextDaily {}).await,
    }
}

async fn open_todays(db: &mut Reader, caller: &Caller, _: NextDaily) -> Outcome {
    let day = caller.today();
    let code = match db.daily_code(day).await? {
        Some(code) => code,
        None => {
            let mode = caller.settings.mode_of_daily(day);
            let secret = caller.new_secret(mode.rules());
            DailyCode {
                day,
                number: db.dailies_so_far().await? + 1,
                mode,
                secret,
                par: Some(par_of(caller, mode, secret).await?),
            }
        }
    };
    caller.call.write(begin, code).await
}

async fn par_of(caller: &Caller, mode: Mode, secret: Code) -> Outcome<u32> {
    caller
        .call
        .think(move || solver::par(mode.rules(), secret))
        .await
}

/// The code that was drawn stands only if nobody has opened that day's meanwhile.
async fn begin(tx: &mut Tx, caller: &Caller, drawn: DailyCode) -> Outcome {
    let calendar = &caller.settings.calendar;
    let day = drawn.day;
    if let Some(game) = tx.daily(caller.player(), day).await? {
        return boards::open(tx, caller, &game, None).await;
    } else if day != caller.today() {
        return Err(Refusal::DayHasTurned.into());
    } else if tx.has_daily_mark(caller.player(), day, caller.now).await? {
        return Err(views::daily::attempt_used(calendar, caller.now).into());
    }
    if let Some(before @ Game::Daily(earlier)) = caller.hand.of_kind(Daily::KIND) {
        caller
            .save(tx, before, &mut Game::Daily(earlier.superseded(caller.now)))
            .await?;
    }
    caller.enrol(tx);
    let stored = tx.daily_code(day).await?;
    if stored.is_none() {
        tx.add_daily_code(drawn);
    }
    let daily = Daily::new(caller.actor(), calendar, stored.unwrap_or(drawn));
    boards::start(tx, caller, Game::Daily(daily)).await
}

/// One that they have opened before, on its day or since, is only shown again.
async fn open_past(tx: &mut Tx, caller: &Caller, code: DailyCode) -> Outcome {
    let player = caller.player();
    let practised = tx.try_at(player, code.number.into()).await?;
    if let Some(game) = tx.daily(player, code.day).await?.or(practised) {
        return boards::open(tx, caller, &game, None).await;
    }
    if let Some(unfinished) = caller.hand.of_kind(PastDaily::KIND) {
        return boards::open(tx, caller, unfinished, Some(say!("newgame-already"))).await;
    }
    boards::start(
        tx,
        caller,
        Game::Archive(PastDaily::new(caller.actor(), code)),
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

async fn others(db: &mut Reader, caller: &Caller, Others { game }: Others) -> Outcome {
    show_others(db, caller, OthersPage { game, page: 0 }).await
}

async fn turn_page(db: &mut Reader, caller: &Caller, asked: OthersPage) -> Outcome {
    Ok(show_others(db, caller, asked).await?.in_place())
}

async fn show_others(
    db: &mut Reader,
    caller: &Caller,
    OthersPage { game, page }: OthersPage,
) -> Outcome {
    let own = match boards::pressed(db, caller, game).await? {
        Game::Daily(daily) if daily.seat.board.is_won() => daily,
        _ => return Err(Refusal::OthersAreForSolvers.into()),
    };
    let skip = u32::from(page) * BOARDS_A_PAGE;
    let mut others = db
        .others_dailies(caller.player(), own.day, BOARDS_A_PAGE + 1, skip)
        .await?;
    let has_more = others.len() > BOARDS_A_PAGE as usize;
    others.truncate(BOARDS_A_PAGE as usize);
    let names = db
        .names(&Vec::from_iter(others.iter().filter_map(Game::player)))
        .await?;
    Ok(Reply::send(views::daily::others(
        &own, &others, &names, page, has_more,
    )))
}
