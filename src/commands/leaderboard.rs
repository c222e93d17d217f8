use crate::app::{Caller, Command, Outcome, Reply, options, reading};
use crate::game::{By, Mode, Period, Ranking};
use crate::store::Reader;
use crate::views::help::Topic;
use crate::views::leaderboard::{LeaderboardView, Page};
use crate::views::{Message, say};

const ROWS: u32 = 10;

pub(super) fn command() -> Command {
    Command::new("leaderboard", say!("leaderboard-about"), Topic::Solo, reading(run)).button(reading(turn))
}

options! {
    struct Args {
        period: Option<Period> = say!("leaderboard-period"),
        by: Option<By> = say!("leaderboard-by"),
        mode: Option<Mode> = say!("leaderboard-mode"),
    }
}

async fn run(db: &mut Reader, caller: &Caller, Args { period, by, mode }: Args) -> Outcome {
    let first = Page {
        by: by.unwrap_or_default(),
        mode: mode.unwrap_or_default(),
        period: period.unwrap_or_default(),
        page: 0,
    };
    Ok(Reply::send(draw(db, caller, first).await?))
}

async fn turn(db: &mut Reader, caller: &Caller, page: Page) -> Outcome {
    Ok(Reply::update(draw(db, caller, page).await?))
}

async fn draw(db: &mut Reader, caller: &Caller, asked: Page) -> Outcome<Message> {
    let (calendar, viewer) = (&caller.settings.calendar, caller.player());
    let mut leaderboard = db.leaderboard(Ranking::new(asked.by.track(asked.mode), asked.period), calendar, caller.now);
    let last_page = leaderboard.listed().await?.saturating_sub(1) / ROWS;
    let shown = Page { page: asked.page.min(last_page), ..asked };
    let rows = leaderboard.rows(ROWS, shown.page * ROWS).await?;
    let own = if rows.iter().any(|row| row.player == viewer) { None } else { leaderboard.standing(viewer).await? };
    Ok(LeaderboardView { shown, last_page, today: calendar.daily(caller.now), rows, viewer, own }.draw())
}
