use super::table::{Seat, duels};
use super::*;
use crate::store::{ActionKind, DuelResult, Game, Kind, State};

pub(super) const COMMAND: Command = Command {
    name: "resetgame",
    about: "Void a player's unfinished games, or everyone's (moderators)",
    topic: Topic::Server,
    rank: Rank::Moderator,
    access: Access::Write,
    options: &[Opt::new("player", "Every game in the server if you don't say (managers)", Accepts::Player)],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    let Some(player) = cx.request.person("player") else {
        if cx.rank() < Rank::Manager {
            return Err(refuse(spans![
                "Name a ",
                mono("player"),
                ". Resetting every game takes the Manage Server permission."
            ]));
        }
        let consequence = spans![
            "Every unfinished game and challenge in this server ends. Yours count as given up; nobody else loses anything."
        ];
        return Ok(Reply::send(Message::question("Reset every game?", consequence, Button::ResetGames(cx.ticket()))));
    };
    duels::settle_overdue(cx).await?;
    let games = cx.db.held_games(player.id, None).await?;
    let (ended, result) = reset(cx, games).await?;
    let ended = ended + cx.db.withdraw_challenges(Some(player.id)).await?;
    if ended == 0 {
        return Err(refuse(spans![user(player.name), " has no unfinished game."]));
    }
    cx.record(ActionKind::ResetGames, Some(player.id), String::new()).await?;
    let effect =
        if player.id == cx.player() { "Resetting your own counts as giving up." } else { "That counts as no loss." };
    let done =
        spans![user(cx.name()), format!(" reset {} of ", words::count(ended, "game")), user(player.name), ". ", effect];
    Ok(Reply::send(Message::new(Tone::Plain, "Games reset").line(done)).then(result))
}

pub(super) async fn everyone(cx: &mut Context, ticket: Ticket) -> Outcome {
    cx.redeem(ticket).await?;
    duels::settle_overdue(cx).await?;
    let games = cx.db.all_held_games().await?;
    let (ended, result) = reset(cx, games).await?;
    let ended = ended + cx.db.withdraw_challenges(None).await?;
    cx.record(ActionKind::ResetAllGames, None, String::new()).await?;
    let done = spans![user(cx.name()), format!(" reset every unfinished game: {} in all.", grouped(ended as i64))];
    Ok(Reply::send(Message::new(Tone::Plain, "Games reset").line(done)).then(result))
}

/// Returns how many games ended, and the result of a duel that the caller forfeited.
async fn reset(cx: &mut Context, mut games: Vec<Game>) -> Result<(u64, Option<Message>), Stop> {
    // The caller's own go first and are lost, or a moderator could undo any bad game.
    let caller = Some(cx.player());
    let is_own = |game: &Game| game.player == caller && game.kind != Kind::Team;
    games.retain(|game| game.state == State::Playing || game.is_undecided_duel() && !is_own(game));
    games.sort_by_key(|game| !is_own(game));
    let (mut ended, mut result, mut rounds) = (0, None, Vec::new());
    for game in games {
        if game.kind == Kind::Duel {
            if rounds.contains(&game.round) {
                continue;
            }
            rounds.push(game.round);
        }
        ended += 1;
        if game.kind == Kind::Duel && !is_own(&game) {
            duels::impose(cx, &game, DuelResult::Void).await?;
        } else {
            let state = if is_own(&game) { State::Lost } else { State::Void };
            let mut seat = Seat::among(cx, game, &[]);
            seat.end(cx, state).await?;
            result = result.or(seat.into_result());
        }
    }
    Ok((ended, result))
}
