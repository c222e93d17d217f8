//! Who has joined a team game, and who guessed what.

use super::{GameId, PlayerId, Result, Session};

#[derive(Debug, sqlx::FromRow)]
pub(crate) struct Teammate {
    pub(crate) player: PlayerId,
    pub(crate) name: String,
    pub(crate) touched: i64,
    guesses: i64,
}

impl Teammate {
    /// Whether the guess at this index was theirs.
    pub(crate) fn made(&self, index: usize) -> bool {
        self.guesses >> index & 1 == 1
    }
}

impl Session {
    pub(crate) async fn teammates(&mut self, game: GameId) -> Result<Vec<Teammate>> {
        let query = sqlx::query_as(
            "SELECT player, name, touched, guesses FROM teammates JOIN players USING (player, guild) WHERE game = $1",
        );
        query.bind(game).fetch_all(self.reader().await?).await
    }

    /// Notes that a player opened the game, or made the guess at this index.
    pub(crate) async fn join(
        &mut self,
        game: GameId,
        player: PlayerId,
        touched: i64,
        made: Option<usize>,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO teammates (game, guild, player, guesses, touched) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (game, player)
             DO UPDATE SET guesses = teammates.guesses | excluded.guesses, touched = excluded.touched",
        )
        .bind(game)
        .bind(self.guild)
        .bind(player)
        .bind(made.map_or(0, |index| 1i64 << index))
        .bind(touched)
        .execute(self.writer()?)
        .await
        .map(drop)
    }
}
