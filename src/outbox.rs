//! What the bot does in a server unprompted, and how often it tries.

use jiff::{SignedDuration, Timestamp};

use crate::game::{ChannelId, Day, PlayerId, RoleId, Settings};

/// A post to make, or a role to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    Morning(ChannelId, Day),
    /// With the contest's number.
    ContestResult(ChannelId, u32),
    GiveRole(RoleId, PlayerId),
    TakeRole(RoleId, PlayerId),
}

/// A delivery in the outbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutboxEntry {
    pub(crate) delivery: Delivery,
    /// Nobody attempts it before this.
    pub(crate) due: Timestamp,
    /// When the first attempt that may have arrived began.
    pub(crate) tried: Option<Timestamp>,
}

/// What came of one attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Done,
    /// Discord did not take it, and it can be tried again after this long.
    Postponed(SignedDuration),
    /// Discord may or may not have acted on it.
    Unknown,
    Failed(Failure),
}

/// Why a delivery was given up. `/settings` shows the latest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Failure {
    CannotPost,
    ChannelGone,
    PostUnconfirmed,
    PostRefused,
    CannotMoveRole,
    RoleGone,
    RoleIsPowerful,
    ChampionLeft,
    NeedsTwoFactor,
}

impl Delivery {
    pub(crate) fn is_post(self) -> bool {
        matches!(self, Self::Morning(..) | Self::ContestResult(..))
    }

    /// The player who is then known not to have the bot's role.
    pub(crate) fn leaves_without_role(self, attempt: Attempt) -> Option<(RoleId, PlayerId)> {
        match (self, attempt) {
            (
                Self::GiveRole(role, player),
                Attempt::Failed(Failure::ChampionLeft | Failure::RoleGone),
            )
            | (Self::TakeRole(role, player), Attempt::Done) => Some((role, player)),
            _ => None,
        }
    }

    /// A role need not be taken from someone who has left, nor if it has been deleted.
    pub(crate) fn making_the_best_of(self, attempt: Attempt) -> Attempt {
        match (self, attempt) {
            (Self::TakeRole(..), Attempt::Failed(Failure::ChampionLeft | Failure::RoleGone)) => {
                Attempt::Done
            }
            _ => attempt,
        }
    }
}

impl Failure {
    pub(crate) fn is_of_post(self) -> bool {
        matches!(
            self,
            Self::CannotPost | Self::ChannelGone | Self::PostUnconfirmed | Self::PostRefused
        )
    }

    /// Whether a delivery's success shows that it is over.
    pub(crate) fn is_cured_by(self, delivery: Delivery) -> bool {
        if self.is_of_post() {
            delivery.is_post()
        } else {
            matches!(delivery, Delivery::GiveRole(..))
        }
    }

    /// Whether a change of settings makes it a thing of the past.
    pub(crate) fn is_left_behind(self, before: &Settings, after: &Settings) -> bool {
        if self.is_of_post() {
            after.posting_in() != before.posting_in()
        } else {
            after.champion_role != before.champion_role
        }
    }
}

impl OutboxEntry {
    /// Longer than an attempt can take, so that no other process begins one meanwhile.
    const LEASE: SignedDuration = SignedDuration::from_secs(15);
    /// Discord ignores a repeated nonce for "a few minutes", and after that a repeat could double
    /// the post.
    const SAFE_TO_REPEAT: SignedDuration = SignedDuration::from_mins(2);
    const PAUSE: SignedDuration = SignedDuration::from_secs(5);

    pub(crate) fn new(delivery: Delivery, now: Timestamp) -> Self {
        Self {
            delivery,
            due: now,
            tried: None,
        }
    }

    /// What is stored before an attempt, in case the process dies in it. A role can be moved twice
    /// with no harm.
    pub(crate) fn setting_out(self, now: Timestamp) -> Result<Self, Failure> {
        match self.tried {
            Some(tried)
                if self.delivery.is_post() && now.duration_since(tried) >= Self::SAFE_TO_REPEAT =>
            {
                Err(Failure::PostUnconfirmed)
            }
            tried => Ok(Self {
                due: now + Self::LEASE,
                tried: tried.or(Some(now)),
                ..self
            }),
        }
    }

    /// What stays in the outbox after an attempt that began at `began`.
    pub(crate) fn after(self, attempt: Attempt, began: Timestamp, now: Timestamp) -> Option<Self> {
        match attempt {
            Attempt::Done | Attempt::Failed(_) => None,
            Attempt::Postponed(wait) => Some(Self {
                due: now + wait,
                tried: self.tried.filter(|&tried| tried != began),
                ..self
            }),
            Attempt::Unknown => Some(Self {
                due: now + Self::PAUSE,
                ..self
            }),
        }
    }
}
