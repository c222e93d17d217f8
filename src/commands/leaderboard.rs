use crate::app::{Caller, Command, Outcome, Reply, options, reading};
use crate::game::{By, Mode, Period};
use crate::store::Reader;
use crate::views::help::Topic;
use crate::views::leaderboard::{LeaderboardView, Table};
use crate::views::say;

const ROWS: u32 = 10;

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
    let view = LeaderboardView {
        was_given_mode: mode.is_some(),
        was_given_period: period.is_some(),
        ..load(db, caller, first).await?
    };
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
    })
}
