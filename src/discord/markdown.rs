//! Spans → Discord's Markdown, with all of its escaping.

use std::collections::HashMap;

use icu_properties::props::{BidiClass, ExtendedPictographic, RegionalIndicator};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_width::UnicodeWidthStr;

use crate::game::{Alphabet, COLOURS, Clue, Code, Feedback, Rules, Scoring};
use crate::locales::{Language, Marks};
use crate::views::{GuessRow, Icon, Line, Phrase, Span, fitted, say, spans};

/// Clients cut a description off after this many emoji and pieces of bold or code.
const MOST_ELEMENTS: usize = 199;
/// A longer table is one block of code, which counts as one element.
const MOST_RICH_ROWS: usize = 12;
/// What a phone has left for a name beside a guess.
const NAME_COLUMNS: usize = 12;

/// The id that Discord gave each command, by its name.
pub(crate) type CommandIds = HashMap<String, String>;

/// What rendering needs beside the message.
#[derive(Clone, Copy)]
pub(crate) struct Style<'a> {
    pub(crate) language: Language,
    pub(crate) commands: &'a CommandIds,
}

pub(super) fn description(lines: &[Line], Style { language, commands }: Style) -> String {
    let write = |is_sparing| {
        let mut markdown = Markdown {
            text: String::new(),
            elements: 0,
            language,
            commands,
            is_sparing,
        };
        for (index, line) in lines.iter().enumerate() {
            markdown.text += if index > 0 { "\n" } else { "" };
            markdown.spans(line);
        }
        markdown
    };
    Some(write(false))
        .filter(|full| full.elements <= MOST_ELEMENTS)
        .unwrap_or_else(|| write(true))
        .text
}

struct Markdown<'a> {
    text: String,
    elements: usize,
    language: Language,
    commands: &'a CommandIds,
    /// Spends few elements, for two boards at once or for names full of emoji.
    is_sparing: bool,
}

