use crate::app::{Caller, Command, Outcome, Reply, options, reading, refuse};
use crate::game::{Mode, Person, Track};
use crate::solver;
use crate::store::Reader;
use crate::views::help::Topic;
use crate::views::say;
use crate::views::stats::StatsView;

pub(super) fn command() -> Command {
    Command::new("stats", say!("stats-about"), Topic::Coach, reading(run))
}

options! {
    struct Args {
        player: Option<Person> = say!("stats-player"),
        mode: Option<Mode> = say!("stats-mode"),
    }
}

async fn run(db: &mut Reader, caller: &Caller, Args { player, mode }: Args) -> Outcome {
    let player = player.unwrap_or_else(|| caller.person().clone());
    let statistics = db.statistics(player.id).await?;
    let mode = mode
        .or(statistics.most_played())
        .unwrap_or(caller.settings.mode);
    let best = match statistics.record(mode) {
        Some(_) => {
            caller
                .call
                .think(move || solver::best_distribution(mode.rules().into()))
                .await?
        }
        None => Vec::new(),
    };
    let view = StatsView {
        points: caller.standing(db, Track::Points, player.id).await?,
        streak: caller.standing(db, Track::Streak, player.id).await?,
        best_streak: caller.standing(db, Track::BestStreak, player.id).await?,
        skill: caller.standing(db, Track::Skill, player.id).await?,
        puzzles: caller.standing(db, Track::Puzzles, player.id).await?,
        rating: db.rating(player.id).await?,
        against_viewer: db.record_against(player.id, caller.player()).await?,
        viewer: caller.person().name.clone(),
        player,
        mode,
        statistics,
        best,
        is_proved: solver::is_proved(mode.rules().into()),
    };
    view.draw().map(Reply::send).map_err(refuse)
}
