//! Who may use a command or a button.

use super::people::{Actor, Authority};
use super::place::Place;
use crate::game::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Access {
    pub(crate) needs: Authority,
    /// A chat has no moderators, so it is open to all of its people or to none.
    pub(crate) in_chats: bool,
    pub(crate) when_blocked: bool,
}

impl Access {
    pub(crate) const ANYONE: Self = Self {
        needs: Authority::Player,
        in_chats: true,
        when_blocked: false,
    };

    /// An administrator who is blocked can still moderate.
    pub(crate) fn is_open_when_blocked(self, authority: Authority) -> bool {
        self.when_blocked || self.needs > Authority::Player && authority == Authority::Administrator
    }

    pub(crate) fn check(self, place: Place, authority: Authority) -> Result<(), Refusal> {
        match place {
            Place::Chat(_) if !self.in_chats => Err(Refusal::OnlyInServers),
            Place::Server(_) | Place::Terminal if authority < self.needs => {
                Err(Refusal::OnlyFor(self.needs))
            }
            _ => Ok(()),
        }
    }
}

impl Actor {
    pub(crate) fn check_is(self, needs: Authority) -> Result<(), Refusal> {
        if self.authority >= needs {
            Ok(())
        } else {
            Err(Refusal::OnlyFor(needs))
        }
    }
}
