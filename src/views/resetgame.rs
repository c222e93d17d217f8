//! `/resetgame`

use super::parts::button::{Tone, button};
use super::parts::message::Message;
use super::parts::text::{say, user};
use crate::game::{Person, Ticket};

button!(ConfirmResetGames = "resetgames-yes", ticket: Ticket);

pub(crate) fn question(ticket: Ticket) -> Message {
    Message::question(
        say!("resetgame-question"),
        say!("resetgame-consequence"),
        ConfirmResetGames { ticket },
    )
}

/// `player` is `None` for everyone.
pub(crate) fn done(
    by: &Person,
    player: Option<&Person>,
    games: usize,
    has_forfeited: bool,
    codes_closed: usize,
) -> Message {
    let moderator = user(&by.name);
    let reset = match player {
        None => say!("resetgame-all", moderator = moderator, games = games),
        Some(player) if player.id == by.id => {
            say!("resetgame-own", moderator = moderator, games = games)
        }
        Some(player) if has_forfeited => {
            say!(
                "resetgame-forfeit",
                moderator = moderator,
                games = games,
                name = user(&player.name)
            )
        }
        Some(player) => say!(
            "resetgame-others",
            moderator = moderator,
            games = games,
            name = user(&player.name)
        ),
    };
    let closed = (codes_closed > 0).then(|| say!("resetgame-codes-closed", codes = codes_closed));
    Message::new(Tone::Plain, say!("resetgame-title"))
        .line(reset)
        .paragraph(closed)
}
