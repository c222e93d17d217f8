//! Puzzles. Setting one and finding its steps take some thought, so both come before the lock.

use rand::rngs::StdRng;

use super::boards;
use crate::app::{Caller, Command, Outcome, Reply, options, reading};
use crate::game::formats::{Origin, Puzzle};
use crate::game::{Code, Difficulty, Game, GameId, Mode, Rating, Refusal, Rules, Track};
use crate::reasoner;
use crate::solver;
use crate::store::{Reader, Tx};
use crate::views::help::Topic;
use crate::views::puzzle::{ConfirmPuzzleHint, NextPuzzle, PuzzleHint, Retry};
use crate::views::{self, Message, say};

pub(super) fn command() -> Command {
    Command::new("puzzle", say!("puzzle-about"), Topic::Coach, reading(run))
        .button(reading(next))
        .button(reading(retry))
        .button(reading(ask_for_hint))
        .button(reading(confirm_hint))
}

options! {
    struct Args {
        level: Option<Difficulty> = say!("puzzle-level"),
        mode: Option<Mode> = say!("option-mode"),
    }
}

/// A puzzle that is ready to be stored.
struct Set {
    origin: Origin,
    rules: Rules,
    secret: Code,
    given: Vec<Code>,
}

async fn run(db: &mut Reader, caller: &Caller, Args { level, mode }: Args) -> Outcome {
    if caller.hand.of_kind(Puzzle::KIND).is_some() {
        return caller.call.write(reopen, ()).await;
    }
    let rules = mode.unwrap_or(caller.settings.mode).rules();
    let standing = caller.standing(db, Track::Puzzles, caller.player()).await?;
    let rating = standing.map_or(Rating::default().points(), |it| it.total);
    let difficulty = level.unwrap_or(Difficulty::nearest(rating));
    let secret = caller.new_secret(rules);
    let mut rng = caller.call.rng();
    let set_it = move || reasoner::set_puzzle(rules, secret, difficulty, &mut rng);
    let clues = caller.call.think(set_it).await?;
    let set = Set {
        origin: level.map_or(Origin::Matched(difficulty, rating), Origin::Chosen),
        rules,
        secret,
        given: clues.iter().map(|clue| clue.guess).collect(),
    };
    caller.call.write(begin, set).await
}

async fn next(db: &mut Reader, caller: &Caller, pressed: NextPuzzle) -> Outcome {
    let args = Args {
        level: (!pressed.rated).then_some(pressed.level),
        mode: Some(pressed.mode),
    };
    run(db, caller, args).await
}

async fn retry(db: &mut Reader, caller: &Caller, Retry { game }: Retry) -> Outcome {
    let game = boards::reviewable(db, caller, game).await?;
    let mut rng = caller.call.rng();
    let set = caller
        .call
        .think(move || disguised(&game, &mut rng))
        .await?;
    caller
        .call
        .write(begin, set.ok_or(Refusal::NoSuchKey)?)
        .await
}

/// The position in which the game's last code was missed, under other names.
fn disguised(game: &Game, rng: &mut StdRng) -> Option<Set> {
    let board = game.board();
    let clues = &board.clues()[..solver::missed_code(board)?];
    let relabelled = solver::any_relabelling(board.rules(), rng)?;
    Some(Set {
        origin: Origin::Retry,
        rules: board.rules(),
        secret: relabelled(board.secret()),
        given: clues.iter().map(|clue| relabelled(clue.guess)).collect(),
    })
}

async fn begin(tx: &mut Tx, caller: &Caller, set: Set) -> Outcome {
    if caller.hand.of_kind(Puzzle::KIND).is_some() {
        return reopen(tx, caller, ()).await;
    }
    let puzzle = Puzzle::new(caller.actor(), set.origin, set.rules, set.secret, set.given);
    boards::start(tx, caller, Game::Puzzle(puzzle)).await
}

async fn reopen(tx: &mut Tx, caller: &Caller, (): ()) -> Outcome {
    let unfinished = caller.hand.of_kind(Puzzle::KIND);
    let game = unfinished.ok_or(Refusal::NoGameOfKind(Puzzle::KIND))?;
    boards::open(tx, caller, game, Some(say!("puzzle-already"))).await
}

async fn ask_for_hint(
    db: &mut Reader,
    caller: &Caller,
    PuzzleHint { game }: PuzzleHint,
) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    if !game.is_live(caller.now) {
        return caller.call.write(boards::too_late, game.id()).await;
    }
    Ok(match question_of_hint(db, caller, &game).await? {
        Some(question) => Reply::update(question),
        None => Reply::send(take_hint(caller, &game).await?.1),
    })
}

/// The board with a question on it, if a hint would cost a rated puzzle.
pub(super) async fn question_of_hint(
    db: &mut Reader,
    caller: &Caller,
    game: &Game,
) -> Outcome<Option<Message>> {
    if !has_rating_at_stake(game) {
        return Ok(None);
    }
    let board = boards::draw(db, caller, game, None).await?;
    Ok(Some(views::puzzle::question_on(board, game.id())))
}

/// Whether a guess has come to a rated puzzle only because another game has ended since it was
/// shown.
pub(super) async fn was_left_behind(
    db: &mut Reader,
    caller: &Caller,
    game: &Game,
) -> Outcome<bool> {
    if !has_rating_at_stake(game) {
        return Ok(false);
    }
    let last = db.last_finished(caller.player()).await?;
    Ok(last.is_some_and(|it| it.kind() != Puzzle::KIND && it.seat().opened > game.seat().opened))
}

fn has_rating_at_stake(game: &Game) -> bool {
    matches!(game, Game::Puzzle(puzzle) if puzzle.has_rating_at_stake())
}

async fn confirm_hint(
    db: &mut Reader,
    caller: &Caller,
    ConfirmPuzzleHint { game }: ConfirmPuzzleHint,
) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    if !game.is_live(caller.now) {
        return caller.call.write(boards::too_late, game.id()).await;
    }
    let (game, hint) = take_hint(caller, &game).await?;
    Ok(Reply::update(boards::draw(db, caller, &game, None).await?).then(hint))
}

/// Returns the game as that leaves it, and the next step of its solution.
pub(super) async fn take_hint(caller: &Caller, game: &Game) -> Outcome<(Game, Message)> {
    let Game::Puzzle(puzzle) = game else {
        return Err(Refusal::NoSuchKey.into());
    };
    let rules = game.board().rules();
    let clues = puzzle.clues();
    let solution = caller
        .call
        .think(move || reasoner::explain(rules, &clues))
        .await?;
    let helped = caller.call.write(charge, game.id()).await?;
    let hint = views::puzzle::hint(&helped, &solution);
    Ok((Game::Puzzle(helped), hint))
}

async fn charge(tx: &mut Tx, caller: &Caller, game: GameId) -> Outcome<Puzzle> {
    let Some(before @ Game::Puzzle(puzzle)) = caller.hand.find(game) else {
        return Err(Refusal::GameOver.into());
    };
    let helped = puzzle.with_next_hint(caller.actor());
    caller
        .save(tx, before, &mut Game::Puzzle(helped.clone()))
        .await?;
    Ok(helped)
}
