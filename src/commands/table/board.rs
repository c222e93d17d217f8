//! The board: one drawing for every kind of game, in every state.

use super::{Seat, guess_lines, legend};
use crate::commands::words::{self, count};
use crate::commands::*;
use crate::game::{GUESS_LIMIT, Mode};
use crate::store::{DuelResult, Game, GameId, Kind, State, Track};

/// A warning is shown for the last this many guesses.
const FEW_LEFT: usize = 10;

pub(super) async fn draw(cx: &mut Context, seat: &Seat, note: Option<Line>) -> Result<Message, Stop> {
    let game = &seat.game;
    let (rules, clues) = (game.puzzle.rules, game.puzzle.clues());
    let tone = match game.state {
        State::Playing => Tone::Active,
        State::Won => Tone::Good,
        State::Lost => Tone::Bad,
        State::Void => Tone::Plain,
    };
    let mates = if game.kind == Kind::Team { cx.db.teammates(game.id).await? } else { Vec::new() };
    let by = |index| match game.kind {
        Kind::Team => {
            spans![" · ", words::name_or_gone(mates.iter().find(|mate| mate.made(index)).map(|mate| &*mate.name))]
        }
        _ => Line::new(),
    };
    let guesses = if clues.is_empty() && game.state == State::Playing {
        introduction(game)
    } else {
        guess_lines(rules, &clues, by)
    };
    // Every name comes before this, so that no name can pass for the newest feedback.
    let newest = clues.last().map(|clue| match rules.mode() {
        Mode::Plusminus => spans![
            strong(words::feedback(rules.mode(), clue.feedback)),
            " ",
            Span::Feedback(rules.mode(), clue.feedback)
        ],
        mode => spans![strong(words::feedback(mode, clue.feedback))],
    });
    let outcome = outcome(game);
    let mut brief =
        Brief { feedback: newest.clone().unwrap_or_default(), outcome: outcome.clone(), points: game.points() };
    if !seat.others.is_empty() && !brief.feedback.is_empty() {
        brief.feedback.push(format!(" ({})", words::kind(game.kind)).into());
    }

    let mut message = Message::new(tone, words::title(game))
        .about((game.kind != Kind::Team).then(|| cx.name()))
        .private(game.private || game.kind == Kind::Solo && cx.guild.private)
        .paragraph(note.into_iter().chain(rival(cx, game).await?))
        .paragraph(guesses)
        .paragraph(newest.into_iter().chain(outcome).chain(prospects(cx, game).await?))
        .row(controls(game, cx.guild.private))
        .row(seat.switches());
    if !seat.others.is_empty() && game.state == State::Playing {
        message = message.footer(format!("/guess goes to this {}. Press Open to switch.", words::kind(game.kind)));
    }
    Ok(Message { brief: Some(brief), ..message })
}

fn introduction(game: &Game) -> Vec<Line> {
    let rules = game.puzzle.rules;
    let task = if game.kind == Kind::Team { "Anyone here can guess. Find " } else { "Find my secret: " };
    let how = spans!["Press Guess, or type ", mono(format!("/guess {}", words::example(rules)))];
    [vec![spans![task, strong(words::shape(rules)), "."]], legend(rules.mode()), vec![how]].concat()
}

/// How the game ended, if it has.
fn outcome(game: &Game) -> Option<Line> {
    let puzzle = &game.puzzle;
    let secret = || words::code(puzzle.rules, puzzle.secret);
    Some(match game.state {
        State::Playing => return None,
        State::Won => {
            let hints = if puzzle.paid_hints() > 0 {
                format!(" and {}", count(puzzle.paid_hints(), "hint"))
            } else {
                String::new()
            };
            let mut line = spans![Icon::Party, format!("Solved in {}{hints}!", count(puzzle.guesses.len(), "guess"))];
            if game.pays() {
                line.extend(spans![" ", strong(format!("+{}", count(game.points(), "point")))]);
            }
            line
        }
        State::Lost if puzzle.is_out_of_guesses() => spans!["Out of guesses. The secret was ", secret()],
        State::Lost => spans!["Given up. The secret was ", secret()],
        State::Void if game.kind == Kind::Duel => spans!["The duel ended before you had finished."],
        State::Void => spans!["A moderator reset this game. It counts for nothing."],
    })
}

