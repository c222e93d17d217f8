//! `/settings`, with the record of what moderators did.

use jiff::Timestamp;

use super::common::choice_name;
use super::log::{clock, log, time};
use super::parts::button::Tone;
use super::parts::message::Message;
use super::parts::text::{Arg, Icon, Line, Phrase, Span, list, mono, say, spans, user};
use crate::game::{Activity, Change, Clearable, LogEntry, Names, Place, Setting, Settings, ToPost};
use crate::outbox::Failure;
use crate::zones::UnclearZone;

/// View Channel, Send Messages and Embed Links.
const TO_POST: u64 = 1 << 10 | 1 << 11 | 1 << 14;
const TO_MANAGE_ROLES: u64 = 1 << 28;

pub(crate) struct SettingsView<'a> {
    pub(crate) place: Place,
    pub(crate) bot_is_member: bool,
    /// Without its permissions.
    pub(crate) invite_link: Option<&'a str>,
    pub(crate) settings: &'a Settings,
    /// Those whose channel or role has been deleted.
    pub(crate) deleted: Vec<Clearable>,
    /// In the home channel.
    pub(crate) lacks: Vec<ToPost>,
    /// Those that have just been made.
    pub(crate) changes: Vec<Change>,
    pub(crate) failures: Vec<(Failure, Timestamp)>,
    pub(crate) week: Activity,
    pub(crate) log: Vec<LogEntry>,
    pub(crate) names: Names,
    pub(crate) now: Timestamp,
}

impl SettingsView<'_> {
    pub(crate) fn draw(self) -> Message {
        let settings = self.settings;
        let zone = &self.settings.calendar.zone;
        let zone_is = say!(
            "settings-zone-is",
            zone = zone.name().to_owned(),
            time = clock(zone.local(self.now))
        );
        let language = settings.language.map_or(choice_name("auto").into(), |it| {
            Span::from(it.locale().name)
        });
        let todays = settings.mode_of_daily(settings.calendar.daily(self.now));
        let mode_is = if todays == settings.mode {
            say!("settings-mode-is", mode = settings.mode)
        } else {
            say!("settings-mode-is-new", mode = settings.mode)
        };
        let for_all = [
            mode_is,
            zone_is,
            say!("settings-language-is", language = language),
        ];
        let switch = |is_on| {
            if is_on {
                say!("settings-on")
            } else {
                say!("settings-off")
            }
        };
        let or_none = |it: Option<Span>| it.unwrap_or(say!("settings-none").into());
        let in_language = spans![
            switch(true),
            " · ",
            settings.language_of_posts().locale().name
        ];
        let for_servers = [
            say!(
                "settings-channel-is",
                channel = or_none(settings.channel.map(Span::Channel))
            ),
            say!(
                "settings-announce-is",
                state = if settings.announce {
                    in_language
                } else {
                    switch(false).into()
                }
            ),
            say!(
                "settings-champion-role-is",
                role = or_none(settings.champion_role.map(Span::Role))
            ),
            say!("settings-private-is", state = switch(settings.private)),
            say!(
                "settings-role-is",
                role = or_none(settings.moderator_role.map(Span::Role))
            ),
        ];
        let failures = self.failures.iter().map(|&(failure, at)| {
            spans![
                Icon::Warning,
                time(zone.local(at)),
                " ",
                say!("settings-failure", failure = Arg::Variant(failure.into()))
            ]
        });
        let has_new_moderators = self
            .changes
            .contains(&Change::Other(Setting::ModeratorRole, true));
        Message::new(Tone::Plain, say!("settings-title"))
            .private(true)
            .paragraph(
                for_all
                    .into_iter()
                    .chain(for_servers.into_iter().filter(|_| !self.place.is_chat())),
            )
            .paragraph(self.warnings())
            .paragraph(has_new_moderators.then(|| say!("settings-allow-role")))
            .paragraph(
                failures.chain(
                    (!self.failures.is_empty()).then(|| say!("settings-next-attempt").into()),
                ),
            )
            .paragraph(self.permissions())
            .paragraph([say!(
                "settings-week",
                players = self.week.players,
                games = self.week.games
            )])
            .paragraph(log(self.place, &self.log, &self.names, zone))
    }

    fn warnings(&self) -> Vec<Line> {
        let deleted = self
            .deleted
            .iter()
            .map(|&it| say!("settings-deleted", setting = Arg::Variant(it.into())));
        let lacked = self
            .lacks
            .iter()
            .map(|&it| say!("permission-name", permission = Arg::Variant(it.into())));
        // Replies need no permission, so until there are posts it matters only to someone who is
        // choosing a channel.
        let is_of_use = self.settings.announce
            || self
                .changes
                .contains(&Change::Other(Setting::Channel, true));
        let lacks = (is_of_use && !self.lacks.is_empty())
            .then(|| say!("settings-lacks", permissions = list(lacked)));
        deleted
            .chain(lacks)
            .map(|warning| spans![Icon::Warning, warning])
            .collect()
    }

    /// What the settings need, if anything, and a link that grants it.
    fn permissions(&self) -> Vec<Phrase> {
        let needs = [
            self.settings
                .announce
                .then(|| (TO_POST, say!("settings-needs-to-post"))),
            self.settings
                .champion_role
                .map(|_| (TO_MANAGE_ROLES, say!("settings-needs-for-role"))),
        ];
        let (bits, mut lines): (Vec<_>, Vec<_>) = needs.into_iter().flatten().unzip();
        if let Some(link) = self.invite_link.filter(|_| !lines.is_empty()) {
            let link = format!(
                "{link}&permissions={}&guild_id={}",
                bits.iter().sum::<u64>(),
                self.place.id()
            );
            lines.extend((!self.bot_is_member).then(|| say!("settings-needs-membership")));
            lines.push(say!(
                "settings-grant",
                link = Span::Link(say!("settings-grant-link"), link)
            ));
        }
        lines
    }
}

pub(crate) fn unclear_zone(
    UnclearZone {
        typed,
        is_ambiguous,
        choices,
    }: UnclearZone,
) -> Phrase {
    let choices = list(choices.into_iter().map(mono));
    match is_ambiguous {
        true => say!(
            "settings-ambiguous-zone",
            typed = user(typed),
            choices = choices
        ),
        false if choices.is_empty() => say!("settings-bad-zone", typed = user(typed)),
        false => say!("settings-near-zone", typed = user(typed), choices = choices),
    }
}
