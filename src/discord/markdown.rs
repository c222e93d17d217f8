//! Spans → Discord's Markdown. All of its emoji and escaping are here.

use icu_properties::props::{BidiClass, ExtendedPictographic, RegionalIndicator};
use icu_properties::{CodePointMapData, CodePointSetData};

use crate::game::{COLOURS, Feedback, Mode, Rules};
use crate::views::{Icon, Language, Line, Span};

/// Clients cut a description off after this many emoji and pieces of bold or code.
const MOST_ELEMENTS: usize = 199;

pub(super) fn description(lines: &[Line], language: Language) -> String {
    let write = |is_sparing| {
        let mut markdown = Markdown { text: String::new(), elements: 0, language, is_sparing };
        for (index, line) in lines.iter().enumerate() {
            markdown.text += if index > 0 { "\n" } else { "" };
            markdown.spans(line);
        }
        markdown
    };
    Some(write(false)).filter(|full| full.elements <= MOST_ELEMENTS).unwrap_or_else(|| write(true)).text
}

struct Markdown {
    text: String,
    elements: usize,
    language: Language,
    /// Spends few elements, for when players' names are full of emoji.
    is_sparing: bool,
}

impl Markdown {
    fn spans(&mut self, spans: &[Span]) {
        spans.iter().for_each(|span| self.span(span));
    }

    fn span(&mut self, span: &Span) {
        match span {
            Span::Phrase(phrase) => self.spans(&self.language.translate(phrase)),
            Span::Text(text) => self.text += text,
            Span::Strong(inner) => self.between("**", |it| it.spans(inner)),
            Span::Mono(inner) if self.is_sparing => self.text += &escaped(&self.language.plain_line(inner)),
            Span::Mono(inner) => self.between("`", |it| it.spans(inner)),
            Span::User(text) => self.users_text(text),
            Span::Code(Mode::Mastermind, code) => {
                let colours = code.symbols().iter().map(|&symbol| &COLOURS[usize::from(symbol)]);
                let pegs: Vec<_> = colours.map(|colour| format!("{}{}", colour.emoji[0], colour.initial)).collect();
                self.add(pegs.len(), &pegs.join(" "));
            }
            Span::Code(mode, code) => self.add(2, &format!("**`{}`**", Rules::standard(*mode).digits(*code))),
            Span::Feedback(Mode::Plusminus, feedback) => self.add(1, &format!("`{}`", feedback.marks())),
            Span::Feedback(_, Feedback { exact, near }) => {
                self.add(2, &format!("\u{2002}{} {exact}\u{2002}{} {near}", emoji(Icon::Bull), emoji(Icon::Cow)));
            }
            Span::Icon(icon) => self.add(1, &format!("{} ", emoji(*icon))),
            Span::Role(role) => self.add(1, &format!("<@&{role}>")),
        }
    }

    fn users_text(&mut self, text: &str) {
        // Isolated, or a right-to-left name would pull the figures beside it out of order.
        let (open, close) = if text.chars().any(is_right_to_left) { ("\u{2068}", "\u{2069}") } else { ("", "") };
        match text.chars().filter(|&c| is_emoji(c)).count() {
            // Code holds any number of them as one element.
            1.. if self.is_sparing => self.add(1, &format!("{open}`{}`{close}", text.replace('`', "ˋ"))),
            emoji => self.add(emoji, &format!("{open}{}{close}", escaped(text))),
        }
    }

    fn between(&mut self, mark: &str, inside: impl FnOnce(&mut Self)) {
        self.add(1, mark);
        inside(self);
        self.text += mark;
    }

    fn add(&mut self, elements: usize, text: &str) {
        self.elements += elements;
        self.text += text;
    }
}

/// Discord takes a backslash before any ASCII punctuation, which covers Markdown, mentions and links.
fn escaped(text: &str) -> String {
    text.chars().flat_map(|c| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c])).collect()
}

fn is_right_to_left(c: char) -> bool {
    let direction = CodePointMapData::<BidiClass>::new().get(c);
    [BidiClass::RightToLeft, BidiClass::ArabicLetter, BidiClass::ArabicNumber].contains(&direction)
}

fn is_emoji(c: char) -> bool {
    const KEYCAP: char = '\u{20e3}';
    let sets = [CodePointSetData::new::<ExtendedPictographic>(), CodePointSetData::new::<RegionalIndicator>()];
    c == KEYCAP || sets.iter().any(|set| set.contains(c))
}

fn emoji(icon: Icon) -> &'static str {
    match icon {
        Icon::Bull => "🐂",
        Icon::Cow => "🐄",
        Icon::Party => "🎉",
        Icon::Streak => "🔥",
        Icon::Gold => "🥇",
        Icon::Silver => "🥈",
        Icon::Bronze => "🥉",
        Icon::Idea => "💡",
        Icon::Best => "⭐",
        Icon::Good => "✅",
        Icon::Doubtful => "🟡",
        Icon::Bad => "🟠",
        Icon::Awful => "❌",
    }
}
