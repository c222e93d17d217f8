//! What several views show alike: names, dates, and the list of guesses with its key.

use jiff::Timestamp;

use super::parts::button::Button;
use super::parts::message::Form;
use super::parts::text::{Arg, GuessRow, Icon, Line, Phrase, Span, say, spans, strong, user};
use crate::game::{
    Clue, Code, Day, Duel, Feedback, Game, Names, PlayerId, Rules, Scoring, Seat, Tally, Zero,
};

/// What Discord's menu calls one of an option's values. A variant cannot begin with a digit, as
/// `15m` does.
pub(crate) fn choice_name(value: &'static str) -> Phrase {
    say!(
        "choice-name",
        choice = Arg::Variant(value.trim_start_matches(char::is_numeric))
    )
}

pub(super) fn date(Day(date): Day) -> Phrase {
    say!(
        "date",
        weekday = date.weekday().to_monday_one_offset(),
        day = date.day(),
        month = date.month()
    )
}

pub(super) fn deadline(at: Timestamp, now: Timestamp) -> Span {
    let minutes = (at.duration_since(now).as_secs() + 30) / 60;
    Span::Deadline(
        at,
        match minutes {
            ..90 => say!("in-minutes", minutes = minutes.max(1)),
            _ => say!("in-hours", hours = (minutes + 30) / 60),
        },
    )
}

/// A stored name, or a stand-in for one whose owner has deleted their data.
pub(super) fn name(names: &Names, player: Option<PlayerId>) -> Span {
    player
        .and_then(|player| names.get(&player))
        .map_or_else(|| say!("someone").into(), user)
}

/// The name of one side's player, who may be the bot.
pub(super) fn duellist(duel: &Duel, names: &Names, side: Option<&Seat>) -> Span {
    match (duel.level, side.map(|side| side.player)) {
        (Some(level), Some(PlayerId::BOT)) => say!("bot-name", level = level).into(),
        (_, player) => name(names, player),
    }
}

/// A rating's points are not grouped in thousands.
pub(super) fn rating(points: i64, change: i64) -> Phrase {
    say!(
        "rating",
        points = points.to_string(),
        change = format!("{change:+}").replace('-', "−")
    )
}

pub(super) fn tally(Tally { won, drawn, lost }: Tally) -> Phrase {
    say!("tally", won = won, drawn = drawn, lost = lost)
}

pub(super) fn code(rules: Rules, code: Code) -> Span {
    Span::Code(rules, code)
}

pub(super) fn spelt(rules: Rules, code: Code) -> Span {
    Span::Spelt(rules, code)
}

/// What a code is, such as “4 different digits”.
pub(super) fn shape(rules: Rules) -> Phrase {
    let symbols = match (rules.has_colours(), rules.allows_repeats()) {
        (false, false) => "different-digits",
        (false, true) => "digits",
        (true, false) => "different-colours",
        (true, true) => "colours",
    };
    let shape = say!(
        "code-shape",
        symbols = Arg::Variant(symbols),
        length = rules.length()
    );
    match rules.zero() {
        Zero::NotFirst => say!("code-shape-not-0-first", shape = shape),
        Zero::Nowhere if !rules.has_colours() => say!("code-shape-without-0", shape = shape),
        _ => shape,
    }
}

/// A well-formed code to show in advice.
pub(super) fn example(rules: Rules) -> Span {
    let first = u8::from(!rules.may_lead(0));
    spelt(rules, Code::new(first..first + rules.length()))
}

pub(super) fn feedback_in_words(rules: Rules, Feedback { exact, near }: Feedback) -> Phrase {
    say!(
        "feedback-in-words",
        scoring = rules.scoring(),
        exact = exact,
        near = near
    )
}

pub(super) fn code_form(submit: impl Button, title: Phrase, rules: Rules, clues: &[Clue]) -> Form {
    // Newest first, since a keyboard leaves room for only the first few.
    let clues = table(rules, guess_rows(clues).into_iter().rev().collect()).unwrap_or_default();
    Form {
        id: submit.id(),
        title,
        label: shape(rules),
        example: example(rules),
        is_secret: false,
        clues,
    }
}

pub(super) fn guess_rows(clues: &[Clue]) -> Vec<GuessRow> {
    let width = clues.len().to_string().len();
    (1..)
        .zip(clues)
        .map(|(number, &clue)| GuessRow {
            number: format!("{number:0width$}"),
            clue,
            by: None,
        })
        .collect()
}

/// `None` if there are no rows.
pub(super) fn table(rules: Rules, rows: Vec<GuessRow>) -> Option<Line> {
    (!rows.is_empty()).then(|| spans![Span::Guesses(rules, rows)])
}

/// What the next guess could win, while that is anything.
pub(super) fn prize(game: &Game) -> Option<Phrase> {
    (game.prize() > 0).then(|| say!("board-prize", points = game.prize()))
}

pub(super) fn newest_feedback(rules: Rules, Clue { feedback, .. }: Clue) -> Line {
    let counts = strong(say!(
        "feedback",
        scoring = rules.scoring(),
        exact = feedback.exact,
        near = feedback.near
    ));
    if rules.has_pluses() && feedback.exact + feedback.near > 0 {
        spans![counts, " ", Span::Feedback(rules, feedback)]
    } else {
        spans![counts]
    }
}

/// The colours if there are any, and what the feedback means.
pub(super) fn legend(rules: Rules) -> Vec<Line> {
    let palette = rules.has_colours().then(|| spans![Span::Palette(rules)]);
    palette.into_iter().chain(marks_legend(rules)).collect()
}

pub(super) fn marks_legend(rules: Rules) -> Vec<Line> {
    match rules.scoring() {
        Scoring::Bulls => vec![
            spans![Icon::Bull, say!("legend-bull", alphabet = rules.alphabet())],
            spans![Icon::Cow, say!("legend-cow", alphabet = rules.alphabet())],
        ],
        Scoring::Pluses => vec![
            say!("legend-plus").into(),
            say!("legend-minus").into(),
            say!("legend-dot").into(),
        ],
    }
}
