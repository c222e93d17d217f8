//! Where games are played, and how long each place's data is kept.

use jiff::{SignedDuration, Timestamp};

use crate::game::ids::{ChannelId, GuildId};

const DAY: SignedDuration = SignedDuration::from_hours(24);

/// Each has its own games, daily, settings and leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Place {
    Server(GuildId),
    Chat(ChannelId),
    Terminal,
}

impl Place {
    /// Discord's ids are unique across servers and chats, and none is as small as the terminal's.
    pub(crate) fn id(self) -> i64 {
        match self {
            Self::Server(GuildId(id)) | Self::Chat(ChannelId(id)) => id,
            Self::Terminal => 1,
        }
    }

    pub(crate) fn is_chat(self) -> bool {
        matches!(self, Self::Chat(_))
    }
}

/// Whether the bot is a member of a place. Its commands also work where it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Membership {
    Member,
    Removed(Timestamp),
    /// Never seen there as a member.
    Guest,
}

/// What decides when a place's data is erased.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Retention {
    pub(crate) membership: Membership,
    /// The last play, or up to a day before it.
    pub(crate) played: Timestamp,
}

impl Retention {
    const DAYS_AFTER_REMOVAL: i32 = 30;
    /// A year, and the day by which `played` may lag.
    const DAYS_WITHOUT_PLAY: i32 = 366;

    pub(crate) fn new(is_member: bool, now: Timestamp) -> Self {
        Self {
            membership: if is_member {
                Membership::Member
            } else {
                Membership::Guest
            },
            played: now,
        }
    }

    /// Absence is a removal only from a server that the bot was in.
    pub(crate) fn observing(self, is_member: bool, now: Timestamp) -> Self {
        let membership = match self.membership {
            _ if is_member => Membership::Member,
            Membership::Member => Membership::Removed(now),
            unchanged => unchanged,
        };
        Self { membership, ..self }
    }

    /// `None` if nothing needs storing, so that most moves write nothing here.
    pub(crate) fn after_play(self, now: Timestamp) -> Option<Self> {
        let is_news = self.countdown().is_some() || now.duration_since(self.played).abs() >= DAY;
        is_news.then_some(Self {
            played: now,
            ..self
        })
    }

    pub(crate) fn has_expired(self, now: Timestamp) -> bool {
        match self.countdown() {
            _ if self.membership == Membership::Member => false,
            Some(removed) => now.duration_since(removed) >= DAY * Self::DAYS_AFTER_REMOVAL,
            None => now.duration_since(self.played) >= DAY * Self::DAYS_WITHOUT_PLAY,
        }
    }

    /// When the bot was removed, if nobody has played since.
    fn countdown(self) -> Option<Timestamp> {
        match self.membership {
            Membership::Removed(at) if self.played <= at => Some(at),
            _ => None,
        }
    }
}
