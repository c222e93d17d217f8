//! [`Message`] → text, with colours that the console strips when it is piped.

use std::io::read_to_string;

use anstyle::{Ansi256Color, AnsiColor, Style};
use flate2::read::GzDecoder;
use textwrap::core::display_width;

use crate::game::{COLOURS, Clue, Code, Rules, Scoring};
use crate::locales::{Language, Marks};
use crate::views::{
    Attachment, Brief, Form, GuessRow, Icon, Message, Span, Spread, Tone, TrendLine, fitted, say,
};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
/// In the order of the colours' digits. Black and white are greys, which show on any background.
const PEGS: [u8; COLOURS.len()] = [196, 208, 220, 40, 33, 135, 240, 250];
const BAR_WIDTH: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct Renderer(pub(super) Language);

impl Renderer {
    pub(super) fn of(self, message: &Message) -> Self {
        message.language.map_or(self, Self)
    }

    pub(super) fn message(self, message: &Message) -> String {
        let colour = match message.tone {
            Tone::Plain => BOLD,
            Tone::Active => AnsiColor::Cyan.on_default().bold(),
            Tone::Good => AnsiColor::Green.on_default().bold(),
            Tone::Bad => AnsiColor::Red.on_default().bold(),
            Tone::Caution => AnsiColor::Yellow.on_default().bold(),
        };
        let mut lines = Vec::new();
        if let Some(title) = &message.title {
            let about = message
                .about
                .as_ref()
                .map(|name| format!(" · {name}"))
                .unwrap_or_default();
            lines.push(paint(colour, &format!("{}{about}", self.0.plain(title))));
        }
        lines.extend(message.lines.iter().map(|line| self.line(line)));
        match &message.attachment {
            Some(Attachment::File { name, bytes }) if name.ends_with(".gz") => {
                lines.extend(read_to_string(GzDecoder::new(&**bytes)))
            }
            Some(Attachment::File { bytes, .. }) => {
                lines.push(String::from_utf8_lossy(bytes).into())
            }
            Some(Attachment::Chart(chart)) => {
                lines.extend(chart.spread.iter().flat_map(|it| self.bars(it)));
                lines.extend(chart.trend.iter().map(|it| self.trend(it)));
            }
            None => {}
        }
        lines.extend(
            (!message.footer.is_empty()).then(|| paint(DIM, &self.0.plain_line(&message.footer))),
        );
        lines.extend(self.buttons(message));
        lines.join("\n")
    }

