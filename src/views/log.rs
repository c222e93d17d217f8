//! The record of what moderators did.

use jiff::civil::DateTime;

use super::common::name;
use super::parts::text::{Arg, Line, Phrase, list, say, spans};
use crate::game::{Action, Change, Deed, Names, Place, Whom, Zone};

pub(super) fn log(place: Place, actions: &[Action], names: &Names, zone: &Zone) -> Vec<Line> {
    let entries = actions.iter().map(|action| spans![time(zone.local(action.at)), " ", deed(action, names)]);
    let empty = actions.is_empty().then(|| say!("log-empty").into());
    [say!("log-heading", place = place).into()].into_iter().chain(entries).chain(empty).collect()
}

fn deed(action: &Action, names: &Names) -> Phrase {
    let (moderator, name) = (name(names, action.actor), name(names, action.deed.target()));
    match &action.deed {
        Deed::ResetGames(Whom::Everyone) => say!("log-reset-all-games", moderator = moderator),
        Deed::ResetGames(_) => say!("log-reset-games", moderator = moderator, name = name),
        Deed::ResetScores(Whom::Everyone) => say!("log-reset-all-scores", moderator = moderator),
        Deed::ResetScores(_) => say!("log-reset-scores", moderator = moderator, name = name),
        Deed::UndoScores(Whom::Everyone) => say!("log-undo-all-scores", moderator = moderator),
        Deed::UndoScores(_) => say!("log-undo-scores", moderator = moderator, name = name),
        Deed::Strike(_) => say!("log-strike", moderator = moderator, name = name),
        Deed::Restore(_) => say!("log-restore", moderator = moderator, name = name),
        Deed::Block(_) => say!("log-block", moderator = moderator, name = name),
        Deed::Unblock(_) => say!("log-unblock", moderator = moderator, name = name),
        Deed::EndTeamGame => say!("log-end-team-game", moderator = moderator),
        Deed::StartContest => say!("log-start-contest", moderator = moderator),
        Deed::EndContest => say!("log-end-contest", moderator = moderator),
        Deed::Settings(changes) => {
            say!("log-settings", moderator = moderator, changes = list(changes.iter().map(change)))
        }
    }
}

fn change(change: &Change) -> Phrase {
    match change {
        Change::Zone(zone) => say!("log-zone", zone = zone.clone()),
        Change::Other(setting, true) => say!("log-setting-on", setting = Arg::Variant(setting.into())),
        Change::Other(setting, false) => say!("log-setting-off", setting = Arg::Variant(setting.into())),
    }
}

pub(super) fn time(at: DateTime) -> Phrase {
    say!("log-time", day = at.day(), month = at.month(), time = clock(at))
}

pub(super) fn clock(time: DateTime) -> String {
    time.strftime("%H:%M").to_string()
}
