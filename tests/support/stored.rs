//! Games as the database has them, for tests that look past the bot's replies or need a long
//! history.

use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe};

#[derive(Debug)]
pub(crate) struct StoredGame {
    pub(crate) id: i64,
    /// Its format's name, or `bot` for turns against the bot.
    pub(crate) format: String,
    /// A duel's id.
    pub(crate) duel: Option<i64>,
    pub(crate) secret: String,
    pub(crate) guesses: Vec<String>,
    pub(crate) started: i64,
    pub(crate) is_won: bool,
}

/// Those that meet a condition in SQL, oldest first.
pub(crate) async fn stored_games(database: &mut AnyConnection, condition: &str) -> Vec<StoredGame> {
    let query = format!("SELECT id, state FROM games WHERE {condition} ORDER BY id");
    let rows: Vec<(i64, String)> = sqlx::query_as(AssertSqlSafe(query))
        .fetch_all(database)
        .await
        .unwrap();
    rows.into_iter()
        .map(|(id, state)| read(id, &serde_json::from_str(&state).unwrap()))
        .collect()
}

fn read(id: i64, state: &Value) -> StoredGame {
    let (format, game) = state.as_object().unwrap().iter().next().unwrap();
    let board = &game.get("seat").unwrap_or(&game["duel"]["own"])["board"];
    StoredGame {
        id,
        format: if game["duel"]["level"].is_string() {
            "bot".into()
        } else {
            format.clone()
        },
        duel: game["duel"]["id"].as_i64(),
        secret: board["secret"].as_str().unwrap().into(),
        guesses: board["guesses"]
            .as_str()
            .unwrap()
            .split_terminator(' ')
            .map(String::from)
            .collect(),
        started: board["started"].as_i64().unwrap(),
        is_won: board["state"]["over"][0] == "won",
    }
}

/// SQL that gives one player this many solo wins, which have no score.
pub(crate) fn old_wins(games: u64, place: u64, player: u64) -> String {
    let count = super::counting_to(games);
    format!(
        r#"{count} INSERT INTO games
           (id, place, player, state, kind, ended, is_communal, in_hand, is_reviewable, is_unjudged, struck)
           SELECT i + 1, {place}, {player},
               '{{"solo":{{"is_private":false,"has_guide":false,"seat":{{"board":{{"rules":"classic",'
               || '"secret":"6732","guesses":"0123 4567 6701 6723 6732","state":{{"over":["won",1]}},'
               || '"started":' || (i * 7919) || '}}}}}}}}',
               'solo', 1, 0, 0, 1, 0, 0
           FROM n"#
    )
}
