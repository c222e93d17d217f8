use jiff::tz::{self, TimeZone};

use super::*;
use crate::store::{Action, ActionKind};

const ACTIONS_SHOWN: i64 = 10;
/// The most that Discord shows.
const SUGGESTIONS: usize = 25;

pub(super) const COMMAND: Command = Command {
    name: "settings",
    about: "See or change this server's settings (managers)",
    topic: Topic::Server,
    rank: Rank::Manager,
    access: Access::Write,
    options: &[
        Opt::new("timezone", "Where days begin and end, like Europe/Oslo", Accepts::Suggested(zones_like)),
        Opt::new("private", "Make every solo game private, for a quiet channel", Accepts::Flag),
        Opt::new("moderator_role", "A role that may reset games; give it again to clear it", Accepts::Role),
    ],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    let zone = cx.request.text("timezone").map(|name| find_zone(&name)).transpose()?;
    let mut guild = cx.guild.clone();
    let mut changes = Vec::new();
    let zone = zone.filter(|zone| zone.iana_name() != Some(guild.calendar.zone_name()));
    if let Some(zone) = &zone {
        guild.calendar.move_to(zone.clone(), cx.now);
        changes.push(format!("zone {}", guild.calendar.zone_name()));
    }
    if let Some(private) = cx.request.flag("private").filter(|&private| private != guild.private) {
        guild.private = private;
        changes.push(format!("private {}", on_or_off(private)));
    }
    if let Some(role) = cx.request.role("moderator_role") {
        guild.moderator_role = Some(role).filter(|_| guild.moderator_role != Some(role));
        changes.push(format!("role {}", if guild.moderator_role.is_some() { "set" } else { "cleared" }));
    }
    if !changes.is_empty() {
        cx.record(ActionKind::Settings, None, changes.join(", ")).await?;
        cx.db.save_guild(&guild).await?;
        cx.guild = guild;
    }
    let message = draw(cx).await?;
    if zone.is_some() {
        cx.db.mark_stale(None).await?;
        cx.commit_and_recount().await?;
    }
    Ok(Reply::send(message))
}

async fn draw(cx: &mut Context) -> Result<Message, Stop> {
    let mut log = vec![spans![strong("Latest moderator actions")]];
    for action in cx.db.actions(None, ACTIONS_SHOWN).await? {
        log.push(describe(cx, action).await?);
    }
    if log.len() == 1 {
        log.push(spans!["None yet."]);
    }
    let guild = &cx.guild;
    let time = guild.calendar.zone.to_datetime(cx.now).strftime("%H:%M");
    let integrations =
        "Discord hides /resetgame from that role until you also allow it, under Server Settings > Integrations.";
    Ok(Message::new(Tone::Plain, "Settings")
        .private(true)
        .line(spans!["Time zone: ", mono(guild.calendar.zone_name()), format!(" (now {time})")])
        .line(spans!["Private solo games: ", strong(on_or_off(guild.private))])
        .line(spans!["Moderator role: ", guild.moderator_role.map_or(strong("none"), Span::Role)])
        .paragraph(cx.request.role("moderator_role").and(guild.moderator_role).map(|_| spans![integrations]))
        .paragraph(log))
}

async fn describe(cx: &mut Context, action: Action) -> Result<Line, Stop> {
    let actor = words::name_or_gone(cx.db.name(action.actor).await?.as_deref());
    let target = words::name_or_gone(cx.db.name(action.target).await?.as_deref());
    let deed = match action.kind {
        ActionKind::ResetGames => spans!["reset the games of ", target],
        ActionKind::ResetAllGames => spans!["reset every game"],
        ActionKind::ResetScores => spans!["reset the scores of ", target],
        ActionKind::ResetAllScores => spans!["reset all scores"],
        ActionKind::UndoScores => spans!["restored the scores of ", target],
        ActionKind::UndoAllScores => spans!["restored all scores"],
        ActionKind::EndTeamGame => spans!["ended a team game"],
        ActionKind::Settings => spans!["changed ", mono(action.detail)],
    };
    let when = cx.guild.calendar.zone.to_datetime(action.at).strftime("%-d %b %H:%M");
    Ok([spans![mono(when), " ", actor, " "], deed].concat())
}

fn on_or_off(flag: bool) -> &'static str {
    if flag { "on" } else { "off" }
}

fn find_zone(name: &str) -> Result<TimeZone, Stop> {
    let zone = TimeZone::get(&name.trim().replace(' ', "_")).ok().filter(|zone| zone.iana_name().is_some());
    zone.ok_or_else(|| {
        let example = zones_like(name).into_iter().next().unwrap_or("Europe/Oslo".into());
        refuse(spans![
            "“",
            user(name),
            "” is not a time zone, so nothing changed. Use a city's name, like ",
            mono(example),
            "."
        ])
    })
}

fn zones_like(typed: &str) -> Vec<String> {
    let wanted = typed.trim().replace(' ', "_").to_lowercase();
    let mut names: Vec<_> = tz::db()
        .available()
        .map(|name| name.to_string())
        // Names like `Etc/GMT+2` mean the opposite of what people expect.
        .filter(|name| name.to_lowercase().contains(&wanted) && !name.starts_with("Etc/"))
        .collect();
    // A match at the start of a name or of its city comes first.
    names.sort_by_cached_key(|name| {
        (!name.to_lowercase().split('/').any(|part| part.starts_with(&wanted)), name.clone())
    });
    names.truncate(SUGGESTIONS);
    names
}
