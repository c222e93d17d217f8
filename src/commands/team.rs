use super::boards;
use crate::app::{Caller, Command, Outcome, options, writing};
use crate::game::formats::Team;
use crate::game::{Game, Mode};
use crate::store::Tx;
use crate::views::help::Topic;
use crate::views::say;
use crate::views::team::NewTeam;

pub(super) fn command() -> Command {
    Command::new("team", say!("team-about"), Topic::Together, writing(run)).button(writing(again))
}

options! {
    struct Args {
        mode: Option<Mode> = say!("option-mode"),
    }
}

async fn run(tx: &mut Tx, caller: &Caller, Args { mode }: Args) -> Outcome {
    caller.check_may_post()?;
    if let Some(game) = caller.hand.of_kind(Team::KIND) {
        return boards::open(tx, caller, game, mode.map(|_| say!("team-already"))).await;
    }
    let board = caller.new_board(mode.unwrap_or(caller.settings.mode).rules());
    boards::start(tx, caller, Game::Team(Team::new(caller.actor(), board))).await
}

async fn again(tx: &mut Tx, caller: &Caller, NewTeam { mode }: NewTeam) -> Outcome {
    run(tx, caller, Args { mode: Some(mode) }).await
}
