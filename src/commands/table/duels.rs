//! Deciding a duel, and telling its players.
//!
//! Both sides hold their players' places until the duel is decided. A side that was decided in its
//! player's absence holds on until they next touch it, so they hear of it, and a guess that was
//! meant for it goes to no other game.

use std::cmp::Ordering;

use super::guess_lines;
use crate::commands::*;
use crate::store::{DuelResult, Game, GameId, Kind, State};

/// Decides the duel if it can be, and returns its result if the caller has yet to hear it.
pub(crate) async fn catch_up(cx: &mut Context, game: &mut Game) -> Result<Option<Message>, Stop> {
    if game.kind != Kind::Duel {
        return Ok(None);
    }
    let mut sides = cx.db.duel(game.round).await?;
    let ends_here = sides.iter().all(|side| side.result.is_none() && !side.is_overdue(cx.now));
    decide(cx, &mut sides).await?;
    let is_first_telling = sides.iter().all(Game::is_untold);
    // A forfeit was announced when it happened.
    let is_news = sides.iter().any(|side| side.id == game.id && side.is_untold())
        && (is_first_telling || sides.iter().all(|side| side.state != State::Lost));
    for side in &mut sides {
        if side.is_untold() && (side.id == game.id || ends_here && side.state != State::Void) {
            cx.db.release(side.id).await?;
            side.slot = None;
        }
        if side.id == game.id {
            game.clone_from(side);
        }
    }
    match &sides[..] {
        [first, second] if is_news && game.result != Some(DuelResult::Void) => {
            let pings = if is_first_telling { sides.iter().flat_map(|side| side.player).collect() } else { Vec::new() };
            Ok(Some(Message { pings, ..result(cx, [first, second]).await?.private(!is_first_telling) }))
        }
        _ => Ok(None),
    }
}

/// Decides the server's lapsed duels, for a reader who needs their results to be counted.
pub(crate) async fn settle_overdue(cx: &mut Context) -> Result<(), Stop> {
    for overdue in cx.db.overdue_duels(cx.now).await? {
        cx.write().await?;
        let mut sides = cx.db.duel(overdue.round).await?;
        decide(cx, &mut sides).await?;
    }
    Ok(())
}

/// Ends an undecided duel from outside the game, with this result for `game`'s side.
pub(crate) async fn impose(cx: &mut Context, game: &Game, result: DuelResult) -> Result<(), Stop> {
    for mut side in cx.db.duel(game.round).await?.into_iter().filter(Game::is_undecided_duel) {
        // A moderator's reset is announced, which is enough for a player with no more guesses to make.
        side.slot.take_if(|_| result == DuelResult::Void && side.state == State::Won);
        let result = if side.id == game.id { result } else { opposite(result) };
        close(cx, &mut side, result).await?;
    }
    Ok(())
}

async fn decide(cx: &mut Context, sides: &mut [Game]) -> Result<(), Stop> {
    if let [first, second] = sides
        && first.result.is_none()
        && let Some(result) = verdict(first, second, first.is_overdue(cx.now))
    {
        close(cx, first, result).await?;
        close(cx, second, opposite(result)).await?;
    }
    Ok(())
}

async fn close(cx: &mut Context, side: &mut Game, result: DuelResult) -> Result<(), Stop> {
    side.result = Some(result);
    if side.state == State::Playing {
        side.state = State::Void;
    }
    Ok(cx.db.save_end(side, &cx.guild.calendar, cx.now).await?)
}

/// The result for `side`, if there is one yet.
fn verdict(side: &Game, other: &Game, has_lapsed: bool) -> Option<DuelResult> {
    let (mine, theirs) = (side.puzzle.guesses.len(), other.puzzle.guesses.len());
    Some(match (side.state, other.state) {
        (State::Lost, _) => DuelResult::Lost,
        (_, State::Lost) => DuelResult::Won,
        (State::Won, State::Won) => match mine.cmp(&theirs) {
            Ordering::Less => DuelResult::Won,
            Ordering::Equal => DuelResult::Draw,
            Ordering::Greater => DuelResult::Lost,
        },
        _ if !has_lapsed => return None,
        (State::Won, _) if theirs > 0 => DuelResult::Won,
        (_, State::Won) if mine > 0 => DuelResult::Lost,
        _ => DuelResult::Void,
    })
}

fn opposite(result: DuelResult) -> DuelResult {
    match result {
        DuelResult::Won => DuelResult::Lost,
        DuelResult::Lost => DuelResult::Won,
        same => same,
    }
}

/// Both boards, the winner's first.
async fn result(cx: &mut Context, mut sides: [&Game; 2]) -> Result<Message, Stop> {
    sides.sort_by_key(|side| side.result != Some(DuelResult::Won));
    let mut names = Vec::new();
    for side in sides {
        names.push(words::name_or_gone(cx.db.name(side.player).await?.as_deref()));
    }
    let (winner, puzzle) = (sides[0], &sides[0].puzzle);
    let headline = match winner.result {
        Some(DuelResult::Won) => spans![Icon::Gold, names[0].clone(), " ", strong("wins!")],
        _ => spans![strong("It's a draw!")],
    };
    let mut message = Message::new(Tone::Good, words::title(winner))
        .line(headline)
        .line(spans!["The secret was ", words::code(puzzle.rules, puzzle.secret)]);
    for (side, name) in sides.into_iter().zip(names) {
        let ending = match side.state {
            State::Won => format!("solved it in {}", words::count(side.puzzle.guesses.len(), "guess")),
            State::Lost if side.puzzle.is_out_of_guesses() => "ran out of guesses".into(),
            State::Lost => "gave up".into(),
            _ if side.result == Some(DuelResult::Won) => "did not need to finish".into(),
            _ => "ran out of time".into(),
        };
        let guesses = guess_lines(puzzle.rules, &side.puzzle.clues(), |_| Line::new());
        message = message.paragraph([spans![name, " ", ending]].into_iter().chain(guesses));
    }
    Ok(message.row([Button::Rematch(GameId(winner.round.unwrap_or_default())).labelled("Rematch", Tone::Active)]))
}
