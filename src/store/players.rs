//! Players' names.

use super::{GuildId, PlayerId, Result, Session, Store};

impl Session {
    /// Stores the name, adding the player and the server if they are new.
    pub(crate) async fn remember(&mut self, player: PlayerId, name: &str) -> Result<()> {
        let guild = sqlx::query("INSERT INTO guilds (id) VALUES ($1) ON CONFLICT DO NOTHING");
        guild.bind(self.guild).execute(self.writer()?).await?;
        let query = sqlx::query(
            "INSERT INTO players (guild, player, name) VALUES ($1, $2, $3)
             ON CONFLICT (player, guild) DO UPDATE SET name = excluded.name",
        );
        query.bind(self.guild).bind(player).bind(name).execute(self.writer()?).await.map(drop)
    }

    pub(crate) async fn name(&mut self, player: Option<PlayerId>) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT name FROM players WHERE guild = $1 AND player = $2");
        query.bind(self.guild).bind(player).fetch_optional(self.reader().await?).await
    }
}

impl Store {
    /// The servers that hold anything about this player, and their name in each.
    pub(crate) async fn guilds_of(&self, player: PlayerId) -> Result<Vec<(GuildId, String)>> {
        let query = sqlx::query_as("SELECT guild, name FROM players WHERE player = $1 ORDER BY guild");
        query.bind(player).fetch_all(&self.readers).await
    }
}
