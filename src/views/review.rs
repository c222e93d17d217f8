//! `/review`

use super::common::{feedback_in_words, guess_rows, spelt};
use super::explanation::why_button;
use super::formats::look_of;
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Arg, Icon, Line, Phrase, Span, decimal, say, sentences, spans, strong};
use super::puzzle::Retry;
use crate::game::{Board, Game, GameId};
use crate::solver::{self, Step, Verdict};

/// More advice than this is only discouraging.
const MOST_FAULTS_SHOWN: usize = 3;

button!(Review = "review", game: GameId);
button!(ShareReview = "share-review", game: GameId);

/// What can be done with a private review, besides asking why.
pub(crate) struct Offers {
    pub(crate) can_retry: bool,
    pub(crate) can_share: bool,
}

pub(crate) fn buttons(game: &Game, review: &solver::Review, offers: Offers) -> Vec<Control> {
    let id = game.id();
    let why = by_cost(review, Verdict::Best)
        .first()
        .map(|&(index, _)| why_button(id, game.board().given() + index));
    let retry = offers
        .can_retry
        .then(|| Retry { game: id }.labelled(say!("review-retry-button"), Tone::Active));
    let share = offers
        .can_share
        .then(|| ShareReview { game: id }.labelled(say!("share-button"), Tone::Plain));
    [why, retry, share].into_iter().flatten().collect()
}

pub(crate) fn review(game: &Game, review: &solver::Review) -> Message {
    let rules = game.board().rules();
    let judged = review.steps.len();
    let key = [
        Some(say!("review-key")),
        (!review.is_exact()).then(|| say!("review-key-estimate")),
        (game.board().guesses().len() > judged)
            .then(|| say!("review-key-cut-short", guesses = judged)),
    ];
    let tone = band(review).map_or(Tone::Plain, |(_, tone)| tone);
    let clues = game.board().clues();
    let given = game.board().given();
    let explained = costliest(review);
    let mut message = Message::new(tone, say!("review-title", game = look_of(game).title()))
        .paragraph(summary(review));
    for (index, (row, step)) in guess_rows(&clues[..given + judged])
        .into_iter()
        .skip(given)
        .zip(&review.steps)
        .enumerate()
    {
        let is_judged =
            step.verdict <= Verdict::Good || explained.iter().any(|&(at, _)| at == index);
        message = message.paragraph(
            [spans![Span::Guesses(rules, vec![row])]]
                .into_iter()
                .chain(comments(game.board(), step, is_judged)),
        );
    }
    message
        .paragraph([spans![Icon::Idea, lesson(game.board(), review)]])
        .footer(sentences(key.into_iter().flatten()))
}

/// The poor guesses that are explained, with their indexes, the costliest first.
fn costliest(review: &solver::Review) -> Vec<(usize, &Step)> {
    let mut faults = by_cost(review, Verdict::Good);
    faults.truncate(MOST_FAULTS_SHOWN);
    faults
}

fn by_cost(review: &solver::Review, worse_than: Verdict) -> Vec<(usize, &Step)> {
    let mut faults: Vec<_> = review
        .steps
        .iter()
        .enumerate()
        .filter(|(_, step)| step.verdict > worse_than)
        .collect();
    faults.sort_by(|(_, one), (_, other)| other.loss.total_cmp(&one.loss));
    faults
}

fn summary(review: &solver::Review) -> [Phrase; 2] {
    let Some((skill, (play, _))) = review.skill.zip(band(review)) else {
        let was_helped = review.steps.iter().any(|step| step.was_helped);
        return [
            if was_helped {
                say!("review-all-helped")
            } else {
                say!("review-too-short")
            },
            say!("review-luck", luck = review.luck),
        ];
    };
    let fortune = match review.luck {
        65.. => "good",
        35.. => "ordinary",
        _ => "bad",
    };
    let skill = format!("{}{skill}", estimate_mark(review.is_exact()));
    [
        say!(
            "review-summary",
            play = Arg::Variant(play),
            fortune = Arg::Variant(fortune)
        ),
        say!("review-skill-and-luck", skill = skill, luck = review.luck),
    ]
}

