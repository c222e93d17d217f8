//! Who plays, and what they may do.

use std::collections::HashMap;

use jiff::Timestamp;
use unicode_width::UnicodeWidthStr;

use super::ids::{PlayerId, RequestId};

/// Players who have deleted their data are missing from it.
pub(crate) type Names = HashMap<PlayerId, String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) is_bot: bool,
}

impl Person {
    /// Discord's own limit, which the replies' sizes rely on.
    pub(crate) const MAX_NAME: usize = 32;
    /// Stored in place of a name that would show as nothing, so the same in every language.
    pub(crate) const NAMELESS: &str = "Player";

    pub(crate) fn new(id: PlayerId, name: &str, is_bot: bool) -> Self {
        // Control characters and direction overrides would let a name rearrange the text around it.
        let is_text = |c: &char| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let name: String = name.chars().filter(is_text).take(Self::MAX_NAME).collect();
        let name = if name.trim().width() == 0 { Self::NAMELESS } else { name.trim() };
        Self { id, name: name.into(), is_bot }
    }
}

/// Each may do all that the one before may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Authority {
    Player,
    Moderator,
    Manager,
}

/// A player at the moment of one request.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Actor {
    pub(crate) player: PlayerId,
    pub(crate) authority: Authority,
    pub(crate) request: RequestId,
    pub(crate) now: Timestamp,
}
