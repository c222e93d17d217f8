//! A place's settings, and which changes to them are allowed.

use jiff::Timestamp;

use super::calendar::{Calendar, Day, Zone};
use super::people::Authority;
use super::place::Place;
use super::server::{Channel, Server};
use crate::game::ids::{ChannelId, RoleId};
use crate::game::refusal::Refusal;
use crate::game::rules::modes::Mode;
use crate::locales::Language;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    pub(crate) calendar: Calendar,
    /// For every game that is started without one.
    pub(crate) mode: Mode,
    /// The mode that the daily keeps up to the day on which `mode` last changed, and that day.
    pub(crate) outgoing_mode: Option<(Mode, Day)>,
    /// Of what is public. With none, that follows each caller.
    pub(crate) language: Option<Language>,
    /// The server's own in Discord, as of its latest play.
    pub(crate) server_language: Language,
    /// Whether every solo game is private.
    pub(crate) private: bool,
    pub(crate) moderator_role: Option<RoleId>,
    /// The game's home. Elsewhere, replies are private.
    pub(crate) channel: Option<ChannelId>,
    /// Whether the bot posts there unprompted.
    pub(crate) announce: bool,
    pub(crate) champion_role: Option<RoleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Role {
    pub(crate) id: RoleId,
    /// Discord or an integration decides who has it, as with @everyone.
    pub(crate) is_automatic: bool,
    /// It has a permission that is neither harmless nor everyone's.
    pub(crate) is_powerful: bool,
}

/// What `/settings` was given.
pub(crate) struct Asked {
    pub(crate) mode: Option<Mode>,
    pub(crate) zone: Option<Zone>,
    /// `Some(None)` clears it.
    pub(crate) language: Option<Option<Language>>,
    pub(crate) channel: Option<ChannelId>,
    pub(crate) announce: Option<bool>,
    pub(crate) champion_role: Option<Role>,
    pub(crate) private: Option<bool>,
    pub(crate) moderator_role: Option<Role>,
    pub(crate) clear: Option<Clearable>,
}

/// The settings that name something in the server, which can also be deleted there.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Clearable {
    Channel,
    ChampionRole,
    ModeratorRole,
}

