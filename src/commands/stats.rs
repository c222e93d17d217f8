use crate::app::{Caller, Command, Outcome, Reply, options, reading, refuse};
use crate::game::formats::{Daily, Solo};
use crate::game::{
    Game, GameId, Mode, Person, Played, PlayerId, Skill, Track, Trend, Verdicts, Way,
};
use crate::solver;
use crate::store::{Reader, Tx};
use crate::views::help::Topic;
use crate::views::stats::StatsView;
use crate::views::{BestPlay, say};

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
    let found = match statistics.record(mode) {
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
        best: BestPlay {
            found,
            is_proved: solver::is_proved(mode.rules().into()),
        },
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
    let mut games = db.latest(player, kind, mode, Trend::MOST_GAMES).await?;
    if games.len() < Trend::FEWEST_GAMES {
        return Ok(None);
    }
    let is_unjudged = |game: &&Game| {
        let board = game.board();
        !game.traits().is_judged
            && board.verdicts.skill == Skill::Pending
            && solver::is_quick_to_review(board.into())
    };
    let unjudged = Vec::from_iter(games.iter().filter(is_unjudged).cloned());
    if !unjudged.is_empty() {
        let skills = caller
            .call
            .think(move || unjudged.iter().map(judged).collect())
            .await?;
        caller.call.write(save_skills, skills).await?;
        games = db.latest(player, kind, mode, Trend::MOST_GAMES).await?;
    }
    let played = |game: &Game| Played {
        cost: game.board().cost(),
        skill: game.board().verdicts.skill.mark(),
    };
    Ok(Trend::of(&Vec::from_iter(games.iter().map(played))))
}

/// Few solo games are ever in a trend, so each is judged only when it first is, and only in the
/// modes where forty reviews are quick.
fn judged(game: &Game) -> (GameId, Skill) {
    let mark = solver::review_board(game.board()).and_then(|review| review.skill);
    (game.id(), mark.map_or(Skill::TooShort, Skill::Of))
}

async fn save_skills(tx: &mut Tx, caller: &Caller, skills: Vec<(GameId, Skill)>) -> Outcome<()> {
    for (id, skill) in skills {
        // Read again, since it may have been struck meanwhile.
        if let Some(game) = tx.game(id).await? {
            let verdicts = Verdicts {
                skill,
                ..game.board().verdicts
            };
            caller
                .save(tx, &game, &mut game.with_verdicts(verdicts))
                .await?;
        }
    }
    Ok(())
}
