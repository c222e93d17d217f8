//! `/botguess`

use std::collections::BTreeSet;

use super::common::{code, code_form, feedback_in_words, guess_rows, shape, spelt, table};
use super::parts::button::{Button, Tone, button};
use super::parts::message::{Form, MOST_IN_A_ROW, Message};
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
    let palette =
        (round.clues.is_empty() && rules.has_colours()).then(|| spans![Span::Palette(rules)]);
    let mut said = spans![say!("botguess-guess", code = spelt(rules, guess))];
    if rules.has_colours() {
        said.extend(spans![" ", Span::Pegs(guess)]);
    }
    let prompt = if answers.len() == 1 {
        say!("botguess-last-question")
    } else {
        say!("botguess-question", scoring = rules.scoring())
    };
    let message = board(round, Tone::Active, name).paragraph(
        opening
            .into_iter()
            .chain(palette)
            .chain([said, prompt.into()]),
    );

    let answer = |feedback: Feedback| {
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
        let round = round.with(Clue { guess, feedback });
        Answer { round }.labelled(label, tone)
    };
    // Offered early too, because a slip can leave the true answer without a button.
    let wrong = (!round.clues.is_empty()).then(|| {
        let round = round.clone();
        WrongCode { round }.labelled(say!("botguess-wrong-button"), Tone::Bad)
    });
    // A row for each count of bulls, if a phone has room for those.
    if usize::from(rules.length()) >= MOST_IN_A_ROW && answers.len() > 1 {
        return message
            .row(wrong)
            .more(say!("botguess-choose"), answers.into_iter().map(answer));
    }
    let with_bulls = |exact| answers.iter().copied().filter(move |it| it.exact == exact);
    let rows = (0..rules.length()).map(|exact| with_bulls(exact).map(answer));
    rows.fold(message, Message::row)
        .row(with_bulls(rules.length()).map(answer).chain(wrong))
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
