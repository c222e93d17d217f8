//! `/help`

use strum::VariantArray;

use super::common::{code, guess_rows, legend, table};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Arg, Line, Phrase, list, mono, say, spans};
use crate::game::{Access, Code, GUESS_LIMIT, LOSS_COST, Mode, POINTS, Rules};

button!(Help = "help", topic: Topic);

/// A page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, VariantArray)]
pub(crate) enum Topic {
    Rules,
    Modes,
    Solo,
    Together,
    Coach,
    Server,
}

/// What `/help` and Discord's menu say of a command.
#[derive(Clone)]
pub(crate) struct Listing {
    pub(crate) name: &'static str,
    pub(crate) about: Phrase,
    pub(crate) topic: Topic,
    pub(crate) access: Access,
}

/// `commands` are those that the reader can use.
pub(crate) fn page(topic: Topic, commands: &[&Listing]) -> Message {
    let message = Message::new(Tone::Active, say!("help-title", topic = Arg::Variant(topic.into())));
    let message = message.private(true).with_embeds_advice();
    let listed = commands.iter().filter(|it| topic == Topic::Rules || it.topic == topic);
    let listed = listed.map(|it| spans![mono(format!("/{}", it.name)), " ", it.about.clone()]);
    let points =
        say!("help-points", guesses = POINTS.len(), table = POINTS.map(|points| points.to_string()).join(", "));
    let message = match topic {
        Topic::Rules => rules(message).paragraph(listed),
        Topic::Modes => modes(message),
        Topic::Solo => message
            .paragraph(listed)
            .paragraph([points])
            .paragraph([say!("help-solo", limit = GUESS_LIMIT, cost = LOSS_COST)])
            .paragraph([say!("help-aids")]),
        Topic::Together => message.paragraph(listed).paragraph([say!("help-together")]),
        Topic::Coach => message.paragraph(listed).paragraph([say!("help-coach")]),
        Topic::Server => message.paragraph(listed),
    };
    let tab = |&other: &Topic| {
        let tab = Help { topic: other }.labelled(say!("help-topic", topic = Arg::Variant(other.into())), Tone::Plain);
        Control { enabled: other != topic, ..tab }
    };
    Topic::VARIANTS.chunks(3).fold(message, |message, row| message.row(row.iter().map(tab)))
}

/// For a button that this version does not know.
pub(crate) fn use_instead(commands: &[&Listing]) -> Message {
    let names = commands.iter().map(|it| mono(format!("/{}", it.name)));
    Message::advice(say!("button-outdated", commands = list(names)))
}

fn rules(message: Message) -> Message {
    let rules = Rules::standard(Mode::Classic);
    message
        .line(say!("help-start", mode = rules.mode(), length = rules.length()))
        .paragraph(legend(rules.mode()))
        .paragraph(example(rules, [6, 7, 3, 2], &[[0, 1, 2, 3], [6, 7, 2, 3]]))
}

fn modes(message: Message) -> Message {
    let length = Rules::STANDARD_LENGTH;
    let section = |heading: Phrase, mode, secret, guess| {
        [heading.into()].into_iter().chain(legend(mode)).chain(example(Rules::standard(mode), secret, &[guess]))
    };
    let (plusminus, mastermind) = (Mode::Plusminus, Mode::Mastermind);
    message
        .paragraph(section(
            say!("help-plusminus", mode = plusminus, length = length),
            plusminus,
            [0, 6, 7, 7],
            [6, 6, 6, 6],
        ))
        .paragraph(section(
            say!("help-mastermind", mode = mastermind, length = length),
            mastermind,
            [0, 3, 3, 4],
            [0, 0, 4, 2],
        ))
        .paragraph([say!("help-choose-mode")])
}

/// Scored by the rules themselves, so that it cannot disagree with them.
fn example(rules: Rules, secret: [u8; 4], guesses: &[[u8; 4]]) -> Vec<Line> {
    let secret = Code::new(secret);
    let clues: Vec<_> = guesses.iter().map(|&guess| rules.clue(secret, Code::new(guess))).collect();
    let heading = say!("help-example", secret = code(rules, secret));
    [heading.into()].into_iter().chain(table(rules, guess_rows(&clues))).collect()
}
