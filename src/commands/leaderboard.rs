use jiff::Timestamp;

use crate::app::{Caller, Command, Outcome, Reply, options, reading};
use crate::game::{By, LeaderboardRows, Mode, Period, Track};
use crate::store::Reader;
use crate::views::help::Topic;
use crate::views::leaderboard::{LeaderboardView, Table};
use crate::views::say;

const ROWS: u32 = 10;
/// Of today's daily, under the points.
const DAILY_ROWS: u32 = 3;

pub(super) fn command() -> Command {
    Command::new(
        "leaderboard",
        say!("leaderboard-about"),
        Topic::Solo,
        reading(run),
    )
    .button(reading(turn))
}

options! {
    struct Args {
        period: Option<Period> = say!("leaderboard-period"),
        by: Option<By> = say!("leaderboard-by"),
        mode: Option<Mode> = say!("leaderboard-mode"),
    }
}

async fn run(db: &mut Reader, caller: &Caller, Args { period, by, mode }: Args) -> Outcome {
    let first = Table {
        asker: caller.player(),
        by: by.unwrap_or_default(),
        mode: mode.unwrap_or(caller.settings.mode),
        period: period.unwrap_or(by.unwrap_or_default().usual_period()),
        page: 0,
    };
    if period.is_none() && by.is_none() && mode.is_none() {
        return overview(db, caller, first).await;
    }
    let view = LeaderboardView {
        was_given_mode: mode.is_some(),
        was_given_period: period.is_some(),
        ..load(db, caller, first).await?
    };
    Ok(Reply::send(view.draw()))
}

/// The points and today's daily, or failing both, the first table that has anyone in it.
async fn overview(db: &mut Reader, caller: &Caller, points: Table) -> Outcome {
    let mut view = load(db, caller, points).await?;
    if !view.table.rows.is_empty() {
        let today = Track::Daily.scope(Period::Today, &caller.settings.calendar, caller.now);
        view.todays_daily = db
            .leaderboard(today)
            .rows(DAILY_ROWS, 0, Some(caller.player()))
            .await?;
        let has_them = |table: &LeaderboardRows| {
            table
                .rows
                .iter()
                .chain(&table.own)
                .any(|it| it.player == caller.player())
        };
        if !has_them(&view.table) && !has_them(&view.todays_daily) {
            view.own_dailies = caller.standing(db, Track::Daily, caller.player()).await?;
        }
        return Ok(Reply::send(view.draw()));
    }
    for (by, period) in [
        (By::Daily, Period::Today),
        (By::Daily, Period::All),
        (By::Duels, Period::All),
        (By::Puzzles, Period::All),
    ] {
        let other = load(
            db,
            caller,
            Table {
                by,
                period,
                ..points
            },
        )
        .await?;
        if !other.table.rows.is_empty() {
            return Ok(Reply::send(other.draw()));
        }
    }
    view.activity = Some(db.activity(Timestamp::UNIX_EPOCH).await?).filter(|it| it.games > 0);
    Ok(Reply::send(view.draw()))
}

async fn turn(db: &mut Reader, caller: &Caller, asked: Table) -> Outcome {
    let table = load(
        db,
        caller,
        Table {
            asker: caller.player(),
            ..asked
        },
    )
    .await?
    .draw();
    Ok(if asked.asker == caller.player() {
        Reply::update(table)
    } else {
        Reply::send(table.private(true))
    })
}

async fn load(db: &mut Reader, caller: &Caller, asked: Table) -> Outcome<LeaderboardView> {
    let mut leaderboard = db.leaderboard(asked.by.track(asked.mode).scope(
        asked.period,
        &caller.settings.calendar,
        caller.now,
    ));
    let last_page = leaderboard.listed().await?.saturating_sub(1) / ROWS;
    let shown = Table {
        page: asked.page.min(last_page),
        ..asked
    };
    let table = leaderboard
        .rows(ROWS, shown.page * ROWS, Some(asked.asker))
        .await?;
    Ok(LeaderboardView {
        shown,
        was_given_mode: false,
        was_given_period: false,
        last_page,
        today: caller.today(),
        table,
        todays_daily: LeaderboardRows::default(),
        own_dailies: None,
        activity: None,
    })
}