/// What a guess achieved, and if it is judged, how good it was and what would have been better.
fn comments(board: &Board, step: &Step, is_judged: bool) -> Vec<Line> {
    let rules = board.rules();
    if let Some((_, broken)) = board
        .fatal_guess()
        .filter(|&(guess, _)| guess == step.clue.guess)
    {
        let verdict = spans![Icon::Bad, strong(say!("review-blunder"))];
        return vec![verdict, say!("review-lost-it", clue = broken + 1).into()];
    }
    let left = match step.after {
        _ if step.clue.feedback == rules.win() => say!("review-solved"),
        codes if codes == step.before => say!("review-still-left", codes = codes),
        codes => say!("review-left", codes = codes),
    };
    if !is_judged {
        return vec![left.into()];
    }
    let (icon, label) = match step.verdict {
        Verdict::Best => (Icon::Best, say!("review-best")),
        Verdict::Good => (Icon::Good, say!("review-good")),
        Verdict::Inaccuracy => (Icon::Doubtful, say!("review-inaccuracy")),
        Verdict::Mistake => (Icon::Bad, say!("review-mistake")),
        Verdict::Blunder => (Icon::Bad, say!("review-blunder")),
    };
    let advice = step
        .better
        .filter(|_| step.verdict > Verdict::Good)
        .map(|better| {
            let saving = match step.loss {
                0.995.. => say!("review-saves-whole", better = spelt(rules, better)),
                loss => say!(
                    "review-saves",
                    better = spelt(rules, better),
                    share = spans![estimate_mark(step.exact), decimal(loss, 2)]
                ),
            };
            sentences(
                step.ignored
                    .map(|clue| say!("review-ignored-clue", clue = clue + 1))
                    .into_iter()
                    .chain([saving]),
            )
        });
    let mut verdict = spans![
        icon,
        Span::Strong(spans![estimate_mark(step.exact), label]),
        " · ",
        left
    ];
    if step.was_helped {
        verdict.extend(spans![" · ", say!("review-after-hint")]);
    }
    [verdict].into_iter().chain(advice).collect()
}

fn estimate_mark(is_exact: bool) -> &'static str {
    if is_exact { "" } else { "≈" }
}

/// The one thing to take from the game: what went wrong in its costliest guess.
fn lesson(board: &Board, review: &solver::Review) -> Phrase {
    let rules = board.rules();
    let Some(&(index, step)) = costliest(review).first() else {
        return match review
            .steps
            .iter()
            .all(|step| step.verdict == Verdict::Best)
        {
            true if review.steps.iter().any(|step| step.was_helped) => say!("review-lesson-helped"),
            true if review.skill.is_none() => say!("review-lesson-first-guess"),
            true if review.is_exact() => say!("review-lesson-faultless"),
            _ => say!("review-lesson-near-faultless"),
        };
    };
    let number = board.given() + index + 1;
    match step
        .ignored
        .and_then(|at| Some((at + 1, *board.clues().get(at)?)))
    {
        _ if step.clue.feedback == rules.win() => say!("review-lesson-lucky-win", number = number),
        _ if step.after == step.before => say!("review-lesson-taught-nothing", number = number),
        Some((earlier, clue)) => {
            let code = spelt(rules, clue.guess);
            let answer = feedback_in_words(rules, clue.feedback);
            say!(
                "review-lesson-ignored-clue",
                number = number,
                clue = earlier,
                code = code,
                answer = answer
            )
        }
        None => say!("review-lesson-split", number = number),
    }
}

/// The variant that words its Skill, and its colour.
fn band(review: &solver::Review) -> Option<(&'static str, Tone)> {
    Some(match review.skill? {
        100.. if review.is_exact() => ("perfect", Tone::Good),
        75.. => ("strong", Tone::Good),
        40.. => ("fair", Tone::Active),
        _ => ("loose", Tone::Caution),
    })
}
