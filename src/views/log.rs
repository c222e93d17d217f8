//! The record of what moderators did.

use jiff::civil::DateTime;

use super::common::name;
use super::parts::text::{Arg, Line, Phrase, list, say, spans};
use crate::game::{Change, LogEntry, ModeratorAction, Names, Place, Whom, Zone};

pub(super) fn log(place: Place, actions: &[LogEntry], names: &Names, zone: &Zone) -> Vec<Line> {
    let entries = actions
        .iter()
        .map(|entry| spans![time(zone.local(entry.at)), " ", action(entry, names)]);
    let empty = actions.is_empty().then(|| say!("log-empty").into());
    [say!("log-heading", place = place).into()]
        .into_iter()
        .chain(entries)
        .chain(empty)
        .collect()
}

fn action(entry: &LogEntry, names: &Names) -> Phrase {
    let moderator = name(names, entry.actor);
    let name = name(names, entry.action.target());
    match &entry.action {
        ModeratorAction::ResetGames(Whom::Everyone) => {
            say!("log-reset-all-games", moderator = moderator)
        }
        ModeratorAction::ResetGames(_) => {
            say!("log-reset-games", moderator = moderator, name = name)
        }
        ModeratorAction::ResetScores(Whom::Everyone) => {
            say!("log-reset-all-scores", moderator = moderator)
        }
        ModeratorAction::ResetScores(_) => {
            say!("log-reset-scores", moderator = moderator, name = name)
        }
        ModeratorAction::UndoScores(Whom::Everyone) => {
            say!("log-undo-all-scores", moderator = moderator)
        }
        ModeratorAction::UndoScores(_) => {
            say!("log-undo-scores", moderator = moderator, name = name)
        }
        ModeratorAction::Strike(_) => say!("log-strike", moderator = moderator, name = name),
        ModeratorAction::Restore(_) => say!("log-restore", moderator = moderator, name = name),
        ModeratorAction::Block(_) => say!("log-block", moderator = moderator, name = name),
        ModeratorAction::Unblock(_) => say!("log-unblock", moderator = moderator, name = name),
        ModeratorAction::EndTeamGame => say!("log-end-team-game", moderator = moderator),
        ModeratorAction::StartContest => say!("log-start-contest", moderator = moderator),
        ModeratorAction::EndContest => say!("log-end-contest", moderator = moderator),
        ModeratorAction::Settings(changes) => {
            say!(
                "log-settings",
                moderator = moderator,
                changes = list(changes.iter().map(change))
            )
        }
    }
}

fn change(change: &Change) -> Phrase {
    match change {
        Change::Mode(mode) => say!("log-mode", mode = *mode),
        Change::Zone(zone) => say!("log-zone", zone = zone.clone()),
        Change::Other(setting, true) => {
            say!("log-setting-on", setting = Arg::Variant(setting.into()))
        }
        Change::Other(setting, false) => {
            say!("log-setting-off", setting = Arg::Variant(setting.into()))
        }
    }
}

pub(super) fn time(at: DateTime) -> Phrase {
    say!(
        "log-time",
        day = at.day(),
        month = at.month(),
        time = clock(at)
    )
}

pub(super) fn clock(time: DateTime) -> String {
    time.strftime("%H:%M").to_string()
}
