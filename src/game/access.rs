//! Who may use a command or a button.

use super::people::Authority;
use super::place::Place;
use super::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Access {
    pub(crate) needs: Authority,
    /// A chat has no moderators, so it is open to all of its people or to none.
    pub(crate) in_chats: bool,
}

impl Access {
    pub(crate) const ANYONE: Self = Self { needs: Authority::Player, in_chats: true };

    pub(crate) fn check(self, place: Place, authority: Authority) -> Result<(), Refusal> {
        match place {
            Place::Chat(_) if !self.in_chats => Err(Refusal::OnlyInServers),
            Place::Server(_) | Place::Terminal if authority < self.needs => Err(Refusal::OnlyFor(self.needs)),
            _ => Ok(()),
        }
    }
}