impl Markdown<'_> {
    fn spans(&mut self, spans: &[Span]) {
        spans.iter().for_each(|span| self.span(span));
    }

    fn span(&mut self, span: &Span) {
        match span {
            Span::Phrase(phrase) => self.spans(&self.language.translate(phrase)),
            Span::Text(text) => self.text += text,
            Span::Strong(inner) => self.between("**", |it| it.spans(inner)),
            Span::Mono(inner) if self.is_sparing => {
                self.text += &escaped(&self.language.plain_line(inner))
            }
            Span::Mono(inner) => match self.mention(inner) {
                Some(mention) => self.add(1, &mention),
                None => self.between("`", |it| it.spans(inner)),
            },
            Span::User(text) => self.users_text(text),
            Span::Spoiler(inner) => self.between("||", |it| it.spans(inner)),
            Span::Symbol(rules, symbol) if rules.has_colours() => {
                self.labelled_pegs(*rules, Code::new([*symbol]), "")
            }
            Span::Symbol(rules, symbol) => {
                self.add(1, &format!("**{}**", rules.digits(Code::new([*symbol]))))
            }
            Span::Code(rules, code) if rules.has_colours() => {
                self.labelled_pegs(*rules, *code, "\u{a0}")
            }
            Span::Code(rules, code) => self.add(2, &format!("**`{}`**", rules.digits(*code))),
            Span::Spelt(..) | Span::Decimal(_) | Span::ColourNames(_) => {
                self.text += &self.language.plain_line(std::slice::from_ref(span))
            }
            Span::Palette(rules) => self.labelled_pegs(*rules, Code::new(0..rules.symbols()), " "),
            Span::Pegs(code) => self.add(code.symbols().len(), &pegs(*code)),
            Span::Guesses(rules, rows) if self.is_sparing || rows.len() > MOST_RICH_ROWS => {
                self.block(*rules, rows)
            }
            Span::Guesses(rules, rows) => {
                for (index, row) in rows.iter().enumerate() {
                    self.text += if index > 0 { "\n" } else { "" };
                    self.rich_row(*rules, row);
                }
            }
            Span::Columns(rules, columns) => self.columns(*rules, columns),
            Span::Deadline(at, _) => self.add(1, &format!("<t:{}:R>", at.as_second())),
            Span::Feedback(rules, feedback) if rules.has_pluses() => {
                self.add(1, &format!("`{}`", feedback.marks()))
            }
            Span::Feedback(_, feedback) | Span::Squares(_, feedback) if self.is_lettered() => {
                self.add(1, &format!("`{}`", self.language.lettered(*feedback)));
            }
            Span::Icon(Icon::Bull) if self.is_lettered() => {
                self.spans(&letter(say!("bull-letter")))
            }
            Span::Icon(Icon::Cow) if self.is_lettered() => self.spans(&letter(say!("cow-letter"))),
            Span::Feedback(_, Feedback { exact, near }) => {
                self.add(
                    2,
                    &format!(
                        "\u{2002}{} {exact}\u{2002}{} {near}",
                        emoji(Icon::Bull),
                        emoji(Icon::Cow)
                    ),
                );
            }
            Span::Icon(icon) => self.add(1, &format!("{} ", emoji(*icon))),
            Span::Squares(rules, Feedback { exact, near }) => {
                let counts = [
                    (emoji(Icon::Bull), *exact),
                    (emoji(Icon::Cow), *near),
                    ("➖", rules.length() - exact - near),
                ];
                self.add(
                    rules.length().into(),
                    &counts
                        .map(|(mark, count)| mark.repeat(count.into()))
                        .concat(),
                );
            }
            Span::Channel(channel) => self.add(1, &format!("<#{channel}>")),
            Span::Link(label, url) => {
                self.add(1, &format!("[{}]({url})", self.language.plain(label)))
            }
            Span::Role(role) => self.add(1, &format!("<@&{role}>")),
        }
    }

    fn labelled_pegs(&mut self, rules: Rules, code: Code, gap: &str) {
        let singles = code.symbols().iter().map(|&symbol| Code::new([symbol]));
        let pegs: Vec<_> = singles
            .map(|it| pegs(it) + &self.language.spell(rules, it))
            .collect();
        self.add(pegs.len(), &pegs.join(gap));
    }

    /// Code that is just a command's name becomes a link to it.
    fn mention(&self, code: &[Span]) -> Option<String> {
        let [Span::Text(text)] = code else {
            return None;
        };
        Some(format!(
            "<{text}:{}>",
            self.commands.get(text.strip_prefix('/')?)?
        ))
    }

    /// Only code and emoji have one width, so all that varies is in those.
    fn rich_row(&mut self, rules: Rules, GuessRow { number, clue, by }: &GuessRow) {
        self.add(1, &format!("`{number}` "));
        // Past four places, a phone has room for the colours or a name, but not for both.
        let has_pegs = rules.has_colours() && (by.is_none() || rules.length() <= 4);
        if has_pegs {
            self.add(rules.length().into(), &(pegs(clue.guess) + " "));
        }
        self.add(
            2,
            &format!("**`{}`** ", self.language.spell(rules, clue.guess)),
        );
        match rules.scoring() {
            Scoring::Pluses => self.add(
                1,
                &format!("`{}`", clue.feedback.padded_marks(rules.length())),
            ),
            Scoring::Bulls => self.span(&Span::Feedback(rules, clue.feedback)),
        }
        if let Some(name) = by {
            let name = self.fitted(
                name,
                if has_pegs {
                    NAME_COLUMNS - 3
                } else {
                    NAME_COLUMNS
                },
            );
            self.text += " · ";
            self.users_text(&name);
        }
    }

    fn block(&mut self, rules: Rules, rows: &[GuessRow]) {
        self.add(1, "```\n");
        for GuessRow { number, clue, by } in rows {
            let code = self.language.spell(rules, clue.guess);
            let counts = self.counts(rules, clue.feedback);
            self.text += &match rules.alphabet() {
                // A phone has room for the colours or a name, but not for both.
                Alphabet::Colours if by.is_none() => {
                    format!("{number} {} {code} {counts}", pegs(clue.guess))
                }
                _ => format!("{number} {code}  {counts}"),
            };
            if let Some(name) = by {
                let name = self.fitted(name, NAME_COLUMNS);
                let (open, close) = isolation(&name);
                self.text += &format!("  {open}{}{close}", name.replace('`', "ˋ"));
            }
            self.text += "\n";
        }
        self.text += "```";
    }

    fn columns(&mut self, rules: Rules, columns: &[(Span, Vec<Clue>)]) {
        // Two of these fit a phone, though not with colours.
        const WIDTH: usize = 12;
        self.add(1, "```\n  ");
        for (name, _) in columns {
            let name = self.fitted(name, WIDTH - 1).replace('`', "ˋ");
            let (open, close) = isolation(&name);
            let gap = " ".repeat((WIDTH + 1).saturating_sub(name.width()));
            self.text += &format!(" {open}{name}{close}{gap}");
        }
        for turn in 0..columns
            .iter()
            .map(|(_, clues)| clues.len())
            .max()
            .unwrap_or_default()
        {
            let cell = |clue: &Clue| {
                let cell = format!(
                    "{} {}",
                    self.language.spell(rules, clue.guess),
                    self.counts(rules, clue.feedback)
                );
                format!("{cell}{}", " ".repeat(WIDTH.saturating_sub(cell.width())))
            };
            let cells: Vec<_> = columns
                .iter()
                .filter_map(|(_, clues)| clues.get(turn))
                .map(cell)
                .collect();
            self.text += &format!("\n{:2} {}", turn + 1, cells.join("  "));
        }
        self.text += "\n```";
    }

    /// Feedback for a block of code.
    fn counts(&self, rules: Rules, feedback @ Feedback { exact, near }: Feedback) -> String {
        match rules.scoring() {
            Scoring::Pluses => feedback.padded_marks(rules.length()),
            _ if self.is_lettered() => self.language.lettered(feedback),
            _ => format!("{}{exact} {}{near}", emoji(Icon::Bull), emoji(Icon::Cow)),
        }
    }

    fn is_lettered(&self) -> bool {
        self.language.locale().marks == Marks::Letters
    }

    fn fitted(&self, name: &Span, columns: usize) -> String {
        fitted(
            &self.language.plain_line(std::slice::from_ref(name)),
            columns,
        )
    }

    fn users_text(&mut self, text: &str) {
        let (open, close) = isolation(text);
        match text.chars().filter(|&c| is_emoji(c)).count() {
            // Code holds any number of them as one element.
            1.. if self.is_sparing => {
                self.add(1, &format!("{open}`{}`{close}", text.replace('`', "ˋ")))
            }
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

/// Discord takes a backslash before any ASCII punctuation, which covers Markdown, mentions and
/// links.
fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|c| {
            c.is_ascii_punctuation()
                .then_some('\\')
                .into_iter()
                .chain([c])
        })
        .collect()
}

