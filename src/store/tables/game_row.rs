//! A row of `games` to and from a [`Game`]. A row is one seat, so a duel is two.
//!
//! `state` holds the game whole. The other columns are only what queries ask for, and follow from
//! it.

use crate::game::{Game, PlayerId, Score};
use crate::store::engine::error::{Error, Result};
use crate::store::engine::sql::{Bind, Row, Statement, Value, sql};

/// What a game is read from.
macro_rules! game_columns {
    () => {
        "games.id, games.player, games.due, games.state"
    };
}
pub(super) use game_columns;

/// A damaged row is logged and left out, so that it stops no other game. A game comes without its
/// rival or mates.
pub(in crate::store) fn read_unless_damaged(row: &Row) -> Option<Game> {
    let log = |error: &Error| {
        tracing::error!(
            game = row.get::<i64>("id").ok(),
            "a game is left out: {error}"
        )
    };
    read(row).inspect_err(log).ok()
}

/// The same for a row's score, which then counts for nothing.
pub(super) fn score_unless_damaged(row: &Row) -> Option<Score> {
    let log = |error: &Error| tracing::error!("a score is left out: {error}");
    row.get("score").inspect_err(log).ok()
}

fn read(row: &Row) -> Result<Game> {
    let mut game: Game = row.get("state")?;
    let seat = game.seat_mut();
    seat.id = row.get("id")?;
    seat.player = row.maybe("player")?.unwrap_or(PlayerId::BOT);
    seat.due = row.maybe("due")?;
    Ok(game)
}

/// All but those that say whose row it is, which never change.
pub(in crate::store) fn columns(game: &Game) -> Vec<(&'static str, Value)> {
    let is_communal = game.traits().is_communal;
    let (score, scored) = game.score().unzip();
    vec![
        ("state", game.value()),
        ("kind", game.kind().name().value()),
        ("is_communal", is_communal.value()),
        ("in_hand", game.is_in_hand().value()),
        (
            "channel",
            game.channel()
                .filter(|_| is_communal && game.is_unsettled())
                .value(),
        ),
        ("day", game.day().value()),
        ("pair", game.duel().map(|duel| duel.id).value()),
        ("contest", game.contest().value()),
        ("source", game.source().value()),
        ("due", game.seat().due.value()),
        ("ended", game.board().ended().value()),
        ("is_reviewable", game.has_play_to_review().value()),
        ("is_unjudged", game.awaits_skill().value()),
        ("score", score.value()),
        ("scored", scored.value()),
        ("result", game.result().value()),
        ("struck", game.board().verdicts.is_struck.value()),
    ]
}

pub(super) fn insert(place: i64, game: &Game) -> Statement {
    let player = Some(game.seat().player).filter(|&player| player != PlayerId::BOT);
    let whose = [
        ("id", game.id().value()),
        ("place", place.value()),
        ("player", player.value()),
    ];
    let (names, values): (Vec<_>, Vec<_>) = whose.into_iter().chain(columns(game)).unzip();
    let placeholders: Vec<_> = (1..=values.len())
        .map(|number| format!("${number}"))
        .collect();
    let text = format!(
        "INSERT INTO games ({}) VALUES ({})",
        names.join(", "),
        placeholders.join(", ")
    );
    Statement {
        text: text.into(),
        values,
    }
}

/// Sets only the columns that differ, so most moves touch no index. `None` if none do.
pub(super) fn update(before: &Game, after: &Game) -> Option<Statement> {
    let mut update = Statement::default();
    for ((name, new), (_, old)) in columns(after).into_iter().zip(columns(before)) {
        if new != old {
            let joint = if update.values.is_empty() {
                "UPDATE games SET "
            } else {
                ", "
            };
            update.append(
                joint,
                Statement {
                    text: format!("{name} = $1").into(),
                    values: vec![new],
                },
            );
        }
    }
    if update.values.is_empty() {
        return None;
    }
    update.append(" WHERE ", sql!("id = $1", after.id()));
    Some(update)
}
