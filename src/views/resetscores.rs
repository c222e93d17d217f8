//! `/resetscores`. Throughout, no player means everyone.

use super::parts::button::{Tone, button};
use super::parts::message::Message;
use super::parts::text::{say, user};
use crate::game::{Person, PlayerId, Ticket};

button!(ConfirmResetScores = "resetscores-yes", ticket: Ticket, player: PlayerId);
button!(ConfirmResetAllScores = "resetallscores-yes", ticket: Ticket);

pub(crate) fn question(ticket: Ticket, player: Option<&Person>) -> Message {
    let title = say!("resetscores-question");
    match player {
        Some(Person { id, name, .. }) => {
            let consequence = say!("resetscores-consequence", name = user(name));
            Message::question(
                title,
                consequence,
                ConfirmResetScores {
                    ticket,
                    player: *id,
                },
            )
        }
        None => Message::question(
            title,
            say!("resetscores-consequence-all"),
            ConfirmResetAllScores { ticket },
        ),
    }
}

pub(crate) fn done(by: &Person, player: Option<&str>) -> Message {
    let done = match player {
        Some(name) => say!(
            "resetscores-done",
            moderator = user(&by.name),
            name = user(name)
        ),
        None => say!("resetscores-done-all", moderator = user(&by.name)),
    };
    Message::new(Tone::Plain, say!("resetscores-title"))
        .line(done)
        .footer(say!("resetscores-how-to-undo"))
}

pub(crate) fn undone(by: &Person, player: Option<&str>) -> Message {
    Message::new(Tone::Good, say!("resetscores-undone-title")).line(match player {
        Some(name) => say!(
            "resetscores-undone",
            moderator = user(&by.name),
            name = user(name)
        ),
        None => say!("resetscores-undone-all", moderator = user(&by.name)),
    })
}
