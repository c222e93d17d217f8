//! Phrases that several commands share.

use super::{Line, Rank, Span, Stop, mono, refuse, spans, strong, user};
use crate::game::{BadCode, COLOURS, Clue, Code, Feedback, MAX_TYPED, Mode, Rules};
use crate::store::{Day, Game, Kind};

/// `1,000`
pub(crate) fn grouped(number: i64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// `1 point`, `1,000 guesses`
pub(super) fn count(number: impl TryInto<i64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(i64::MAX);
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}

pub(super) fn capitalised(word: impl ToString) -> String {
    let word = word.to_string();
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// A stored name, or a stand-in for one whose owner has deleted their data.
pub(super) fn name_or_gone(name: Option<&str>) -> Span {
    name.map_or("someone".into(), user)
}

pub(super) fn code(rules: Rules, code: Code) -> Span {
    Span::Code(rules.mode(), code)
}

/// `solo game`, `daily`
pub(super) fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Solo => "solo game",
        Kind::Daily => "daily",
        Kind::Duel => "duel",
        Kind::Team => "team game",
    }
}

/// `Fri 25 Dec`
pub(super) fn date(day: Day) -> String {
    day.date().strftime("%a %-d %b").to_string()
}

/// `Solo · Classic`, `Daily · Fri 25 Dec`
pub(super) fn title(game: &Game) -> String {
    let rules = game.puzzle.rules;
    match game.kind {
        Kind::Daily => format!("Daily · {}", date(game.day())),
        Kind::Solo if !rules.is_standard() => {
            format!("Practice · {}, {} long", capitalised(rules.mode()), rules.length())
        }
        kind => format!("{} · {}", capitalised(kind), capitalised(rules.mode())),
    }
}

/// What a code is under these rules.
pub(super) fn shape(rules: Rules) -> String {
    let length = rules.length();
    match rules.mode() {
        Mode::Classic => format!("{length} different digits"),
        Mode::Plusminus => format!("{length} digits, repeats allowed"),
        Mode::Mastermind => format!("{length} colours, repeats allowed"),
    }
}

/// A well-formed code to show in advice.
pub(super) fn example(rules: Rules) -> String {
    rules.spell(Code::new(0..rules.length()))
}

/// `Bulls: 2, Cows: 0`
pub(super) fn feedback(mode: Mode, Feedback { exact, near }: Feedback) -> String {
    match mode {
        Mode::Plusminus => format!("Pluses: {exact}, Minuses: {near}"),
        Mode::Classic | Mode::Mastermind => format!("Bulls: {exact}, Cows: {near}"),
    }
}

/// `2 bulls, 1 cow`
pub(super) fn answer(mode: Mode, Feedback { exact, near }: Feedback) -> String {
    let (first, second) = if mode == Mode::Plusminus { ("plus", "minus") } else { ("bull", "cow") };
    format!("{}, {}", count(exact, first), count(near, second))
}

/// The clues as plain lines, for a form.
pub(super) fn clue_list(rules: Rules, clues: &[Clue]) -> Vec<String> {
    clues.iter().map(|clue| format!("{}   {}", rules.spell(clue.guess), answer(rules.mode(), clue.feedback))).collect()
}

pub(super) fn read_code(rules: Rules, typed: &str) -> Result<Code, Stop> {
    rules.read(typed).map_err(|fault| refuse(explain_bad_code(rules, fault)))
}

/// The cause, and what would do instead.
pub(crate) fn explain_bad_code(rules: Rules, fault: BadCode) -> Line {
    let is_colours = rules.mode() == Mode::Mastermind;
    let unit = if is_colours { "colour" } else { "digit" };
    let mut advice = match fault {
        BadCode::TooLong => spans![format!("That is over {MAX_TYPED} characters.")],
        BadCode::Stray(text) if !is_colours && text.eq_ignore_ascii_case("o") => {
            spans!["The letter ", user(text), " is not a digit. Did you mean zero?"]
        }
        BadCode::Stray(text) => spans!["“", user(text), format!("” is not a {unit}.")],
        BadCode::Length(found) => spans![format!("That has {}, and it needs {}.", count(found, unit), rules.length())],
        BadCode::Repeated(digit) => spans![strong(digit), " is repeated."],
    };
    advice.extend(spans![format!(" A code is {}, like ", shape(rules)), mono(example(rules)), "."]);
    if is_colours {
        advice.push(format!(" The colours are {}.", COLOURS.map(|colour| colour.name).join(", ")).into());
    }
    advice
}

pub(super) fn not_allowed(needed: Rank) -> Stop {
    refuse(spans![if needed == Rank::Manager {
        "Only a manager can do that: it takes the Manage Server permission."
    } else {
        "Only a moderator can do that: it takes the Manage Messages permission, or this server's moderator role."
    }])
}
