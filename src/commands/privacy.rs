use serde_json::{Value as Json, json};

use super::table::duels;
use super::*;
use crate::store::{DuelResult, Game, Kind, State};

pub(super) const COMMAND: Command = Command {
    name: "privacy",
    about: "See, export or delete what is stored about you",
    topic: Topic::Server,
    rank: Rank::Player,
    access: Access::None,
    options: &[],
    run: |_| Box::pin(async { Ok(Reply::send(policy())) }),
};

fn policy() -> Message {
    Message::new(Tone::Plain, "Your data")
        .private(true)
        .line(spans![
            "For each server where you play, I store your Discord id, your display name, your games and scores, \
             and moderator actions by or about you."
        ])
        .paragraph([spans!["I can't read messages. A server's data is erased 30 days after I am removed from it."]])
        .row([Button::Export().labelled("Export", Tone::Active), Button::Delete().labelled("Delete", Tone::Bad)])
}

pub(super) async fn export(cx: &mut Context) -> Outcome {
    let player = cx.player();
    cx.db.commit().await?;
    let mut servers = Vec::new();
    for (guild, name) in cx.app.store.guilds_of(player).await? {
        let mut db = cx.app.store.session(guild);
        let mut games = Vec::new();
        for game in db.games_of(player).await? {
            let mates = if game.kind == Kind::Team { db.teammates(game.id).await? } else { Vec::new() };
            let is_theirs =
                |index| game.kind != Kind::Team || mates.iter().any(|mate| mate.player == player && mate.made(index));
            games.push(exported(&game, is_theirs));
        }
        let actions: Vec<_> = (db.actions(Some(player), i64::MAX).await?.into_iter())
            .map(|action| {
                let (by_you, about_you) = (action.actor == Some(player), action.target == Some(player));
                json!({"action": <&str>::from(action.kind), "at": action.at.to_string(), "by_you": by_you, "about_you": about_you})
            })
            .collect();
        let challenge = db
            .challenge_by(player)
            .await?
            .map(|sent| json!({"mode": sent.mode.to_string(), "at": sent.at.to_string()}));
        servers.push(json!({"server": guild.to_string(), "name": name, "games": games, "challenge": challenge, "moderation": actions}));
    }
    let text = serde_json::to_string_pretty(&json!({"player": player.to_string(), "servers": servers}))?;
    let message = Message::notice(Tone::Good, spans!["Here is your data. Codes that could spoil a game are left out."]);
    Ok(Reply::send(Message { attachment: Some(Attachment::Json { name: "bullpen-export.json", text }), ..message }))
}

/// `is_theirs` picks the player's own guesses out of a team's.
fn exported(game: &Game, is_theirs: impl Fn(usize) -> bool) -> Json {
    let (puzzle, rules) = (&game.puzzle, game.puzzle.rules);
    // Someone may still be playing any daily, since one can be finished after its day.
    let is_shared = game.kind == Kind::Daily || game.is_undecided_duel();
    let guesses =
        puzzle.guesses.iter().enumerate().filter(|&(index, _)| is_theirs(index)).map(|(_, &guess)| rules.digits(guess));
    json!({
        "kind": game.kind.to_string(),
        "mode": rules.mode().to_string(),
        "length": rules.length(),
        "started": game.started.to_string(),
        "state": <&str>::from(game.state),
        "duel_result": game.result.map(<&str>::from),
        "guess_count": puzzle.guesses.len(),
        "guesses": (!is_shared).then(|| guesses.collect::<Vec<_>>()),
        "secret": (!is_shared && matches!(game.state, State::Won | State::Lost)).then(|| rules.digits(puzzle.secret)),
        "hints": puzzle.paid_hints(),
        "points": game.points(),
    })
}

pub(super) fn ask(cx: &Context) -> Reply {
    let consequence = "Your games, scores and streaks go from every server, and a duel in progress is forfeited. This cannot be undone.";
    Reply::send(Message::question("Delete all your data?", spans![consequence], Button::ConfirmDelete(cx.ticket())))
}

pub(super) async fn delete(cx: &mut Context, ticket: Ticket) -> Outcome {
    cx.redeem(ticket).await?;
    cx.db.commit().await?;
    for (guild, name) in cx.app.store.guilds_of(cx.player()).await? {
        let there = &mut cx.visit(guild, name);
        there.write().await?;
        duels::settle_overdue(there).await?;
        for game in there.db.held_games(cx.player(), None).await?.iter().filter(|game| game.is_undecided_duel()) {
            duels::impose(there, game, DuelResult::Lost).await?;
        }
        there.db.erase_player(cx.player(), there.guild.calendar.daily(there.now), there.now).await?;
        there.db.commit().await?;
    }
    let done = "Your data is deleted. If you opened today's daily, a mark that it was used stays for two days.";
    Ok(Reply::update(Message::notice(Tone::Good, spans![done])))
}
