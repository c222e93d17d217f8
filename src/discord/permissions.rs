//! Discord's permissions, and what each means here.

use serde::{Deserialize, Deserializer};

use crate::game::ToPost;

/// serenity's type drops the bits that it does not know, and Discord keeps adding more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Permissions(u64);

/// By their bits. No role that has only these can moderate, manage, ping everyone, or see more than
/// others.
const HARMLESS: [u32; 22] = [
    6,  // Add Reactions
    9,  // Video
    11, // Send Messages
    14, // Embed Links
    15, // Attach Files
    16, // Read Message History
    18, // Use External Emoji
    20, // Connect
    21, // Speak
    25, // Use Voice Activity
    26, // Change Nickname
    31, // Use Application Commands
    32, // Request to Speak
    35, // Create Public Threads
    37, // Use External Stickers
    38, // Send Messages in Threads
    39, // Use Activities
    42, // Use Soundboard
    45, // Use External Sounds
    46, // Send Voice Messages
    49, // Create Polls
    50, // Use External Apps
];

impl Permissions {
    pub(super) const ADMINISTRATOR: Self = Self(1 << 3);
    pub(super) const MANAGE_SERVER: Self = Self(1 << 5);
    pub(super) const VIEW_CHANNEL: Self = Self(1 << 10);
    pub(super) const MANAGE_MESSAGES: Self = Self(1 << 13);
    pub(super) const MANAGE_ROLES: Self = Self(1 << 28);
    pub(super) const USE_EXTERNAL_APPS: Self = Self(1 << 50);
    pub(super) const TO_POST: [(ToPost, Self); 3] = [
        (ToPost::ViewChannel, Self::VIEW_CHANNEL),
        (ToPost::SendMessages, Self(1 << 11)),
        (ToPost::EmbedLinks, Self(1 << 14)),
    ];

    /// An administrator may do anything.
    pub(super) fn allow(self, needed: Self) -> bool {
        self.0 & (needed.0 | Self::ADMINISTRATOR.0) != 0
    }

    pub(super) fn with(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub(super) fn without(self, fewer: Self) -> Self {
        Self(self.0 & !fewer.0)
    }

    /// Whether a role with these gives its holder a power that others lack.
    pub(super) fn are_powerful_beside(self, everyones: Self) -> bool {
        let harmless = HARMLESS.iter().fold(everyones.0, |all, bit| all | 1 << bit);
        self.0 & !harmless != 0
    }
}

impl From<serenity::all::Permissions> for Permissions {
    fn from(known: serenity::all::Permissions) -> Self {
        Self(known.bits())
    }
}

/// They are digits in text, with no upper bound. All past the 63rd count as one, which is not
/// harmless.
impl<'de> Deserialize<'de> for Permissions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bits: u128 = String::deserialize(deserializer)?
            .parse()
            .unwrap_or_default();
        Ok(Self(bits as u64 | u64::from(bits >> 64 != 0) << 63))
    }
}

#[cfg(test)]
#[test]
fn only_what_is_listed_or_everyones_is_harmless() {
    let of = |bit: u32| {
        serde_json::from_value::<Permissions>((1_u128 << bit).to_string().into()).unwrap()
    };
    // Administrator, View Channel, Mention Everyone, Create Expressions and Events, Pin Messages,
    // Bypass Slowmode.
    for bit in [3, 10, 17, 43, 44, 51, 52, 60, 70] {
        assert!(
            of(bit).are_powerful_beside(Permissions::default())
                && !of(bit).are_powerful_beside(of(bit)),
            "{bit}"
        );
    }
    assert!(
        !of(6)
            .with(of(15))
            .are_powerful_beside(Permissions::default())
    );
}