/// One changed setting, for the record of what moderators did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Mode(Mode),
    Zone(String),
    /// With whether it is now on, or set.
    Other(Setting, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Setting {
    Language,
    Private,
    #[strum(serialize = "role")]
    ModeratorRole,
    Channel,
    Announce,
    #[strum(serialize = "champion")]
    ChampionRole,
}

impl Settings {
    /// A member's authority, from what their permissions alone grant and from their roles.
    pub(crate) fn authority(&self, granted: Authority, roles: &[RoleId]) -> Authority {
        let has_role = self
            .moderator_role
            .is_some_and(|role| roles.contains(&role));
        if has_role {
            granted.max(Authority::Moderator)
        } else {
            granted
        }
    }

    /// The home channel, for someone who is in neither it nor one of its threads.
    pub(crate) fn home_away_from(&self, channel: Channel) -> Option<ChannelId> {
        self.channel
            .filter(|&home| home != channel.id && Some(home) != channel.parent)
    }

    /// Those whose channel or role has been deleted.
    pub(crate) fn deleted_in(&self, server: &dyn Server) -> Vec<Clearable> {
        let is_gone = [
            (
                Clearable::Channel,
                self.channel
                    .is_some_and(|channel| !server.has_channel(channel)),
            ),
            (
                Clearable::ChampionRole,
                self.champion_role
                    .is_some_and(|role| !server.has_role(role)),
            ),
            (
                Clearable::ModeratorRole,
                self.moderator_role
                    .is_some_and(|role| !server.has_role(role)),
            ),
        ];
        is_gone
            .into_iter()
            .filter(|&(_, is_gone)| is_gone)
            .map(|(setting, _)| setting)
            .collect()
    }

    pub(crate) fn without(mut self, cleared: impl IntoIterator<Item = Clearable>) -> Self {
        for setting in cleared {
            match setting {
                Clearable::Channel => {
                    self.channel = None;
                    self.announce = false;
                }
                Clearable::ChampionRole => self.champion_role = None,
                Clearable::ModeratorRole => self.moderator_role = None,
            }
        }
        self
    }

    /// For a daily that nobody has opened yet.
    pub(crate) fn mode_of_daily(&self, day: Day) -> Mode {
        match self.outgoing_mode {
            Some((mode, last_day)) if day <= last_day => mode,
            _ => self.mode,
        }
    }

    pub(crate) fn posting_in(&self) -> Option<ChannelId> {
        self.channel.filter(|_| self.announce)
    }

    pub(crate) fn language_of_posts(&self) -> Language {
        self.language.unwrap_or(self.server_language)
    }

    /// All of what was asked, or none of it.
    pub(crate) fn changed(
        &self,
        asked: Asked,
        place: Place,
        may_manage_roles: bool,
        now: Timestamp,
    ) -> Result<(Self, Vec<Change>), Refusal> {
        let Asked {
            mode,
            zone,
            language,
            channel,
            announce,
            champion_role,
            private,
            moderator_role,
            clear,
        } = asked;
        if place.is_chat()
            && (
                channel,
                announce,
                champion_role,
                private,
                moderator_role,
                clear,
            ) != Default::default()
        {
            return Err(Refusal::NotAChatsSetting);
        }
        // A channel that is cleared and given at once is only moved, so the posts go on.
        let is_moved = clear == Some(Clearable::Channel) && channel.is_some();
        let kept = self.clone().without(clear.filter(|_| !is_moved));
        let mut new = Self {
            language: language.unwrap_or(kept.language),
            private: private.unwrap_or(kept.private),
            moderator_role: moderator_role.map(|role| role.id).or(kept.moderator_role),
            channel: channel.or(kept.channel),
            announce: announce.unwrap_or(kept.announce),
            champion_role: champion_role.map(|role| role.id).or(kept.champion_role),
            ..kept
        };
        match champion_role {
            _ if new.announce && new.channel.is_none() => {
                return Err(Refusal::AnnounceNeedsChannel);
            }
            // @everyone has its server's id.
            _ if new.moderator_role == Some(RoleId(place.id())) => {
                return Err(Refusal::EveryoneAsModerator);
            }
            Some(_) if !may_manage_roles => return Err(Refusal::NeedsManageRoles),
            Some(role) if role.is_automatic => return Err(Refusal::RoleIsAutomatic),
            Some(role) if role.is_powerful => return Err(Refusal::RoleIsPowerful),
            _ if new.champion_role.is_some() && new.champion_role == new.moderator_role => {
                return Err(Refusal::RolesAreTheSame);
            }
            _ => {}
        }
        let mut changes = Vec::new();
        if let Some(zone) = zone.filter(|zone| zone.name() != self.calendar.zone.name()) {
            changes.push(Change::Zone(zone.name().into()));
            new.calendar.move_to(zone, now);
        }
        if let Some(mode) = mode.filter(|&mode| mode != self.mode) {
            changes.push(Change::Mode(mode));
            let today = new.calendar.daily(now);
            new.outgoing_mode = Some((self.mode_of_daily(self.calendar.daily(now)), today));
            new.mode = mode;
        }
        let others = [
            (
                Setting::Language,
                new.language != self.language,
                new.language.is_some(),
            ),
            (
                Setting::Channel,
                new.channel != self.channel,
                new.channel.is_some(),
            ),
            (
                Setting::Announce,
                new.announce != self.announce,
                new.announce,
            ),
            (
                Setting::ChampionRole,
                new.champion_role != self.champion_role,
                new.champion_role.is_some(),
            ),
            (Setting::Private, new.private != self.private, new.private),
            (
                Setting::ModeratorRole,
                new.moderator_role != self.moderator_role,
                new.moderator_role.is_some(),
            ),
        ];
        changes.extend(
            others
                .into_iter()
                .filter(|&(_, differs, _)| differs)
                .map(|(it, _, is_on)| Change::Other(it, is_on)),
        );
        Ok((new, changes))
    }

    /// The next morning, if a change from `before` sets or moves it. `planned` is the one that is
    /// stored.
    pub(crate) fn next_morning(
        &self,
        before: &Self,
        planned: Option<Timestamp>,
        now: Timestamp,
    ) -> Option<Timestamp> {
        match planned {
            // The new zone's morning may be past already, and must not be skipped.
            Some(_) => (self.calendar.zone != before.calendar.zone).then_some(now),
            None => (self.announce || self.champion_role.is_some())
                .then(|| self.calendar.next_morning(now)),
        }
    }
}
