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
    let games = words::count(ended, "game");
    let done = match (player.id == cx.player(), &result) {
        (true, _) => spans![user(cx.name()), format!(" reset {games} of their own, which counts as giving up.")],
        (false, None) => {
            spans![user(cx.name()), format!(" reset {games} of "), user(player.name), ". That counts as no loss."]
        }
        (false, Some(_)) => {
            spans![user(cx.name()), format!(" reset {games} of "), user(player.name), ", forfeiting their own duel."]
        }
    };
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

/// Returns how many games ended, and the result of a duel that the caller forfeited. The caller's own
/// are lost rather than void, or a moderator could undo any bad game.
async fn reset(cx: &mut Context, games: Vec<Game>) -> Result<(u64, Option<Message>), Stop> {
    let caller = Some(cx.player());
    let (mut ended, mut result) = (0, None);
    for game in games {
        if game.kind == Kind::Duel {
            // Read again, because its other side may have come earlier in the list.
            let sides = cx.db.duel(game.round).await?;
            match sides.iter().find(|side| side.player == caller).cloned() {
                _ if !sides.iter().any(Game::is_undecided_duel) => continue,
                None => duels::impose(cx, &game, DuelResult::Void).await?,
                Some(own) if own.state == State::Playing => result = end(cx, own, State::Lost).await?,
                Some(mut own) => {
                    duels::impose(cx, &own, DuelResult::Lost).await?;
                    result = duels::catch_up(cx, &mut own).await?;
                }
            }
        } else if game.state == State::Playing {
            let state = if game.player == caller && game.kind != Kind::Team { State::Lost } else { State::Void };
            end(cx, game, state).await?;
        } else {
            continue;
        }
        ended += 1;
    }
    Ok((ended, result))
}

async fn end(cx: &mut Context, game: Game, state: State) -> Result<Option<Message>, Stop> {
    let mut seat = Seat::among(cx, game, &[]);
    seat.end(cx, state).await?;
    Ok(seat.into_result())
}
