//! Places: their settings, and what decides when they are erased.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, Timestamp};

use crate::game::{
    Activity, Calendar, ChannelId, Day, GuildId, Membership, Outages, Place, Retention, Settings,
    Zone,
};
use crate::locales::Language;
use crate::store::access::{Reader, Store, Tx};
use crate::store::engine::error::{Error, Result};
use crate::store::engine::sql::{Column, Row, sql};

macro_rules! settings_columns {
    () => {
        "zone, grace_days, places.private AS all_private, moderator_role, home, announce,
         champion_role, places.language AS chosen_language, server_language,
         outages_until, outage_time, outage_days, places.mode AS own_mode, outgoing_mode,
         outgoing_day"
    };
}
pub(super) use settings_columns;

pub(super) fn read_place(row: &Row) -> Result<Place> {
    place_of(&row.get::<String>("kind")?, row.get("id")?)
}

pub(super) fn place_of(kind: &str, id: i64) -> Result<Place> {
    match kind {
        "server" => Ok(Place::Server(GuildId(id))),
        "chat" => Ok(Place::Chat(ChannelId(id))),
        "terminal" => Ok(Place::Terminal),
        _ => Err(Error::Damaged("kind")),
    }
}

pub(super) fn read_settings(row: &Row) -> Result<Settings> {
    let grace_days: String = row.get("grace_days")?;
    let calendar = Calendar {
        // A zone that a later time-zone database drops must not lock its place out.
        zone: Zone::named(&row.get::<String>("zone")?).unwrap_or_default(),
        grace_days: grace_days
            .split(' ')
            .flat_map(str::parse)
            .flat_map(Day::load)
            .collect(),
        outages: Outages {
            until: row.get("outages_until")?,
            time_that_day: SignedDuration::from_micros(row.get("outage_time")?),
            days: row
                .get::<String>("outage_days")?
                .split(' ')
                .filter_map(read_run)
                .collect(),
        },
    };
    Ok(Settings {
        calendar,
        mode: row.get("own_mode")?,
        outgoing_mode: row.maybe("outgoing_mode")?.zip(row.maybe("outgoing_day")?),
        language: row.maybe("chosen_language")?,
        server_language: row.get("server_language")?,
        private: row.get("all_private")?,
        moderator_role: row.maybe("moderator_role")?,
        channel: row.maybe("home")?,
        announce: row.get("announce")?,
        champion_role: row.maybe("champion_role")?,
    })
}

fn read_run(text: &str) -> Option<RangeInclusive<Day>> {
    let (first, last) = text.split_once('-')?;
    Some(Day::load(first.parse().ok()?)?..=Day::load(last.parse().ok()?)?)
}

pub(super) fn read_retention(row: &Row) -> Result<Retention> {
    let membership = match row.maybe("removed")? {
        Some(at) => Membership::Removed(at),
        None if row.get("is_member")? => Membership::Member,
        None => Membership::Guest,
    };
    Ok(Retention {
        membership,
        played: row.get("played")?,
    })
}

impl Store {
    pub(crate) async fn places(&self) -> Result<Vec<(Place, Retention)>> {
        let query = sql!("SELECT id, kind, is_member, removed, played FROM places");
        self.read_everywhere()
            .all(query, |row| Ok((read_place(&row)?, read_retention(&row)?)))
            .await
    }

    pub(crate) async fn places_with_games_due(&self, now: Timestamp) -> Result<Vec<Place>> {
        let query = sql!(
            "SELECT id, kind FROM places WHERE id IN (SELECT place FROM games WHERE due <= $1)",
            now
        );
        self.read_everywhere()
            .all(query, |row| read_place(&row))
            .await
    }

    /// Those whose recount was interrupted, or is under way.
    pub(crate) async fn places_with_stale_totals(&self) -> Result<Vec<Place>> {
        let query = sql!(
            "SELECT id, kind FROM places WHERE id IN (SELECT place FROM players WHERE stale = 1)"
        );
        self.read_everywhere()
            .all(query, |row| read_place(&row))
            .await
    }
}

impl Reader {
    pub(crate) async fn settings(&mut self) -> Result<Settings> {
        let query = concat!("SELECT ", settings_columns!(), " FROM places WHERE id = $1");
        Ok(self
            .first(sql!(query, self.place), |row| read_settings(&row))
            .await?
            .unwrap_or_default())
    }

    pub(crate) async fn activity(&mut self, since: Timestamp) -> Result<Activity> {
        let query = "SELECT COUNT(DISTINCT player) AS players, COUNT(*) AS games FROM games
                     WHERE place = $1 AND player IN (SELECT player FROM players WHERE place = $1)
                     AND ended >= $2";
        let read = |row: Row| {
            Ok(Activity {
                players: row.get("players")?,
                games: row.get("games")?,
            })
        };
        Ok(self
            .first(sql!(query, self.place, since), read)
            .await?
            .unwrap_or(Activity {
                players: 0,
                games: 0,
            }))
    }

    pub(crate) async fn retention(&mut self) -> Result<Option<Retention>> {
        let query = sql!(
            "SELECT is_member, removed, played FROM places WHERE id = $1",
            self.place
        );
        self.first(query, |row| read_retention(&row)).await
    }
}

impl Tx {
    pub(crate) fn add_place(&mut self, place: Place, retention: Retention) {
        let kind = <&str>::from(place);
        // No outage from before its first game concerns it.
        let insert = "INSERT INTO places (id, kind, outages_until) VALUES ($1, $2, $3)
                      ON CONFLICT DO NOTHING";
        self.queue(sql!(insert, self.place, kind, retention.played));
        self.save_retention(retention);
    }

    pub(crate) fn save_retention(&mut self, Retention { membership, played }: Retention) {
        let removed = if let Membership::Removed(at) = membership {
            Some(at)
        } else {
            None
        };
        let update = "UPDATE places SET is_member = $2, removed = $3, played = $4 WHERE id = $1";
        self.queue(sql!(
            update,
            self.place,
            membership == Membership::Member,
            removed,
            played
        ));
    }

    pub(crate) fn save_server_language(&mut self, language: Language) {
        self.queue(sql!(
            "UPDATE places SET server_language = $2 WHERE id = $1",
            self.place,
            language
        ));
    }

    pub(crate) fn save_settings(&mut self, settings: &Settings) {
        let grace_days: Vec<_> = settings
            .calendar
            .grace_days
            .iter()
            .map(|day| day.store().to_string())
            .collect();
        let outages = &settings.calendar.outages;
        let runs: Vec<_> = outages
            .days
            .iter()
            .map(|run| format!("{}-{}", run.start().store(), run.end().store()))
            .collect();
        let (outgoing_mode, outgoing_day) = settings.outgoing_mode.unzip();
        self.queue(sql!(
            "UPDATE places SET zone = $2, grace_days = $3, private = $4, moderator_role = $5,
             home = $6, announce = $7, champion_role = $8, language = $9,
             outages_until = CASE WHEN outages_until < $10 THEN $10 ELSE outages_until END,
             outage_time = $11, outage_days = $12,
             mode = $13, outgoing_mode = $14, outgoing_day = $15
             WHERE id = $1",
            self.place,
            settings.calendar.zone.name(),
            grace_days.join(" "),
            settings.private,
            settings.moderator_role,
            settings.channel,
            settings.announce,
            settings.champion_role,
            settings.language,
            outages.until,
            outages.time_that_day.as_micros() as i64,
            runs.join(" "),
            settings.mode,
            outgoing_mode,
            outgoing_day,
        ));
    }
}
