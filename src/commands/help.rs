use strum::VariantArray;

use super::table::{guess_lines, legend};
use super::*;
use crate::game::{Code, GUESS_LIMIT, LOSS_COST, Mode, POINTS, Rules};

pub(super) const COMMAND: Command = Command {
    name: "help",
    about: "Learn the rules and the commands",
    topic: Topic::Server,
    rank: Rank::Player,
    access: Access::None,
    options: &[],
    run: |_| Box::pin(async { Ok(Reply::send(page(Topic::Rules))) }),
};

pub(super) fn page(topic: Topic) -> Message {
    let message = Message::new(Tone::Active, format!("Bulls and Cows · {topic}")).private(true);
    let message = match topic {
        Topic::Rules => rules(message),
        Topic::Modes => modes(message),
        _ => message
            .paragraph(commands(topic).map(|command| spans![name(command), " ", command.about]))
            .paragraph(notes(topic)),
    };
    let tab = |&other: &Topic| Control { enabled: other != topic, ..Button::Help(other).labelled(other, Tone::Plain) };
    Topic::VARIANTS.chunks(3).fold(message, |message, row| message.row(row.iter().map(tab)))
}

fn rules(message: Message) -> Message {
    let rules = Rules::standard(Mode::Classic);
    let points = POINTS.map(|points| points.to_string()).join(", ");
    let names = COMMANDS.iter().flat_map(|command| spans![name(command), " "]).collect();
    message
        .line(spans!["Start with ", mono("/newgame"), ", then find my secret: ", strong(words::shape(rules)), "."])
        .paragraph(legend(rules.mode()))
        .paragraph(example(rules, [6, 7, 3, 2], [[0, 1, 2, 3], [6, 7, 2, 3]]))
        .paragraph([spans![format!("A win in 1 to {} guesses pays {points} points.", POINTS.len())]])
        .paragraph([names])
}

fn modes(message: Message) -> Message {
    let [plusminus, mastermind] = [Mode::Plusminus, Mode::Mastermind].map(Rules::standard);
    let heading = |rules: Rules, more: &str| {
        vec![spans![strong(words::capitalised(rules.mode())), format!(": {}. {more}", words::shape(rules))]]
    };
    message
        .paragraph(
            [
                heading(plusminus, "Each digit is judged alone."),
                legend(Mode::Plusminus),
                example(plusminus, [0, 6, 7, 7], [[6, 6, 6, 6]]),
            ]
            .concat(),
        )
        .paragraph(
            [
                heading(mastermind, "Type initials, names, emoji or 1 to 6. It pays half."),
                legend(Mode::Mastermind),
                example(mastermind, [0, 3, 3, 4], [[0, 0, 4, 2]]),
            ]
            .concat(),
        )
        .paragraph([spans!["Choose one with ", mono("/newgame mode")]])
}

/// Scored by the rules themselves, so that it cannot disagree with them.
fn example<const N: usize>(rules: Rules, secret: [u8; 4], guesses: [[u8; 4]; N]) -> Vec<Line> {
    let secret = Code::new(secret);
    let clues = guesses.map(|guess| rules.clue(secret, Code::new(guess)));
    [vec![spans!["If the secret is ", words::code(rules, secret)]], guess_lines(rules, &clues, |_| Line::new())]
        .concat()
}

fn notes(topic: Topic) -> Option<Line> {
    let note = match topic {
        Topic::Solo => format!(
            "Only solo games of length 4 pay points. A game is lost after {GUESS_LIMIT} guesses, and a loss counts as {LOSS_COST} in your average."
        ),
        Topic::Together => {
            "You can have a solo game, a daily and a duel at once. /guess goes to the one that you last opened.".into()
        }
        Topic::Coach => {
            "Skill is how near your guesses came to the best. Luck is how kind the answers were; 50 is ordinary.".into()
        }
        _ => return None,
    };
    Some(spans![note])
}

fn commands(topic: Topic) -> impl Iterator<Item = &'static Command> {
    COMMANDS.iter().filter(move |command| command.topic == topic)
}

fn name(command: &Command) -> Span {
    mono(format!("/{}", command.name))
}
