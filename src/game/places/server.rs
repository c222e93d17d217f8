//! What a front end knows of a server's channels and roles, which come and go without the bot being
//! asked.

use serde::{Deserialize, Serialize};

use crate::game::ids::{ChannelId, RoleId};

pub(crate) trait Server: Send + Sync {
    /// A thread counts as a channel.
    fn has_channel(&self, channel: ChannelId) -> bool;
    fn has_role(&self, role: RoleId) -> bool;
    /// What the bot would need in a channel, and does not have.
    fn lacks_to_post(&self, channel: ChannelId) -> Vec<ToPost>;
}

/// The permissions that a post takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ToPost {
    ViewChannel,
    SendMessages,
    EmbedLinks,
}

/// Where in a place something is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Channel {
    pub(crate) id: ChannelId,
    /// For a thread, its channel.
    pub(crate) parent: Option<ChannelId>,
}
