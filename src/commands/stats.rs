use strum::VariantArray;

use super::table::duels;
use super::words::count;
use super::*;
use crate::game::{LOSS_COST, Mode};
use crate::solver;
use crate::store::{DuelResult, Kind, PlayerId, Record, State, Track};

pub(super) const COMMAND: Command = Command {
    name: "stats",
    about: "See a player's record, beside perfect play",
    topic: Topic::Coach,
    rank: Rank::Player,
    access: Access::Read,
    options: &[
        Opt::new("player", "You if you don't say", Accepts::Player),
        Opt::mode("The most played if you don't say"),
    ],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    let player = cx.request.person("player").unwrap_or_else(|| cx.request.player.clone());
    duels::settle_overdue(cx).await?;
    let records = cx.db.records(player.id).await?;
    let solo = |mode| {
        records.iter().filter(move |record| record.kind == Kind::Solo && record.mode == mode && record.cost.is_some())
    };
    let most_played = Mode::VARIANTS.iter().copied().rev().max_by_key(|&mode| games(solo(mode)));
    let mode = cx.request.choice("mode")?.or(most_played).unwrap_or_default();
    let solo: Vec<_> = solo(mode).collect();

    let overall = overall(cx, player.id, &records).await?;
    if solo.is_empty() && overall.is_empty() {
        return Err(refuse(spans![
            user(player.name),
            " has no statistics yet. They begin with a finished ",
            mono("/newgame")
        ]));
    }
    let message = Message::new(Tone::Active, format!("Statistics · {}", words::capitalised(mode))).about(player.name);
    if solo.is_empty() {
        return Ok(Reply::send(message.line(spans![format!("No solo {mode} games yet.")]).paragraph(overall)));
    }

    let perfect = cx.think(move || solver::perfect_distribution(mode)).await?;
    let (played, wins) =
        (games(solo.iter().copied()), solo.iter().copied().filter(|record| record.state == State::Won));
    let average =
        solo.iter().map(|record| record.games * record.cost.unwrap_or_default()).sum::<i64>() as f64 / played as f64;
    let secrets = f64::from(perfect.iter().sum::<u32>());
    let ideal = (1u32..).zip(&perfect).map(|(guesses, won)| f64::from(guesses * won)).sum::<f64>() / secrets;
    let mut message = message
        .line(spans![strong(count(played, "game")), " · ", count(games(wins.clone()), "win")])
        .line(spans!["Average ", strong(format!("{average:.2}")), format!(" · perfect play {ideal:.2}")]);
    if let Some(best) = wins.filter_map(|record| record.cost).min() {
        let or_more = if best >= LOSS_COST.into() { " or more" } else { "" };
        message = message.line(spans![format!("Best game: {}{or_more}", count(best, "guess"))]);
    }
    let attachment = Some(Attachment::Chart(chart(&solo, &perfect)));
    Ok(Reply::send(Message { attachment, ..message.paragraph(overall) }))
}

fn games<'a>(records: impl Iterator<Item = &'a Record>) -> i64 {
    records.map(|record| record.games).sum()
}

/// What is not tied to one mode: points, dailies and duels.
async fn overall(cx: &mut Context, player: PlayerId, records: &[Record]) -> Result<Vec<Line>, Stop> {
    let mut lines = Vec::new();
    if let Some(points) = cx.standing(Track::Points, player).await? {
        let rank = points.rank.unwrap_or_default();
        lines.push(spans![strong(count(points.total, "point")), format!(" in all · rank #{rank}")]);
    }
    if let Some(best) = cx.standing(Track::BestStreak, player).await? {
        let streak = cx.standing(Track::Streak, player).await?.map_or(0, |streak| streak.total);
        lines.push(spans![format!("Dailies: {} solved · streak {streak} · best {}", best.games, best.total)]);
    }
    let duels = [DuelResult::Won, DuelResult::Draw, DuelResult::Lost];
    let [won, drawn, lost] = duels.map(|result| games(records.iter().filter(|record| record.result == Some(result))));
    if won + drawn + lost > 0 {
        lines.push(spans![format!("Duels: {won} won · {drawn} drawn · {lost} lost")]);
    }
    Ok(lines)
}

/// A bar for each number of guesses, paid hints included. The last takes longer games and losses.
fn chart(solo: &[&Record], perfect: &[u32]) -> Chart {
    let longest = solo.iter().filter_map(|record| record.cost).max().unwrap_or_default().max(perfect.len() as i64);
    let label = |cost: i64| if cost == i64::from(LOSS_COST) { format!("{cost}+") } else { cost.to_string() };
    let with_cost = |cost| games(solo.iter().copied().filter(|record| record.cost == Some(cost)));
    let (played, secrets) = (games(solo.iter().copied()) as f64, f64::from(perfect.iter().sum::<u32>()));
    let perfect: Vec<_> =
        (0..longest as usize).map(|at| perfect.get(at).map_or(0.0, |&won| f64::from(won) / secrets)).collect();
    let described = (1..=longest).zip(&perfect).filter(|&(cost, _)| with_cost(cost) > 0).map(|(cost, share)| {
        format!("{}: {} (perfect play {:.0}%)", label(cost), count(with_cost(cost), "game"), share * 100.0)
    });
    Chart {
        alt: format!("Bar chart of games by guesses taken. {}.", described.collect::<Vec<_>>().join("; ")),
        labels: (1..=longest).map(label).collect(),
        player: (1..=longest).map(|cost| with_cost(cost) as f64 / played).collect(),
        perfect,
    }
}
