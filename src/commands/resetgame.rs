use super::boards;
use crate::app::{Caller, Command, Member, Outcome, Reply, options, refuse, writing};
use crate::game::{Authority, Game, GameResult, ModeratorAction, Person, Whom};
use crate::store::Tx;
use crate::views::help::Topic;
use crate::views::resetgame::ConfirmResetGames;
use crate::views::{self, say, user};

pub(super) fn command() -> Command {
    Command::new(
        "resetgame",
        say!("resetgame-about"),
        Topic::Server,
        writing(run).only_for(Authority::Moderator),
    )
    .button(writing(confirm).only_for(Authority::Manager))
}

options! {
    struct Args {
        player: Option<Member> = say!("resetgame-player"),
    }
}

async fn run(tx: &mut Tx, caller: &Caller, Args { player }: Args) -> Outcome {
    match player {
        Some(Member {
            person: player,
            authority,
        }) => {
            caller.actor().check_may_reset(authority)?;
            let games = tx.games_of(player.id).await?;
            reset(tx, caller, Some(&player), games).await
        }
        None if caller.actor().authority < Authority::Manager => {
            Err(refuse(say!("resetgame-name-a-player")))
        }
        None => Ok(Reply::send(views::resetgame::question(
            caller.call.ticket(),
        ))),
    }
}

async fn confirm(
    tx: &mut Tx,
    caller: &Caller,
    ConfirmResetGames { ticket }: ConfirmResetGames,
) -> Outcome {
    caller.redeem(tx, ticket).await?;
    let games = tx.unsettled_games().await?;
    reset(tx, caller, None, games).await
}

/// Ends these games and the player's challenge and hidden codes, or with no player, everyone's.
async fn reset(tx: &mut Tx, caller: &Caller, player: Option<&Person>, games: Vec<Game>) -> Outcome {
    let challenges = tx
        .challenges(player.map(|player| player.id), caller.now)
        .await?;
    challenges
        .iter()
        .for_each(|challenge| tx.withdraw_challenge(challenge.challenger));
    let mut ended = challenges.len();
    let mut result = None;
    let mut has_forfeited = false;
    let is_callers = |game: &Game| game.player() == Some(caller.player());
    for game in games {
        // A duel of the caller's is taken from their side, since it is they who hear of it now.
        let game = game.counterpart().filter(is_callers).unwrap_or(game);
        let Some(mut after) = game.reset_by(caller.actor()) else {
            continue;
        };
        if is_callers(&game) {
            has_forfeited |= after.result() == Some(GameResult::Lost);
            result = boards::save_and_tell(tx, caller, &game, &mut after)
                .await?
                .or(result);
            if after.is_shared() {
                result = Some(boards::draw(tx, caller, &after, None).await?);
            }
        } else {
            caller.save(tx, &game, &mut after).await?;
        }
        ended += 1;
    }
    let closed = tx
        .close_hidden_codes(player.map(|player| player.id), caller.now)
        .await?;
    if let (Some(player), 0) = (player, ended + closed) {
        return Err(refuse(say!("resetgame-nothing", name = user(&player.name))));
    }
    caller.record(
        tx,
        ModeratorAction::ResetGames(
            player.map_or(Whom::Everyone, |player| Whom::Player(player.id)),
        ),
    );
    Ok(Reply::send(views::resetgame::done(
        caller.person(),
        player,
        ended,
        has_forfeited,
        closed,
    ))
    .then(result))
}
