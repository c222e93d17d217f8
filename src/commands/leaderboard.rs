use strum::VariantNames;
use unicode_width::UnicodeWidthStr;

use super::table::duels;
use super::words::count;
use super::*;
use crate::game::{GUESS_LIMIT, Mode};
use crate::store::{Board, GAMES_FOR_AVERAGE, Period, Standing, Track};

const ROWS: i64 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum By {
    #[default]
    Points,
    Average,
    Daily,
    Streak,
    Duels,
}

pub(super) const COMMAND: Command = Command {
    name: "leaderboard",
    about: "See who leads this server",
    topic: Topic::Solo,
    rank: Rank::Player,
    access: Access::Read,
    options: &[
        Opt::new("period", "All time if you don't say", Accepts::Choice(Period::VARIANTS)),
        Opt::new("by", "Points if you don't say", Accepts::Choice(By::VARIANTS)),
        Opt::mode("Which mode's average; classic if you don't say"),
    ],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    let by = cx.request.choice("by")?.unwrap_or_default();
    let (mode, period) =
        (cx.request.choice("mode")?.unwrap_or_default(), cx.request.choice("period")?.unwrap_or_default());
    Ok(Reply::send(draw(cx, by, mode, period, 0).await?))
}

pub(super) async fn turn(cx: &mut Context, by: By, mode: Mode, period: Period, page: u32) -> Outcome {
    Ok(Reply::update(draw(cx, by, mode, period, page).await?))
}

async fn draw(cx: &mut Context, by: By, mode: Mode, period: Period, page: u32) -> Result<Message, Stop> {
    let when = match period {
        Period::All => "all time",
        Period::Month => "this month",
        Period::Week => "this week",
        Period::Today => "today",
    };
    let today = words::date(cx.guild.calendar.daily(cx.now));
    let (track, title, about, command) = match by {
        By::Points => (Track::Points, format!("Points · {when}"), "Every mode counts".into(), "/newgame"),
        By::Average => {
            let about = format!("Guesses a game, from {GAMES_FOR_AVERAGE} games");
            (Track::average(mode), format!("{} average · {when}", words::capitalised(mode)), about, "/newgame")
        }
        By::Daily => (Track::Daily, format!("Daily · {today}"), "Fewest guesses first".into(), "/daily"),
        By::Streak => (Track::Streak, "Daily streaks".into(), "Days solved in a row".into(), "/daily"),
        By::Duels => (Track::Duels, format!("Duels won · {when}"), "Every mode counts".into(), "/duel"),
    };
    if by == By::Duels {
        duels::settle_overdue(cx).await?;
    }

    let caller = cx.player();
    let mut ranking = cx.db.ranking(Board::new(track, period), &cx.guild.calendar, cx.now);
    let last_page = ((ranking.listed().await? - 1).max(0) / ROWS) as u32;
    let page = page.min(last_page);
    let rows = ranking.page(ROWS, i64::from(page) * ROWS).await?;
    let own = if rows.iter().any(|row| row.player == caller) { None } else { ranking.standing(caller).await? };

    let mut message =
        Message::new(Tone::Active, title).paragraph(rows.iter().map(|row| line(by, row, row.player == caller)));
    if rows.is_empty() {
        message = message.line(spans!["Nobody is listed yet. Be the first with ", mono(command)]);
    }
    message =
        message.paragraph(own.filter(|own| own.rank.is_some() || by == By::Average).map(|own| line(by, &own, true)));
    if last_page == 0 {
        return Ok(message.footer(about));
    }
    let turn =
        |label, to, enabled| Control { enabled, ..Button::Page(by, mode, period, to).labelled(label, Tone::Plain) };
    Ok(message
        .footer(format!("{about} · page {} of {}", page + 1, last_page + 1))
        .row([turn("Previous", page.saturating_sub(1), page > 0), turn("Next", page + 1, page < last_page)]))
}

fn line(by: By, row: &Standing, is_caller: bool) -> Line {
    let figure = match by {
        By::Points | By::Duels => grouped(row.total),
        By::Average => format!("{:.2}", row.total as f64 / row.games as f64),
        By::Daily if row.total > GUESS_LIMIT as i64 => "not solved".into(),
        By::Daily => count(row.total, "guess"),
        By::Streak => count(row.total, "day"),
    };
    let Some(rank) = row.rank else {
        let needed = count(GAMES_FOR_AVERAGE - row.games, "more game");
        return spans![fitted(&row.name), " · ", strong(figure), format!(" · {needed} to be ranked")];
    };
    let mut line = spans![mono(format!("#{rank}")), " "];
    let has_achieved = if by == By::Daily { row.total <= GUESS_LIMIT as i64 } else { row.total > 0 };
    let medal = [Icon::Gold, Icon::Silver, Icon::Bronze].into_iter().nth(rank as usize - 1);
    line.extend(medal.filter(|_| has_achieved).map(Span::from));
    line.extend(spans![fitted(&row.name), " · ", strong(figure)]);
    line.extend(is_caller.then(|| " ← you".into()));
    line
}

/// Cuts a name of wide characters to the room that the longest narrow one takes.
fn fitted(name: &str) -> Span {
    let mut kept = name.to_owned();
    while kept.width() > Person::MAX_NAME {
        kept.pop();
    }
    user(if kept.len() < name.len() { kept + "…" } else { kept })
}
