//! `/privacy`

use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::{Attachment, Message};
use super::parts::text::say;
use crate::game::Ticket;

button!(Export = "export");
button!(Delete = "delete");
button!(ConfirmDelete = "delete-yes", ticket: Ticket);

pub(crate) fn policy() -> Message {
    Message::new(Tone::Plain, say!("privacy-title"))
        .private(true)
        .line(say!("privacy-stored"))
        .paragraph([say!("privacy-seen")])
        .paragraph([say!("privacy-kept")])
        .row([
            Export {}.labelled(say!("privacy-export-button"), Tone::Active),
            delete_button(),
        ])
}

pub(crate) fn question(ticket: Ticket) -> Message {
    Message::question(
        say!("privacy-delete-title"),
        say!("privacy-delete-consequence"),
        ConfirmDelete { ticket },
    )
}

pub(crate) fn deleted() -> Message {
    Message::notice(Tone::Good, say!("privacy-deleted"))
}

pub(crate) fn partly_deleted() -> Message {
    Message::notice(Tone::Bad, say!("privacy-delete-failed")).row([delete_button()])
}

/// `part` counts from 1.
pub(crate) fn exported(file: Attachment, part: u32, is_last: bool) -> Message {
    let caption = match (part, is_last) {
        (1, true) => say!("privacy-exported"),
        (_, true) => say!("privacy-exported-last-part", part = part),
        (_, false) => say!("privacy-exported-part", part = part),
    };
    Message {
        attachment: Some(file),
        ..Message::notice(Tone::Good, caption)
    }
}

pub(crate) fn partly_exported() -> Message {
    Message::notice(Tone::Bad, say!("privacy-export-failed"))
}

fn delete_button() -> Control {
    Delete {}.labelled(say!("privacy-delete-button"), Tone::Bad)
}
