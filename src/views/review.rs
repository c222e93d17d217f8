//! `/review`

use super::common::{feedback_in_words, title};
use super::parts::button::{Tone, button};
use super::parts::message::Message;
use super::parts::text::{Arg, Icon, Line, Phrase, Span, joined, mono, say, spans};
use crate::game::{Game, GameId, Rules};
use crate::solver::{self, Step, Verdict};

button!(Review = "review", game: GameId);

pub(crate) fn review(game: &Game, review: &solver::Review) -> Message {
    let (rules, judged) = (game.board().rules(), review.steps.len());
    let key = [
        Some(say!("review-key")),
        review.steps.iter().any(|step| !step.exact).then(|| say!("review-key-estimate")),
        (game.board().guesses().len() > judged).then(|| say!("review-key-cut-short", guesses = judged)),
    ];
    let tone = match review.skill {
        Some(75..) => Tone::Good,
        Some(40..) => Tone::Active,
        Some(_) => Tone::Caution,
        None => Tone::Plain,
    };
    Message::new(tone, say!("review-title", game = title(game)))
        .paragraph(summary(review))
        .paragraph(review.steps.iter().enumerate().flat_map(|(index, step)| step_lines(rules, index, step)))
        .paragraph([spans![Icon::Idea, lesson(rules, review)]])
        .footer(joined(" ", key.into_iter().flatten()))
}

fn summary(review: &solver::Review) -> [Phrase; 2] {
    let Some(skill) = review.skill else { return [say!("review-too-short"), say!("review-luck", luck = review.luck)] };
    let play = match skill {
        100.. => "perfect",
        75.. => "strong",
        40.. => "fair",
        _ => "loose",
    };
    let fortune = match review.luck {
        65.. => "good",
        35.. => "ordinary",
        _ => "bad",
    };
    let skill = format!("{}{skill}", estimate_mark(review.steps.iter().all(|step| step.exact)));
    [
        say!("review-summary", play = Arg::Variant(play), fortune = Arg::Variant(fortune)),
        say!("review-skill-and-luck", skill = skill, luck = review.luck),
    ]
}

fn step_lines(rules: Rules, index: usize, step: &Step) -> impl Iterator<Item = Line> {
    let (icon, label) = match step.verdict {
        Verdict::Best => (Icon::Best, say!("review-best")),
        Verdict::Good => (Icon::Good, say!("review-good")),
        Verdict::Inaccuracy => (Icon::Doubtful, say!("review-inaccuracy")),
        Verdict::Mistake => (Icon::Bad, say!("review-mistake")),
        Verdict::Blunder => (Icon::Awful, say!("review-blunder")),
    };
    let (number, guess) = (mono((index + 1).to_string()), mono(rules.spell(step.clue.guess)));
    let label = Span::Strong(spans![estimate_mark(step.exact), label]);
    let narrowing = say!("review-narrowing", before = step.before, after = step.after);
    let loss =
        if step.loss < 0.005 { "<0.01".into() } else { format!("{}{:.2}", estimate_mark(step.exact), step.loss) };
    let advice = step.better.map(|better| match step.ignored {
        Some(clue) => say!("review-ignored-clue", clue = clue + 1, loss = loss, better = rules.spell(better)),
        None => say!("review-lost", loss = loss, better = rules.spell(better)),
    });
    [spans![number, " ", guess, " ", icon, label, " · ", narrowing]].into_iter().chain(advice.map(Line::from))
}

fn estimate_mark(is_exact: bool) -> &'static str {
    if is_exact { "" } else { "≈" }
}

/// The one thing to take from the game: what went wrong in its costliest guess.
fn lesson(rules: Rules, review: &solver::Review) -> Phrase {
    let costliest = review.steps.iter().enumerate().rev().max_by(|(_, a), (_, b)| a.loss.total_cmp(&b.loss));
    let Some((index, step)) = costliest.filter(|(_, step)| step.verdict > Verdict::Good) else {
        return match review.steps.iter().all(|step| step.verdict == Verdict::Best) {
            true if review.skill.is_none() => say!("review-lesson-first-guess"),
            true => say!("review-lesson-faultless"),
            false => say!("review-lesson-near-faultless"),
        };
    };
    let number = index + 1;
    match step.ignored.and_then(|at| Some((at + 1, review.steps.get(at)?.clue))) {
        _ if step.clue.feedback == rules.win() => say!("review-lesson-lucky-win", number = number),
        _ if step.after == step.before => say!("review-lesson-taught-nothing", number = number),
        // Where the better guess ignores that clue too, ignoring it was not the fault.
        Some((earlier, clue)) if step.better.is_some_and(|better| rules.fits(better, clue)) => {
            let (code, answer) = (rules.spell(clue.guess), feedback_in_words(rules.mode(), clue.feedback));
            say!("review-lesson-ignored-clue", number = number, clue = earlier, code = code, answer = answer)
        }
        _ => say!("review-lesson-split", number = number),
    }
}
