use crate::app::{Caller, Command, Outcome, Reply, options, reading, refuse};
use crate::game::formats::{Daily, Solo};
use crate::game::{Game, Mode, Person, Played, PlayerId, Track, Trend, Way};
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
    let mut ways = statistics.ways();
    if mode.is_some() && !ways.is_empty() {
        ways.retain(|&way| way != Way::Solo);
        ways.insert(0, Way::Solo);
    }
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
        trend: trend(db, caller, player.id, Way::with_trend(&ways), mode).await?,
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
        ways,
        statistics,
        calendar: &caller.settings.calendar,
        now: caller.now,
        best,
        is_proved: solver::is_proved(mode.rules().into()),
    };
    view.draw().map(Reply::send).map_err(refuse)
}

async fn trend(
    db: &mut Reader,
    caller: &Caller,
    player: PlayerId,
    way: Option<Way>,
    mode: Mode,
) -> Outcome<Option<Trend>> {
    let (kind, mode) = match way {
        Some(Way::Solo) => (Solo::KIND, Some(mode)),
        Some(Way::Dailies) => (Daily::KIND, None),
        _ => return Ok(None),
    };
    let games = db.latest(player, kind, mode, Trend::MOST_GAMES).await?;
    if games.len() < Trend::FEWEST_GAMES {
        return Ok(None);
    }
    caller
        .call
        .think(move || Trend::of(&Vec::from_iter(games.iter().map(played))))
        .await
}

/// A solo game's Skill is not stored. It is judged now, in the modes where forty reviews are quick.
fn played(game: &Game) -> Played {
    let board = game.board();
    let skill = match game.traits().is_judged {
        true => board.verdicts.skill.mark(),
        false if solver::is_quick_to_review(board.into()) => {
            solver::review_board(board).and_then(|it| it.skill)
        }
        false => None,
    };
    Played {
        cost: board.cost(),
        skill,
    }
}