/// Whom a duel is against, and how it stands. It never says how the other side is doing.
async fn rival(cx: &mut Context, game: &Game) -> Result<Option<Line>, Stop> {
    if game.kind != Kind::Duel {
        return Ok(None);
    }
    let other = cx.db.duel(game.round).await?.into_iter().find(|side| side.id != game.id);
    let name = words::name_or_gone(cx.db.name(other.and_then(|side| side.player)).await?.as_deref());
    Ok(Some(match game.result {
        None if game.state == State::Playing => spans!["Against ", name, ". Fewer guesses wins."],
        None => spans!["Waiting for ", name, " to finish."],
        Some(DuelResult::Won) => spans!["You won the duel against ", name, "."],
        Some(DuelResult::Lost) => spans!["You lost the duel against ", name, "."],
        Some(DuelResult::Draw) => spans!["You drew with ", name, "."],
        Some(DuelResult::Void) => spans!["The duel against ", name, " lapsed or was reset, so nobody won."],
    }))
}

/// What is at stake, or where the result leaves the player.
async fn prospects(cx: &mut Context, game: &Game) -> Result<Vec<Line>, Stop> {
    let mut lines = Vec::new();
    let left = GUESS_LIMIT.saturating_sub(game.puzzle.guesses.len());
    match game.state {
        State::Playing => {
            lines.push(spans![if game.pays() {
                format!("A win on the next guess pays {}.", count(game.puzzle.prize(), "point"))
            } else {
                "This game pays no points.".into()
            }]);
            lines.extend((left <= FEW_LEFT).then(|| spans![format!("{} left.", count(left, "guess"))]));
        }
        State::Won if game.pays() => {
            if let Some(standing) = cx.standing(Track::Points, cx.player()).await? {
                let rank = standing.rank.unwrap_or_default();
                lines.push(spans![format!("All time: {}, rank #{rank}", count(standing.total, "point"))]);
            }
        }
        State::Won if game.kind == Kind::Daily => lines.extend(streak(cx).await?),
        State::Lost if game.pays() && game.cost().is_none() => {
            lines.push(spans!["With no guess made, it doesn't count."])
        }
        _ => {}
    }
    Ok(lines)
}

/// The caller's daily streak, if they have one.
pub(crate) async fn streak(cx: &mut Context) -> Result<Option<Line>, Stop> {
    let streak = cx.standing(Track::Streak, cx.player()).await?.filter(|streak| streak.total > 0);
    Ok(streak.map(|streak| spans![Icon::Streak, format!("Streak: {}", count(streak.total, "day"))]))
}

/// `Play again` repeats the player's own choice of privacy, not one that the server made for them.
fn controls(game: &Game, server_is_private: bool) -> Vec<Control> {
    let (id, rules) = (game.id, game.puzzle.rules);
    if game.state == State::Playing {
        let hint = game.pays().then(|| Button::Hint(id).labelled("Hint", Tone::Plain));
        let (guess, give_up) =
            (Button::Guess(id).labelled("Guess", Tone::Active), Button::GiveUp(id).labelled("Give up", Tone::Plain));
        return [Some(guess), hint, Some(give_up)].into_iter().flatten().collect();
    }
    let next = match game.kind {
        Kind::Solo => {
            Some((Button::NewGame(rules.mode(), rules.length(), game.private && !server_is_private), "Play again"))
        }
        Kind::Team => Some((Button::Team(rules.mode()), "Play again")),
        Kind::Daily => (game.state != State::Void).then_some((Button::Share(id), "Share")),
        Kind::Duel => game.result.and(game.round).map(|round| (Button::Rematch(GameId(round)), "Rematch")),
    };
    let can_review = rules.is_standard() && game.state != State::Void && !game.puzzle.guesses.is_empty();
    let review = can_review.then(|| Button::Review(id).labelled("Review", Tone::Plain));
    next.map(|(button, label)| button.labelled(label, Tone::Good)).into_iter().chain(review).collect()
}
