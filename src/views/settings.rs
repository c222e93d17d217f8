//! `/settings`, with the record of what moderators did.

use jiff::Timestamp;
use jiff::civil::DateTime;

use super::common::name;
use super::parts::button::Tone;
use super::parts::message::Message;
use super::parts::text::{Line, Phrase, Span, joined, mono, say, spans, user};
use crate::game::{Action, Change, Deed, Names, Place, Settings, Whom};

/// `changes` are those that have just been made.
pub(crate) fn settings(
    place: Place,
    settings: &Settings,
    changes: &[Change],
    log: &[Action],
    names: &Names,
    now: Timestamp,
) -> Message {
    let zone = &settings.calendar.zone;
    let entries = log.iter().map(|action| entry(action, zone.local(action.at), names));
    let empty = log.is_empty().then(|| say!("log-empty").into());
    let zone_is = say!("settings-zone-is", zone = zone.name().to_owned(), time = clock(zone.local(now)));
    let for_servers = [
        if settings.private { say!("settings-private-is-on") } else { say!("settings-private-is-off") },
        match settings.moderator_role {
            Some(role) => say!("settings-role-is", role = Span::Role(role)),
            None => say!("settings-role-is-none"),
        },
    ];
    Message::new(Tone::Plain, say!("settings-title"))
        .private(true)
        .paragraph([zone_is].into_iter().chain(for_servers.into_iter().filter(|_| !place.is_chat())))
        .paragraph(changes.contains(&Change::ModeratorRole { is_set: true }).then(|| say!("settings-allow-role")))
        .paragraph([say!("log-heading", place = place).into()].into_iter().chain(entries).chain(empty))
}

pub(super) fn unclear_zone(typed: &str, is_ambiguous: bool, choices: Vec<String>) -> Phrase {
    let choices: Line = choices.into_iter().flat_map(|zone| spans![", ", mono(zone)]).skip(1).collect();
    match is_ambiguous {
        true => say!("settings-ambiguous-zone", typed = user(typed), choices = choices),
        false if choices.is_empty() => say!("settings-bad-zone", typed = user(typed)),
        false => say!("settings-near-zone", typed = user(typed), choices = choices),
    }
}

fn entry(action: &Action, at: DateTime, names: &Names) -> Line {
    let (moderator, name) = (name(names, action.actor), name(names, action.deed.target()));
    let deed = match &action.deed {
        Deed::ResetGames(Whom::Everyone) => say!("log-reset-all-games", moderator = moderator),
        Deed::ResetGames(_) => say!("log-reset-games", moderator = moderator, name = name),
        Deed::ResetScores(Whom::Everyone) => say!("log-reset-all-scores", moderator = moderator),
        Deed::ResetScores(_) => say!("log-reset-scores", moderator = moderator, name = name),
        Deed::UndoScores(Whom::Everyone) => say!("log-undo-all-scores", moderator = moderator),
        Deed::UndoScores(_) => say!("log-undo-scores", moderator = moderator, name = name),
        Deed::EndTeamGame => say!("log-end-team-game", moderator = moderator),
        Deed::Settings(changes) => {
            say!("log-settings", moderator = moderator, changes = joined(", ", changes.iter().map(change)))
        }
    };
    spans![say!("log-time", day = at.day(), month = at.month(), time = clock(at)), " ", deed]
}

fn change(change: &Change) -> Phrase {
    match change {
        Change::Zone(zone) => say!("log-zone", zone = zone.clone()),
        Change::Private(true) => say!("log-private-on"),
        Change::Private(false) => say!("log-private-off"),
        Change::ModeratorRole { is_set: true } => say!("log-role-set"),
        Change::ModeratorRole { is_set: false } => say!("log-role-cleared"),
    }
}

fn clock(time: DateTime) -> String {
    time.strftime("%H:%M").to_string()
}