    pub(super) fn brief(self, brief: &Brief, board: &Message) -> String {
        if let Some(question) = &brief.question {
            return [self.line(question)]
                .into_iter()
                .chain(self.buttons(board))
                .collect::<Vec<_>>()
                .join("\n");
        }
        let ending = brief
            .outcome
            .iter()
            .flat_map(|outcome| [self.line(outcome)].into_iter().chain(self.buttons(board)));
        [self.line(&brief.feedback)]
            .into_iter()
            .chain(ending)
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub(super) fn form(
        self,
        Form {
            title,
            label,
            example,
            ..
        }: Form,
    ) -> String {
        self.line(&[say!(
            "terminal-form",
            title = title,
            shape = label,
            example = example
        )
        .into()])
    }

    pub(super) fn line(self, line: &[Span]) -> String {
        self.spans(line).trim_end().into()
    }

    fn buttons(self, message: &Message) -> impl Iterator<Item = String> {
        message.control_rows().map(move |row| {
            let enabled = row.iter().filter(|control| control.enabled);
            let labels: Vec<_> = enabled
                .map(|control| format!("[{}]", self.0.plain(&control.label)))
                .collect();
            paint(DIM, &labels.join(" "))
        })
    }

    fn spans(self, spans: &[Span]) -> String {
        spans.iter().map(|span| self.span(span)).collect()
    }

    fn span(self, span: &Span) -> String {
        match span {
            Span::Phrase(phrase) | Span::Deadline(_, phrase) => {
                self.spans(&self.0.translate(phrase))
            }
            Span::Text(text) | Span::User(text) => text.clone(),
            Span::Spelt(..) | Span::Decimal(_) | Span::ColourNames(_) => {
                self.0.plain_line(std::slice::from_ref(span))
            }
            Span::Mono(inner) | Span::Spoiler(inner) => self.spans(inner),
            Span::Symbol(rules, symbol) => {
                let style = if rules.has_colours() {
                    peg_style(*symbol)
                } else {
                    BOLD
                };
                paint(style, &self.0.plain_line(std::slice::from_ref(span)))
            }
            Span::Strong(inner) => paint(BOLD, &self.spans(inner)),
            Span::Code(rules, code) if rules.has_colours() => code
                .symbols()
                .iter()
                .map(|&it| paint(peg_style(it), &self.0.spell(*rules, Code::new([it]))))
                .collect(),
            Span::Code(rules, code) => paint(BOLD, &rules.digits(*code)),
            Span::Feedback(rules, feedback) if rules.has_pluses() => feedback.marks(),
            Span::Feedback(_, feedback) => {
                let lettered = self.0.lettered(*feedback);
                let (bulls, cows) =
                    lettered.split_at(lettered.rfind(char::is_numeric).unwrap_or_default());
                format!(
                    " {}{}",
                    paint(AnsiColor::Green.on_default(), bulls),
                    paint(AnsiColor::Yellow.on_default(), cows)
                )
            }
            Span::Guesses(rules, rows) => rows
                .iter()
                .map(|row| self.row(*rules, row))
                .collect::<Vec<_>>()
                .join("\n"),
            Span::Columns(rules, columns) => self.columns(*rules, columns),
            Span::Icon(Icon::Bull) if self.0.locale().marks == Marks::Letters => {
                self.0.plain(&say!("bull-letter")) + " "
            }
            Span::Icon(Icon::Cow) if self.0.locale().marks == Marks::Letters => {
                self.0.plain(&say!("cow-letter")) + " "
            }
            Span::Palette(rules) => {
                let named =
                    |(colour, name)| format!("{} {name}", self.span(&Span::Code(*rules, colour)));
                Vec::from_iter(self.0.named_colours(*rules).map(named)).join("  ")
            }
            Span::Pegs(_) | Span::Icon(_) => String::new(),
            Span::Squares(rules, feedback) => feedback.padded_marks(rules.length()),
            Span::Channel(channel) => self
                .0
                .plain(&say!("terminal-channel", id = channel.to_string())),
            Span::Link(_, url) => url.clone(),
            Span::Role(role) => self.0.plain(&say!("terminal-role", id = role.to_string())),
        }
    }

    fn row(self, rules: Rules, GuessRow { number, clue, by }: &GuessRow) -> String {
        let name: String = by
            .iter()
            .map(|name| format!(" · {}", self.span(name)))
            .collect();
        format!("{number} {}{name}", self.clue(rules, *clue))
    }

    fn columns(self, rules: Rules, columns: &[(Span, Vec<Clue>)]) -> String {
        const WIDTH: usize = 15;
        let line = |number: String, cells: Vec<String>| {
            let padded = |cell: &String| {
                cell.clone() + &" ".repeat(WIDTH.saturating_sub(display_width(cell)))
            };
            format!(
                "{number:>2} {}",
                cells.iter().map(padded).collect::<String>().trim_end()
            )
        };
        let names = columns
            .iter()
            .map(|(name, _)| fitted(&self.span(name), WIDTH - 2))
            .collect();
        let turns = (0..columns
            .iter()
            .map(|(_, clues)| clues.len())
            .max()
            .unwrap_or_default())
            .map(|turn| {
                let cells = columns
                    .iter()
                    .filter_map(|(_, clues)| Some(self.clue(rules, *clues.get(turn)?)));
                line((turn + 1).to_string(), cells.collect())
            });
        [line(String::new(), names)]
            .into_iter()
            .chain(turns)
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn clue(self, rules: Rules, Clue { guess, feedback }: Clue) -> String {
        let marks = match rules.scoring() {
            Scoring::Pluses => feedback.padded_marks(rules.length()).into(),
            Scoring::Bulls => Span::Feedback(rules, feedback),
        };
        self.spans(&[Span::Code(rules, guess), " ".into(), marks])
    }

    fn trend(self, trend: &TrendLine) -> String {
        let costs = Vec::from_iter(trend.costs.iter().map(u32::to_string)).join(" ");
        format!(
            "\n{}",
            self.0.plain(&say!("chart-alt-trend", costs = costs))
        )
    }

    fn bars(self, chart: &Spread) -> impl Iterator<Item = String> {
        let tallest = chart
            .player
            .iter()
            .chain(&chart.best)
            .copied()
            .fold(f64::EPSILON, f64::max);
        let bar = move |block: &str, share: f64| {
            format!(
                "{} {:.0}%",
                block.repeat((share / tallest * BAR_WIDTH as f64).round() as usize),
                share * 100.0
            )
        };
        let [axis, player, benchmark] = [
            say!("chart-axis"),
            say!("chart-player"),
            chart.best_name.clone(),
        ]
        .map(|it| self.0.plain(&it));
        let yellow = |text: &str| paint(AnsiColor::Yellow.on_default(), text);
        let rows = chart.labels.iter().zip(&chart.player).zip(&chart.best).map(
            move |((label, &own), &best)| {
                format!(
                    "{label:>3} {}\n    {}",
                    yellow(&bar("█", own)),
                    bar("░", best)
                )
            },
        );
        [format!(
            "\n{axis}\n{} ░ {benchmark}",
            yellow(&format!("█ {player}"))
        )]
        .into_iter()
        .chain(rows)
    }
}

fn peg_style(symbol: u8) -> Style {
    Ansi256Color(PEGS[usize::from(symbol)]).on_default().bold()
}

fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}
