//! Who plays, and what they may do.

use std::collections::HashMap;

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use jiff::Timestamp;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::server::Channel;
use crate::game::ids::{PlayerId, RequestId};
use crate::locales::Language;

/// Players who have deleted their data are missing from it.
pub(crate) type Names = HashMap<PlayerId, String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    /// Unique on Discord, so it tells namesakes apart.
    pub(crate) username: Option<String>,
    pub(crate) is_bot: bool,
}

impl Person {
    /// Discord's own limit, which the replies' sizes rely on.
    pub(crate) const MAX_NAME: usize = 32;
    /// Stored in place of a name that would show as nothing, so the same in every language.
    pub(crate) const NAMELESS: &str = "Player";

    /// A name that would show as nothing gives way to the username.
    pub(crate) fn new(id: PlayerId, name: &str, username: Option<&str>) -> Self {
        let username = username.and_then(legible);
        let name = legible(name)
            .or(username.clone())
            .unwrap_or(Self::NAMELESS.into());
        Self {
            id,
            name,
            username,
            is_bot: false,
        }
    }
}

/// The name with nothing in it that cannot be seen, so that two which look alike are alike.
fn legible(name: &str) -> Option<String> {
    // Symbols to Unicode, but drawn as nothing.
    const BLANKS: [char; 2] = ['\u{2800}', '\u{1d159}'];
    // Among these are the direction overrides, which would let a name rearrange the text around it.
    let is_unseen = |c: char| {
        c.is_control()
            || !c.is_ascii() && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
    };
    // Emoji and some scripts are built with these.
    let shapes_others = |c| {
        matches!(
            c,
            '\u{200c}' | '\u{200d}' | '\u{fe0f}' | '\u{e0020}'..='\u{e007f}'
        )
    };
    let kept: String = name
        .chars()
        .filter(|&c| !is_unseen(c) || shapes_others(c))
        .collect();
    let kept = start_that_fits(&kept, |start| start.chars().count() <= Person::MAX_NAME);
    let words = kept.split(|c: char| c.is_whitespace() || BLANKS.contains(&c));
    let words: Vec<_> = words
        .filter(|word| word.chars().any(|c| !is_unseen(c) && c.width() != Some(0)))
        .collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// The longest start of a text that fits, cut between graphemes so that no flag or emoji is left in
/// halves.
pub(crate) fn start_that_fits(text: &str, fits: impl Fn(&str) -> bool) -> &str {
    let starts = text
        .grapheme_indices(true)
        .map(|(at, grapheme)| &text[..at + grapheme.len()]);
    starts
        .take_while(|start| fits(start))
        .last()
        .unwrap_or_default()
}

/// Each may do all that the one before may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Authority {
    Player,
    /// May manage messages in this channel, though no role is known to say so.
    ChannelModerator,
    Moderator,
    Manager,
    Administrator,
}

/// A player at the moment of one request.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Actor {
    pub(crate) player: PlayerId,
    pub(crate) authority: Authority,
    pub(crate) is_in_chat: bool,
    pub(crate) channel: Channel,
    /// Of whatever they begin in public.
    pub(crate) language: Language,
    pub(crate) request: RequestId,
    pub(crate) now: Timestamp,
}
