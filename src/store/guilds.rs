//! Servers: their settings, and whether the bot is still in them.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use sqlx::Row;

use super::columns::Columns;
use super::{Calendar, Day, GuildId, PlayerId, Result, RoleId, Session, Store};

#[derive(Clone, Debug, Default)]
pub(crate) struct Guild {
    pub(crate) calendar: Calendar,
    pub(crate) private: bool,
    pub(crate) moderator_role: Option<RoleId>,
}

impl Session {
    /// The settings, and the name stored for this player. Every interaction needs both, hence one query.
    pub(crate) async fn guild_and_name(&mut self, player: Option<PlayerId>) -> Result<(Guild, Option<String>)> {
        let query = sqlx::query(
            "SELECT zone, grace_days, private, moderator_role, name
             FROM guilds LEFT JOIN players ON guild = id AND player = $2 WHERE id = $1",
        );
        let Some(row) = query.bind(self.guild).bind(player).fetch_optional(self.reader().await?).await? else {
            return Ok(Default::default());
        };
        let calendar = Calendar {
            // A zone that a later time-zone database drops must not lock its server out.
            zone: TimeZone::get(row.try_get("zone")?).unwrap_or(TimeZone::UTC),
            grace_days: row.try_get::<&str, _>("grace_days")?.split(' ').flat_map(str::parse).map(Day).collect(),
        };
        let guild = Guild { calendar, private: row.flag("private")?, moderator_role: row.try_get("moderator_role")? };
        Ok((guild, row.try_get("name")?))
    }

    pub(crate) async fn save_guild(&mut self, guild: &Guild) -> Result<()> {
        let grace_days: Vec<_> = guild.calendar.grace_days.iter().map(|day| day.0.to_string()).collect();
        sqlx::query("UPDATE guilds SET zone = $2, grace_days = $3, private = $4, moderator_role = $5 WHERE id = $1")
            .bind(self.guild)
            .bind(guild.calendar.zone_name())
            .bind(grace_days.join(" "))
            .bind(i64::from(guild.private))
            .bind(guild.moderator_role)
            .execute(self.writer()?)
            .await
            .map(drop)
    }
}

impl Store {
    /// Every Discord server with data, and when the bot left it.
    pub(crate) async fn guilds(&self) -> Result<Vec<(GuildId, Option<Timestamp>)>> {
        let query = sqlx::query_as::<_, (GuildId, Option<i64>)>("SELECT id, left_at FROM guilds WHERE id <> $1");
        let rows = query.bind(GuildId::TERMINAL).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(id, left)| (id, left.and_then(|at| Timestamp::from_microsecond(at).ok()))).collect())
    }

    /// Starts or stops the countdown to erasure.
    pub(crate) async fn set_left(&self, guild: GuildId, left: Option<Timestamp>) -> Result<()> {
        let mut session = self.write(guild).await?;
        let query = sqlx::query("UPDATE guilds SET left_at = $2 WHERE id = $1");
        query.bind(guild).bind(left.map(Timestamp::as_microsecond)).execute(session.writer()?).await?;
        session.commit().await
    }
}
