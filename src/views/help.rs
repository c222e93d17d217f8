//! `/help`

use strum::VariantArray;

use super::common::{code, guess_rows, legend, marks_legend, shape, table};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Arg, Line, Phrase, Span, list, mono, say, sentences, spans, strong};
use crate::game::{Access, DAYS_A_FREEZE, GUESS_LIMIT, LOSS_COST, MOST_FREEZES, Mode, POINTS};

button!(Help = "help", topic: Topic);

/// A page.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray,
)]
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

/// `own_mode` is the place's, and `commands` are those that the reader can use.
pub(crate) fn page(topic: Topic, own_mode: Mode, commands: &[&Listing]) -> Message {
    let message = Message::new(
        Tone::Active,
        say!("help-title", topic = Arg::Variant(topic.into())),
    );
    let message = message.private(true).with_embeds_advice();
    // The first page has the four that a solo game needs.
    let wanted = if topic == Topic::Rules {
        Topic::Solo
    } else {
        topic
    };
    let listed = commands.iter().filter(|it| it.topic == wanted);
    let listed = listed.map(|it| spans![mono(format!("/{}", it.name)), " ", it.about.clone()]);
    let points = say!(
        "help-points",
        guesses = POINTS.len(),
        table = POINTS.map(|points| points.to_string()).join(", ")
    );
    let message = match topic {
        Topic::Rules => rules(message, own_mode)
            .paragraph(listed)
            .paragraph([say!("help-next")]),
        Topic::Modes => modes(message, own_mode),
        Topic::Solo => message
            .paragraph([points])
            .paragraph([say!("help-solo", limit = GUESS_LIMIT, cost = LOSS_COST)])
            .paragraph([say!("help-aids"), say!("help-hard")]),
        Topic::Together => message
            .paragraph(listed)
            .paragraph([say!(
                "help-daily",
                days = DAYS_A_FREEZE,
                most = MOST_FREEZES
            )])
            .paragraph([say!("help-together")]),
        Topic::Coach => message.paragraph(listed).paragraph([say!("help-coach")]),
        Topic::Server => message.paragraph(listed),
    };
    let tab = |&other: &Topic| {
        let tab = Help { topic: other }.labelled(
            say!("help-topic", topic = Arg::Variant(other.into())),
            Tone::Plain,
        );
        Control {
            enabled: other != topic,
            ..tab
        }
    };
    Message {
        menus: vec![Topic::VARIANTS.iter().map(tab).collect()],
        ..message
    }
}

/// For a button that this version does not know.
pub(crate) fn use_instead(commands: &[&Listing]) -> Message {
    let names = commands.iter().map(|it| mono(format!("/{}", it.name)));
    Message::advice(say!("button-outdated", commands = list(names)))
}

fn rules(message: Message, mode: Mode) -> Message {
    message
        .line(say!("board-task", shape = shape(mode.rules())))
        .paragraph(legend(mode.rules()))
        .paragraph(example(mode))
}

/// A line for each, and an example of each way to be scored that the first page does not show.
fn modes(message: Message, own_mode: Mode) -> Message {
    let line = |mode: Mode| {
        let what = say!("help-mode", mode = mode, shape = shape(mode.rules()));
        let percent = mode.percent_paid();
        let pay = (percent != 100).then(|| say!("help-mode-pays", percent = percent));
        sentences([what].into_iter().chain(pay))
    };
    let scoring = |mode: Mode| (mode.rules().scoring(), mode.rules().allows_repeats());
    let mut shown = vec![scoring(own_mode)];
    let mut message = message
        .paragraph(Mode::all().map(line))
        .paragraph([say!("help-choose-mode")]);
    for mode in Mode::all() {
        if !shown.contains(&scoring(mode)) {
            shown.push(scoring(mode));
            let name = spans![strong(say!("mode-name", mode = mode))];
            let lines = marks_legend(mode.rules()).into_iter().chain(example(mode));
            message = message.paragraph([name].into_iter().chain(lines));
        }
    }
    let palettes = Mode::all()
        .filter(|mode| mode.rules().has_colours())
        .map(|mode| {
            spans![
                strong(say!("mode-name", mode = mode)),
                " ",
                Span::Palette(mode.rules())
            ]
        });
    message.paragraph(palettes.chain([say!("help-colours").into()]))
}

/// Scored by the rules themselves, so that it cannot disagree with them.
fn example(mode: Mode) -> Vec<Line> {
    let rules = mode.rules();
    let [secret, ref guesses @ ..] = mode.example()[..] else {
        return Vec::new();
    };
    let clues: Vec<_> = guesses
        .iter()
        .map(|&guess| rules.clue(secret, guess))
        .collect();
    let heading = say!("help-example", secret = code(rules, secret));
    [heading.into()]
        .into_iter()
        .chain(table(rules, guess_rows(&clues)))
        .collect()
}
