//! `/botguess`

use std::collections::BTreeSet;

use super::common::{code, code_form, feedback_in_words, guess_rows, shape, spelt, table};
use super::parts::button::{Button, Tone, button};
use super::parts::message::{Form, MOST_IN_A_ROW, MOST_ROWS, Message};
use super::parts::text::{Icon, Span, say, spans};
use crate::game::{BotRound, Clue, Code, Feedback};

button!(Answer = "bot", round: BotRound);
button!(WrongCode = "wrong", round: BotRound);
button!(RealCode = "real", round: BotRound);

fn board(round: &BotRound, tone: Tone, name: &str) -> Message {
    let message = Message::new(tone, say!("botguess-title", mode = round.mode)).about(Some(name));
    message.paragraph(table(round.rules(), guess_rows(&round.clues)))
}

pub(crate) fn found(round: &BotRound, name: &str) -> Message {
    board(round, Tone::Good, name).paragraph([spans![
        Icon::Party,
        say!("botguess-found", guesses = round.clues.len())
    ]])
}

pub(crate) fn question(
    round: &BotRound,
    name: &str,
    guess: Code,
    answers: BTreeSet<Feedback>,
) -> Message {
    let rules = round.rules();
    let opening = round
        .clues
        .is_empty()
        .then(|| say!("botguess-opening", shape = shape(rules)).into());
    let mut said = spans![say!("botguess-guess", code = spelt(rules, guess))];
    if rules.has_colours() {
        said.extend(spans![" ", Span::Pegs(guess)]);
    }
    let prompt = if answers.len() == 1 {
        say!("botguess-last-question")
    } else {
        say!("botguess-question", scoring = rules.scoring())
    };
    let message = board(round, Tone::Active, name)
        .paragraph(opening.into_iter().chain([said, prompt.into()]));

    // A row for each count of bulls.
    let mut rows = vec![Vec::new(); usize::from(rules.length()) + 1];
    for feedback in answers {
        let tone = if feedback == rules.win() {
            Tone::Good
        } else {
            Tone::Plain
        };
        let label = say!(
            "botguess-answer-button",
            scoring = rules.scoring(),
            exact = feedback.exact,
            near = feedback.near
        );
        rows[usize::from(feedback.exact)].push(
            Answer {
                round: round.with(Clue { guess, feedback }),
            }
            .labelled(label, tone),
        );
    }
    // Five places have too many answers for that, so theirs run on.
    if rows.len() > MOST_ROWS {
        rows = rows.concat().chunks(MOST_IN_A_ROW).map(Vec::from).collect();
        rows.push(Vec::new());
    }
    // Offered early too, because a slip can leave the true answer without a button.
    if !round.clues.is_empty()
        && let Some(last) = rows.last_mut()
    {
        let wrong = WrongCode {
            round: round.clone(),
        }
        .labelled(say!("botguess-wrong-button"), Tone::Bad);
        last.push(wrong);
    }
    rows.into_iter().fold(message, Message::row)
}

pub(crate) fn form(round: &BotRound) -> Form {
    code_form(
        RealCode {
            round: round.clone(),
        },
        say!("botguess-form-title"),
        round.rules(),
        &round.clues,
    )
}

/// `mistakes` are indices of the round's clues.
pub(crate) fn mistakes(round: &BotRound, name: &str, real: Code, mistakes: &[usize]) -> Message {
    let rules = round.rules();
    let mistake = |&index: &usize| {
        let Clue { guess, feedback } = round.clues[index];
        let [right, given] =
            [rules.score(real, guess), feedback].map(|it| feedback_in_words(rules, it));
        say!(
            "botguess-mistake",
            number = index + 1,
            code = spelt(rules, guess),
            right = right,
            given = given
        )
    };
    let told = say!("botguess-real-code", code = code(rules, real));
    board(round, Tone::Caution, name)
        .paragraph([told].into_iter().chain(mistakes.iter().map(mistake)))
}