fn letter(letter: Phrase) -> Line {
    spans![Span::Mono(letter.into()), " "]
}

fn pegs(code: Code) -> String {
    code.symbols()
        .iter()
        .map(|&symbol| COLOURS[usize::from(symbol)].emoji[0])
        .collect()
}

/// What goes around a right-to-left name, which would otherwise pull the figures beside it out of
/// order.
fn isolation(text: &str) -> (&'static str, &'static str) {
    if text.chars().any(is_right_to_left) {
        ("\u{2068}", "\u{2069}")
    } else {
        ("", "")
    }
}

fn is_right_to_left(c: char) -> bool {
    let direction = CodePointMapData::<BidiClass>::new().get(c);
    [
        BidiClass::RightToLeft,
        BidiClass::ArabicLetter,
        BidiClass::ArabicNumber,
    ]
    .contains(&direction)
}

fn is_emoji(c: char) -> bool {
    const KEYCAP: char = '\u{20e3}';
    let sets = [
        CodePointSetData::new::<ExtendedPictographic>(),
        CodePointSetData::new::<RegionalIndicator>(),
    ];
    c == KEYCAP || sets.iter().any(|set| set.contains(c))
}

fn emoji(icon: Icon) -> &'static str {
    match icon {
        Icon::Bull => "🐂",
        Icon::Cow => "🐄",
        Icon::Party => "🎉",
        Icon::Streak => "🔥",
        Icon::Freeze => "🧊",
        Icon::Gold => "🥇",
        Icon::Silver => "🥈",
        Icon::Bronze => "🥉",
        Icon::Idea => "💡",
        Icon::Trophy => "🏆",
        Icon::Warning => "⚠️",
        Icon::Best => "⭐",
        Icon::Good | Icon::In => "✅",
        Icon::Pencil => "📝",
        Icon::Doubtful => "🟡",
        Icon::Bad => "🟠",
        Icon::Out => "❌",
    }
}
